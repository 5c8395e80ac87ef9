<script setup lang="ts">
import { Anchor, Check, Crosshair, Flag, MapPin } from '@lucide/vue';
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue';
import { shipsUnder, withOrder } from '@/harbor/design/plans';
import { gapBetween, type Point } from '@/harbor/geometry/points';
import { LIMITS } from '@/harbor/model/values';
import { planFindings } from '@/harbor/scenario/plan-checks';
import type { PlanOrder, WrittenPlan } from '@/harbor/scenario/plans';
import { planText, planTitle } from '@/harbor/words/plans';
import UnitBadge from '../../sheets/UnitBadge.vue';
import OrderRow from './OrderRow.vue';
import PlanChart from './PlanChart.vue';
import type { Planning } from './usePlanning';

const props = defineProps<{ planning: Planning }>();
const emit = defineEmits<{ keep: [plan: WrittenPlan]; close: [] }>();
const plan = defineModel<WrittenPlan>({ required: true });

/** A tap this near to a unit is on it. */
const ON_UNIT = { inches: 2.5, pixels: 13 };
const picked = ref<string[]>([]);
/** Why the last tap added no order. */
const refusal = ref('');
watch([plan, picked], () => (refusal.value = ''));
const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());

const side = computed(() => props.planning.sideOf(plan.value));
const telling = computed(() => props.planning.tellingOf(plan.value));
const ships = computed(() => shipsUnder(props.planning.opening, side.value));
const enemies = computed(() => props.planning.opening.units.filter((unit) => unit.side !== side.value));
const title = computed(() => planTitle(plan.value.orders, telling.value));
const isFull = computed(() => plan.value.orders.length >= LIMITS.planOrders);
const fault = computed(() => {
  const [first] = planFindings({ ...props.planning.scenario, plans: [plan.value] }, [plan.value.side]).faults;
  return first && `Order ${Number(first.path[3]) + 1}: ${first.message}`;
});

const setOrders = (orders: PlanOrder[]): void => void (plan.value = { ...plan.value, orders });
const usual = (id = plan.value.side): PlanOrder =>
  ({ follow: props.planning.tellingOf({ side: id }).builtIn[0]?.id }) as PlanOrder;

/** The orders drawn for each side, so that a look at the other does not lose them. */
const drawn = new Map<string, PlanOrder[]>();

function setSide(id: string): void {
  drawn.set(plan.value.side, plan.value.orders);
  plan.value = { ...plan.value, side: id, orders: drawn.get(id) ?? [usual(id)] };
  picked.value = [];
}

function pick(id: string): void {
  picked.value = ships.value.map((ship) => ship.id).filter((one) => picked.value.includes(one) !== (one === id));
}

function add(act: PlanOrder): void {
  const order = picked.value.length > 0 ? { units: [...picked.value], ...act } : act;
  if (isFull.value) refusal.value = `A plan may have ${LIMITS.planOrders} orders. Remove one to add another.`;
  else setOrders(withOrder(plan.value.orders, order, props.planning.opening, side.value));
}

function goTo({ x, y }: Point): void {
  add({ goTo: [Math.round(x), Math.round(y)] });
}

function tap(at: Point, pixel: number): void {
  const [unit] = [...ships.value, ...enemies.value]
    .filter((one) => gapBetween(one, at) < Math.max(ON_UNIT.inches, ON_UNIT.pixels * pixel))
    .sort((a, b) => gapBetween(a, at) - gapBetween(b, at));
  if (unit?.side === side.value) pick(unit.id);
  else if (unit) add({ attack: unit.id });
  else if (props.planning.coast.landAt(at.x, at.y)) refusal.value = 'That is land. Tap the water, or an enemy.';
  else goTo(at);
}

function raise(place: number): void {
  const { orders } = plan.value;
  setOrders(orders.toSpliced(place, 1).toSpliced(place - 1, 0, orders[place] as PlanOrder));
}

/** Enter in an order's field ends the number, and not the whole plan. */
function stayOpen(event: KeyboardEvent): void {
  if (event.target instanceof HTMLInputElement) event.preventDefault();
}

function keep(): void {
  const { id, name, ...rest } = plan.value;
  if (!fault.value) emit('keep', { id, name: name?.trim() || title.value, ...rest });
}

const { width, height } = props.planning.scenario.table;
</script>

