<script setup lang="ts">
import { computed } from 'vue';
import type { View } from '@/harbor/sequence/view';
import { cardRule, namedCardsIn, rulesInForce } from '@/harbor/words/rules-in-force';
import { ENGRAVED } from '../../kit/canvas/palette';
import { usePreferences } from '../../kit/preferences';
import ChartPicture from '../board/ChartPicture.vue';
import type { ChartDrawing } from '../board/paint/chart';
import { gunsOf, sharesColumns } from './bands';
import HitTable from './HitTable.vue';

const props = defineProps<{ view: View; name: string; chart: ChartDrawing }>();
const preferences = usePreferences();
/** With more thicknesses than this, a table for each would be harder to use than the sum. */
const MOST_ARMOR_TABLES = 2;
/** More rules and tables than this leave no room on the page for the chart. */
const ROOM = 11;

const rules = computed(() => rulesInForce(props.view, preferences.measure));
const cards = computed(() => namedCardsIn(props.view));
const guns = computed(() => gunsOf(props.view.units));
/** A table that is too large for the page of rules is given here. */
const hasHitTable = computed(() => !sharesColumns(guns.value, props.view));
const armors = computed(() => {
  const all = [...new Set(props.view.units.flatMap(({ armor }) => armor || []))].sort();
  return hasHitTable.value || all.length > MOST_ARMOR_TABLES ? [] : all;
});
const hasChart = computed(
  () => !hasHitTable.value && rules.value.length + 2 * (cards.value.length + armors.value.length) <= ROOM,
);
</script>

<template>
  <section v-if="rules.length + cards.length > 0 || hasHitTable" class="paper" :class="{ filled: hasChart }">
    <h2>{{ name }}: its own rules [H]</h2>
    <table v-if="rules.length > 0" class="ruled rules">
      <thead>
        <tr>
          <th>Rule</th>
          <th>What it does</th>
          <th>In this battle</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ title, about, particulars } in rules" :key="title">
          <th scope="row">{{ title }}</th>
          <td :colspan="particulars ? 1 : 2">{{ about }}</td>
          <td v-if="particulars">{{ particulars }}</td>
        </tr>
      </tbody>
    </table>
    <template v-if="cards.length > 0">
      <h3>Named cards</h3>
      <table class="ruled rules">
        <tbody>
          <tr v-for="card in cards" :key="card.name">
            <th scope="row">{{ card.name }}</th>
            <td>{{ cardRule(card, view) }}</td>
          </tr>
        </tbody>
      </table>
    </template>
    <HitTable v-if="hasHitTable" :guns :battle="view" />
    <HitTable v-for="armor in armors" :key="armor" :guns :battle="view" :armor />
    <ChartPicture
      v-if="hasChart"
      :chart
      :units="view.units"
      :palette="ENGRAVED"
      :measure="preferences.measure"
      :width="900"
      label="The map of the battle"
    />
  </section>
</template>

<style scoped>
.rules {
  font-size: 9.5pt;
  line-height: 1.15;
  table-layout: fixed;
}

.rules tr > :first-child {
  width: 28mm;
}

.rules thead th:last-child {
  width: 66mm;
}

.rules tbody tr > * {
  vertical-align: top;
}
</style>
