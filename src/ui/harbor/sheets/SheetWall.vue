<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import type { Column } from '@/harbor/model/columns';
import { speedOf } from '@/harbor/model/sheet';
import type { UnitView, View } from '@/harbor/sequence/view';
import { litIds } from '@/harbor/umpire/firers';
import { conditionText } from '@/harbor/words/standing';
import type { Marks } from './marks';
import { bySide, cellsOf, columnsFor } from './places';
import { useBriefNames } from './useBriefNames';
import { useSteadyUnits } from './useSteadyUnits';
import { usePreferences } from '../../kit/preferences';
import DataSheet from './DataSheet.vue';

/** Every sheet at once, as large as the room allows. Without `pickable` it is only to be looked at. */
const props = defineProps<{
  view: View;
  current?: string | null;
  before?: Marks;
  pickable?: boolean;
  editable?: boolean;
}>();
const emit = defineEmits<{ pick: [unit: UnitView]; box: [unit: UnitView, column: Column, row: number] }>();

const [LEAST_HEIGHT, GAP] = [92, 6];
/** Width over height. A sheet of a scenario's own may have ten columns, and says more along its foot. */
const shape = computed(() => (props.view.rulesVersion === 1 ? 1.42 : 1.55));
const preferences = usePreferences();
const wall = useTemplateRef('wall');
const { width, height } = useElementSize(wall);

const onBox = (column: Column, row: number, unit: UnitView): void => emit('box', unit, column, row);

const lit = computed(() => litIds(props.view));
const steady = useSteadyUnits(() => props.view.units);
const sides = computed(() => bySide(steady.value));

/** The sides share a column only if that makes every sheet so much larger. */
const WORTH_JOINING = 1.08;
/** When even the least size will not fit, the wall scrolls sideways. */
const layout = computed(() => {
  const cells = sides.value.reduce((sum, units) => sum + cellsOf(units), 0);
  const choices = Array.from({ length: Math.max(1, Math.floor(height.value / LEAST_HEIGHT)) }, (_, i) => i + 1).flatMap(
    (rows) => {
      const apart = columnsFor(sides.value, rows);
      return [apart.across, Math.ceil(cells / rows)].map((across) => {
        const size = Math.min((width.value / across - GAP) / shape.value, height.value / rows - GAP);
        const isJoined = across < apart.across;
        return { rows, columns: apart.columns, across, size, isJoined, merit: isJoined ? size / WORTH_JOINING : size };
      });
    },
  );
  const best = choices.reduce((one, other) => (other.merit > one.merit ? other : one));
  return { ...best, size: Math.max(LEAST_HEIGHT - GAP, best.size), scrolls: best.size < LEAST_HEIGHT - GAP };
});
watch(
  () => layout.value.scrolls && props.current,
  (id) => id && wall.value?.querySelector('.current')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
);
const fontSize = computed(() => Math.max(12, layout.value.size / 8.8));
/** The ems of a sheet's head that are not for her name. */
const BESIDES = 4.8;
const names = useBriefNames(
  () => props.view.units,
  () =>
    Math.max(layout.value.size * shape.value, width.value / layout.value.across - GAP) / fontSize.value / 0.93 -
    BESIDES,
);
</script>

<template>
  <div
    ref="wall"
    class="wall more-beside"
    :class="{ joined: layout.isJoined }"
    :style="{
      '--rows': layout.rows * 2,
      '--least': `${(LEAST_HEIGHT - GAP) * shape}px`,
      fontSize: `${fontSize}px`,
    }"
  >
    <ul
      v-for="(units, side) in sides"
      :key="side"
      class="plain"
      :style="{ flexGrow: layout.columns[side] }"
      :aria-label="`${view.sides[side]?.name} sheets`"
    >
      <li
        v-for="unit in units"
        :key="unit.id"
        :class="[unit.kind, { lit: lit.has(unit.id), current: unit.id === current, editable }]"
        :data-unit="unit.id"
      >
        <DataSheet
          :unit
          :speed="speedOf(unit, view.rules)"
          :measure="preferences.measure"
          size="medium"
          :name="names.get(unit.id)"
          :editable
          :before="before?.get(unit.id)"
          @box="onBox"
        />
        <button
          v-if="pickable"
          :aria-label="`${unit.name} (${unit.id}): ${conditionText(unit, view, preferences.measure)}`"
          @click="$emit('pick', unit)"
        />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.wall {
  display: flex;
  gap: 16px;
  min-width: 0;
  min-height: 0;
  padding: 8px 10px;
  overflow: auto hidden;
}

ul,
.joined {
  display: grid;
  flex-basis: 0;
  grid-auto-columns: minmax(var(--least), 1fr);
  grid-auto-flow: column;
  grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
  gap: 6px;
}

ul {
  min-width: min-content;
}

.joined ul {
  display: contents;
}

li {
  position: relative;
  grid-row: span 2;
  border-radius: 3px;
  /* Lets the browser repaint one sheet, or the line, without the rest. */
  contain: strict;
}

li.town {
  grid-row: span 1;
}

.lit {
  --sheet: var(--lit);
}

.current {
  box-shadow: 0 0 0 3px var(--ink);
}

button {
  position: absolute;
  inset: 0;
  width: 100%;
  border-radius: 3px;
  outline-offset: -2px;
}

@media (hover: hover) {
  button:hover {
    box-shadow: inset 0 0 0 2px var(--brass);
  }
}

.editable:not(.town) button {
  height: 1.9em;
}
</style>
