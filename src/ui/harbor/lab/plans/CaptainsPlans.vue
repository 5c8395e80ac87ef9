<script setup lang="ts">
import { Clapperboard } from '@lucide/vue';
import { computed } from 'vue';
import { percent } from '@/kernel/words';
import UnitBadge from '../../sheets/UnitBadge.vue';
import PlanChart from './PlanChart.vue';
import type { Planning } from './usePlanning';
import type { TypicalGame } from './useTypicalGames';

/** What the names of the built-in plans mean, shown by their ships' tracks. */
const props = defineProps<{ planning: Planning; games: TypicalGame[] }>();
defineEmits<{ watch: [game: TypicalGame] }>();

const shown = computed(() =>
  props.games.flatMap((game) => {
    const plan = { side: props.planning.scenario.sides[game.side].id, orders: [] };
    return props.planning.tellingOf(plan).builtIn.some(({ id }) => id === game.id) ? { game, plan } : [];
  }),
);
</script>

<template>
  <p class="lab-note">
    Each chart shows one typical game. The figure is that side's share against the enemy's best mix of plans.
  </p>
  <ul class="plain">
    <li v-for="{ game, plan } in shown" :key="`${game.side} ${game.id}`">
      <button class="lab-card" :class="`side-${game.side}`" @click="$emit('watch', game)">
        <PlanChart :planning :plan :tracks="game.tracks" :width="420" aria-hidden="true" />
        <span class="caption">
          <span class="unseen">Watch {{ planning.scenario.sides[game.side].name }}:</span>
          <UnitBadge :side="game.side" /> <span class="title">{{ game.name }}</span>
          <b class="lab-side">{{ percent(game.share) }}</b>
          <Clapperboard />
        </span>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  gap: 12px;
}

.lab-card {
  width: 100%;
  height: 100%;
  padding: 6px 6px 8px;
}

.lab-card:hover {
  border-color: var(--ink-soft);
}

canvas {
  max-height: 260px;
}

.caption {
  display: flex;
  align-items: center;
  gap: 7px;
  width: 100%;
  padding-inline: 6px;
}

.title {
  flex: 1;
  font: 18px/1.15 var(--names);
}
</style>
