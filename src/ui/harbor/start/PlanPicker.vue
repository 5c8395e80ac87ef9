<script setup lang="ts">
import { computed } from 'vue';
import { SIDES } from '@/harbor/model/units';
import type { Side } from '@/harbor/model/values';
import { plansBySide } from '@/harbor/scenario/plans';
import type { Scenario } from '@/harbor/scenario/schema';
import { levelOf, type Controller } from '../game/settings';

const props = defineProps<{ scenario: Scenario; seats: [Controller, Controller] }>();
const chosen = defineModel<[string, string]>({ required: true });

const plans = computed(() => plansBySide(props.scenario));
const sides = computed(() => SIDES.filter((side) => levelOf(props.seats[side]) && plans.value[side]?.length));

function choose(side: Side, event: Event): void {
  chosen.value = chosen.value.with(side, (event.target as HTMLSelectElement).value) as [string, string];
}
</script>

<template>
  <label v-for="side in sides" :key="side">
    {{ scenario.sides[side].name }} plan
    <select :value="chosen[side]" @change="choose(side, $event)">
      <option value="">The computer picks</option>
      <option v-for="{ id, name } in plans[side]" :key="id" :value="id">{{ name ?? id }}</option>
    </select>
  </label>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 7px;
}
</style>
