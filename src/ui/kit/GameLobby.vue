<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { useTitle } from '@vueuse/core';

/** The page that a game is begun from: its cover on the desk, and beside that the ways to begin. */
const { title } = defineProps<{ title: string; motto: string }>();
useTitle(`${title} · Harbor Umpire`);
</script>

<template>
  <main class="lobby">
    <header class="cover">
      <RouterLink class="button quiet back" to="/"><ArrowLeft /> First screen</RouterLink>
      <div>
        <h1>{{ title }}</h1>
        <p class="motto">{{ motto }}</p>
      </div>
      <div class="picture"><slot name="picture" /></div>
    </header>
    <div class="stack desk"><slot /></div>
    <footer class="cover">
      <ol class="plain" aria-label="How to play">
        <slot name="about" />
      </ol>
      <p class="credit"><slot name="credit" /></p>
    </footer>
  </main>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: 2.4fr 1fr / minmax(0, 1fr) clamp(380px, 34vw, 560px);
  min-height: 100%;
  background: radial-gradient(farthest-corner at 33% 50%, var(--desk), var(--desk-edge));
}

.cover {
  display: grid;
  grid-template-columns: minmax(0, 1200px);
  justify-content: center;
  gap: clamp(6px, 3vh, 26px);
  padding: 12px clamp(14px, 3.4vw, 44px);
  color: var(--on-desk);
  text-align: center;
}

header.cover {
  grid-template-rows: 1fr auto auto;
}

footer.cover {
  align-content: space-between;
  padding-block: 16px 22px;
}

.back {
  place-self: start;
  margin-left: -10px;
}

h1 {
  font-size: clamp(36px, 4.6vw, 84px);
}

.motto {
  color: var(--on-desk-soft);
  font: italic clamp(17px, 1.6vw, 24px) var(--names);
  text-wrap: balance;
}

.picture {
  filter: drop-shadow(0 8px 9px #000a);
  rotate: -0.7deg;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  gap: 12px 24px;
  font-size: clamp(15px, 1vw, 18px);
  text-align: left;
}

ol :slotted(h2) {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-bottom: 3px;
  color: var(--brass);
  font-size: 21px;
}

.credit {
  color: var(--on-desk-soft);
  font-size: 14px;
}

.desk {
  grid-area: 1 / 2 / 3;
  grid-auto-rows: max-content;
  gap: 12px;
  padding: clamp(12px, 3vh, 24px) clamp(14px, 2vw, 28px);
  background: var(--paper);
}

.desk > :slotted(h2) {
  font-size: 23px;
}

.desk :slotted(summary) {
  padding: 3px 0 6px;
  cursor: pointer;
}

@media (max-width: 700px), (max-width: 900px) and (orientation: portrait) {
  .lobby {
    grid-template: auto 1fr auto / minmax(0, 1fr);
  }

  .cover {
    gap: 12px;
    padding-bottom: 22px;
  }

  .desk {
    grid-area: auto;
    padding-inline: max(14px, 50% - 300px);
  }
}

/* However long the list beside it, the cover keeps to the screen. */
@media (min-width: 901px) and (min-height: 700px) {
  .lobby {
    height: 100%;
  }

  .desk {
    overflow-y: auto;
  }
}

@media (max-height: 500px) {
  .lobby {
    grid-template-rows: auto 1fr;
  }
}
</style>
