<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Column } from '@/harbor/model/columns';
import { exitsFor } from '@/harbor/model/optional-exits';
import { speedOf } from '@/harbor/model/sheet';
import { isShip } from '@/harbor/model/units';
import type { UnitView, View } from '@/harbor/sequence/view';
import { inSentence } from '@/kernel/words';
import NumberInput from '../../kit/fields/NumberInput.vue';
import { usePreferences } from '../../kit/preferences';
import { knownFieldsAgainst } from '../game/umpiring';
import { useOpenGame } from '../game/open-game';
import DataSheet from '../sheets/DataSheet.vue';
import UnitBadge from '../sheets/UnitBadge.vue';

/** The rulings that can be made on one unit. `showSheet` is for when the wall's boxes cannot be hit. */
const props = defineProps<{ view: View; unit: UnitView; showSheet: boolean; rule: (line: string) => boolean }>();
defineEmits<{ box: [unit: UnitView, column: Column, row: number] }>();
const [game, preferences] = [useOpenGame(), usePreferences()];
const field = ref<number | undefined>(1);

const rulings = computed(() => {
  const { unit } = props;
  const [active, town] = [unit.status === 'active', unit.kind === 'town'];
  const afloat = active && isShip(unit);
  const offers: [boolean, string, string][] = [
    [town, 'Add a hit', 'mark'],
    [town && unit.hits > 0, 'Take a hit off', 'clear'],
    [!town && active, unit.burning ? 'Put the fire out' : 'Light a fire', unit.burning ? 'out' : 'fire'],
    [!town && active, isShip(unit) ? 'Sink her' : 'Silence it', 'sink'],
    [['sunk', 'silenced'].includes(unit.status), isShip(unit) ? 'Refloat her' : 'Man it again', 'refloat'],
    [unit.status === 'struck', 'Raise her flag again', 'refloat'],
    [unit.status === 'left', 'Bring her back', 'refloat'],
    [unit.status === 'waiting', 'Arrives now', 'arrive'],
    [
      afloat && !unit.berthed,
      unit.anchored ? 'Weigh anchor' : 'Anchored or aground',
      unit.anchored ? 'weigh' : 'anchor',
    ],
    [unit.berthed && active, 'Free her to move', 'free'],
    [unit.hidden, 'Reveal it', 'reveal'],
  ];
  const fields = afloat ? knownFieldsAgainst(game, unit, props.view.viewer) : [];
  const hasBatteries = unit.kind === 'fort' && !unit.listsGuns && !(unit.masked && props.view.rulesVersion > 1);
  const unhurt = hasBatteries && unit.marks.every((marked) => marked === 0);
  return [
    ...offers.flatMap(([offered, label, word]) => (offered ? [{ label, line: `/${word} ${unit.id}` }] : [])),
    ...fields.map(({ number, name }) => ({
      label: `Moved in ${inSentence(name)}`,
      line: `/mine ${unit.id} ${number}`,
    })),
    ...(afloat ? exitsFor(props.view, unit) : []).map(({ name, edge }) => ({
      label: `Leaves by ${name}`,
      line: `/leave ${unit.id} ${edge}`,
    })),
    ...(unhurt ? [1, 2, 3] : []).map((count) => ({
      label: `Batteries: ${count}`,
      line: `/batteries ${unit.id} ${count}`,
    })),
  ];
});
</script>

<template>
  <div class="stack">
    <div v-if="showSheet" class="enlarged">
      <DataSheet
        :unit
        :speed="speedOf(unit, view.rules)"
        :measure="preferences.measure"
        size="large"
        editable
        @box="(column, row) => $emit('box', unit, column, row)"
      />
    </div>
    <p v-else class="row">
      <UnitBadge :id="unit.id" :side="unit.side" /><b class="name">{{ unit.name }}</b>
    </p>
    <div class="row">
      <button v-for="{ label, line } in rulings" :key="line" class="button" @click="rule(line)">
        {{ label }}
      </button>
    </div>
    <!-- Offered in every battle, so that it tells nothing of what has been laid. -->
    <div v-if="isShip(unit) && unit.status === 'active'" class="row">
      <button class="button" :disabled="!field" @click="rule(`/mine ${unit.id} ${field}`)">
        Moved in minefield <span class="unseen">{{ field }}</span>
      </button>
      <NumberInput v-model="field" class="number" :min="1" whole aria-label="The minefield's number" />
    </div>
  </div>
</template>

<style scoped>
p .name {
  font-size: 18px;
  font-weight: 400;
}

.row {
  gap: 4px;
}

.button {
  padding: 0 8px;
}

input.number {
  width: 3.5em;
}

.enlarged {
  max-width: 380px;
}
</style>
