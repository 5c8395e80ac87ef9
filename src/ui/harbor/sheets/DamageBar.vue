<script setup lang="ts">
/** A column of many boxes. It fills from the top as they are marked, and says how many are left. */
defineProps<{ boxes: number; marked: number; isFresh: boolean; depth: number }>();
</script>

<template>
  <g>
    <rect class="marked" x="-7.3" width="14.6" :height="(depth * marked) / boxes" rx="2" />
    <rect class="outline" :class="{ fresh: isFresh }" x="-7.3" width="14.6" :height="depth" rx="2" />
    <text :y="depth - 4">{{ boxes - marked }}</text>
  </g>
</template>

<style scoped>
.marked {
  fill: var(--pencil);
  fill-opacity: 0.6;
}

.outline {
  fill: none;
  stroke: var(--ink-soft);
}

.fresh {
  stroke: var(--brass);
  stroke-width: 2.4;
}

text {
  fill: var(--ink);
  font-size: 12px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
