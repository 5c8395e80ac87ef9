<script setup lang="ts">
import { onClickOutside, onKeyStroke } from '@vueuse/core';
import { ref, useTemplateRef } from 'vue';

defineProps<{ label: string }>();

const open = ref(false);
onClickOutside(useTemplateRef('root'), () => (open.value = false));
onKeyStroke('Escape', () => (open.value = false));
</script>

<template>
  <div ref="root" class="pop-menu">
    <button class="button quiet" :title="label" :aria-expanded="open" @click="open = !open">
      <slot name="button" />
    </button>
    <div v-if="open" class="panel" role="group" :aria-label="label" @click="open = false"><slot /></div>
  </div>
</template>

<style scoped>
.pop-menu {
  position: relative;
}

.panel {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  z-index: 20;
  display: grid;
  width: max-content;
  max-width: 90vw;
  max-height: calc(100dvh - 70px);
  padding: 6px;
  overflow-y: auto;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
  box-shadow: var(--shadow);
  color: var(--ink);
}

.panel :deep(.button) {
  justify-content: start;
  gap: 9px;
}

.panel :deep(hr) {
  width: 100%;
  margin: 4px 0;
  border: 0;
  border-top: 1px solid var(--rule);
}
</style>
