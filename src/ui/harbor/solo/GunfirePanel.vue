<script setup lang="ts">
import { computed, ref } from 'vue';
import { unitOf } from '@/harbor/model/units';
import type { View } from '@/harbor/sequence/view';
import { isBlow, lineOf, sinceLastCard, type SeenEntry } from '@/harbor/words/log';
import { usePreferences } from '../../kit/preferences';
import LogEntry from '../sheets/LogEntry.vue';

const props = defineProps<{ view: View; entries: readonly SeenEntry[] }>();
const preferences = usePreferences();
const open = ref<number>();

const lines = computed(() =>
  sinceLastCard(props.entries)
    .filter(isBlow)
    .map((entry) => lineOf(entry, props.view, preferences.measure)),
);
const hasHadCard = computed(() => props.entries.some(({ events }) => events[0]?.is === 'card'));
const losses = computed(() =>
  lines.value.flatMap(({ events }) =>
    events.flatMap((event) =>
      event.is === 'lost'
        ? `${unitOf(props.view, event.unit).name} ${event.status === 'struck' ? 'has' : 'is'} ${event.status}.`
        : [],
    ),
  ),
);
</script>

<template>
  <section class="stack gunfire" aria-label="The last card's gunfire">
    <h3 v-if="lines.length > 0 && view.phase === 'move'">The last card’s gunfire</h3>
    <b v-if="losses.length > 0" class="fault losses">{{ losses.join(' ') }}</b>
    <button
      v-for="line in lines"
      :key="line.number"
      title="Show every sum"
      @click="open = open === line.number ? undefined : line.number"
    >
      <LogEntry :line :sums="line.number === open" />
    </button>
    <p v-if="lines.length === 0 && view.phase === 'fire'" class="soft">No gun fires on this card.</p>
    <p v-else-if="lines.length === 0 && hasHadCard" class="soft">No gun fired on the last card.</p>
  </section>
</template>

<style scoped>
.gunfire {
  gap: 7px;
  font-size: 13px;
}

h3 {
  font-size: 17px;
}

.losses {
  font-size: 15px;
}
</style>
