<script setup lang="ts">
import { useDocumentVisibility, useTitle, useWakeLock } from '@vueuse/core';
import { onUnmounted, provide, watch } from 'vue';
import { useBulletins } from './bulletins';
import { OPEN_GAME, type OpenGame } from './open-game';

const props = defineProps<{ game: OpenGame }>();
provide(OPEN_GAME, props.game);
useBulletins(props.game);
useTitle(() => `${props.game.title.value} · Harbor Umpire`);

// The browser drops a wake lock whenever the page is hidden, and a hidden tab may have missed messages.
const wakeLock = useWakeLock();
watch(
  useDocumentVisibility(),
  (visibility, before) => {
    if (visibility !== 'visible') return;
    if (wakeLock.isSupported.value) wakeLock.forceRequest('screen').catch(() => undefined);
    if (before) void props.game.catchUp();
  },
  { immediate: true },
);
onUnmounted(() => void wakeLock.release().catch(() => undefined));
</script>

<template>
  <RouterView />
</template>
