<script setup lang="ts">
import { computed, ref } from 'vue';
import type { View } from '@/harbor/sequence/view';
import { lineOf, type SeenEntry } from '@/harbor/words/log';
import LogEntry from '../shared/LogEntry.vue';
import { usePreferences } from '../shared/preferences';

const props = defineProps<{ view: View; entries: readonly SeenEntry[] }>();
const preferences = usePreferences();
const open = ref<number>();

/** The volleys, rams and fire checks since the last card was drawn. */
const lines = computed(() =>
  props.entries
    .slice(props.entries.findLastIndex(({ events }) => events[0]?.is === 'card') + 1)
    .filter(({ events }) => events.some(({ is }) => is === 'volley' || is === 'ram' || is === 'fire-check'))
    .map((entry) => lineOf(entry, props.view, preferences.measure)),
);
</script>

<template>
  <section class="stack gunfire" aria-label="The last card's gunfire">
    <button
      v-for="line in lines"
      :key="line.number"
      title="Show every sum"
      @click="open = open === line.number ? undefined : line.number"
    >
      <LogEntry :line :sums="line.number === open" />
    </button>
    <p v-if="lines.length === 0 && view.phase === 'fire'" class="soft">No gun fires on this card.</p>
  </section>
</template>

<style scoped>
.gunfire {
  gap: 10px;
  font-size: 13px;
}
</style>
