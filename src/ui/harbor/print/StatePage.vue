<script setup lang="ts">
import { computed } from 'vue';
import { cardsToDraw } from '@/harbor/model/cards';
import { tagText } from '@/harbor/model/names';
import { time12 } from '@/harbor/model/time';
import { timeOfBound } from '@/harbor/sequence/bound';
import type { UnitView, View } from '@/harbor/sequence/view';
import { clockText, conditionText, phaseText } from '@/harbor/words/standing';
import { counted, listed, signed } from '@/kernel/words';
import { usePreferences } from '../../kit/preferences';
import ObjectiveList from '../sheets/ObjectiveList.vue';
import { aimsOf } from '../sheets/progress';
import ScoreSheet from '../sheets/ScoreSheet.vue';
import { deckText } from './rule-words';

const props = defineProps<{ view: View; untracked: boolean }>();
const preferences = usePreferences();
const [FEWEST_LINES, MOST_LINES] = [4, 26];

const those = (test: (unit: UnitView) => boolean, say = (unit: UnitView): string => unit.id): string =>
  listed(props.view.units.filter(test).map(say)) || 'none';
const facts = computed(() => {
  const { view } = props;
  const then = view.mover === 0 ? `${view.sides[1].name} moves` : 'fire checks end the bound';
  const facts: [boolean, string, string][] = [
    [true, 'Clock', clockText(view)],
    [
      true,
      'Phase',
      view.phase === 'over'
        ? phaseText(view)
        : `${phaseText(view)}; ${view.phase === 'move' ? 'then a fire card; ' : ''}then ${then}`,
    ],
    [view.phase === 'move', 'Already moved', those((unit) => unit.moved)],
    [
      view.phase === 'fire',
      'Yet to fire',
      those(
        (unit) => unit.loaded > 0,
        (unit) => (unit.masked ? unit.id : `${unit.id} (${counted(unit.loaded, 'gun')})`),
      ),
    ],
    [view.phase !== 'over', 'Cards in the deck', deckText(cardsToDraw(view))],
    [true, 'On fire', those((unit) => unit.burning)],
    [view.tags !== undefined, 'On the whole table', (view.tags ?? []).map(tagText).join(', ')],
    [view.modifier !== 0, 'Next volley', `${signed(view.modifier)} on each hit die`],
  ];
  return facts.filter(([shown]) => shown);
});
/** The lines of the record, on which play can go on without the app. */
const boundsLeft = computed(() => {
  const { phase, clock, bound, units } = props.view;
  const room = Math.max(FEWEST_LINES, MOST_LINES - Math.ceil(units.length / 2) - aimsOf(props.view).length);
  return Array.from({ length: phase === 'over' ? 0 : Math.min(room, clock.bounds - bound + 1) }, (_, i) => bound + i);
});
</script>

<template>
  <section class="paper filled">
    <h2>The game as it stands</h2>
    <table class="ruled">
      <tbody>
        <tr v-for="[, label, fact] in facts" :key="label">
          <th scope="row">{{ label }}</th>
          <td>{{ fact }}</td>
        </tr>
      </tbody>
    </table>
    <h3>Points so far</h3>
    <ScoreSheet :battle="view" />
    <template v-if="view.objectives">
      <h3>Objectives</h3>
      <ObjectiveList terse :view :untracked />
    </template>
    <h3>Units</h3>
    <div class="units">
      <p v-for="unit in view.units" :key="unit.id">
        <b>{{ unit.id }}</b> {{ unit.name }}: {{ conditionText(unit, view, preferences.measure) }}
      </p>
    </div>
    <template v-if="boundsLeft.length > 0">
      <h3>Bounds to play</h3>
      <table class="ruled record">
        <thead>
          <tr>
            <th scope="col">Bound</th>
            <th scope="col">Cards drawn</th>
            <th scope="col">Losses, fires and rulings</th>
            <th v-for="{ id, name } in view.sides" :key="id" scope="col">{{ name }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="bound in boundsLeft" :key="bound">
            <td>
              <b>{{ bound }}</b> {{ time12(timeOfBound(view, bound)) }}
            </td>
            <td v-for="cell in 4" :key="cell" />
          </tr>
        </tbody>
      </table>
    </template>
  </section>
</template>

<style scoped>
th[scope='row'] {
  width: 40mm;
}

.record {
  flex: 1;
  font-size: 9.5pt;
  table-layout: fixed;
}

.record th {
  width: 26mm;
}

.record th:nth-child(3) {
  width: auto;
}

.record b {
  margin-right: 1.5mm;
}

.objectives {
  font-size: 9.5pt;
}

.units {
  columns: 2;
  font-size: 9.5pt;
}
</style>
