<script setup lang="ts">
import { RotateCcw, RotateCw } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { normalHeading, type Point, type Pose } from '@/harbor/geometry/points';
import { toHundredths } from '@/harbor/geometry/range';
import { isShip } from '@/harbor/model/units';
import type { UnitView, View } from '@/harbor/sequence/view';
import { tracksOf } from '@/harbor/solo/tracks';
import { litIds } from '@/harbor/umpire/firers';
import { Deploying, Placing } from '@/harbor/umpire/placing';
import { halo, line, plottedMove, ring, tag } from '../board/paint/marks';
import { together, type Paint } from '../../kit/canvas/pen';
import { useChart } from '../board/useChart';
import { usePalette } from '../board/usePalette';
import type { Grip } from '../../kit/canvas/useGestures';
import { eventsThisPhase } from '../game/umpiring';
import { useOpenGame } from '../game/open-game';
import { eventsAdded } from '../game/useFreshMarks';
import ChartBoard from '../board/ChartBoard.vue';
import { fieldNumbers } from './field-numbers';

const props = defineProps<{ view: View; current: string | undefined; deploying: boolean }>();
const emit = defineEmits<{ pick: [unit: UnitView] }>();
const game = useOpenGame();
const chart = useChart(game.match.game.scenario, () => props.view);
const board = useTemplateRef('board');
const palette = usePalette(() => props.view);
const carried = shallowRef<{ ship: UnitView; pose: Pose; warning: string | undefined }>();
const [warning, refusal] = [ref<string>(), ref<string>()];
watch([game.shown, () => props.deploying], () => (refusal.value = undefined));

const events = computed(() => eventsThisPhase(game));
const lastPlaced = computed(() => {
  const last = events.value.at(-1);
  return last?.is === (props.deploying ? 'deployed' : 'placed') && 'unit' in last
    ? props.view.units.find((unit) => unit.id === last.unit)
    : undefined;
});
watch(game.shown, (now, before) => board.value?.show(eventsAdded(now, before)), { flush: 'post' });

const under = computed(() => {
  const [tracks, lit] = [tracksOf([{ events: events.value }]), litIds(props.view)];
  return together(
    fieldNumbers(props.view, palette.value),
    ...props.view.units.flatMap((unit) => [
      line(tracks.get(unit.id) ?? [], `${palette.value.sides[unit.side]}90`, 2),
      lit.has(unit.id) && halo(unit, palette.value),
      unit.id === props.current && ring(unit, 2.7, palette.value.ink, 1.5),
    ]),
  );
});

function over(): Paint | undefined {
  if (!carried.value) return undefined;
  const { ship, pose, warning: wrong } = carried.value;
  return together(
    plottedMove(ship, [ship, pose], palette.value),
    !!wrong && tag('against the rules', pose, palette.value.danger, palette.value, 24),
  );
}

function place(unit: string, { x, y, heading }: Pose): void {
  const at: [number, number] = [toHundredths(x), toHundredths(y)];
  const order = { unit, at, heading: Math.round(normalHeading(heading)) };
  const outcome = game.send('umpire', { do: props.deploying ? 'deploy' : 'place', ...order });
  refusal.value = outcome.kind === 'refused' ? outcome.reason : undefined;
}

function grip(ship: UnitView): Grip | undefined {
  // Placing a model would drop a half-entered volley.
  if (!isShip(ship) || game.latest.value.pending) return undefined;
  const { coast } = game.match.game;
  const placing = props.deploying
    ? new Deploying(props.view, coast, ship)
    : new Placing(props.view, coast, events.value, ship.id);
  const onTable = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(props.view.table.width, x)),
    y: Math.max(0, Math.min(props.view.table.height, y)),
  });
  return {
    move: (to) => (carried.value = { ship, ...placing.at(onTable(to)) }),
    release(at) {
      const landing = placing.at(onTable(at));
      [carried.value, warning.value] = [undefined, props.deploying ? undefined : landing.warning];
      place(ship.id, landing.pose);
    },
    cancel: () => (carried.value = undefined),
  };
}

function turn(ship: UnitView, by: number): void {
  place(ship.id, { ...ship, heading: ship.heading + by });
}
</script>

<template>
  <ChartBoard
    ref="board"
    :chart
    :palette
    :units="view.units"
    :under
    :over
    :grip
    @tap="(_, unit) => unit && emit('pick', unit)"
  >
    <div v-if="(lastPlaced || refusal) && !game.shown.value.pending" class="row placed" data-repeats>
      <p v-if="refusal ?? warning" class="fault" role="status">{{ refusal ?? warning }}</p>
      <template v-if="lastPlaced">
        <button class="button" @click="turn(lastPlaced, -15)"><RotateCcw /> Turn {{ lastPlaced.id }} to port</button>
        <button class="button" @click="turn(lastPlaced, 15)"><RotateCw /> To starboard</button>
      </template>
    </div>
  </ChartBoard>
</template>

<style scoped>
.placed {
  position: absolute;
  right: 8px;
  bottom: 8px;
  justify-content: end;
  max-width: calc(100% - 210px);
  font-size: 14px;
}

p {
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--danger-wash);
}
</style>
