<script setup lang="ts">
import { computed } from 'vue';
import { effectOf } from '@/harbor/model/cards';
import { tagText } from '@/harbor/model/names';
import type { View } from '@/harbor/sequence/view';
import { cardEffectText, isNamedCard } from '@/harbor/words/standing';
import { capitalised } from '@/kernel/words';

/** What holds for the whole table: the text of the card that is showing, to be read out, and the table's tags. */
const props = defineProps<{ view: View; withEffect?: boolean }>();
const LONG_TEXT = 160;
const card = computed(() => effectOf(props.view.card, props.view.rules));
const effect = computed(() => props.withEffect && isNamedCard(props.view.card) && cardEffectText(props.view));
</script>

<template>
  <section v-if="card.text || effect || view.tags" class="banner" aria-label="The card and the table" tabindex="0">
    <p v-if="card.text || effect" class="text" :class="{ long: card.text.length > LONG_TEXT }">
      <b>{{ card.name }}</b> {{ card.text }}
    </p>
    <p v-if="effect || view.tags" class="effects">
      <b v-if="effect">{{ capitalised(effect) }}</b>
      <span v-if="view.tags"><b>On the whole table:</b> {{ view.tags.map(tagText).join(' · ') }}</span>
    </p>
  </section>
</template>

<style scoped>
.banner {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 1.5em;
  max-height: 30vh;
  padding: 0.35em 0.9em;
  overflow-y: auto;
  border-bottom: 2px solid var(--brass);
  outline-offset: -2px;
  background: var(--card);
  overflow-wrap: anywhere;
}

.text {
  font-size: 1.3em;
  line-height: 1.2;
  white-space: pre-line;
}

.text b {
  margin-right: 0.4em;
  font: 1.15em var(--titles);
}

.effects {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.5em;
}

.long {
  font-size: 1.05em;
}

@media (max-width: 600px), (max-height: 520px) {
  .banner {
    max-height: 20vh;
    font-size: 12px;
  }

  .text {
    font-size: 1.1em;
  }
}
</style>
