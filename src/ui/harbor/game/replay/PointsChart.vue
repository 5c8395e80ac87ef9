<script setup lang="ts">
import { computed } from 'vue';
import type { Battle } from '@/harbor/model/battle';
import { SIDES } from '@/harbor/model/units';
import { pointsByBound, type Source } from '@/harbor/solo/points-by-bound';
import type { SeenEntry } from '@/harbor/words/log';

const props = defineProps<{ entries: readonly SeenEntry[]; battle: Battle; at: number }>();

const SOURCES: Record<Source, { name: string; colour: string }> = {
  handicap: { name: 'Handicap', colour: '#c9b458' },
  warship: { name: 'Warships', colour: '#6b6678' },
  merchantman: { name: 'Merchantmen', colour: '#6da08a' },
  fort: { name: 'Forts', colour: '#b3a27f' },
  town: { name: 'Towns', colour: '#d98c3a' },
  exit: { name: 'Ships through', colour: '#4f86b8' },
  crippled: { name: 'Cripples', colour: '#e0a9b4' },
  objective: { name: 'Objectives', colour: '#b5523b' },
  umpire: { name: 'Umpire', colour: '#96609b' },
};
const [WIDTH, HEIGHT] = [340, 66];

const totals = computed(() => pointsByBound(props.entries, props.battle));
const sum = (points: Map<Source, number>): number =>
  Number([...points.values()].reduce((all, some) => all + some, 0).toFixed(2));
/** A penalty counts in the figure over a bar, but has no height. */
const gains = (points: Map<Source, number>): number =>
  [...points.values()].reduce((all, some) => all + Math.max(0, some), 0);
const most = computed(() => Math.max(1, ...totals.value.flat().map(gains)));
const step = computed(() => WIDTH / props.battle.bound);
const used = computed(() =>
  (Object.keys(SOURCES) as Source[]).filter((source) => totals.value.flat().some((points) => points.get(source))),
);
const labelEvery = computed(() => Math.ceil(props.battle.bound / 14));

function stacked(points: Map<Source, number>): { source: Source; y: number; height: number }[] {
  let y = HEIGHT;
  return used.value.map((source) => {
    const height = (Math.max(0, points.get(source) ?? 0) / most.value) * (HEIGHT - 13);
    return { source, y: (y -= height), height };
  });
}
</script>

<template>
  <section class="stack" aria-label="Points over time">
    <h2>Points by the end of each bound</h2>
    <p class="row key">
      <span v-for="source in used" :key="source"
        ><i :style="{ background: SOURCES[source].colour }" /> {{ SOURCES[source].name }}</span
      >
    </p>
    <svg
      v-for="side in SIDES"
      :key="side"
      :class="`side-${side}`"
      :viewBox="`0 -15 ${WIDTH} ${HEIGHT + 28}`"
      role="img"
      :aria-label="`${battle.sides[side].name}, bound by bound: ${totals[side]?.map(sum).join(', ')}`"
    >
      <rect class="now" :x="(at - 1) * step" y="0" :width="step" :height="HEIGHT + 13" rx="3" />
      <g v-for="(points, place) in totals[side]" :key="place" :transform="`translate(${(place + 0.5) * step})`">
        <rect
          v-for="{ source, y, height } in stacked(points)"
          :key="source"
          :x="-Math.min(step * 0.36, 20)"
          :y
          :width="Math.min(step * 0.72, 40)"
          :height
          :fill="SOURCES[source].colour"
        >
          <title>{{ SOURCES[source].name }}: {{ points.get(source) ?? 0 }}</title>
        </rect>
        <template v-if="place % labelEvery === 0">
          <text v-if="sum(points) !== 0" :y="(stacked(points).at(-1)?.y ?? HEIGHT) - 3">
            {{ +sum(points).toFixed(1) }}
          </text>
          <text class="bound" :y="HEIGHT + 11">{{ place + 1 }}</text>
        </template>
      </g>
      <path :d="`M0 ${HEIGHT}H${WIDTH}`" />
      <text class="side" x="0" y="-3">{{ battle.sides[side].name }}</text>
    </svg>
  </section>
</template>

<style scoped>
.key {
  gap: 0 12px;
  font-size: 13px;
}

i {
  display: inline-block;
  width: 10px;
  height: 10px;
}

text {
  fill: var(--ink);
  font-size: 10px;
  text-anchor: middle;
}

.bound {
  fill: var(--ink-soft);
}

.side {
  fill: var(--side);
  font-size: 13px;
  font-weight: 700;
  text-anchor: start;
}

.now {
  fill: var(--lit);
}

path {
  stroke: var(--ink-soft);
}
</style>
