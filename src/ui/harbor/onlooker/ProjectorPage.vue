<script setup lang="ts">
import { useFullscreen } from '@vueuse/core';
import { computed, defineAsyncComponent } from 'vue';
import { yetToFire } from '@/harbor/umpire/firers';
import { clockText, phaseText } from '@/harbor/words/standing';
import { listed } from '@/kernel/words';
import CardBanner from '../sheets/CardBanner.vue';
import FireCard from '../sheets/FireCard.vue';
import ObjectiveList from '../sheets/ObjectiveList.vue';
import UnitBadge from '../sheets/UnitBadge.vue';
import DistantSheets from './DistantSheets.vue';
import LatestActions from './LatestActions.vue';
import type { News } from './news';
import ScoreBar from './ScoreBar.vue';
import SeaView from './SeaView.vue';
import { blowIn, useLatest } from './useLatest';

const LiveChart = defineAsyncComponent(() => import('./LiveChart.vue'));
const FinalNews = defineAsyncComponent(() => import('./FinalNews.vue'));
const JoinCode = defineAsyncComponent(() => import('./JoinCode.vue'));

/** The public's page, in a second window or on an onlooker's own screen. The slot goes in its heading. */
const props = defineProps<{ news: News }>();
const fullscreen = useFullscreen();
const view = computed(() => props.news.view);
const lines = useLatest(() => props.news);
const firers = computed(() => yetToFire(view.value));
const awaited = computed(() => props.news.players.filter(({ isAwaited }) => isAwaited).map(({ name }) => name));
const hasBegun = computed(() => view.value.bound > 1 || props.news.log.some(({ events }) => events[0]?.is === 'card'));
/** The chart is painted once, so another game's needs a board of its own. */
const waters = computed(() => {
  const { sides, objectives, exits } = view.value;
  return JSON.stringify([
    props.news.chart,
    exits,
    sides.map(({ name, deploy }) => [name, deploy]),
    objectives?.map(({ name, outline }) => [name, outline]),
  ]);
});
</script>

<template>
  <main
    class="projector"
    :class="{ charted: news.tracking, over: view.phase === 'over' }"
    title="Double-click to fill the screen"
    @dblclick="fullscreen.toggle()"
  >
    <header>
      <h1>{{ clockText(view) }}</h1>
      <slot />
      <ScoreBar :view />
    </header>
    <CardBanner :view />
    <LiveChart v-if="news.tracking" :key="waters" :news />
    <FinalNews v-if="view.phase === 'over'" :news />
    <section v-else class="now">
      <div class="phase">
        <FireCard :key="String(view.card)" :card="view.card" :rules="view.rules" :sides="view.sides" />
        <div>
          <h2>{{ phaseText(view) }}</h2>
          <p v-if="awaited.length > 0" class="awaited">
            Waiting for <b>{{ listed(awaited) }}</b>
          </p>
          <p v-else-if="view.phase === 'fire'" class="soft">
            {{ firers.length > 0 ? 'Yet to fire' : 'All have fired' }}
          </p>
          <p class="row" aria-label="Yet to fire" role="group">
            <UnitBadge v-for="unit in firers" :id="unit.id" :key="unit.id" :side="unit.side" />
          </p>
        </div>
      </div>
      <SeaView :view :line="lines[0]" />
      <LatestActions v-if="hasBegun || !news.invitation" :view :lines :title="news.title" />
      <JoinCode v-if="news.invitation" class="join" :address="news.invitation" :large="!hasBegun" />
    </section>
    <DistantSheets :view :target="view.phase === 'fire' ? blowIn(lines[0])?.target : undefined" />
    <ObjectiveList terse :view :untracked="!news.tracking" />
  </main>
</template>

<style scoped>
.projector {
  display: grid;
  grid-template: 'top top' auto 'text text' auto 'now wall' minmax(0, 1fr) 'aims aims' auto / 29% minmax(0, 1fr);
  height: 100%;
  font-size: min(1.75vw, 3.4vh);
  user-select: none;
}

.charted {
  grid-template:
    'top top' auto 'text text' auto 'chart wall' minmax(0, 1fr) 'now wall' 8.2em 'aims aims' auto
    / 56% minmax(0, 1fr);
}

header {
  display: flex;
  grid-area: top;
  align-items: center;
  gap: 0 1.2em;
  padding: 0 0.6em;
  background: var(--desk-edge);
  color: var(--on-desk);
  font-size: 1.4em;
  line-height: 1.25;
  white-space: nowrap;
}

header h1 {
  font: 600 1.1em var(--text);
}

.banner {
  grid-area: text;
  font-size: 0.9em;
}

.board {
  grid-area: chart;
}

.wall {
  grid-area: wall;
}

.now {
  grid-area: now;
  display: flex;
  flex-direction: column;
  gap: 0.5em;
  padding: 0.5em;
  overflow: hidden;
}

.phase {
  display: flex;
  align-items: start;
  gap: 0.6em;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.sea-view {
  flex: none;
}

.fire-card {
  width: 3.2em;
}

h2 {
  font: 600 1.15em/1.1 var(--text);
}

.awaited b {
  color: var(--pencil);
}

.phase .row {
  gap: 0.15em;
  margin-top: 0.15em;
}

.projector > .objectives {
  grid-area: aims;
  grid-template-columns: repeat(auto-fit, minmax(12.5em, 1fr));
  max-height: 22vh;
  padding: 0.4em 0;
  overflow: hidden;
  gap: 0.3em 0;
  border-top: 1px solid var(--rule);
  font-size: 0.6em;
}

.objectives :deep(li) {
  padding-inline: 0.7em;
  border-right: 1px solid var(--rule);
}

@media (orientation: landscape) {
  .charted .now {
    display: grid;
    grid-template: 'phase told join' auto 'sea told join' minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr) auto;
    gap: 0.35em 0;
    font-size: 0.85em;
  }

  .charted.over {
    grid-template-rows: auto auto minmax(0, 1fr) auto auto;
  }

  .charted .phase {
    grid-area: phase;
    font-size: 0.85em;
  }

  .charted .fire-card {
    width: 2.6em;
  }

  .charted .sea-view {
    grid-area: sea;
    width: 100%;
    height: 100%;
  }

  .charted :is(.large, .actions) {
    grid-area: told;
    margin-left: 0.7em;
  }

  .charted .join:not(.large) {
    grid-area: join;
    max-width: 11em;
    margin-left: 0.7em;
  }

  .charted .now .join {
    flex-direction: column;
    gap: 0.1em;
  }

  .charted .now .large {
    flex-direction: row;
    gap: 0.6em;
    text-align: left;
  }

  .charted .join:not(.large) :deep(h2) {
    display: none;
  }

  .charted .large :deep(svg) {
    flex: none;
    height: 100%;
  }
}

@media (orientation: portrait) {
  .projector {
    grid-template:
      'top' max-content 'text' max-content 'chart' max-content 'now' 21em 'wall' minmax(420px, 1fr)
      'aims' max-content / minmax(0, 1fr);
    overflow-y: auto;
    font-size: max(18px, 2.6vw);
  }

  header {
    flex-wrap: wrap;
    padding-block: 0.2em;
    font-size: 1em;
  }

  .board {
    height: 68vw;
  }

  .now .join:not(.large) {
    display: none;
  }
}
</style>
