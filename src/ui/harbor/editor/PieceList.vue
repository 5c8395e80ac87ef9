<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { isSame, piecesIn, type Piece } from '@/harbor/design/pieces';
import { lengthText } from '@/harbor/model/measure';
import { SIDES } from '@/harbor/model/units';
import { usePreferences } from '../../kit/preferences';
import { unitViews } from './paints';
import { useWorkbench } from './workbench';
import { useBriefNames } from '../sheets/useBriefNames';
import UnitBadge from '../sheets/UnitBadge.vue';
import UnitSilhouette from '../sheets/UnitSilhouette.vue';

/** With `brief`, a form follows, so the roster scrolls in less room. */
defineProps<{ brief: boolean }>();
const [bench, preferences] = [useWorkbench(), usePreferences()];
const { sketch, selection } = bench;

const units = computed(() => unitViews(sketch.value));
const names = useBriefNames(
  () => units.value,
  () => 6.6,
);
const forces = computed(() =>
  SIDES.map((side) =>
    sketch.value.units.flatMap(({ id, name, kind, at, side: owner }, index) => {
      if ((owner === sketch.value.sides[0].id) !== (side === 0)) return [];
      const place = at.map((inches) => lengthText(inches, preferences.measure)).join(', ');
      return [
        {
          id,
          index,
          name: names.value.get(units.value[index]?.id ?? id),
          title: `${id}: ${name}, a ${kind} at ${place}`,
        },
      ];
    }),
  ),
);
const chosen = computed(() => new Set(selection.value.flatMap(({ list, index }) => (list === 'units' ? [index] : []))));

const NOUNS = {
  land: 'Land',
  shoals: 'Shoal',
  minefields: 'Minefield',
  labels: 'Lettering',
  units: 'Unit',
  objectives: 'Objective',
  sides: 'Deployment zone',
};
const others = computed(() =>
  piecesIn(sketch.value, ['land', 'shoals', 'minefields', 'objectives', 'sides', 'labels']).map((piece) => {
    const item = sketch.value[piece.list]?.[piece.index];
    const [noun, name] = [NOUNS[piece.list], String(item?.text ?? item?.name ?? piece.index + 1)];
    return { piece, text: name.startsWith(noun) ? name : `${noun}: ${name}` };
  }),
);
const other = computed(() =>
  others.value.findIndex(({ piece }) => selection.value[0] && isSame(piece, selection.value[0])),
);

const list = useTemplateRef('list');
watch(
  chosen,
  () =>
    chosen.value.size === 1 &&
    list.value?.querySelector('.chip[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);

function pick(piece: Piece | undefined, isAdded: boolean): void {
  if (piece && (isAdded || bench.kit.several)) bench.toggle(piece);
  else bench.select(piece ? [piece] : []);
}
</script>

<template>
  <div ref="list" class="pieces" :class="{ brief }">
    <div
      v-for="side in SIDES"
      :key="side"
      class="force"
      role="group"
      :aria-label="`Units of ${sketch.sides[side].name}`"
    >
      <button
        class="name side"
        :title="`Select every unit of ${sketch.sides[side].name}`"
        @click="bench.select(forces[side]?.map(({ index }) => ({ list: 'units', index })) ?? [])"
      >
        {{ sketch.sides[side].name }}
      </button>
      <button
        v-for="{ id, index, name, title } in forces[side]"
        :key="index"
        class="chip"
        :title
        :aria-label="title"
        :aria-pressed="chosen.has(index)"
        @click="pick({ list: 'units', index }, $event.shiftKey || $event.ctrlKey || $event.metaKey)"
      >
        <UnitBadge :id :side /><span class="name">{{ name }}</span
        ><UnitSilhouette v-if="units[index]" :unit="units[index]" />
      </button>
      <span v-if="forces[side]?.length === 0" class="soft">No units yet</span>
    </div>
    <select
      v-if="others.length > 0"
      aria-label="Other pieces"
      :value="other"
      @change="pick(others[Number(($event.target as HTMLSelectElement).value)]?.piece, false)"
    >
      <option :value="-1">Land and other pieces…</option>
      <option v-for="({ text }, place) in others" :key="place" :value="place">{{ text }}</option>
    </select>
  </div>
</template>

<style scoped>
.pieces {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 8px;
}

select {
  grid-column: 1 / -1;
}

.force {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  max-height: 340px;
  overflow-y: auto;
}

.brief .force {
  max-height: 138px;
}

.side {
  position: sticky;
  top: 0;
  min-height: 26px;
  border-bottom: 1px solid var(--rule);
  background: var(--paper);
  font-size: 17px;
  outline-offset: -2px;
}

.side:hover {
  text-decoration: underline;
}

.chip {
  display: flex;
  align-items: center;
  gap: 4px;
  min-height: 25px;
  padding: 0 3px;
  scroll-margin-top: 26px;
  border-radius: 5px;
  font-size: 14.5px;
  outline-offset: -2px;
}

.chip:hover {
  background: var(--card);
}

.chip[aria-pressed='true'] {
  background: var(--lit);
  box-shadow: inset 0 0 0 1px var(--ink-soft);
}

.silhouette {
  flex: none;
  width: 38px;
  margin-left: auto;
}

@media (min-height: 1000px) and (min-width: 861px) {
  .brief .force {
    max-height: 340px;
  }
}

/* On a phone the form needs the room, so the roster shrinks to its letters while one is open. */
@media (max-width: 560px), (max-height: 500px) {
  .brief .force {
    display: flex;
    grid-column: 1 / -1;
    overflow: auto hidden;
    scrollbar-width: thin;
  }

  .brief .side {
    left: 0;
    flex: none;
    width: 88px;
    border: 0;
    font-size: 15px;
  }

  .brief {
    row-gap: 2px;
  }

  .brief .chip {
    scroll-margin-left: 88px;
  }

  .brief .chip > :not(.badge) {
    display: none;
  }
}

@media (pointer: coarse) {
  .chip {
    min-width: 32px;
    min-height: 34px;
  }
}
</style>
