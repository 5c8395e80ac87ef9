<script setup lang="ts">
import { computed } from 'vue';
import { columnsOf, type Column } from '@/harbor/model/columns';
import { COLUMN_NAMES } from '@/harbor/model/names';
import { boxesIn, markedIn, shotsLeft } from '@/harbor/model/sheet';
import type { UnitView } from '@/harbor/sequence/view';
import DamageBar from './DamageBar.vue';
import { gridOf, HIGH, isClose } from './grid-layout';
import type { SheetSize } from './sheet-size';
import { gunHead, gunText, hasOwnGuns } from './wording';

/** `before` is the sheet as it was, so that fresh marks stand out. */
const props = defineProps<{ unit: UnitView; size: SheetSize; editable?: boolean; before?: readonly number[] }>();
const emit = defineEmits<{ box: [column: Column, row: number] }>();

const HEADS: Partial<Record<Column, string>> = {
  port: 'Port',
  starboard: 'Stbd',
  engines: 'Eng',
  wheelhouse: 'Whl',
  hull: 'Hull',
  magazine: 'Mag',
};
const close = computed(() => isClose(props.size));
const layout = computed(() => gridOf(props.unit, props.size, props.editable));
const pitch = computed(() => layout.value.pitch);
const top = computed(() => pitch.value.top);
const depth = computed(() => layout.value.rows * HIGH);
const namesGuns = computed(() => !close.value && hasOwnGuns(props.unit));
const columns = computed(() => {
  const { unit } = props;
  return layout.value.columns.map((place, index) => {
    const name = columnsOf(unit)[index] as Column;
    const gun = namesGuns.value ? unit.armament[index] : undefined;
    return {
      ...place,
      name,
      gun,
      letter: HEADS[name]?.[0] ?? index + 1,
      head: gun ? gunHead(gun) : (HEADS[name] ?? 'Gun'),
      shots: shotsLeft(unit, index),
      x: place.left + place.width / 2,
      boxes: unit.masked ? 0 : boxesIn(unit, index),
      marked: markedIn(unit, index),
      old: props.before?.[index] ?? Infinity,
    };
  });
});
const boxes = computed(() =>
  columns.value.flatMap(({ name, x, lanes, boxes: count, marked, old }) =>
    Array.from({ length: layout.value.hasBars ? 0 : count }, (_, row) => ({
      name,
      row,
      x: x + ((row % lanes) - (lanes - 1) / 2) * pitch.value.lane,
      y: top.value + (Math.floor(row / lanes) + 0.5) * HIGH,
      width: lanes > 1 ? pitch.value.lane : pitch.value.wide,
      marked: row < marked,
      fresh: row < marked && row >= old,
    })),
  ),
);

// Three paths in place of an element for each box keep two hundred sheets light.
function circles(among: readonly { x: number; y: number }[]): string {
  const { radius } = pitch.value;
  return among.map(({ x, y }) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0 -.01z`).join('');
}
const crosses = computed(() => {
  const arm = close.value ? 3.2 : 5.7;
  const cross = `l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  return boxes.value.map(({ x, y, marked }) => (marked ? `M${x - arm} ${y - arm}${cross}` : '')).join('');
});
const description = computed(() => {
  const marked = columns.value.filter((column) => column.marked > 0);
  const parts = marked.map((column) => `${COLUMN_NAMES[column.name]} ${column.marked} of ${column.boxes}`);
  return props.unit.masked ? 'Sheet hidden' : `Damage: ${parts.join(', ') || 'none'}`;
});
</script>

