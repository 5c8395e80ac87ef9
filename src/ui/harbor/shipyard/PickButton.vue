<script setup lang="ts">
/** One line of a list to choose from: a picture in the slot, a name, and a few words. */
defineProps<{ name: string; text: string }>();
</script>

<template>
  <button class="pick">
    <slot />
    <span>
      <b class="name">{{ name }}</b> <small class="soft">{{ text }}</small>
    </span>
  </button>
</template>

<style scoped>
.pick {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 100%;
  min-height: 44px;
  padding: 3px 6px;
  border: 1px solid transparent;
  border-radius: 6px;
}

.pick:hover,
.pick[aria-pressed='true'] {
  border-color: var(--rule);
  background: var(--card);
}

.pick[aria-pressed='true'] {
  border-color: var(--ink-soft);
  background: var(--lit);
}

span {
  display: grid;
  min-width: 0;
}

b {
  font-size: 17px;
  font-weight: 400;
  line-height: 1.2;
}

small {
  font-size: 12.5px;
  line-height: 1.2;
  overflow-wrap: anywhere;
  text-wrap: pretty;
}
</style>
