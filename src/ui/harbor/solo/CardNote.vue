<script setup lang="ts">
import { computed } from 'vue';
import { effectOf } from '@/harbor/model/cards';
import type { View } from '@/harbor/sequence/view';
import type { SeenEntry } from '@/harbor/words/log';
import { phaseText } from '@/harbor/words/standing';

const props = defineProps<{ view: View; entries: readonly SeenEntry[] }>();

/** A card on which the player has no shot passes without a stop, so it is still told during the next move. */
const card = computed(() => {
  const drawn = props.entries.findLast(({ events }) => events[0]?.is === 'card')?.events[0];
  const name = props.view.card ?? (drawn?.is === 'card' ? drawn.card : null);
  if (typeof name !== 'string' || name === 'all') return undefined;
  return {
    effect: phaseText({ ...props.view, phase: 'fire', card: name }),
    text: effectOf(name, props.view.rules).text,
  };
});
</script>

<template>
  <p v-if="card" class="card-note" role="note">
    <b>{{ view.card === null ? 'The last card was ' : '' }}{{ card.effect }}.</b> <i>{{ card.text }}</i>
  </p>
</template>

<style scoped>
.card-note {
  padding: 4px 8px;
  border-left: 3px solid var(--brass);
  background: var(--card);
  font-size: 14px;
  overflow-wrap: anywhere;
  white-space: pre-line;
}

/* The log has the card's story, and the targets need the room. */
@media (max-height: 560px) {
  i {
    display: none;
  }
}
</style>
