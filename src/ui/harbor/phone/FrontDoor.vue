<script setup lang="ts">
import LinkLight from './LinkLight.vue';
import NextStep from './NextStep.vue';
import type { Step } from './seated';

defineProps<{ step?: Step | undefined }>();
</script>

<template>
  <div class="door">
    <header>
      <img src="/icon.svg" alt="" width="52" height="52" />
      <div>
        <h1>Harbor Umpire</h1>
        <LinkLight />
      </div>
    </header>
    <main class="more-below" tabindex="0">
      <div class="stack"><slot /></div>
    </main>
    <NextStep v-if="step" :step />
  </div>
</template>

<style scoped>
.door {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

header {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 14px;
  padding: 2.5vh 12px;
  border-bottom: 3px solid var(--brass);
  background: var(--desk-top);
  color: var(--on-desk);
}

h1 {
  font-size: 32px;
  line-height: 1;
}

main {
  display: grid;
  padding: 16px 20px;
  overflow-y: auto;
  outline-offset: -2px;
}

.stack {
  gap: 18px;
  width: min(100%, 420px);
  margin: auto;
  overflow-wrap: anywhere;
}

.stack :deep(h2) {
  font-size: 30px;
  text-align: center;
}

.door > .next {
  padding-inline: max(12px, 50% - 210px);
}

@media (max-height: 480px) {
  main {
    padding-block: 6px;
  }

  .stack {
    gap: 6px;
  }

  img {
    width: 36px;
    height: 36px;
  }

  h1,
  .stack :deep(h2) {
    font-size: 22px;
  }
}
</style>
