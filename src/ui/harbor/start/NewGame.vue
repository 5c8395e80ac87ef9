<script setup lang="ts">
import { ArrowLeft, FolderOpen } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { underHouseRules } from '@/harbor/design/presets';
import { SIDES } from '@/harbor/model/units';
import { isDiced, rulesetOf } from '@/harbor/scenario/compile';
import { beginMatch } from '@/harbor/sequence/save';
import { FileRefusal, orRefusal } from '@/kernel/reading/fault';
import { freshSeed } from '@/platform/seed';
import { useLibrary } from '../../library/library';
import { useOpenFile } from '../../library/useOpenFile';
import { playableDrafts } from '../drafts/draft';
import type { OpenedScenario } from '../game/opened-scenario';
import { scenarioView } from '../game/scenario-view';
import type { Controller } from '../game/settings';
import { startGame } from '../game/start-game';
import { houseRulesAmong } from '../house-rules/house-rules';
import { bundledCards, type Card, type Offer } from '../game/gallery';
import UnitBadge from '../sheets/UnitBadge.vue';
import SeatPicker from '../game/SeatPicker.vue';
import PlanPicker from './PlanPicker.vue';
import ScenarioNotes from './ScenarioNotes.vue';
import ScenarioPicker from './ScenarioPicker.vue';

const props = defineProps<{ way: 'table' | 'solo' | 'pair' }>();

const TITLES = { table: 'Umpire a table', solo: 'Play solo', pair: 'Two at one screen' };
const [library, router] = [useLibrary(), useRouter()];
const { query } = useRoute();
const bundled = bundledCards(String(query.battle));
const asked = bundled.flat().find(({ key }) => key === query.battle);
const own = shallowRef<Offer[]>();
const cards = computed(() => [...(own.value ?? []).map((one): Card => [one]), ...bundled]);
const offer = shallowRef(bundled[0][0]);
const rulesId = ref(String(query.rules ?? ''));
const houseRules = computed(() => houseRulesAmong(library.summaries));
const ruled = computed(() => {
  const set = houseRules.value.find(({ summary }) => summary.id === rulesId.value);
  return set ? orRefusal(() => underHouseRules(offer.value.scenario, set.rules)) : offer.value.scenario;
});
const clash = computed(() => (ruled.value instanceof FileRefusal ? ruled.value.faults[0]?.message : undefined));
const scenario = computed(() => (ruled.value instanceof FileRefusal ? offer.value.scenario : ruled.value));
const seats = shallowRef<[Controller, Controller]>(['person', props.way === 'solo' ? 'captain' : 'person']);
const plans = shallowRef<[string, string]>(['', '']);
const [tracking, starting, seed] = [ref(false), ref(false), ref('')];
const batteries = reactive(new Map<string, 1 | 2 | 3>());
// Another battle's fort may have the same id.
watch(offer, () => batteries.clear());
watch(offer, () => (plans.value = ['', '']));
useTitle(`${TITLES[props.way]} · Harbor Umpire`);

const offerOf = ({ scenario, name, draft }: OpenedScenario): Offer => ({ scenario, draft, title: draft && name });

void playableDrafts().then((drafts) => {
  own.value = drafts.map(offerOf);
  offer.value = own.value.find(({ draft }) => draft === query.draft) ?? asked ?? own.value[0] ?? offer.value;
  if (!houseRules.value.some(({ summary }) => summary.id === rulesId.value)) rulesId.value = '';
});

const open = useOpenFile({
  scenario(opened) {
    const offers = own.value ?? [];
    const twin = offers.find((one) => JSON.stringify(one.scenario) === JSON.stringify(opened.scenario));
    offer.value = twin ?? offerOf(opened);
    if (!twin) own.value = [offer.value, ...offers];
  },
  houseRules: (id) => (rulesId.value = id),
});

const view = computed(() => scenarioView(scenario.value));
const dicedForts = computed(() => {
  const ruleset = rulesetOf(scenario.value);
  return scenario.value.units.filter((unit) => isDiced(unit, ruleset));
});
// A side's briefing may hold its secrets, so it shows only to someone who plays alone.
const briefed = computed(() =>
  SIDES.filter((side) => props.way !== 'table' && seats.value[side] === 'person' && seats.value[1 - side] !== 'person'),
);

function setBatteries(id: string, event: Event): void {
  const count = ([1, 2, 3] as const).find((one) => String(one) === (event.target as HTMLSelectElement).value);
  if (count) batteries.set(id, count);
  else batteries.delete(id);
}

