<script setup lang="ts">
import { RulerDimensionLine, Ship } from '@lucide/vue';
import { useDevicePixelRatio, useElementSize } from '@vueuse/core';
import type Konva from 'konva';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { Layer, Stage } from 'vue-konva';
import { HALF_KEEL } from '@/harbor/geometry/hulls';
import { advanced, pointToSegment, type Point } from '@/harbor/geometry/points';
import { rangeBetween } from '@/harbor/geometry/range';
import type { BattleEvent } from '@/harbor/model/events';
import { lengthText } from '@/harbor/model/measure';
import { isShip } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import { usePreferences } from '../../kit/preferences';
import { paintChart, type ChartDrawing } from './paint/chart';
import { measuringTape } from './paint/marks';
import { paletteFor, type Palette } from '../../kit/canvas/palette';
import { magnified, together, type Paint } from '../../kit/canvas/pen';
import { marginOf } from './paint/furniture';
import { isOnChart } from './paint/units';
import { useAnimation } from './useAnimation';
import { useCamera } from '../../kit/canvas/useCamera';
import { useGestures, type Grip } from '../../kit/canvas/useGestures';
import PaintedShape from '../../kit/canvas/PaintedShape.vue';
import UnitLayer from './UnitLayer.vue';
import ZoomButtons from '../../kit/canvas/ZoomButtons.vue';

/** The board is handed what to show, and reports what the hand meant. It knows no rule and changes no state. */
const props = defineProps<{
  chart: ChartDrawing;
  units: readonly UnitView[];
  /** Without one, the chart is in daylight. */
  palette?: Palette;
  /** Drawn under the units, and over them. `over` has a layer to itself, since it changes during a drag. */
  under?: Paint;
  over?: () => Paint | undefined;
  grip?: (unit: UnitView) => Grip | undefined;
  /** Takes the place of `grip`, for a drag that may begin anywhere. */
  seize?: (at: Point, unit: UnitView | undefined) => Grip | undefined;
  cursor?: string;
  label?: string;
  /** Leaves out the ruler and the zoom buttons. */
  bare?: boolean;
  /** How many times its usual size the lettering is, for a chart that is read from afar. */
  lettering?: number;
}>();
const emit = defineEmits<{
  tap: [at: Point, unit: UnitView | undefined];
  hover: [at: Point | null, unit: UnitView | undefined];
}>();

const slots = defineSlots<{ default?(): unknown; tools?(): unknown }>();

const DEAF = { listening: false };
const FINGER = 14;
/** How many pixels deep the row of tools is. */
const TOOLS = props.bare ? 0 : 42;
const preferences = usePreferences();
const surface = useTemplateRef('surface');
const stage = useTemplateRef<{ getStage(): Konva.Stage }>('stage');
const room = useElementSize(useTemplateRef('root'));
/** The tools never cover the chart: they take the edge that it can better spare, or the foot if there are more. */
const isWide = computed(
  () => room.width.value * props.chart.table.height > room.height.value * props.chart.table.width && !slots.tools,
);
const width = computed(() => room.width.value - (isWide.value ? TOOLS : 0));
const height = computed(() => room.height.value - (isWide.value ? 0 : TOOLS));
const camera = useCamera(() => props.chart.table, width, height, marginOf);
const { poses, effects, show, skip } = useAnimation();
const measuring = ref(false);
const tape = shallowRef<[Point, Point] | null>(null);
const overUnit = ref(false);

const colours = computed(() => props.palette ?? paletteFor(preferences.dark));
const paper = computed(() => magnified(paintChart(props.chart, colours.value, preferences.measure), props.lettering));
const config = computed(() => {
  const { scale, x, y } = camera.placement.value;
  return { width: Math.max(1, width.value), height: Math.max(1, height.value), x, y, scaleX: scale, scaleY: scale };
});
const reading = computed(() => (tape.value ? lengthText(rangeBetween(...tape.value), preferences.measure) : ''));
const inHand = computed(() =>
  together(props.over?.(), tape.value && measuringTape(...tape.value, reading.value, colours.value)),
);

function unitAt({ x, y }: Point): UnitView | undefined {
  let [nearest, least]: [UnitView | undefined, number] = [undefined, Math.max(1, FINGER / config.value.scaleX)];
  for (const unit of props.units.filter(isOnChart)) {
    const [bow, stern] = isShip(unit) ? [advanced(unit, HALF_KEEL), advanced(unit, -HALF_KEEL)] : [unit, unit];
    const gap =
      pointToSegment(x, y, bow.x, bow.y, stern.x, stern.y) +
      (isShip(unit) ? 0 : -1) +
      (unit.status === 'sunk' ? 0.7 : 0);
    if (gap < least) [nearest, least] = [unit, gap];
  }
  return nearest;
}

/** Range is centre to centre, so the tape's ends snap to units. */
function measureFrom(start: Point): Grip {
  const stretch = (to: Point): void => void (tape.value = [unitAt(start) ?? start, unitAt(to) ?? to]);
  return { move: stretch, release: stretch, cancel: () => (tape.value = null) };
}

