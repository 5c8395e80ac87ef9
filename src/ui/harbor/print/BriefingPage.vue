<script setup lang="ts">
import { computed } from 'vue';
import { armamentText, className } from '@/harbor/model/names';
import type { Side } from '@/harbor/model/values';
import type { Scenario } from '@/harbor/scenario/schema';
import type { UnitView, View } from '@/harbor/sequence/view';
import { mooringText, traitsOf } from '@/harbor/words/standing';
import type { ChartDrawing } from '../board/paint/chart';
import { ENGRAVED } from '../../kit/canvas/palette';
import { usePreferences } from '../../kit/preferences';
import ChartPicture from '../board/ChartPicture.vue';
import ObjectiveList from '../sheets/ObjectiveList.vue';
import { hasOwnGuns, ramTrait } from '../sheets/wording';

const props = defineProps<{ scenario: Scenario; side: Side; opening: View; chart: ChartDrawing }>();
const preferences = usePreferences();
const force = computed(() => props.opening.units.filter((unit) => unit.side === props.side));

function description(unit: UnitView): string {
  const due = unit.status === 'waiting' && `arrives in bound ${unit.arrives}`;
  const hidden = unit.hidden && 'hidden: the umpire has its sheet';
  return [
    className(unit),
    hasOwnGuns(unit) && armamentText(unit.armament),
    ...ramTrait(unit),
    ...traitsOf(unit),
    unit.anchored && mooringText(unit),
    due,
    hidden,
  ]
    .filter(Boolean)
    .join(', ');
}
</script>

<template>
  <section class="paper filled">
    <h2>{{ scenario.name }}: orders for {{ opening.sides[side].name }}</h2>
    <p>{{ scenario.briefing }}</p>
    <p>{{ scenario.sides[side].briefing }}</p>
    <p v-if="opening.sides[side].deploy">
      Before the first move, you may rearrange your ships inside your deployment zone, which is on the map.
    </p>
    <ChartPicture
      :chart
      :units="opening.units"
      :palette="ENGRAVED"
      :measure="preferences.measure"
      :width="900"
      label="The map of the battle"
    />
    <template v-if="opening.objectives">
      <h3>Objectives</h3>
      <ObjectiveList :view="opening" bare />
    </template>
    <h3>Your force</h3>
    <table class="ruled">
      <tbody>
        <tr v-for="unit in force" :key="unit.id">
          <th scope="row">{{ unit.id }}</th>
          <td>{{ unit.name }}</td>
          <td>{{ description(unit) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
/* Set close, so that a large fleet's orders fit on a sheet of Letter. */
.paper {
  line-height: 1.22;
}

section > p {
  margin-bottom: 3mm;
  font-size: 12pt;
  white-space: pre-line;
}
</style>