async function begin(): Promise<void> {
  starting.value = true;
  const atTable = props.way === 'table';
  const units = scenario.value.units.map((unit) =>
    unit.kind === 'fort' && batteries.has(unit.id) ? { ...unit, batteries: batteries.get(unit.id) } : unit,
  );
  const match = beginMatch({ ...scenario.value, units }, seed.value.trim() || freshSeed());
  const settings = { screen: atTable ? 'console' : 'chart', tracking: tracking.value } as const;
  const id = await startGame(
    match,
    scenario.value.name,
    atTable && !tracking.value ? settings : { ...settings, seats: seats.value, plans: plans.value },
  );
  await router.replace(`/game/${id}`);
}
</script>

<template>
  <main v-if="own" class="new-game">
    <section class="desk">
      <header class="row">
        <RouterLink class="button quiet" to="/" aria-label="Back"><ArrowLeft /></RouterLink>
        <h1>{{ TITLES[way] }}</h1>
        <button class="button quiet open" @click="open"><FolderOpen /> Open a scenario file</button>
      </header>
      <ScenarioPicker v-model="offer" :cards :where="way === 'table' ? 'table' : 'screen'" />
    </section>
    <div class="chosen">
      <ScenarioNotes :offer="rulesId ? { scenario } : offer" :briefed />
      <form class="choices stack" @submit.prevent="begin">
        <label v-if="way === 'table'" class="tracking">
          <input v-model="tracking" type="checkbox" />
          <span>
            Track the models on a chart
            <small class="soft"
              >Slower, but the app measures ranges and the computer can command a side. Without it, the players call out
              their ranges.</small
            >
          </span>
        </label>
        <SeatPicker v-if="way !== 'table' || tracking" v-model="seats" :sides="view.sides" :remote="way !== 'table'" />
        <PlanPicker v-if="way !== 'table' || tracking" v-model="plans" :scenario :seats />
        <label v-if="houseRules.length > 0" class="rules">
          House rules
          <select v-model="rulesId" title="Their settings are laid over the battle's own">
            <option value="">None: the battle's own rules</option>
            <option v-for="{ summary } in houseRules" :key="summary.id" :value="summary.id">{{ summary.title }}</option>
          </select>
        </label>
        <p v-if="clash" class="fault" role="alert">These house rules do not fit this battle. {{ clash }}</p>
        <details v-if="way === 'table' && dicedForts.length > 0">
          <summary class="soft">Roll for the forts' batteries yourself</summary>
          <label v-for="fort in dicedForts" :key="fort.id" class="fort">
            <UnitBadge :id="fort.id" :side="fort.side === scenario.sides[0].id ? 0 : 1" /> {{ fort.name }}: batteries
            <select :value="batteries.get(fort.id) ?? ''" @change="setBatteries(fort.id, $event)">
              <option value="">The app rolls</option>
              <option v-for="count in 3" :key="count">{{ count }}</option>
            </select>
          </label>
        </details>
        <div class="start">
          <details>
            <summary class="soft">Choose the dice's seed</summary>
            <input v-model="seed" type="text" aria-label="Seed" placeholder="A fresh one" />
            <small class="soft">The same seed and orders roll the same dice.</small>
          </details>
          <button class="button primary" :disabled="starting || clash !== undefined">Begin the battle</button>
        </div>
      </form>
    </div>
  </main>
</template>

<style scoped>
.new-game {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(390px, 37vw, 720px);
  height: 100%;
}

.desk {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--desk-top);
  color: var(--on-desk);
}

header {
  padding: 10px 20px 2px 12px;
}

h1 {
  font-size: 28px;
}

.open {
  margin-left: auto;
}

.chosen {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}

.choices {
  max-height: 65vh;
  padding: 10px 22px 14px;
  overflow-y: auto;
  border-top: 1px solid var(--rule);
  background: var(--sunken);
}

.fort {
  display: grid;
  grid-template-columns: auto 1fr auto;
  align-items: center;
  gap: 7px;
  margin-top: 4px;
}

.rules {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 10px;
}

.start {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 10px;
}

.start input {
  width: 100%;
}

.tracking {
  display: flex;
  align-items: baseline;
  gap: 6px;
}

small {
  display: block;
}

summary {
  cursor: pointer;
}

@media (max-width: 900px) {
  .new-game {
    grid-template-columns: minmax(0, 1fr) 46%;
  }

  h1 {
    font-size: 22px;
  }
}

/* Neither would have room to be read, so the briefing follows the choices and they scroll together. */
@media (max-width: 620px), (max-height: 480px) {
  .chosen {
    display: flex;
    flex-direction: column;
    overflow-y: auto;
  }

  .chosen > * {
    flex: none;
    max-height: none;
    padding-inline: 14px;
    overflow: visible;
  }

  .choices {
    order: -1;
    gap: 5px;
    padding-block: 6px 10px;
  }
}

@media (max-height: 480px) {
  .start {
    position: sticky;
    bottom: 0;
    padding-block: 2px;
    background: var(--sunken);
  }
}

@media (max-width: 620px) {
  .new-game {
    display: flex;
    flex-direction: column;
    height: auto;
  }
}
</style>
