<script setup lang="ts">
import { Search, Square } from '@lucide/vue';
import { percent } from '@/kernel/words';
import type { LongJob } from './useLongJob';

/** Starts and stops a job, and shows how far it has got. `outcome` is said once it has ended. */
defineProps<{ job: LongJob; action: string; outcome: string }>();
</script>

<template>
  <div class="lab-tools row">
    <button class="button primary" @click="job.progress ? job.stop() : job.start()">
      <component :is="job.progress ? Square : Search" /> {{ job.progress ? 'Stop' : action }}
    </button>
    <slot />
    <span role="status">{{ job.progress ? `${job.progress.doing}…` : outcome }}</span>
    <template v-if="job.progress">
      <span class="soft">{{ percent(Math.floor(job.progress.done * 100) / 100) }}</span>
      <progress :value="job.progress.done" aria-label="Search" />
    </template>
  </div>
</template>

<style scoped>
[role='status'] {
  font-weight: 600;
}
</style>
