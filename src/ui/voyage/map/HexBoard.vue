<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { Layer, Stage } from 'vue-konva';
import type { Chart } from '@/voyage/dispatch/chart';
import { bandOf, type Hex } from '@/voyage/model/hex';
import { together, type Paint } from '../../kit/canvas/pen';
import PaintedShape from '../../kit/canvas/PaintedShape.vue';
import { useCamera } from '../../kit/canvas/useCamera';
import { useGestures } from '../../kit/canvas/useGestures';
import ZoomButtons from '../../kit/canvas/ZoomButtons.vue';
import { usePreferences } from '../../kit/preferences';
import { MARGIN, paintGround } from './ground';
import { inksFor } from './inks';
import { centreOf, hexUnder, sizeOf } from './layout';
import { paintPieces, paintRing } from './pieces';

/** What a drag that began on a hex does with the hexes that it crosses. */
export interface Drag {
  move(to: Hex): void;
  release(): void;
  cancel(): void;
}

/** It is handed what to show, and reports what the hand meant. It opens close up on `focus`, if that is given. */
const props = defineProps<{
  chart: Chart;
  label: string;
  under?: Paint;
  over?: Paint;
  focus?: Hex;
  aiming?: boolean;
  drag?: (from: Hex) => Drag | undefined;
}>();
const emit = defineEmits<{ tap: [hex: Hex | undefined] }>();

const DEAF = { listening: false };
const [surface, preferences] = [useTemplateRef('surface'), usePreferences()];
const { width, height } = useElementSize(surface);
const camera = useCamera(
  () => sizeOf(props.chart),
  width,
  height,
  (map) => Math.max(map.width, map.height) / 48,
);
const hovered = shallowRef<Hex>();

const inks = computed(() => inksFor(preferences.dark));
// The ground is slow to lay out, and a chart of the same terrain has the same ground.
const [terrain, columns, rows] = [
  computed(() => props.chart.terrain),
  computed(() => props.chart.columns),
  computed(() => props.chart.rows),
];
const ground = computed(() =>
  paintGround({ terrain: terrain.value, columns: columns.value, rows: rows.value }, inks.value),
);
const pieces = computed(() => paintPieces(props.chart, inks.value));
const inHand = computed(() => together(props.over, !!hovered.value && paintRing([hovered.value], inks.value.ink, 1.2)));
const config = computed(() => {
  const { scale, x, y } = camera.placement.value;
  return { width: Math.max(1, width.value), height: Math.max(1, height.value), x, y, scaleX: scale, scaleY: scale };
});

useGestures(surface, camera, {
  grip(at) {
    const from = hexUnder(props.chart, at);
    const drag = from && props.drag?.(from);
    if (!drag) return undefined;
    return {
      ...drag,
      move(to) {
        hovered.value = hexUnder(props.chart, to);
        if (hovered.value) drag.move(hovered.value);
      },
    };
  },
  tap: (at) => emit('tap', hexUnder(props.chart, at)),
  hover: (at) => (hovered.value = at ? hexUnder(props.chart, at) : undefined),
});

/** Fills the height with the map, and brings the focus as near the middle as the paper allows. */
function closeUp(): void {
  const size = sizeOf(props.chart);
  const factor = height.value / (size.height + 2 * MARGIN) / camera.placement.value.scale;
  if (!props.focus || factor <= 1.05) return;
  camera.zoomBy(factor);
  const { scale, x } = camera.placement.value;
  const half = width.value / scale / 2;
  const middle = Math.max(half - MARGIN, Math.min(size.width + MARGIN - half, centreOf(props.focus).x));
  camera.panBy(width.value / 2 - middle * scale - x, 0);
}

watch(() => height.value > 0, closeUp, { once: true });
defineExpose({ reveal: (hex: Hex): void => camera.reveal(centreOf(hex)) });
</script>

<template>
  <div class="hex-board">
    <div
      ref="surface"
      class="surface"
      :class="{ aiming }"
      role="img"
      :aria-label="label"
      :data-placement="JSON.stringify(camera.placement.value)"
      @contextmenu.prevent
    >
      <Stage v-if="height > 0" :config>
        <Layer :config="DEAF"><PaintedShape :paint="ground" /></Layer>
        <Layer :config="DEAF"><PaintedShape :paint="under" /><PaintedShape :paint="pieces" /></Layer>
        <Layer :config="DEAF"><PaintedShape :paint="inHand" /></Layer>
      </Stage>
    </div>
    <slot />
    <div class="tools">
      <ZoomButtons :camera whole="Show the whole map" />
      <span v-if="hovered" class="reading">
        <b>{{ hovered }}</b> {{ chart.terrain[hovered] }}, band {{ bandOf(chart, hovered) }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.hex-board {
  position: relative;
  min-width: 0;
  min-height: 0;
  overflow: hidden;
  background: var(--desk-top);
}

.surface {
  position: absolute;
  inset: 0;
  cursor: grab;
  touch-action: none;
  user-select: none;
}

.aiming {
  cursor: crosshair;
}

.tools {
  position: absolute;
  bottom: 6px;
  left: 6px;
  display: flex;
  align-items: center;
  gap: 3px;
}

.tools > * {
  padding: 0 7px;
  box-shadow: var(--shadow);
}

.reading {
  padding-block: 5px;
  border-radius: 6px;
  background: var(--card);
  pointer-events: none;
}
</style>