<template>
  <form class="editor" :class="`side-${side}`" aria-label="Draw a plan" @submit.prevent="keep">
    <section class="lab-card chart">
      <h2 ref="heading" tabindex="-1">Draw a plan</h2>
      <p class="soft">Tap the water to send ships there, or an enemy to attack. Tap your own to send only those.</p>
      <div class="picture">
        <PlanChart :planning :plan :width="860" data-control @tap="tap" />
        <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
      </div>
      <p class="told" role="status">{{ planText(plan.orders, telling) }}</p>
    </section>
    <section class="lab-card">
      <div class="row">
        <select :value="plan.side" aria-label="Side" @change="setSide(($event.target as HTMLSelectElement).value)">
          <option v-for="{ id, name } in planning.scenario.sides" :key="id" :value="id">{{ name }}</option>
        </select>
        <input
          class="title"
          type="text"
          :value="plan.name"
          aria-label="The plan's name"
          :placeholder="title"
          :maxlength="LIMITS.name"
          @input="plan = { ...plan, name: ($event.target as HTMLInputElement).value }"
        />
      </div>
      <div class="row ships" role="group" aria-label="The ships for the next order">
        <button type="button" class="button" :aria-pressed="picked.length === 0" @click="picked = []">The fleet</button>
        <button
          v-for="{ id, name } in ships"
          :key="id"
          type="button"
          class="button ship"
          :title="name"
          :aria-label="`${id}, ${name}`"
          :aria-pressed="picked.includes(id)"
          @click="pick(id)"
        >
          <UnitBadge :id :side />
        </button>
      </div>
      <fieldset class="row acts" :disabled="isFull || ships.length === 0">
        <legend class="unseen">Add an order</legend>
        <button type="button" class="button" @click="add({ hold: true })"><Anchor /> Wait</button>
        <button type="button" class="button" @click="goTo({ x: width / 2, y: height / 2 })"><MapPin /> Go to</button>
        <button v-if="enemies[0]" type="button" class="button" @click="add({ attack: enemies[0].id })">
          <Crosshair /> Attack
        </button>
        <button type="button" class="button" @click="add(usual())"><Flag /> Follow</button>
      </fieldset>
      <p class="lab-note">In each bound a ship obeys the first order that takes her in.</p>
      <ol class="plain" @keydown.enter="stayOpen">
        <OrderRow
          v-for="(order, place) in plan.orders"
          :key="place"
          :model-value="order"
          :number="place + 1"
          :side
          :telling
          :is-ashore="!!order.goTo && !!planning.coast.landAt(...order.goTo)"
          @update:model-value="setOrders(plan.orders.with(place, $event))"
          @raise="raise(place)"
          @drop="setOrders(plan.orders.toSpliced(place, 1))"
        />
      </ol>
      <div class="row foot">
        <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
        <button class="button primary" :disabled="!!fault"><Check /> Keep it, and play it</button>
        <button type="button" class="button quiet" @click="emit('close')">Cancel</button>
      </div>
    </section>
  </form>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 440px;
  align-items: start;
  gap: 12px;
}

.chart {
  position: sticky;
  top: 0;
}

h2 {
  outline: 0;
}

canvas {
  max-height: calc(100vh - 240px);
  min-height: 200px;
  cursor: crosshair;
}

.picture {
  position: relative;
}

.refusal {
  position: absolute;
  inset: 6px 6px auto;
  width: fit-content;
  margin-inline: auto;
  padding: 5px 12px;
  border-radius: 8px;
  background: var(--danger-wash);
  box-shadow: var(--shadow);
  pointer-events: none;
}

.told {
  font-size: 17px;
}

.title {
  flex: 1;
  min-width: 120px;
}

.ships,
.acts {
  gap: 4px;
}

.acts .button {
  flex: 1;
  padding-inline: 4px;
}

.foot {
  position: sticky;
  bottom: -12px;
  margin-bottom: -8px;
  padding-block: 8px;
  border-top: 1px solid var(--rule);
  background: var(--card);
}

.foot .fault {
  flex-basis: 100%;
}

/* A field that takes the focus must not lie under the foot. */
ol :deep(:is(input, select, button)) {
  scroll-margin-bottom: 64px;
}

.ship {
  padding: 3px 6px;
}

@container lab (max-width: 900px) {
  .editor {
    grid-template-columns: minmax(0, 1fr) 350px;
  }

  .told {
    font-size: 15px;
  }
}

@media (max-width: 700px), (max-width: 900px) and (orientation: portrait) {
  .editor {
    grid-template-columns: minmax(0, 1fr);
  }

  .chart {
    position: relative;
  }
}

/* Here the whole page scrolls, and has no padding for the foot to reach into. */
@media (max-width: 600px), (max-height: 500px) {
  .foot {
    bottom: 0;
  }

  .chart {
    padding-inline: 8px;
  }

  .chart > .soft {
    font-size: 13px;
  }
}

@media (max-height: 500px) {
  canvas {
    max-height: 66vh;
  }
}
</style>
