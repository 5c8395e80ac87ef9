<script setup lang="ts">
import type { Card, Offer } from '../game/gallery';
import ScenarioCard from './ScenarioCard.vue';

defineProps<{ cards: Card[]; where: 'table' | 'screen' }>();
const chosen = defineModel<Offer>({ required: true });
</script>

<template>
  <div class="gallery" role="radiogroup" aria-label="Scenario">
    <ScenarioCard v-for="(card, place) in cards" :key="cards.length - place" v-model="chosen" :card :where />
  </div>
</template>

<style scoped>
.gallery {
  display: grid;
  min-height: 0;
  grid-auto-rows: minmax(212px, 1fr);
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: clamp(12px, 1.1vw, 22px);
  padding: 8px 20px 18px;
  overflow-y: auto;
}

@media (max-width: 960px) {
  .gallery {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

/* A strip to swipe along, so that the choices and the next step are in view below it. */
@media (max-width: 620px) {
  .gallery {
    grid-auto-columns: 66%;
    grid-auto-flow: column;
    grid-template: 230px / none;
  }
}
</style>