useGestures(surface, camera, {
  grip(at) {
    if (measuring.value) return measureFrom(at);
    const unit = unitAt(at);
    if (unit) skip();
    return props.seize ? props.seize(at, unit) : unit && props.grip?.(unit);
  },
  tap(at) {
    skip();
    if (measuring.value) tape.value = null;
    else emit('tap', at, unitAt(at));
  },
  hover(at) {
    const unit = at ? unitAt(at) : undefined;
    overUnit.value = unit !== undefined;
    emit('hover', measuring.value ? null : at, unit);
  },
});

/** In inches: the water that is shown round the ships. */
const SEA_ROOM = 7;
const underWay = computed(() =>
  props.units.filter((unit) => isShip(unit) && unit.status === 'active' && !unit.berthed),
);

watch(measuring, () => (tape.value = null));
watch(useDevicePixelRatio().pixelRatio, (ratio) => {
  for (const layer of stage.value?.getStage().getLayers() ?? []) {
    layer.getCanvas().setPixelRatio(ratio);
    layer.batchDraw();
  }
});

defineExpose({
  unitAt,
  skip,
  putRulerAway: (): void => void (measuring.value = false),
  reveal: camera.reveal,
  /** The size of a screen pixel, in inches. */
  pixel: (): number => 1 / config.value.scaleX,
  /** Animates events, and returns how many milliseconds that will take. */
  show: (events: readonly BattleEvent[]): number =>
    preferences.animate ? show(events, props.units, colours.value) : 0,
});
</script>

<template>
  <div ref="root" class="board" :class="{ wide: isWide }" :style="{ '--tools': `${TOOLS}px` }">
    <div
      ref="surface"
      class="surface"
      :class="{ measuring, pointing: overUnit }"
      role="img"
      :style="{ cursor: measuring ? undefined : cursor }"
      :aria-label="label ?? `The chart. Each unit's position is also given with its sheet.`"
      :data-placement="JSON.stringify(camera.placement.value)"
      @contextmenu.prevent
    >
      <Stage ref="stage" :config>
        <Layer :config="DEAF"><PaintedShape :paint="paper" /></Layer>
        <Layer :config="DEAF"><PaintedShape :paint="under" /></Layer>
        <UnitLayer :units :poses :chart :palette="colours" :lettering />
        <Layer :config="DEAF"><PaintedShape :paint="inHand" /></Layer>
        <Layer :config="DEAF"><PaintedShape :paint="magnified(effects, lettering)" /></Layer>
      </Stage>
    </div>
    <div v-if="!bare" class="tools">
      <button class="button" title="Ruler" aria-label="Ruler" :aria-pressed="measuring" @click="measuring = !measuring">
        <RulerDimensionLine />
      </button>
      <ZoomButtons :camera whole="Show the whole table" />
      <button
        v-if="!slots.tools"
        class="button"
        title="Zoom to the ships"
        aria-label="Zoom to the ships"
        :disabled="underWay.length === 0"
        @click="camera.frame(underWay, SEA_ROOM)"
      >
        <Ship />
      </button>
    </div>
    <div v-if="slots.tools" class="more-tools"><slot name="tools" /></div>
    <output v-if="measuring" aria-label="Ruler reading">{{ reading || 'Drag between two points' }}</output>
    <slot />
  </div>
</template>

<style scoped>
.board {
  position: relative;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  background:
    repeating-linear-gradient(1deg, #0000 0 5px, #00000014 6px 7px, #0000 9px 17px, #ffffff06 18px 21px),
    var(--desk-top);
}

.surface {
  position: absolute;
  inset: 0 0 var(--tools);
  cursor: grab;
  touch-action: none;
  user-select: none;
}

.pointing {
  cursor: pointer;
}

.measuring {
  cursor: crosshair;
}

.tools {
  position: absolute;
  bottom: 4px;
  left: 4px;
  display: flex;
  gap: 3px;
}

.tools :deep(.button) {
  width: calc(var(--tools) - 6px);
  min-height: calc(var(--tools) - 6px);
  padding: 0;
}

.more-tools {
  position: absolute;
  right: 4px;
  bottom: 4px;
  max-width: calc(100% - 4 * var(--tools));
}

.wide .surface {
  inset: 0 0 0 var(--tools);
}

.wide .tools {
  top: 4px;
  flex-direction: column;
  justify-content: end;
}

/* Beside a shallow chart the buttons are squeezed, and none is lost. */
.wide .tools :deep(.button) {
  flex: 0 1 calc(var(--tools) - 6px);
  min-height: 0;
}

output {
  position: absolute;
  top: 8px;
  left: 50%;
  translate: -50%;
  white-space: nowrap;
  pointer-events: none;
  padding: 4px 10px;
  border-radius: 6px;
  background: var(--lit);
  font-weight: 600;
}
</style>
