<script setup lang="ts">
import { computed } from 'vue';
import { lineOf } from '@/harbor/words/log';
import { secretNotes } from '../game/umpiring';
import { useOpenGame } from '../game/open-game';
import { useSeat } from '../game/useSeat';
import { usePreferences } from '../../kit/preferences';

/** What Peek shows of the notes that are for one side alone. */
defineEmits<{ correct: [place: number] }>();

const [game, preferences] = [useOpenGame(), usePreferences()];
const { view } = useSeat(game, 'umpire');
const notes = computed(() => secretNotes(game).reverse());
</script>

<template>
  <section v-if="notes.length > 0" class="stack notes" aria-label="Secret notes">
    <p v-for="[place, note] in notes" :key="place">
      <b>Bound {{ note.bound }}.</b> {{ lineOf(note, view, preferences.measure).headline }}
      <!-- A second finger makes no click, while the first holds Peek. -->
      <button class="button" @pointerup="$emit('correct', place)" @click="$emit('correct', place)">Correct</button>
    </p>
  </section>
</template>

<style scoped>
.notes {
  background: var(--card);
  font-size: 14px;
  overflow-wrap: anywhere;
}
</style>
