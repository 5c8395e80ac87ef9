<script setup lang="ts">
import NextStep from './NextStep.vue';
import type { Step } from './seated';

/** One question that fills the screen. What is in `pad` stays under the thumb. */
defineProps<{ title: string; step: Step }>();
</script>

<template>
  <main class="task" :class="{ padded: $slots.pad }">
    <div class="question more-below" tabindex="0">
      <h2>{{ title }}</h2>
      <slot />
    </div>
    <div v-if="$slots.pad" class="pad"><slot name="pad" /></div>
    <NextStep :step />
  </main>
</template>

<style scoped>
.task {
  display: flex;
  flex-direction: column;
  width: min(100%, 900px);
  margin-inline: auto;
}

.question {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 10px 12px;
  overflow-y: auto;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 25px;
  text-align: center;
}

.pad {
  height: clamp(190px, 32vh, 270px);
  padding: 0 12px 10px;
}

@media (min-width: 560px) and (orientation: landscape) {
  .padded {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 1fr 1fr;
  }

  .padded .question {
    grid-row: span 2;
  }

  .pad {
    height: auto;
    padding-top: 10px;
  }
}
</style>
