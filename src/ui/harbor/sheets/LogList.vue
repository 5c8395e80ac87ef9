<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { View } from '@/harbor/sequence/view';
import { lineOf, type SeenEntry } from '@/harbor/words/log';
import LogEntry from './LogEntry.vue';
import { usePreferences } from '../../kit/preferences';

const props = defineProps<{ entries: readonly SeenEntry[]; view: View; open?: number; action: string }>();
defineEmits<{ pick: [number: number] }>();

// Only the newest lines are drawn, so that the end of a long game is as quick as its start.
const PAGE = 16;
const preferences = usePreferences();
const most = ref(PAGE);
const newest = computed(() => props.entries.slice(-most.value).reverse());

const log = useTemplateRef('log');
watch(
  () => props.entries,
  () => {
    most.value = PAGE;
    log.value?.scrollTo({ top: 0 });
  },
);
watch(
  () => props.open,
  async (open) => {
    if (open === undefined) return;
    // An entry that is much further back is not worth drawing the whole log for.
    const back = props.entries.length - props.entries.findIndex(({ number }) => number === open);
    if (back > most.value && back <= PAGE * 4) most.value = PAGE * 4;
    await nextTick();
    log.value?.querySelector('.open')?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <section ref="log" class="log" aria-label="Log, newest first">
    <ol class="plain">
      <li
        v-for="entry in newest"
        :key="entry.number"
        v-memo="[entry.events[0], entry.amended, entry.number === open, preferences.measure]"
      >
        <button :class="{ open: entry.number === open }" :title="action" @click="$emit('pick', entry.number)">
          <span class="number">{{ entry.number }}</span>
          <LogEntry :line="lineOf(entry, view, preferences.measure)" :sums="entry.number === open" />
        </button>
      </li>
    </ol>
    <p v-if="entries.length === 0" class="soft empty">The log is empty.</p>
    <button v-if="entries.length > most" class="button quiet" @click="most *= 4">Show earlier entries</button>
  </section>
</template>

<style scoped>
.log {
  min-height: 0;
  overflow-y: auto;
  contain: content;
  font-size: 13px;
}

li {
  contain: content;
}

li button {
  display: grid;
  grid-template-columns: 2em minmax(0, 1fr);
  gap: 5px;
  width: 100%;
  padding: 4px 8px 4px 2px;
  border-bottom: 1px solid color-mix(in srgb, var(--rule) 45%, transparent);
  outline-offset: -2px;
}

@media (hover: hover) {
  li button:hover {
    background: var(--card);
  }
}

.open {
  background: var(--card);
}

.number {
  color: var(--ink-soft);
  text-align: right;
}

.empty {
  padding: 10px 12px;
  font-style: italic;
}
</style>