<template>
  <svg
    class="grid"
    :class="{ close }"
    :viewBox="`0 0 ${layout.width} ${top + depth + (namesGuns ? 12 : 0)}`"
    :role="editable ? 'group' : 'img'"
    :aria-label="description"
  >
    <g v-for="(column, index) in columns" :key="column.name" :class="{ absent: column.boxes === 0 }">
      <title v-if="column.gun">{{ gunText(unit, index) }}</title>
      <DamageBar
        v-if="column.boxes > 0 && layout.hasBars"
        :transform="`translate(${column.x} ${top + 1})`"
        :boxes="column.boxes"
        :marked="column.marked"
        :is-fresh="column.marked > column.old"
        :depth="depth - 2"
      />
      <rect
        v-else-if="column.boxes > 0 && (column.marked === column.boxes || column.lanes > 1 || column.shots === 0)"
        :class="column.marked === column.boxes ? 'full' : column.shots === 0 ? 'spent' : 'folded'"
        :x="column.left + 1"
        :y="top"
        :width="column.width - 2"
        :height="Math.ceil(column.boxes / column.lanes) * HIGH"
        rx="8"
      />
      <path
        v-if="column.boxes === 0 && !unit.masked && !close"
        class="none"
        :d="`M${column.x} ${top + 5}v${depth - 10}`"
      />
      <text v-if="close && column.boxes > 0" class="letter" :x="column.x" y="9">{{ column.letter }}</text>
      <template v-else-if="!close">
        <text class="number" :x="column.x" y="9">{{ index + 1 }}</text>
        <text class="head" :class="{ long: column.gun && column.head.length > 3 }" :x="column.x" y="18.5">
          {{ column.head }}
        </text>
      </template>
      <g
        v-if="column.gun"
        :transform="`translate(${column.x - (column.gun.shots === null ? 0 : 5)} ${top + depth + 1})`"
      >
        <rect class="card" x="-4" width="8" height="10.5" rx="1.3" />
        <text class="fires-on" y="8.2">{{ column.gun.card === 'any' ? '★' : column.gun.card }}</text>
        <text v-if="column.gun.shots !== null" class="shots" x="10" y="8.2">
          {{ column.shots > 9 ? '9+' : `×${column.shots}` }}
        </text>
      </g>
    </g>
    <template v-if="unit.masked">
      <rect class="mask" x="2" :y="top + 1" :width="layout.width - 4" :height="depth - 2" rx="5" />
      <text class="query" :x="layout.width / 2" :y="top + 44">?</text>
    </template>
    <path class="fresh" :d="circles(boxes.filter((box) => box.fresh))" />
    <path v-if="close" class="marked" :d="circles(boxes.filter((box) => box.marked))" />
    <path class="boxes" :d="circles(boxes)" />
    <path class="crosses" :d="crosses" />
    <rect
      v-for="box in editable ? boxes : []"
      :key="`${box.name}${box.row}`"
      class="touch"
      role="checkbox"
      tabindex="0"
      :aria-checked="box.marked"
      :aria-label="`${COLUMN_NAMES[box.name]}, box ${box.row + 1}`"
      :x="box.x - box.width / 2"
      :y="box.y - HIGH / 2"
      :width="box.width"
      :height="HIGH"
      rx="4"
      @click="emit('box', box.name, box.row)"
      @keydown.enter.space.prevent.stop="emit('box', box.name, box.row)"
    />
  </svg>
</template>

<style scoped>
/* No clip and no `opacity` here: each is a layer for the browser to sort at every keystroke. */
.grid {
  display: block;
  overflow: visible;
}

text {
  fill: var(--ink-soft);
  text-anchor: middle;
}

.number {
  fill: var(--ink);
  font-size: 10px;
  font-weight: 700;
}

.letter {
  font-size: 10px;
  font-weight: 600;
}

.head,
.shots {
  font-size: 8.4px;
}

.head.long {
  font-size: 7.2px;
}

.query {
  font: 36px var(--names);
}

.absent text {
  fill-opacity: 0.45;
}

.boxes,
.none {
  fill: none;
  stroke: var(--ink-soft);
}

.none {
  stroke-opacity: 0.5;
  stroke-dasharray: 1 3;
}

.mask {
  fill: var(--sunken);
  stroke: var(--ink-soft);
  stroke-dasharray: 3 3;
  stroke-width: 0.8;
}

.full {
  fill: var(--pencil);
  fill-opacity: 0.15;
}

.folded {
  fill: var(--ink-soft);
  fill-opacity: 0.1;
}

.spent {
  fill: var(--ink-soft);
  fill-opacity: 0.3;
}

.card {
  fill: var(--ink-soft);
}

.fires-on {
  fill: var(--card);
  font-size: 8.4px;
  font-weight: 700;
}

.fresh {
  fill: color-mix(in srgb, var(--brass) 55%, var(--card));
}

.crosses {
  fill: none;
  stroke: var(--pencil);
  stroke-linecap: round;
  stroke-width: 2.3;
}

/* A thin cross is lost at this size, so the whole box is filled. */
.marked {
  fill: var(--pencil);
}

.close .crosses {
  stroke: var(--card);
  stroke-width: 1.7;
}

.close .boxes {
  stroke-width: 1.1;
}

.close .fresh {
  fill: none;
  stroke: var(--brass);
  stroke-width: 4;
}

.touch {
  fill: transparent;
  cursor: pointer;
}

.touch:hover {
  fill: #e2b44e55;
}

.touch:focus-visible {
  outline: none;
  stroke: var(--focus);
}
</style>
