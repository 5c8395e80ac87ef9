<script setup lang="ts">
import { computed, ref } from 'vue';
import { CAVEAT, shareText, sideCalled, verdictText } from '@/harbor/balance/words';
import { OPTIONAL_RULES } from '@/harbor/model/optional-rules';
import type { Side } from '@/harbor/model/values';
import { cardRule, namedCardsIn } from '@/harbor/words/rules-in-force';
import { capitalised, counted, listed } from '@/kernel/words';
import { chartOf } from '../board/paint/chart';
import { openingPalette } from '../board/paint/light';
import { usePreferences } from '../../kit/preferences';
import { useLibrary } from '../../library/library';
import BattleNeeds from './BattleNeeds.vue';
import type { Offer } from '../game/gallery';
import { recordOf } from './record';
import RecordTable from './RecordTable.vue';
import { scenarioView } from '../game/scenario-view';
import ChartPicture from '../board/ChartPicture.vue';
import ShareBar from '../lab/ShareBar.vue';

/** `briefed` is the sides whose own orders the reader may see. */
const props = defineProps<{ offer: Offer; briefed: Side[] }>();

const [preferences, library] = [usePreferences(), useLibrary()];
const scenario = computed(() => props.offer.scenario);
const chart = computed(() => chartOf(scenario.value));
const view = computed(() => scenarioView(scenario.value));
const optional = computed(() => OPTIONAL_RULES.filter((rule) => rule.isUsedIn(view.value)));
const record = computed(() => recordOf(library.summaries, scenario.value));

const pages = computed(() => [
  'Briefing',
  'Models',
  ...(scenario.value.history ? ['What happened'] : []),
  ...(props.offer.balance ? ['Balance'] : []),
  ...(record.value.length > 0 ? ['Your record'] : []),
]);
const wanted = ref('Briefing');
const page = computed(() => (pages.value.includes(wanted.value) ? wanted.value : 'Briefing'));
</script>

<template>
  <section class="notes more-below" aria-label="The chosen battle" tabindex="0">
    <h2>{{ scenario.name }}</h2>
    <ChartPicture
      :chart
      :units="view.units"
      :palette="openingPalette(scenario, preferences.dark)"
      :measure="preferences.measure"
      :width="760"
      :label="`The chart of ${scenario.name}`"
    />
    <div class="row">
      <button v-for="one in pages" :key="one" class="button quiet" :aria-pressed="one === page" @click="wanted = one">
        {{ one }}
      </button>
    </div>
    <template v-if="page === 'Briefing'">
      <p v-if="scenario.briefing">{{ scenario.briefing }}</p>
      <p v-for="side in briefed.filter((one) => scenario.sides[one].briefing)" :key="side">
        <b>Your orders.</b> {{ scenario.sides[side].briefing }}
      </p>
      <p v-for="{ id, name, handicap } in scenario.sides.filter((side) => side.handicap)" :key="id">
        <b>Handicap.</b> {{ capitalised(sideCalled(name)) }} starts with {{ counted(handicap ?? 0, 'point') }}.
      </p>
      <p v-for="({ name, side, points }, place) in view.objectives" :key="place">
        <b>Objective of {{ view.sides[side].name }}.</b> {{ name }}: {{ counted(points, 'point') }} a unit.
      </p>
      <p v-for="card in namedCardsIn(view)" :key="card.name">
        <b>The card “{{ card.name }}”.</b> {{ cardRule(card, view) }}
      </p>
      <p v-if="view.rules.striking"><b>Striking.</b> A cripple strikes on {{ view.rules.striking }} or less.</p>
      <p v-if="optional.length > 0"><b>Optional rules.</b> {{ listed(optional.map(({ title }) => title)) }}.</p>
    </template>
    <p v-else-if="page === 'What happened'">{{ scenario.history }}</p>
    <BattleNeeds v-else-if="page === 'Models'" :battle="view" />
    <RecordTable v-else-if="page === 'Your record'" :record />
    <template v-else-if="offer.balance">
      <ShareBar :share="offer.balance.share" :interval="offer.balance.shareInterval" />
      <p>
        <b>{{ verdictText(offer.balance, scenario.sides) }}.</b>
        {{ shareText(scenario.sides[0].name, { ...offer.balance, wins: { draw: offer.balance.draws } }) }} over
        {{ offer.balance.games.toLocaleString('en') }} games, with each side mixing its plans best and a draw counting
        half. The bracket under the bar marks a fair game.
      </p>
      <p class="soft">{{ CAVEAT }}</p>
    </template>
  </section>
</template>

<style scoped>
.notes {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 7px;
  padding: 14px 22px;
  overflow-y: auto;
  font-size: clamp(14.5px, 0.92vw, 18px);
  overflow-wrap: anywhere;
  outline-offset: -2px;
}

h2 {
  font-size: clamp(22px, 2vw, 32px);
}

.row {
  gap: 2px;
}

.row .button {
  padding-inline: 8px;
}

canvas {
  max-height: 34vh;
}

p {
  white-space: pre-line;
}

@media (min-height: 900px) {
  canvas {
    max-height: 42vh;
  }
}
</style>
