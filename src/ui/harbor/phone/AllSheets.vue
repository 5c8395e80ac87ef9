<script setup lang="ts">
import { computed, ref } from 'vue';
import { speedOf } from '@/harbor/model/sheet';
import { enemyOf } from '@/harbor/model/units';
import DataSheet from '../sheets/DataSheet.vue';
import type { Marks } from '../sheets/marks';
import type { PlayerState } from './seated';

const props = defineProps<{ state: PlayerState; before: Marks }>();
const view = computed(() => props.state.asked.view);
const open = ref<string>();
const commanderOf = (id: string): string | undefined =>
  props.state.players.find(({ units }) => units.includes(id))?.name;
</script>

<template>
  <section v-for="side in [enemyOf(state.seat.side), state.seat.side]" :key="side" :class="`side-${side}`">
    <h2>{{ view.sides[side].name }}</h2>
    <div class="sheets">
      <button
        v-for="unit in view.units.filter((one) => one.side === side)"
        :key="unit.id"
        :data-unit="unit.id"
        :aria-expanded="unit.id === open"
        @click="open = open === unit.id ? undefined : unit.id"
      >
        <DataSheet
          :unit
          :speed="speedOf(unit, view.rules)"
          :measure="state.measure"
          :size="unit.id === open ? 'large' : 'medium'"
          :before="before.get(unit.id)"
        />
        <i class="soft">{{ commanderOf(unit.id) }}</i>
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  padding: 10px 10px 4px;
}

h2 {
  margin-bottom: 4px;
  color: var(--side);
  font-size: 23px;
  overflow-wrap: anywhere;
}

.sheets {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(160px, 22%), 1fr));
  gap: 7px;
}

button {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  font-size: 15px;
}

[aria-expanded='true'] {
  grid-column: span 2;
  font-size: 17px;
}

i {
  overflow: hidden;
  font-size: 14px;
  text-align: center;
  text-overflow: ellipsis;
}
</style>
