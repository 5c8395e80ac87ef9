<script setup lang="ts">
import type { Interval } from '@/harbor/balance/interval';
import { FAIR_WITHIN, isMostlyDrawn } from '@/harbor/balance/outcome';

/** The first side's share as a tug of war, with its interval and the draws between. The same figures always stand beside it as text. */
defineProps<{
  share?: number | undefined;
  interval?: Interval | undefined;
  draws?: number | undefined;
  labelled?: boolean;
}>();

const across = (from: number, to: number): Record<string, string> => ({
  left: `${from * 100}%`,
  width: `${(to - from) * 100}%`,
});
</script>

<template>
  <span class="share-bar" :class="{ empty: share === undefined, labelled }" aria-hidden="true">
    <i class="first" :style="across(0, share ?? 0)" />
    <i v-if="share !== undefined && draws" class="drawn" :style="across(share - draws / 2, share + draws / 2)" />
    <i v-if="!isMostlyDrawn(draws ?? 0)" class="fair" :style="across(0.5 - FAIR_WITHIN, 0.5 + FAIR_WITHIN)" />
    <i v-if="interval" class="doubt" :style="across(...interval)" />
  </span>
</template>

<style scoped>
.share-bar {
  position: relative;
  display: block;
  height: var(--thickness, 12px);
  margin: 4px 0;
  border-radius: 3px;
  background: var(--side-1);
}

.empty {
  background: var(--rule);
}

i {
  position: absolute;
  inset-block: 0;
  transition:
    left 0.3s,
    width 0.3s;
}

.first {
  border-radius: 3px 0 0 3px;
  background: var(--side-0);
}

.drawn {
  background: var(--ink-soft);
}

/* A bracket under the bar, as on a ruler: anything that stood on the bar would look like a handle to drag. */
.fair {
  inset-block: calc(100% + 1px) -5px;
  border: 1px solid var(--ink-soft);
  border-top: 0;
}

.labelled {
  margin-bottom: 22px;
}

.labelled .fair::after {
  content: 'fair';
  position: absolute;
  inset: 100% 0 auto;
  color: var(--ink-soft);
  font-size: 13px;
  text-align: center;
  white-space: nowrap;
}

.doubt {
  inset-block: 22%;
  border-inline: 2px solid var(--on-side);
  background: linear-gradient(var(--on-side), var(--on-side)) center / 100% 2px no-repeat;
}
</style>
