<script setup lang="ts">
import { Compass, Cpu, Gavel, Play, Users } from '@lucide/vue';
import { computed } from 'vue';
import { battleAfter } from '@/harbor/campaign/branches';
import { takenBack } from '@/harbor/campaign/corrections';
import { lineUp } from '@/harbor/campaign/line-up';
import type { Eve } from '@/harbor/campaign/refit';
import { spendingFor } from '@/harbor/campaign/spending';
import { SIDES } from '@/harbor/model/units';
import { counted, listed } from '@/kernel/words';
import { openingPalette } from '../board/paint/light';
import { usePreferences } from '../../kit/preferences';
import ChartPicture from '../board/ChartPicture.vue';
import { chartOf } from '../board/paint/chart';
import { scenarioView } from '../game/scenario-view';
import SeatPicker from '../game/SeatPicker.vue';
import { levelOf, type Controller } from '../game/settings';
import type { Way } from './open-war';
import { useWar } from './useWar';

const props = defineProps<{ eve: Eve }>();
defineEmits<{ enter: [] }>();

const WAYS = [
  { way: 'solo', icon: Compass, title: 'Play solo' },
  { way: 'pair', icon: Users, title: 'Two at one screen' },
  { way: 'table', icon: Gavel, title: 'Umpire a table' },
  { way: 'computer', icon: Cpu, title: 'Leave it to the computer' },
] as const;

const preferences = usePreferences();
const { game, war, standing, isRead, fault, isBusy, gameOf, maySpend, begin } = useWar();
const { settings } = game;
const battle = computed(() => props.eve.battle);
const scenario = computed(() => lineUp(props.eve).scenario);
const chart = computed(() => chartOf(scenario.value));
const units = computed(() => scenarioView(scenario.value).units);
const linked = computed(() => standing.value.underWay && gameOf(standing.value.underWay));
const unspent = computed(() => SIDES.filter((side) => maySpend(side) && spendingFor(props.eve, side).length > 0));

/** A side's orders may hold its secrets, so they show only to someone who plays alone. */
const orders = computed(() => {
  const people = SIDES.filter((side) => !levelOf(settings.value.seats[side]));
  const id = people.length === 1 ? props.eve.campaign.sides[people[0] ?? 0].id : undefined;
  return battle.value.scenario.sides.find((side) => side.id === id)?.briefing;
});

const stakes = computed(() => {
  const { campaign } = props.eve;
  const after = SIDES.map((side) => battleAfter(campaign, battle.value, side)?.name ?? 'the end');
  const worth = `Worth ${counted(battle.value.value, 'campaign point')}.`;
  if (after[0] === after[1]) return `${worth} After it: ${after[0]}.`;
  return `${worth} After it: ${listed(
    SIDES.map((side) => `${after[side]} if ${campaign.sides[side].name} wins`),
    'or',
  )}.`;
});

function choose(way: Way): void {
  const { seats } = settings.value;
  const computers = seats.filter(levelOf).length;
  const forWay: Record<Way, [Controller, Controller]> = {
    solo: computers === 1 ? seats : ['person', 'captain'],
    pair: ['person', 'person'],
    table: ['person', 'person'],
    computer: seats,
  };
  game.updateSettings({ way, seats: forWay[way] });
}
</script>

<template>
  <section class="next" aria-label="The next battle">
    <div class="stack about more-below" tabindex="0">
      <header>
        <p class="soft">Battle {{ standing.chapters.length + 1 }}{{ battle.date ? ` · ${battle.date}` : '' }}</p>
        <h2>{{ battle.name }}</h2>
      </header>
      <ChartPicture
        :chart
        :units
        :palette="openingPalette(battle.scenario, preferences.dark)"
        :measure="preferences.measure"
        :width="560"
        :label="`The chart of ${battle.name}`"
      />
      <p>
        <b>{{ stakes }}</b>
      </p>
      <p>{{ battle.scenario.briefing }}</p>
      <p v-if="orders"><i>Your orders.</i> {{ orders }}</p>
    </div>

    <div v-if="standing.underWay && !isBusy" class="stack choices">
      <template v-if="linked">
        <p class="soft">This battle is under way. {{ linked.summary.summary }}</p>
        <RouterLink class="button primary" :to="`/game/${linked.summary.id}`"><Play /> Continue the battle</RouterLink>
      </template>
      <p v-else-if="isRead">
        This battle has been begun, but its game is not in this browser. Import it, or choose one of these.
      </p>
      <div class="row">
        <button class="button" @click="$emit('enter')">Enter the result by hand</button>
        <button class="button" @click="game.replace(takenBack(war, standing.chapters.length))">Start it afresh</button>
      </div>
    </div>

    <form v-else class="stack choices" @submit.prevent="begin">
      <div class="ways" role="group" aria-label="How it is fought">
        <button
          v-for="{ way, icon, title } in WAYS"
          :key="way"
          type="button"
          class="button"
          :aria-pressed="settings.way === way"
          :disabled="isBusy"
          @click="choose(way)"
        >
          <component :is="icon" /> {{ title }}
        </button>
      </div>
      <label v-if="settings.way === 'table'">
        <input
          type="checkbox"
          :checked="settings.tracking"
          @change="game.updateSettings({ tracking: !settings.tracking })"
        />
        Track the models on a chart
      </label>
      <details v-if="settings.way !== 'table' || settings.tracking">
        <summary v-if="settings.way === 'computer'" class="soft">The computer commands both sides</summary>
        <summary v-else class="soft">
          {{
            SIDES.map(
              (side) =>
                `${eve.campaign.sides[side].name}: ${levelOf(settings.seats[side]) ? 'the computer' : 'a person'}`,
            ).join(' · ')
          }}
        </summary>
        <SeatPicker
          :model-value="settings.seats"
          :sides="eve.campaign.sides"
          :remote="settings.way !== 'table'"
          @update:model-value="(seats) => game.updateSettings({ seats })"
        />
      </details>
      <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
      <button class="button primary" :disabled="isBusy">
        {{
          settings.way !== 'computer'
            ? 'Begin the battle'
            : isBusy
              ? 'The battle is being fought…'
              : 'Let the computer fight it'
        }}
      </button>
      <small class="soft">{{
        unspent.length > 0 ? 'Money is not kept, so what is left will be spent for you.' : '&nbsp;'
      }}</small>
    </form>
  </section>
</template>

<style scoped>
.next {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.about {
  gap: 6px;
  padding: 10px 18px;
  overflow-y: auto;
  font-size: 14px;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 27px;
}

canvas {
  max-height: 33vh;
}

.choices {
  gap: 6px;
  max-height: 70vh;
  padding: 10px 18px 4px;
  overflow-y: auto;
  border-top: 1px solid var(--rule);
  background: var(--sunken);
}

.choices .row {
  padding-bottom: 8px;
}

.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px;
  font-size: 14px;
}

.ways .button {
  justify-content: start;
  padding-inline: 7px;
}

summary {
  font-size: 14px;
  cursor: pointer;
}

small {
  text-align: center;
}

@media (min-width: 660px) and (max-width: 1100px) and (max-height: 600px) {
  .next {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 390px;
  }

  .choices {
    align-content: safe center;
    max-height: none;
    border-top: 0;
  }
}
</style>
