<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';

const { back } = defineProps<{ title: string; back: string }>();

const WAYS_BACK: [address: RegExp, words: string][] = [
  [/^\/$/, 'First screen'],
  [/^\/design\/[^/]+$/, 'Back to the editor'],
  [/^\/shipyard/, 'Back to the shipyard'],
  [/^\/campaigns$/, 'Campaigns'],
  [/^\/campaigns\//, 'Back to the campaign'],
];
</script>

<template>
  <header class="page-bar">
    <RouterLink class="button quiet" :to="back"
      ><ArrowLeft />
      <span class="words">{{
        WAYS_BACK.find(([address]) => address.test(back))?.[1] ?? 'Back to the game'
      }}</span></RouterLink
    >
    <h1 class="name">{{ title }}</h1>
    <slot />
  </header>
</template>

<style scoped>
.page-bar {
  position: sticky;
  top: 0;
  z-index: 5;
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: 50px;
  padding: 0 10px;
  background: var(--desk-edge);
  color: var(--on-desk);
}

h1 {
  margin: 0 auto 0 12px;
  font-size: 21px;
}

@media (max-width: 620px) {
  .words {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  h1 {
    margin-left: 0;
  }
}

@media print {
  .page-bar {
    display: none;
  }
}
</style>
