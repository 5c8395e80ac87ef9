<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { battleName, corrected, overruling } from '@/harbor/campaign/corrections';
import type { Eve } from '@/harbor/campaign/refit';
import type { ShipOutcome, Result } from '@/harbor/campaign/result';
import type { Ship } from '@/harbor/campaign/ships';
import { conclude, type Engagement } from '@/harbor/campaign/war';
import { consequencesText, victoryText } from '@/harbor/campaign/words';
import type { Column } from '@/harbor/model/columns';
import { SIDES } from '@/harbor/model/units';
import ChoiceField from '../../kit/fields/ChoiceField.vue';
import NumberField from '../../kit/fields/NumberField.vue';
import ShipRow from './ShipRow.vue';
import { useWar } from './useWar';

/** Corrects the result of the battle at `place`, or gives one to the battle that is under way. */
const { place } = defineProps<{ place: number }>();
const emit = defineEmits<{ close: [] }>();

const FATES = [
  ['afloat', 'Afloat'],
  ['sunk', 'Sunk'],
  ['taken', 'Taken'],
] as const;

const { game, war, standing, gameOf } = useWar();
const { campaign } = war.value;
const engagement = war.value.engagements[place] as Engagement;
const { fleet } = (standing.value.chapters[place]?.eve ?? standing.value.eve) as Eve;
const ships = engagement.ships.map(({ id, name }) => ({ ...(fleet.find((ship) => ship.name === name) as Ship), id }));
const winners = ([0, 1, 'draw'] as const).map((winner) => [winner, victoryText(campaign, winner)] as const);

const result = shallowRef<Result>(
  engagement.result ?? {
    winner: 'draw',
    score: [0, 0],
    ships: ships.map(({ damage }) => ({ fate: 'afloat', damage, hits: 0, sank: [] })),
  },
);
const change = (changes: Partial<Result>): void => void (result.value = { ...result.value, ...changes });
const outcomeAt = (index: number): ShipOutcome => result.value.ships[index] as ShipOutcome;
const changeShip = (index: number, changes: Partial<ShipOutcome>): void =>
  change({ ships: result.value.ships.with(index, { ...outcomeAt(index), ...changes }) });

function tapBox(index: number, column: Column, row: number): void {
  const { damage } = outcomeAt(index);
  changeShip(index, { damage: { ...damage, [column]: row < (damage[column] ?? 0) ? row : row + 1 } });
}

/** Nobody is credited with a ship that did not sink. */
const consistent = computed(() => {
  const afloat = ships.filter((_, index) => outcomeAt(index).fate !== 'sunk').map(({ name }) => name);
  const outcomes = result.value.ships.map((one) => ({
    ...one,
    sank: one.sank.filter((name) => !afloat.includes(name)),
  }));
  return { ...result.value, ships: outcomes };
});
const correction = computed(() => engagement.result && corrected(war.value, place, consistent.value, true));

function save(): void {
  game.replace(
    correction.value?.war ?? overruling(conclude(war.value, consistent.value), place, gameOf(engagement)?.result),
  );
  emit('close');
}
</script>

<template>
  <form class="stack result-form" aria-label="The result" @submit.prevent="save">
    <h2>The result of {{ battleName(war, engagement) }}</h2>
    <div class="fields">
      <ChoiceField
        class="double"
        label="Result"
        :choices="winners"
        :model-value="result.winner"
        @update:model-value="(winner) => change({ winner, conceded: undefined })"
      />
      <NumberField
        v-for="side in SIDES"
        :key="side"
        :label="`${campaign.sides[side].name}'s score`"
        decimal
        :min="-1_000_000"
        :model-value="result.score[side]"
        @update:model-value="(score = 0) => change({ score: result.score.with(side, score) as Result['score'] })"
      />
    </div>
    <p class="soft">Tap the boxes to show each ship's damage at the end of the battle.</p>
    <ul class="stack plain">
      <ShipRow
        v-for="(ship, index) in ships"
        :key="ship.name"
        :ship="{ ...ship, damage: outcomeAt(index).damage }"
        editable
        @box="(column, row) => tapBox(index, column, row)"
      >
        <ChoiceField
          :label="`The fate of ${ship.name}`"
          bare
          :choices="FATES"
          :model-value="outcomeAt(index).fate"
          @update:model-value="(fate) => changeShip(index, { fate })"
        />
        <NumberField
          class="hits"
          :label="`Hits made by ${ship.name}`"
          bare
          :max="9999"
          :model-value="outcomeAt(index).hits"
          @update:model-value="(hits = 0) => changeShip(index, { hits })"
        />
        <span aria-hidden="true">hits</span>
      </ShipRow>
    </ul>
    <footer class="row">
      <p role="status">{{ correction && result !== engagement.result ? consequencesText(war, correction) : '' }}</p>
      <button type="button" class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="result === engagement.result">Record this result</button>
    </footer>
  </form>
</template>

<style scoped>
.result-form {
  container-type: inline-size;
}

h2 {
  font-size: 24px;
}

.fields {
  --least: 130px;
}

.hits {
  width: 3.6em;
}

footer {
  position: sticky;
  bottom: 0;
  justify-content: end;
  padding: 8px 0;
  border-top: 1px solid var(--rule);
  background: var(--paper);
}

footer p {
  flex: 1 1 18em;
  font-size: 14px;
}

@container (max-width: 560px) {
  footer p {
    flex-basis: 100%;
  }
}
</style>
