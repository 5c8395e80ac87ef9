<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { choicesOf, tourAfter } from '@/tour/game';
import { storyOf } from '@/tour/story';
import { useUndoKeys } from '../kit/useUndoKeys';
import { usePreferences } from '../kit/preferences';
import AdviserLine from './AdviserLine.vue';
import type { OpenTour } from './open-tour';
import TourBar from './TourBar.vue';
import TourBoard from './TourBoard.vue';
import TourEnding from './TourEnding.vue';
import TurnCard from './TurnCard.vue';
import { useAdviser } from './useAdviser';
import { useTurn } from './useTurn';

const { game } = defineProps<{ game: OpenTour }>();
const { shown, settings } = game;
const [adviser, preferences, router, panel] = [useAdviser(), usePreferences(), useRouter(), useTemplateRef('panel')];
const turn = useTurn(game, () => void router.push(`/tour/${game.id.value}/log`));
useUndoKeys(
  () => game.undo(),
  () => game.redo(),
);

const tour = computed(() => shown.value.state);
const story = computed(() => storyOf(shown.value.entries, tour.value).reverse());
// Between events, the card itself shows the latest passage.
const earlier = computed(() => story.value.slice(tour.value.phase === 'event' ? 0 : 1));
const solution = computed(() => (settings.value.advice ? adviser.solutionFor(tour.value.length) : undefined));
watch(
  () => settings.value.advice || tour.value.phase === 'over',
  (isWanted) => isWanted && adviser.consult(tour.value.length),
  { immediate: true },
);

const pointedAt = ref<number | null>(null);
const preview = computed(() => {
  const { length } = choicesOf(tour.value);
  const choice = length === 1 ? 0 : pointedAt.value;
  return choice !== null && choice < length ? tourAfter(tour.value, choice).markers : undefined;
});

// Until a step is stored, the buttons on show are those of the step before.
function holdIfStale(click: Event): void {
  if (game.latest.value.entries.length !== shown.value.entries.length) click.stopPropagation();
}
useEventListener(panel, 'click', holdIfStale, { capture: true });

// Enter must go on with the game, not press again whatever was last clicked.
function takeKeys(): void {
  panel.value?.focus({ preventScroll: true });
}

watch(tour, () => {
  pointedAt.value = null;
  panel.value?.scrollTo({ top: 0 });
  if (panel.value?.contains(document.activeElement)) takeKeys();
});
</script>

<template>
  <div class="tour" :class="{ still: !preferences.animate }" @click="$event.detail > 0 && takeKeys()">
    <TourBar :game @advice="turn.toggleAdvice" />
    <main>
      <div class="desk"><TourBoard :tour :preview /></div>
      <div ref="panel" class="panel more-below" tabindex="-1">
        <TourEnding v-if="tour.phase === 'over'" :game />
        <template v-else>
          <AdviserLine v-if="settings.advice" :tour />
          <TurnCard :tour :turn :solution :latest="story[0]" @point="pointedAt = $event" />
          <section v-if="earlier.length > 0" class="log" aria-label="Earlier in the log" tabindex="0">
            <p v-for="{ when, text } in earlier" :key="when">
              <b>{{ when }}.</b> {{ text }}
            </p>
          </section>
        </template>
      </div>
    </main>
  </div>
</template>

<style scoped>
.tour {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.still :deep(*) {
  transition: none !important;
  animation: none !important;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(380px, 33vw, 560px);
}

.desk {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1200px);
  justify-content: center;
  padding: clamp(6px, 2.4vh, 32px) clamp(6px, 2vw, 40px);
  background: var(--desk-top);
}

.panel {
  display: flex;
  flex-direction: column;
  gap: 12px;
  padding: 18px 20px 10px;
  overflow-y: auto;
  outline: 0;
  font-size: clamp(15px, 1vw, 18px);
}

.log {
  display: grid;
  flex: 1 0 70px;
  align-content: start;
  gap: 7px;
  padding-top: 10px;
  overflow-y: auto;
  border-top: 1px solid var(--rule);
  color: var(--ink-soft);
  font-size: 0.93em;
}

@media (max-width: 820px) and (orientation: portrait) {
  main {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .desk {
    grid-template-rows: clamp(210px, 40dvh, 520px);
    padding: 0;
    border-bottom: 1px solid var(--rule);
  }

  .panel {
    gap: 8px;
    padding: 8px 10px;
  }
}

@media (max-width: 820px) and (min-height: 1000px) {
  .desk {
    grid-template-rows: 52dvh;
  }
}

@media (max-height: 480px) and (orientation: landscape) {
  main {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .panel {
    padding: 8px 10px;
  }
}
</style>
