<script setup lang="ts">
import { computed } from 'vue';
import { Layer } from 'vue-konva';
import type { Pose } from '@/harbor/geometry/points';
import type { UnitView } from '@/harbor/sequence/view';
import type { Palette } from '../../kit/canvas/palette';
import { magnified } from '../../kit/canvas/pen';
import { captionsOf, paintCaptions } from './paint/captions';
import { paintLabels } from './paint/labels';
import type { Waters } from './paint/layout';
import { inDrawingOrder } from './paint/units';
import PaintedShape from '../../kit/canvas/PaintedShape.vue';
import UnitToken from './UnitToken.vue';

const props = defineProps<{
  units: readonly UnitView[];
  poses: ReadonlyMap<string, Pose>;
  chart: Waters;
  palette: Palette;
  lettering: number | undefined;
}>();

const DEAF = { listening: false };
const ordered = computed(() => inDrawingOrder(props.units, props.poses));
const captions = computed(() => captionsOf(props.chart));
const notes = computed(() =>
  magnified(paintCaptions(captions.value, ordered.value, props.chart.table, props.palette), props.lettering),
);
const labels = computed(() =>
  magnified(paintLabels(ordered.value, props.poses, props.chart.table, props.palette), props.lettering),
);
</script>

<template>
  <Layer :config="DEAF">
    <PaintedShape :paint="notes" />
    <UnitToken v-for="unit in ordered" :key="unit.id" :unit :pose="poses.get(unit.id)" :palette />
    <PaintedShape :paint="labels" />
  </Layer>
</template>
