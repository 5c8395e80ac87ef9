<script setup lang="ts">
import { useKeyModifier } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { compile } from '@/harbor/scenario/compile';
import { middleOf, type Piece } from '@/harbor/design/pieces';
import type { Review } from '@/harbor/design/review';
import type { Point } from '@/harbor/geometry/points';
import { SIDES } from '@/harbor/model/units';
import type { Scenario } from '@/harbor/scenario/schema';
import type { UnitView } from '@/harbor/sequence/view';
import { chartOf } from '../board/paint/chart';
import { openingPalette } from '../board/paint/light';
import { onTable, together, type Paint } from '../../kit/canvas/pen';
import type { Grip } from '../../kit/canvas/useGestures';
import { usePreferences } from '../../kit/preferences';
import { fleetReach, fortReach } from './overlays';
import { ghosts, grid, problemMarks, selectionMarks, unitViews } from './paints';
import { gridOf, isUnitTool, snapped } from './tools';
import { useDrawing } from './useDrawing';
import { useKeys } from './useKeys';
import type { Problem } from './useReview';
import { useSelecting, type Hands } from './useSelecting';
import { useTracing } from './useTracing';
import { useWorkbench } from './workbench';
import ChartBoard from '../board/ChartBoard.vue';
import ToolOptions from './ToolOptions.vue';

const props = defineProps<{ review: Review | undefined; problems: Problem[]; bound: number; covered: boolean }>();

const [bench, preferences] = [useWorkbench(), usePreferences()];
const { sketch, selection, corner, kit } = bench;
const board = useTemplateRef('board');
const start = computed(() => sketch.value.clock.start);
const palette = computed(() => openingPalette({ clock: { start: start.value } }, preferences.dark));
const shift = useKeyModifier('Shift', { events: ['pointerdown', 'pointerup'] as never });
const hands: Hands = {
  bench,
  trial: shallowRef<Scenario>(),
  inHand: shallowRef<Paint>(),
  palette: () => palette.value,
  pixel: () => board.value?.pixel() ?? 0.1,
  snap: (point) => snapped(point, kit, preferences.measure),
  isAdding: () => kit.several || shift.value === true,
};
const [selecting, drawing, tracing] = [useSelecting(hands), useDrawing(hands), useTracing(bench)];
useKeys(bench, drawing, () => !props.covered);

// The paper is slow to draw, so it is drawn again only when something on it has changed.
const printed = computed(() => {
  const { table, land, shoals, minefields, exits, labels, sides, objectives } = sketch.value;
  return JSON.stringify([
    table,
    land,
    shoals,
    minefields,
    exits,
    labels,
    objectives,
    sides.map(({ id, name, deploy }) => [id, name, deploy]),
  ]);
});
const chart = shallowRef(drawnChart());
watch(printed, () => (chart.value = drawnChart()));
const units = computed(() => unitViews(sketch.value));

function drawnChart(): ReturnType<typeof chartOf> {
  const drawable = <T extends { outline: unknown[] }>(areas: T[] = []): T[] =>
    areas.filter((area) => area.outline.length > 0);
  const whole = chartOf(sketch.value);
  return {
    ...whole,
    land: drawable(whole.land),
    shoals: drawable(whole.shoals),
    minefields: drawable(compile(sketch.value).opening.minefields ?? []),
  };
}

const overlays = computed(() => {
  const fleets = SIDES.map((side) => {
    const reach = props.review?.fleets[side];
    return reach && fleetReach(reach, side, props.bound, palette.value);
  });
  return together(fortReach(props.review?.forts ?? [], palette.value), ...fleets);
});
const under = computed(() => {
  const { table } = chart.value;
  const squares = kit.snap && grid(table, gridOf(preferences.measure), palette.value);
  return onTable(table, together(tracing.paint.value, squares, overlays.value));
});
const faults = computed(() => problemMarks(sketch.value, props.problems, palette.value));

function over(): Paint {
  const trial = hands.trial.value;
  const carried = selection.value.flatMap(({ list, index }) => (list === 'units' && trial?.units[index]) || []);
  return together(
    faults.value,
    trial && ghosts(trial, carried, palette.value),
    selectionMarks(trial ?? sketch.value, selection.value, corner.value, palette.value),
    hands.inHand.value,
  );
}

const pieceOf = (unit: UnitView | undefined): Piece | undefined =>
  unit && { list: 'units', index: units.value.indexOf(unit) };

/** A unit's tool still takes hold of a unit, but only one that is squarely under the pointer. */
const isOn = (at: Point, unit: UnitView | undefined): boolean =>
  !!unit && isUnitTool(kit.tool) && Math.hypot(at.x - unit.x, at.y - unit.y) < 1.3;

function seize(at: Point, unit: UnitView | undefined): Grip | undefined {
  hands.inHand.value = undefined;
  if (kit.tool === 'pan') return undefined;
  if (kit.tool === 'trace') return tracing.drag(at);
  if (kit.tool === 'select' || isOn(at, unit)) return selecting.hold(at, pieceOf(unit)) ?? selecting.box(at);
  return (isUnitTool(kit.tool) && selecting.turn(at)) || drawing.drag(at);
}

function tap(at: Point, unit: UnitView | undefined): void {
  if (kit.tool === 'select' || kit.tool === 'pan' || isOn(at, unit)) selecting.tap(at, pieceOf(unit));
  else drawing.tap(at);
}

watch(
  selection,
  (pieces) => pieces[0]?.list === 'units' && board.value?.reveal(middleOf(sketch.value, pieces.slice(0, 1))),
);
</script>

<template>
  <section class="editor-board" aria-label="The chart and its tools">
    <ToolOptions :drawing />
    <ChartBoard
      ref="board"
      :chart
      :palette
      :units
      :under
      :over
      :seize
      :cursor="kit.tool === 'pan' || kit.tool === 'trace' ? 'grab' : kit.tool === 'select' ? 'default' : 'crosshair'"
      label="The chart. Every piece on it is also listed under Pieces."
      @pointerdown.capture="bench.catchUp()"
      @tap="tap"
      @hover="(at, unit) => drawing.hover(at && isOn(at, unit) ? null : at)"
    >
      <template v-if="$slots.tools" #tools><slot name="tools" /></template>
      <slot />
    </ChartBoard>
  </section>
</template>

<style scoped>
.editor-board {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
  container: board / inline-size;
}
</style>
