<script setup lang="ts">
import { ArrowUp, X } from '@lucide/vue';
import { computed } from 'vue';
import { fromInches, toInches } from '@/harbor/model/measure';
import type { Side } from '@/harbor/model/values';
import type { PlanOrder } from '@/harbor/scenario/plans';
import type { PlanContext } from '@/harbor/words/plans';
import NumberField from '../../../kit/fields/NumberField.vue';
import UnitBadge from '../../sheets/UnitBadge.vue';

const props = defineProps<{ number: number; side: Side; telling: PlanContext; isAshore: boolean }>();
defineEmits<{ raise: []; drop: [] }>();
const order = defineModel<PlanOrder>({ required: true });

const measure = computed(() => props.telling.measure ?? 'in');
const { table, clock, units } = props.telling.scenario;
const enemies = computed(() => units.filter(({ side }) => side !== props.telling.side));
const axes = [
  { label: 'Across', most: table.width },
  { label: 'Down', most: table.height },
];

function set(keys: Partial<PlanOrder>): void {
  order.value = Object.fromEntries(Object.entries({ ...order.value, ...keys }).filter(([, one]) => one !== undefined));
}

function setAxis(axis: number, length = 0): void {
  set({ goTo: order.value.goTo?.with(axis, toInches(length, measure.value)) as [number, number] });
}

const chosen = (event: Event): string => (event.target as HTMLSelectElement).value;
</script>

<template>
  <li class="order" :aria-label="`Order ${number}`">
    <span class="number" aria-hidden="true">{{ number }}</span>
    <p class="row what">
      <UnitBadge v-for="id in order.units" :id :key="id" :side />
      <b>{{ order.goTo ? 'Go to a point' : order.attack ? 'Attack' : order.follow ? 'Follow' : 'Lie still' }}</b>
      <select v-if="order.attack" :value="order.attack" aria-label="Target" @change="set({ attack: chosen($event) })">
        <option v-for="{ id, name } in enemies" :key="id" :value="id">{{ id }}, {{ name }}</option>
      </select>
      <select
        v-if="order.follow"
        :value="order.follow"
        aria-label="Built-in plan"
        @change="set({ follow: chosen($event) as PlanOrder['follow'] })"
      >
        <option v-for="{ id, name } in telling.builtIn" :key="id" :value="id">{{ name }}</option>
      </select>
    </p>
    <p class="row tools">
      <button v-if="number > 1" type="button" class="button quiet" aria-label="Move it up" @click="$emit('raise')">
        <ArrowUp />
      </button>
      <button type="button" class="button quiet" aria-label="Remove it" @click="$emit('drop')"><X /></button>
    </p>
    <div class="figures">
      <NumberField
        :model-value="order.from"
        label="From bound"
        placeholder="first"
        optional
        :min="1"
        :max="clock.bounds"
        @update:model-value="set({ from: $event })"
      />
      <NumberField
        :model-value="order.until"
        label="To bound"
        placeholder="last"
        optional
        :min="1"
        :max="clock.bounds"
        @update:model-value="set({ until: $event })"
      />
      <NumberField
        v-for="({ label, most }, axis) in order.goTo ? axes : []"
        :key="label"
        :model-value="fromInches(order.goTo?.[axis] ?? 0, measure)"
        :label="`${label}, ${measure}`"
        decimal
        :max="fromInches(most, measure)"
        @update:model-value="setAxis(axis, $event)"
      />
    </div>
    <p v-if="isAshore" class="lab-note ashore">That point is on land, so the ships will go as near as they can.</p>
  </li>
</template>

<style scoped>
.order {
  display: grid;
  grid-template-columns: 24px minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 8px;
  padding: 6px 0 8px;
  border-top: 1px solid var(--rule);
}

.number {
  border-radius: 50%;
  background: var(--side);
  color: var(--card);
  font-weight: 700;
  line-height: 24px;
  text-align: center;
}

.what {
  gap: 4px 6px;
}

.what select {
  min-width: 0;
  max-width: 100%;
}

.tools {
  gap: 0;
}

.figures {
  display: grid;
  grid-column: 2 / -1;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  align-items: start;
  gap: 6px;
}

.ashore {
  grid-column: 2 / -1;
}

.figures > * {
  grid-column: auto;
}

@container lab (max-width: 900px) {
  .figures {
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1.25fr) repeat(3, minmax(0, 1fr));
  }
}
</style>
