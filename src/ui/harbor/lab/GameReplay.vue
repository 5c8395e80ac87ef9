<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { onMounted, onUnmounted, provide, useTemplateRef } from 'vue';
import type { Match } from '@/harbor/sequence/save';
import { SaveStore } from '@/platform/save-store';
import { OPEN_GAME, OpenGame } from '../game/open-game';
import ReplayScreen from '../game/replay/ReplayScreen.vue';

const props = defineProps<{ match: Match; title: string }>();
defineEmits<{ close: [] }>();

// Never stored, so looking at the lab's games leaves nothing among the player's own.
const game = new OpenGame(new SaveStore(), props.match, { title: props.title, settings: {} });
provide(OPEN_GAME, game);
const back = useTemplateRef('back');
onMounted(() => back.value?.focus());
onUnmounted(() => game.close());
</script>

<template>
  <div class="game-replay" @keydown.esc.stop="$emit('close')">
    <button ref="back" class="button quiet back" @click="$emit('close')">
      <ArrowLeft /> <span class="spare">Back to the lab</span>
    </button>
    <ReplayScreen />
  </div>
</template>

<style scoped>
.game-replay {
  position: absolute;
  inset: 0;
  overflow: auto;
  background: var(--paper);
}

/* This button stands in for the replay's own link, which leads to a stored game. */
.game-replay .button.back {
  position: absolute;
  top: 25px;
  left: 10px;
  z-index: 6;
  translate: 0 -50%;
}

.game-replay .button.back:not(:hover) {
  color: var(--on-desk);
}

.game-replay :deep(.page-bar > a) {
  visibility: hidden;
}
</style>
