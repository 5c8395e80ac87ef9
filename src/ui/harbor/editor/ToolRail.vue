<script setup lang="ts">
import { TOOLS, type Tool } from './tools';

const tool = defineModel<Tool>({ required: true });
const FIRST_OF_GROUP = ['land', 'warship', 'shoal'];
</script>

<template>
  <div class="rail" role="group" aria-label="Tools">
    <button
      v-for="({ label, key, icon }, name) in TOOLS"
      :key="name"
      :class="{ first: FIRST_OF_GROUP.includes(name) }"
      :title="`${label} (${key.toUpperCase()})`"
      :aria-pressed="tool === name"
      @click="tool = name"
    >
      <component :is="icon" /> {{ label }}
    </button>
  </div>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  gap: 1px;
  padding: 4px;
  overflow-y: auto;
  background: var(--desk-edge);
  color: var(--on-desk);
}

button {
  display: grid;
  flex: 0 1 54px;
  place-content: center;
  justify-items: center;
  gap: 1px;
  min-height: 39px;
  border-radius: 6px;
  font-size: 12.5px;
}

@media (hover: hover) {
  button:hover {
    background: #ffffff1c;
  }
}

button[aria-pressed='true'] {
  background: var(--brass);
  color: var(--on-brass);
  font-weight: 600;
}

.first {
  margin-top: 10px;
}

svg.lucide {
  width: 21px;
  height: 21px;
}

@media (max-width: 560px), (max-height: 500px) {
  .rail {
    display: grid;
    grid-template-columns: repeat(8, auto);
    padding: 2px;
  }

  button {
    font-size: 11px;
  }

  .first {
    margin-top: 0;
  }
}

@media (max-height: 500px) {
  .rail {
    grid-template-columns: repeat(2, 54px);
  }
}
</style>
