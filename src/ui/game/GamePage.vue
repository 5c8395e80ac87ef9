<script setup lang="ts">
import { shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import GameProvider from './GameProvider.vue';
import { useLibrary } from './library';
import type { OpenGame } from './open-game';

const props = defineProps<{ id: string }>();
const [library, route, router] = [useLibrary(), useRoute(), useRouter()];
const loaded = shallowRef<{ game: OpenGame; key: string } | null>(null);
const fault = shallowRef('');

watch(
  () => props.id,
  async (id) => {
    if (loaded.value?.game.id.value === id) return;
    [loaded.value, fault.value] = [null, ''];
    try {
      const game = await library.open(id);
      if (id === props.id) loaded.value = { game, key: id };
    } catch (thrown) {
      fault.value = thrown instanceof Error ? thrown.message : String(thrown);
    }
  },
  { immediate: true },
);

// A game gets a new id when it parts from another tab's, and a reload must find this one.
watch(
  () => loaded.value?.game.id.value,
  (id) => id && id !== props.id && router.replace(route.path.replace(props.id, id)),
);
</script>

<template>
  <GameProvider v-if="loaded" :key="loaded.key" :game="loaded.game" />
  <main v-else-if="fault" class="stack">
    <h1>This game cannot be opened</h1>
    <p class="fault">{{ fault }}</p>
    <p><RouterLink class="button" to="/">Back to the first screen</RouterLink></p>
  </main>
</template>

<style scoped>
main {
  max-width: 36em;
  margin: auto;
  padding: 15vh 20px;
}
</style>
