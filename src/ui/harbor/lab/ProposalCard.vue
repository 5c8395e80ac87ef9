<script setup lang="ts">
import { Check, Columns2 } from '@lucide/vue';
import { isMostlyDrawn } from '@/harbor/balance/outcome';
import type { Proposal } from '@/harbor/balance/tune/tune';
import { intervalText } from '@/harbor/balance/words';
import { percent } from '@/kernel/words';
import ShareBar from './ShareBar.vue';

/** `applied` is the place of the proposal that has been, if any: the others no longer fit the scenario. */
defineProps<{ proposal: Proposal; place: number; side: string; applied: number | undefined }>();
defineEmits<{ apply: []; compare: [] }>();
</script>

<template>
  <article class="lab-card proposal" :class="{ applied: applied === place }" :aria-label="`Proposal ${place + 1}`">
    <span class="rank" aria-hidden="true">{{ place + 1 }}</span>
    <ul>
      <li v-for="{ text } in proposal.changes" :key="text">{{ text }}</li>
      <li v-if="proposal.changes.length === 0">Leave it as it is</li>
    </ul>
    <div>
      <p>
        <b>{{ side }} {{ percent(proposal.share) }}</b
        >{{ ' ' }}<span class="soft interval">(95% interval {{ intervalText(proposal.shareInterval) }})</span>
      </p>
      <ShareBar :share="proposal.share" :interval="proposal.shareInterval" :draws="proposal.wins.draw" />
      <p class="lab-note">
        {{ proposal.plansWorthPlaying }} of {{ proposal.plans }} plans are worth playing.
        <b v-if="isMostlyDrawn(proposal.wins.draw ?? 0)" class="fault">Not fair: most games are drawn.</b>
        <b v-else-if="!proposal.fair" class="fault">Not yet fair.</b>
        <b v-else-if="!proposal.small" class="fault">The handicap is large.</b>
        <b v-for="warning in proposal.warnings" :key="warning" class="fault">{{ ' ' }}{{ warning }}.</b>
      </p>
    </div>
    <div v-if="proposal.changes.length > 0" class="stack">
      <button
        class="button"
        :class="{ primary: place === 0 && applied === undefined }"
        :disabled="applied !== undefined && applied !== place"
        :aria-disabled="applied === place"
        @click="applied === undefined && $emit('apply')"
      >
        <Check /> {{ applied === place ? 'Applied' : 'Apply' }}
      </button>
      <button class="button quiet" :disabled="applied === place" @click="$emit('compare')"><Columns2 /> Compare</button>
    </div>
  </article>
</template>

<style scoped>
.proposal {
  display: grid;
  grid-template-columns: 26px minmax(0, 3fr) minmax(0, 2fr) 112px;
  align-items: center;
  gap: 16px;
}

.applied {
  border-color: var(--good);
  box-shadow: inset 0 0 0 1px var(--good);
}

.interval {
  display: inline-block;
}

.rank {
  color: var(--ink-soft);
  font-size: 28px;
  text-align: center;
}

ul {
  padding-left: 18px;
  font-size: 16px;
}

.share-bar {
  margin: 7px 0;
}

@container lab (max-width: 1000px) {
  .proposal {
    grid-template-columns: 26px minmax(0, 1fr);
    gap: 8px;
  }

  .proposal > div {
    grid-column: 2;
  }

  .stack {
    display: flex;
  }
}
</style>
