<script setup lang="ts">
import { useElementSize, useWindowSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import { speedOf } from '@/harbor/model/sheet';
import type { View } from '@/harbor/sequence/view';
import { conditionText, positionText } from '@/harbor/words/standing';
import { usePreferences } from '../../kit/preferences';
import type { Marks } from './marks';
import { bySide, columnsFor } from './places';
import { useBriefNames } from './useBriefNames';
import { useSteadyUnits } from './useSteadyUnits';
import DataSheet from './DataSheet.vue';

const props = defineProps<{
  view: View;
  lit: ReadonlySet<string>;
  selected?: string | null;
  /** In rows that scroll down, and not along. */
  wrap?: boolean;
  before: Marks;
}>();
defineEmits<{ pick: [id: string] }>();

const preferences = usePreferences();
const units = useSteadyUnits(() => props.view.units);
const sides = computed(() => bySide(units.value));
const [{ width }, screen] = [
  useElementSize(useTemplateRef('strip'), { width: innerWidth * 0.74, height: 0 }),
  useWindowSize(),
];

/** In pixels: the width that a sheet should have, the least that it may, and that from which it is shown in full. */
const [FAIR, LEAST, FULL, GAP] = [92, 72, 138, 4];
/** As few rows as show every sheet, up to what the chart can spare. */
const layout = computed(() => {
  if (props.wrap) {
    const across = Math.max(1, Math.floor(width.value / (units.value.length > 6 ? FAIR + 16 : FULL + GAP)));
    return { rows: 1, columns: [], across, each: width.value / across - GAP };
  }
  const choices = (screen.height.value < 700 ? [1, 2] : [1, 2, 3]).map((rows) => {
    const { columns, across } = columnsFor(sides.value, rows);
    return { rows, columns, across, each: Math.max(LEAST, (width.value - 2 * GAP) / across - GAP) };
  });
  return choices.reduce((best, next) => (best.each >= FAIR ? best : next));
});
const size = computed(() => (layout.value.rows === 1 && layout.value.each >= FULL ? 'medium' : 'small'));
const names = useBriefNames(
  () => props.view.units,
  () => (size.value === 'small' ? layout.value.each / 12 - 2.2 : layout.value.each / 14 - 5),
);
</script>

<template>
  <div
    ref="strip"
    class="strip"
    :class="[wrap ? 'wrap' : 'more-beside', { full: size === 'medium', single: layout.rows === 1 }]"
    :style="{ '--rows': layout.rows * 2, '--across': layout.across, '--least': `${LEAST}px` }"
  >
    <ul
      v-for="(own, side) in sides"
      :key="side"
      class="plain"
      :style="{ flexGrow: layout.columns[side] }"
      :aria-label="`${view.sides[side]?.name} sheets`"
    >
      <li v-for="unit in own" :key="unit.id" :class="unit.kind">
        <button
          :class="{ lit: lit.has(unit.id) }"
          :data-unit="unit.id"
          :aria-pressed="unit.id === selected"
          :title="`${unit.name}: ${conditionText(unit, view, preferences.measure)}; ${positionText(unit, preferences.measure)}`"
          @click="$emit('pick', unit.id)"
        >
          <DataSheet
            :unit
            :speed="speedOf(unit, view.rules)"
            :measure="preferences.measure"
            :size
            :name="names.get(unit.id)"
            :before="before.get(unit.id)"
          />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.strip {
  --half: 30px;
  display: flex;
  gap: 12px;
  padding: 6px 8px;
  overflow-x: auto;
  contain: content;
  font-size: 15px;
}

/* A large screen can spare the depth for larger circles. */
@media (min-width: 1600px) and (min-height: 950px) {
  .strip {
    --half: 37px;
  }
}

.single {
  --half: 35px;
}

.full {
  --half: 56px;
}

ul {
  display: grid;
  flex-basis: 0;
  grid-auto-columns: minmax(var(--least), 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), var(--half));
  gap: 4px;
  min-width: min-content;
}

.wrap {
  display: grid;
  flex: 1 1 0;
  align-content: start;
  gap: 8px;
  overflow-y: auto;
}

.wrap ul {
  grid-auto-flow: row;
  grid-auto-rows: var(--half);
  grid-template: none / repeat(var(--across), minmax(0, 1fr));
}

li {
  grid-row: span 2;
  contain: size;
  /* Sheets scrolled out of sight cost nothing during a drag. */
  content-visibility: auto;
}

li.town {
  grid-row: span 1;
}

button {
  display: block;
  outline-offset: -2px;
  width: 100%;
  height: 100%;
  border-radius: 3px;
}

.lit {
  --sheet: var(--lit);
}

[aria-pressed='true'] {
  outline: 2px solid var(--ink);
  outline-offset: -2px;
}
</style>
