<script setup lang="ts">
import { BookOpen, Download, Menu, ScrollText } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { moneyLeft } from '@/harbor/campaign/refit';
import { SIDES } from '@/harbor/model/units';
import type { Side } from '@/harbor/model/values';
import { paletteFor } from '../../kit/canvas/palette';
import PopMenu from '../../kit/PopMenu.vue';
import PreferenceButtons from '../../kit/PreferenceButtons.vue';
import { usePreferences } from '../../kit/preferences';
import { exportGame } from '../../library/library';
import TitleBar from '../../library/TitleBar.vue';
import { levelOf } from '../game/settings';
import UnitBadge from '../sheets/UnitBadge.vue';
import BattlesFought from './BattlesFought.vue';
import ChangedGames from './ChangedGames.vue';
import FleetRoster from './FleetRoster.vue';
import NextBattle from './NextBattle.vue';
import type { OpenWar } from './open-war';
import PointsBar from './PointsBar.vue';
import ResultForm from './ResultForm.vue';
import RiverMap from './RiverMap.vue';
import { provideWar } from './useWar';
import WarEnding from './WarEnding.vue';

const props = defineProps<{ game: OpenWar }>();
const preferences = usePreferences();
const { war, standing, eve, maySpend } = provideWar(props.game);
const campaign = computed(() => war.value.campaign);

const tab = ref<Side | 'battles'>(SIDES.find((side) => !levelOf(props.game.settings.value.seats[side])) ?? 0);
/** The place of the battle whose result is in the form. */
const correcting = ref<number>();
/** A narrow screen shows one of the three at a time. */
const pane = ref<'map' | 'fleets' | 'battle'>('battle');
const PANES = computed(
  () => ({ map: 'Map', fleets: 'Fleets', battle: eve.value ? 'Next battle' : 'The end' }) as const,
);
const fleets = useTemplateRef('fleets');

watch(
  () => standing.value.chapters.length,
  (fought) => {
    pane.value = fought > 0 && eve.value && !standing.value.underWay ? 'fleets' : 'battle';
    fleets.value?.scrollTo(0, 0);
  },
  { immediate: true },
);
// The form is of the battles as they were when it was opened.
watch(
  () => war.value.engagements,
  () => (correcting.value = undefined),
);

function correct(place: number): void {
  [correcting.value, pane.value] = [place, 'fleets'];
  fleets.value?.scrollTo(0, 0);
}
</script>

<template>
  <div class="war" :class="`on-${pane}`">
    <TitleBar :game doing="This campaign is being played">
      <PointsBar :sides="campaign.sides" :points="standing.points" />
      <PopMenu label="Menu">
        <template #button><Menu /> <span class="spare">Menu</span></template>
        <RouterLink class="button quiet" :to="`/campaigns/${game.id.value}/history`"
          ><ScrollText /> History, to print</RouterLink
        >
        <RouterLink class="button quiet" :to="{ path: '/campaigns/manual', query: { from: $route.path } }"
          ><BookOpen /> How campaigns work</RouterLink
        >
        <button class="button quiet" @click="exportGame(game)"><Download /> Export this campaign</button>
        <hr />
        <PreferenceButtons />
      </PopMenu>
    </TitleBar>
    <ChangedGames />
    <nav class="panes" aria-label="Parts of the screen">
      <button v-for="(title, key) in PANES" :key class="button quiet" :aria-pressed="pane === key" @click="pane = key">
        {{ title }}
      </button>
    </nav>
    <main>
      <div class="map"><RiverMap :campaign :standing :palette="paletteFor(preferences.dark)" /></div>
      <section ref="fleets" class="fleets" aria-label="The fleets" tabindex="0">
        <h2 class="unseen">The fleets</h2>
        <ResultForm
          v-if="correcting !== undefined"
          :key="correcting"
          :place="correcting"
          @close="correcting = undefined"
        />
        <div v-else class="stack">
          <BattlesFought v-if="standing.chapters.length > 0" v-show="tab !== 'battles'" latest @correct="correct" />
          <p v-else-if="campaign.briefing" class="briefing">{{ campaign.briefing }}</p>
          <div class="row tabs">
            <button v-for="side in SIDES" :key="side" class="button" :aria-pressed="tab === side" @click="tab = side">
              <UnitBadge :side /> <span class="name">{{ campaign.sides[side].name }}</span>
              <small v-if="eve && maySpend(side) && moneyLeft(eve, side) > 0"
                >{{ moneyLeft(eve, side) }}<span class="unseen"> to spend</span></small
              >
            </button>
            <button class="button" :aria-pressed="tab === 'battles'" @click="tab = 'battles'">Battles fought</button>
          </div>
          <BattlesFought v-if="tab === 'battles'" @correct="correct" />
          <FleetRoster v-else :key="tab" :side="tab" />
        </div>
      </section>
      <NextBattle
        v-if="eve"
        class="battle"
        :eve
        :inert="correcting !== undefined"
        @enter="correct(standing.chapters.length)"
      />
      <WarEnding v-else class="battle" :winner="standing.winner ?? 'draw'" />
    </main>
    <footer v-if="eve && pane !== 'battle' && correcting === undefined">
      <button class="button primary" @click="pane = 'battle'">
        <span class="name">On to {{ eve.battle.name }}</span>
      </button>
    </footer>
  </div>
</template>

<style scoped>
.war {
  display: flex;
  flex-direction: column;
  height: 100%;
}

main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 0.66fr) minmax(0, 1fr) clamp(370px, 28vw, 560px);
  min-height: 0;
}

.map {
  padding: 12px;
  background: var(--desk-top);
}

.river-map {
  width: 100%;
  height: 100%;
  filter: drop-shadow(0 6px 14px #000a);
}

.fleets {
  position: relative;
  padding: 0 14px;
  overflow-y: auto;
}

.fleets > * {
  margin-block: 10px;
}

.battle {
  border-left: 1px solid var(--rule);
}

.battle[inert] {
  opacity: 0.4;
}

.briefing {
  font: 17px/1.3 var(--names);
  overflow-wrap: anywhere;
}

.tabs .name {
  max-width: 9em;
  font-size: 17px;
}

.tabs small {
  padding: 0 6px;
  border-radius: 1em;
  background: var(--brass);
  color: var(--on-brass);
  font-weight: 700;
}

.panes,
footer {
  display: none;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 4px;
  padding: 4px 8px;
  background: var(--sunken);
}

footer .name {
  font: inherit;
}

/* A tablet, upright, has room for all three. */
@media (min-width: 740px) and (max-width: 1100px) and (min-height: 1000px) {
  main {
    grid-template: minmax(0, 1.25fr) minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.2fr);
  }

  .fleets {
    grid-area: 2 / 1 / 3 / 3;
    border-top: 1px solid var(--rule);
  }
}

@media (max-width: 739.9px), (max-width: 1100px) and (max-height: 999.9px) {
  .panes,
  footer {
    display: grid;
  }

  main {
    grid-template-columns: minmax(0, 1fr);
  }

  .war:not(.on-map) .map,
  .war:not(.on-fleets) .fleets,
  .war:not(.on-battle) .battle {
    display: none;
  }

  .tabs {
    gap: 4px;
  }

  .tabs .button {
    padding-inline: 7px;
  }
}

/* The tab of the next battle is in view, and the fleets need the height. */
@media (max-height: 500px) {
  footer {
    display: none;
  }
}
</style>
