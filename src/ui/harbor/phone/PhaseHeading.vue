<script setup lang="ts">
import { computed } from 'vue';
import { effectOf } from '@/harbor/model/cards';
import { tagText } from '@/harbor/model/names';
import { phaseText } from '@/harbor/words/standing';
import FireCard from '../sheets/FireCard.vue';
import type { PlayerState } from './seated';

const props = defineProps<{ state: PlayerState; title?: string | undefined; small?: boolean }>();
const view = computed(() => props.state.asked.view);
const isOwnMove = computed(() => view.value.phase === 'move' && view.value.mover === props.state.seat.side);
const text = computed(() => effectOf(view.value.card, view.value.rules).text);
</script>

<template>
  <div class="phase" :class="{ over: view.phase === 'over', small: small || view.phase === 'move' }">
    <FireCard
      v-if="view.phase !== 'over'"
      :key="String(view.card)"
      :card="view.card"
      :rules="view.rules"
      :sides="view.sides"
    />
    <div>
      <h2>{{ title ?? (isOwnMove ? 'Your move' : phaseText(view)) }}</h2>
      <p v-if="text">{{ text }}</p>
      <p v-if="view.tags" class="soft">On the whole table: {{ view.tags.map(tagText).join(' · ') }}</p>
    </div>
  </div>
</template>

<style scoped>
.phase {
  display: flex;
  align-items: center;
  gap: 14px;
  padding: 0 4px;
  overflow-wrap: anywhere;
}

.fire-card {
  width: 54px;
  filter: drop-shadow(0 1px 2px #0005);
  rotate: -4deg;
}

.small .fire-card {
  width: 30px;
}

.small h2 {
  font-size: 23px;
}

h2 {
  font-size: 26px;
  line-height: 1.05;
  text-wrap: balance;
}

.over {
  justify-content: center;
  padding: 16px 0 6px;
  text-align: center;
}

.over h2 {
  font-size: 36px;
}

p {
  font-size: 15px;
  font-style: italic;
  line-height: 1.2;
  white-space: pre-line;
}

@media (max-height: 480px) {
  .fire-card {
    width: 30px;
  }

  h2 {
    font-size: 21px;
  }
}
</style>
