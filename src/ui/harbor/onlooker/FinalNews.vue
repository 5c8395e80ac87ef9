<script setup lang="ts">
import { computed } from 'vue';
import ResultBanner from '../sheets/ResultBanner.vue';
import ScoreSheet from '../sheets/ScoreSheet.vue';
import ShipOfTheDay from '../sheets/ShipOfTheDay.vue';
import type { News } from './news';

const props = defineProps<{ news: News }>();
const commanders = computed(() =>
  Object.fromEntries(props.news.players.flatMap(({ name, units }) => units.map((id) => [id, name]))),
);
</script>

<template>
  <section class="ending" :class="{ wide: news.tracking }" aria-label="Final result">
    <ResultBanner :battle="news.view" />
    <ShipOfTheDay :view="news.view" :log="news.log" :commanders />
    <ScoreSheet brief :battle="news.view" />
  </section>
</template>

<style scoped>
.ending {
  --result-scale: max(1px, min(0.083vw, 0.155vh));

  display: grid;
  grid-area: now;
  align-content: start;
  gap: 0.7em;
  padding: 0.7em;
  overflow-y: auto;
  font-size: calc(15 * var(--result-scale));
}

/* The page's heading has the score, and so has the table below. */
.result-banner :deep(.score) {
  display: none;
}

.honors :deep(svg) {
  width: 5em;
}

.score-sheet {
  grid-template-columns: auto auto;
  column-gap: 1.2em;
}

@media (orientation: landscape) {
  .wide {
    --result-scale: min(0.066vw, 0.12vh);

    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 0.4em 0.8em;
    padding-block: 0.4em;
  }

  .wide .result-banner {
    grid-row: span 2;
    align-content: center;
  }
}
</style>
