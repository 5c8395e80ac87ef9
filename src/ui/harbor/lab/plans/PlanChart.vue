<script setup lang="ts">
import { computed } from 'vue';
import type { Track } from '@/harbor/balance/exhibits';
import { strokesOf } from '@/harbor/design/plans';
import type { Point } from '@/harbor/geometry/points';
import type { WrittenPlan } from '@/harbor/scenario/plans';
import { paletteFor } from '../../../kit/canvas/palette';
import { together } from '../../../kit/canvas/pen';
import { usePreferences } from '../../../kit/preferences';
import ChartPicture from '../../board/ChartPicture.vue';
import { chartOf } from '../../board/paint/chart';
import { marginOf } from '../../board/paint/furniture';
import { line } from '../../board/paint/marks';
import { scenarioView } from '../../game/scenario-view';
import { paintPlan } from './paint';
import type { Planning } from './usePlanning';

const props = defineProps<{
  planning: Planning;
  plan: Pick<WrittenPlan, 'side' | 'orders'>;
  tracks?: Track[] | undefined;
  width: number;
}>();
/** `pixel` is the size of one on the screen, in inches. */
const emit = defineEmits<{ tap: [at: Point, pixel: number] }>();

const preferences = usePreferences();
const chart = computed(() => chartOf(props.planning.scenario));
const units = computed(() => scenarioView(props.planning.scenario).units);
const palette = computed(() => paletteFor(preferences.dark));
const side = computed(() => props.planning.sideOf(props.plan));
const under = computed(() => {
  const { sides } = palette.value;
  const tracks = props.tracks ?? [];
  // With no arrows drawn over them, the tracks are the picture.
  const [alpha, width] = props.plan.orders.some(({ goTo, attack }) => goTo ?? attack) ? ['77', 1] : ['cc', 1.6];
  return together(...tracks.map((one) => line(one.points, sides[one.side] + alpha, width, one.side ? [4, 3] : [])));
});
const over = computed(() => {
  const strokes = strokesOf(props.plan.orders, props.planning.opening, side.value);
  return paintPlan(strokes, palette.value.sides[side.value], palette.value);
});

function tap({ currentTarget, offsetX, offsetY }: MouseEvent): void {
  const { table } = props.planning.scenario;
  const margin = marginOf(table);
  const [across, down] = [table.width + 2 * margin, table.height + 2 * margin];
  const { clientWidth, clientHeight } = currentTarget as HTMLElement;
  // The picture is centred in its box, and fills it one way.
  const scale = Math.min(clientWidth / across, clientHeight / down);
  const at = {
    x: (offsetX - clientWidth / 2) / scale + table.width / 2,
    y: (offsetY - clientHeight / 2) / scale + table.height / 2,
  };
  if (at.x >= 0 && at.y >= 0 && at.x <= table.width && at.y <= table.height) emit('tap', at, 1 / scale);
}
</script>

<template>
  <ChartPicture
    :chart
    :units
    :palette
    :measure="preferences.measure"
    :width
    :under
    :over
    :label="`The chart of ${planning.scenario.name}, with the plan's orders`"
    @click="tap"
  />
</template>
