<script setup lang="ts">
import {
  BookOpen,
  Compass,
  Dices,
  Gauge,
  Gavel,
  GraduationCap,
  Hexagon,
  Map as MapIcon,
  PencilRuler,
  Scale,
  Ship,
  Users,
} from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { useRouter } from 'vue-router';
import { readScenario } from '@/harbor/scenario/read';
import { beginMatch } from '@/harbor/sequence/save';
import simonsHarbor from '../../../scenarios/simons-harbor.json?raw';
import ChartPicture from '../harbor/board/ChartPicture.vue';
import { chartOf } from '../harbor/board/paint/chart';
import { paletteFor } from '../kit/canvas/palette';
import { startGame } from '../harbor/game/start-game';
import PreferenceButtons from '../kit/PreferenceButtons.vue';
import { usePreferences } from '../kit/preferences';
import GameList from '../library/GameList.vue';
import OfflineStatus from './OfflineStatus.vue';
import { scenarioView } from '../harbor/game/scenario-view';

const WAYS = [
  { to: '/new/table', icon: Gavel, title: 'Umpire a table', line: 'They move the models. You keep the sheets.' },
  { to: '/new/solo', icon: Compass, title: 'Play solo', line: 'Take either side against the computer.' },
  { to: '/new/pair', icon: Users, title: 'Two at one screen', line: 'Take turns on the chart. No models needed.' },
  { to: '/quick', icon: Dices, title: 'Quick battle', line: 'A new harbor, made fair while you pick a side.' },
  { to: '/campaigns', icon: MapIcon, title: 'Campaign', line: 'Linked battles down the Mississippi, or your own.' },
];

const MORE = {
  'Design a battle': [
    { to: '/design', icon: PencilRuler, title: 'Editor', line: 'Draw your own harbor.' },
    { to: '/lab', icon: Scale, title: 'Balance lab', line: 'Find out if it is fair.' },
    { to: '/shipyard', icon: Ship, title: 'Shipyard', line: 'Ships of the war, and your own.' },
  ],
  'Other games': [
    { to: '/tour', icon: Gauge, title: 'Tour of Duty', line: 'A solo destroyer game.' },
    { to: '/voyage', icon: Hexagon, title: 'Voyage', line: 'Referee a trek over a hex map. It has no harbors.' },
  ],
};

const [preferences, router] = [usePreferences(), useRouter()];
const cover = readScenario(simonsHarbor).scenario;
const [chart, { units }] = [chartOf(cover), scenarioView(cover)];
useTitle('Harbor Umpire');

async function learn(): Promise<void> {
  const { bundledScenario, GUIDED_GAME } = await import('../harbor/game/bundled');
  const scenario = bundledScenario(GUIDED_GAME);
  const id = await startGame(beginMatch(scenario, GUIDED_GAME), scenario.name, {
    seats: ['person', 'midshipman'],
    lessons: [],
  });
  await router.push(`/game/${id}`);
}
</script>

<template>
  <main class="home">
    <section class="cover">
      <header>
        <h1>Harbor Umpire</h1>
        <p>Ironclads, rams and forts in an American Civil War harbor raid</p>
      </header>
      <ChartPicture
        :chart
        :units
        :palette="paletteFor(preferences.dark)"
        :measure="preferences.measure"
        :width="820"
        label="The chart of Simon's harbor"
      />
      <footer>
        <p>After the game that Wally Simon described in <i>PW Review</i>, April/May 1994.</p>
        <div class="row">
          <RouterLink class="button quiet" to="/rules"><BookOpen /> Rules</RouterLink>
          <PreferenceButtons />
        </div>
      </footer>
    </section>
    <section class="desk">
      <GameList>
        <h2>Begin a battle</h2>
        <nav class="ways begin" aria-label="Begin a battle">
          <RouterLink v-for="way in WAYS" :key="way.to" class="way" :to="way.to">
            <component :is="way.icon" />
            <b>{{ way.title }}</b>
            <span class="soft">{{ way.line }}</span>
          </RouterLink>
          <button class="way" @click="learn">
            <GraduationCap />
            <b>Learn in five minutes</b>
            <span class="soft">A short guided game: move, fire and ram.</span>
          </button>
        </nav>
        <template v-for="(ways, heading) in MORE" :key="heading">
          <h2>{{ heading }}</h2>
          <nav class="ways" :aria-label="heading">
            <RouterLink v-for="way in ways" :key="way.to" class="way" :to="way.to">
              <component :is="way.icon" />
              <b>{{ way.title }}</b>
              <span class="soft">{{ way.line }}</span>
            </RouterLink>
          </nav>
        </template>
      </GameList>
      <OfflineStatus />
    </section>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(460px, 42vw, 640px);
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
}

.cover {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 22px;
  min-height: 0;
  padding: 20px 44px;
  background: var(--desk-top);
  color: var(--on-desk);
  text-align: center;
}

h1 {
  font-size: clamp(36px, 4.6vw, 76px);
}

header p {
  color: var(--on-desk-soft);
  font: italic 20px var(--names);
  text-wrap: balance;
}

canvas {
  min-height: 0;
  filter: drop-shadow(0 8px 18px #000a);
  rotate: -0.7deg;
}

footer {
  display: grid;
  justify-items: center;
  gap: 4px;
  color: var(--on-desk-soft);
  font-size: 14px;
}

.desk {
  display: flex;
  flex-direction: column;
  gap: 10px;
  padding: 18px 28px 14px;
  overflow-y: auto;
}

h2 {
  font-size: 23px;
}

.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
}

.way {
  display: grid;
  flex: 1 1 160px;
  grid-template-columns: 32px 1fr;
  align-content: center;
  align-items: center;
  padding: 7px 6px 7px 10px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
  text-decoration: none;
}

.way:hover {
  border-color: var(--ink-soft);
  background: var(--lit);
}

.way svg {
  grid-row: span 2;
  color: var(--side-0);
  font-size: 24px;
  stroke-width: 1.5;
}

.way b {
  font: 19px/1.2 var(--names);
}

.way span {
  font-size: 13px;
  line-height: 1.25;
}

.begin .way {
  flex-basis: max(215px, 40%);
  grid-template-columns: 38px 1fr;
}

.begin b {
  font-size: 21px;
}

@media (min-width: 1500px) and (min-height: 950px) {
  .desk {
    gap: 14px;
    padding-top: 32px;
  }

  .way {
    padding-block: 14px;
  }

  .way span {
    font-size: 14px;
  }
}

@media (max-width: 900px), (max-height: 480px) {
  .home {
    grid-template-columns: minmax(0, 1fr) minmax(360px, 1fr);
  }

  .cover {
    gap: 10px;
    padding: 12px 14px 6px;
  }

  header p {
    font-size: 16px;
  }

  footer .row {
    justify-content: center;
    gap: 0;
  }

  .desk {
    padding: 14px 16px;
  }
}

@media (max-width: 620px), (max-width: 900px) and (orientation: portrait) {
  .home {
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: none;
    height: auto;
    min-height: 100%;
    background: var(--desk);
  }

  /* The ways to begin come before the credit and the settings. */
  .cover {
    display: contents;
  }

  header {
    padding: 12px 14px 8px;
  }

  canvas {
    width: calc(100% - 28px);
    max-height: 36vh;
    margin: 0 auto 4vw;
  }

  .desk {
    position: relative;
    background: var(--paper);
  }

  footer {
    order: 1;
    padding: 14px;
  }
}
</style>
