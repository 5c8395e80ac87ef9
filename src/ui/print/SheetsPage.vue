<script setup lang="ts">
import { speedOf } from '@/harbor/combat/sheet';
import type { UnitView, View } from '@/harbor/sequence/view';
import { clockText } from '@/harbor/words/standing';
import DataSheet from '../shared/DataSheet.vue';
import { usePreferences } from '../shared/preferences';
import UnitBadge from '../shared/UnitBadge.vue';

defineProps<{ title: string; units: readonly UnitView[]; view: View }>();
const preferences = usePreferences();
const TALLY = 30;
</script>

<template>
  <section class="paper">
    <h2>
      {{ title }} <small>{{ clockText(view) }}</small>
    </h2>
    <slot />
    <div class="sheets" :class="{ many: units.length > 8 }">
      <DataSheet
        v-for="unit in units.filter((one) => one.kind !== 'town')"
        :key="unit.id"
        :unit
        :speed="speedOf(unit, view.rules)"
        :measure="preferences.measure"
        size="large"
      />
    </div>
    <div v-for="town in units.filter((one) => one.kind === 'town')" :key="town.id" class="town">
      <span class="name"><UnitBadge :id="town.id" :side="town.side" /> {{ town.name }}</span>
      <span>{{ town.hits }} so far</span>
      <svg :viewBox="`0 0 ${TALLY * 10 + 12} 10`" role="img" aria-label="Circles for further hits">
        <circle v-for="hit in TALLY" :key="hit" :cx="hit * 10 - 5 + Math.floor((hit - 1) / 5) * 2" cy="5" r="4" />
      </svg>
    </div>
  </section>
</template>

<style scoped>
small {
  float: right;
  margin-top: 6pt;
  font-size: 10pt;
  font-weight: 400;
}

.town {
  display: grid;
  grid-template-columns: 36mm 20mm 1fr;
  align-items: center;
  margin-top: 3mm;
  break-inside: avoid;
}

.town .name {
  font-size: 13pt;
}

circle {
  fill: none;
  stroke: #000;
  stroke-width: 0.6;
}
</style>
