<script setup lang="ts">
import { computed, ref } from 'vue';
import { SIDES } from '@/harbor/model/units';
import type { Column } from '@/harbor/model/columns';
import type { UnitView, View } from '@/harbor/sequence/view';
import { PLAIN_CARDS } from '@/harbor/model/cards';
import { shipClassesOf } from '@/harbor/umpire/line/add';
import { nameWord } from '@/harbor/umpire/line/words';
import { sideWord } from '@/harbor/umpire/line/write';
import { signed } from '@/kernel/words';
import { useOpenGame } from '../game/open-game';
import NumberInput from '../../kit/fields/NumberInput.vue';
import FreeHand from './FreeHand.vue';
import RuleChanger from './RuleChanger.vue';
import UnitRulings from './UnitRulings.vue';

/** Each control gives the ruling that could have been typed. */
const props = defineProps<{
  view: View;
  unit: UnitView | undefined;
  showSheet: boolean;
  rule: (line: string) => boolean;
}>();
defineEmits<{ box: [unit: UnitView, column: Column, row: number] }>();
const reason = defineModel<string>('reason', { required: true });
const game = useOpenGame();
const [points, newName, newKind] = [ref<number | undefined>(1), ref(''), ref('')];

const wordFor = (side: 0 | 1): string => sideWord(props.view.sides[side].id);

const SHIPS = ['1', '2', '3', '1 ram', '2 ram', '3 ram', 'merchantman'];
const newShips = [
  ...SHIPS.map((id) => ({ id, name: id === 'merchantman' ? id : `Type-${id}` })),
  ...shipClassesOf(game.match.game.scenario).map(({ id, name }) => ({ id: sideWord(id), name })),
];
const cards = computed(() => [...PLAIN_CARDS, ...(props.view.rules.cards ?? []).map(({ name }) => name)]);

function addShip(): void {
  // In quotes, no word of her name is taken for part of the ruling.
  if (props.rule(`/add ${newKind.value} "${newName.value.replaceAll(';', ',')}"`)) newKind.value = newName.value = '';
}
</script>

<template>
  <section class="stack rulings" aria-label="Rulings">
    <input v-model="reason" type="text" aria-label="Reason" placeholder="Reason for the log (optional)" />
    <UnitRulings v-if="unit" :view :unit :show-sheet :rule @box="(...box) => $emit('box', ...box)" />
    <p v-else class="soft">
      {{ showSheet ? 'Tap a unit to mark its boxes,' : "Tap any box to mark or clear it, or a sheet's name to" }} light
      a fire, sink or refloat.
    </p>
    <FreeHand :view :unit :rule />
    <dl>
      <dt>Next volley</dt>
      <dd class="row">
        <button
          v-for="by in [-2, -1, 0, 1, 2]"
          :key="by"
          class="button"
          :aria-pressed="view.modifier === by"
          @click="rule(`/mod ${by}`)"
        >
          {{ by === 0 ? '0' : signed(by) }}
        </button>
      </dd>
      <dt>Card</dt>
      <dd class="row">
        <button
          v-for="card in cards"
          :key="card"
          class="button"
          :disabled="view.phase !== 'fire'"
          :aria-pressed="view.card === card"
          :aria-label="`Change the card to ${card}`"
          @click="rule(`/card ${nameWord(card)}`)"
        >
          <span class="card-name">{{ card }}</span>
        </button>
      </dd>
      <dt>Bound</dt>
      <dd class="row">
        <button class="button" :disabled="view.bound === 1" @click="rule(`/bound ${view.bound - 1}`)">Earlier</button>
        <button class="button" @click="rule(`/bound ${view.bound + 1}`)">Later</button>
        <button class="button" @click="rule(`/last ${view.clock.bounds + 1}`)">Add one</button>
      </dd>
      <dt>Points</dt>
      <dd class="row">
        <NumberInput v-model="points" class="number" aria-label="Points to give; negative to take" />
        <button
          v-for="side in SIDES"
          :key="side"
          class="button"
          :disabled="points === undefined"
          :aria-label="`Give them to ${view.sides[side].name}`"
          @click="rule(`/points ${wordFor(side)} ${points}`)"
        >
          <span class="name side">{{ view.sides[side].name }}</span>
        </button>
      </dd>
      <dt>New ship</dt>
      <dd class="pair">
        <input v-model="newName" type="text" aria-label="The new ship's name" placeholder="Name" />
        <select v-model="newKind" aria-label="Add a ship">
          <option value="">Side and Type…</option>
          <optgroup v-for="side in SIDES" :key="side" :label="view.sides[side].name">
            <option v-for="{ id, name } in newShips" :key="id" :value="`${wordFor(side)} ${id}`">{{ name }}</option>
          </optgroup>
        </select>
        <button class="button" :disabled="!newKind" @click="addShip">Add her</button>
      </dd>
      <dt>Rule</dt>
      <dd><RuleChanger :rules="view.rules" :version="view.rulesVersion" @rule="rule" /></dd>
    </dl>
  </section>
</template>

<style scoped>
.rulings {
  font-size: 14px;
}

dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px 8px;
  padding-top: 8px;
  border-top: 1px solid var(--rule);
}

dt {
  line-height: 32px;
}

.row {
  gap: 4px;
}

.button {
  padding: 0 8px;
}

.card-name {
  max-width: 12em;
  overflow: hidden;
  text-overflow: ellipsis;
}

.side {
  max-width: 6em;
}

input.number {
  width: 3.5em;
}

.pair {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 4px;
}

.pair input {
  grid-column: 1 / -1;
}
</style>
