<script setup lang="ts">
import { Dices, Download, Play, Square } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { USUAL_GAMES } from '@/harbor/balance/balance';
import type { GameNumber } from '@/harbor/balance/exhibits';
import { CAVEAT } from '@/harbor/balance/words';
import type { Scenario } from '@/harbor/scenario/schema';
import { download, fileNameFor } from '@/platform/files';
import type { Lab } from '@/platform/lab';
import { freshSeed } from '@/platform/seed';
import FortRolls from './FortRolls.vue';
import MarginChart from './MarginChart.vue';
import { useNotebook, type Variant } from './notebook';
import ObjectiveTable from './ObjectiveTable.vue';
import PlanTable from './PlanTable.vue';
import PointSources from './PointSources.vue';
import TrackChart from './TrackChart.vue';
import UnitTable from './UnitTable.vue';
import type { Measurement, MeterReading } from './useMeasurement';
import VariantPicker from './VariantPicker.vue';
import { dicedVariant } from './variants';
import VerdictCard from './VerdictCard.vue';

const props = defineProps<{ scenario: Scenario; lab: Lab; measurements: Measurement[] }>();
const emit = defineEmits<{ run: []; stop: []; watch: [reading: MeterReading, game: GameNumber, title: string] }>();
const variant = defineModel<Variant | undefined>('variant');

const GAMES = [1000, USUAL_GAMES, 25_000, 100_000];
/** A table with more columns than this takes the whole width. */
const NARROW_TABLE = 6;
const notebook = useNotebook();

// A comparison lays the page out anew, and its verdict is at the top.
const sheet = useTemplateRef('sheet');
watch(variant, () => sheet.value?.scrollTo(0, 0), { flush: 'post' });

/** Side by side, neither is shown until both can be, so that each keeps its column. */
const readings = computed(() => {
  const all = props.measurements.flatMap(({ reading }) => reading.value ?? []);
  return all.length === props.measurements.length ? all : all.slice(0, props.measurements[0]?.reading.value ? 1 : 0);
});
const balances = computed(() => readings.value.map(({ balance }) => balance));
const isRunning = computed(() => props.measurements.some((one) => one.isRunning.value));
const isStale = computed(() => props.measurements.some((one) => one.isStale.value));
const done = computed(
  () => props.measurements.reduce((sum, one) => sum + one.done.value, 0) / props.measurements.length,
);
const faults = computed(() => props.measurements.map((one) => one.fault.value).filter(Boolean));
const labels = computed(() => [props.scenario.name, variant.value?.label ?? '']);
const stage = computed(() => {
  if (isRunning.value) return { status: 'Playing…', action: 'Stop', icon: Square, act: () => emit('stop') };
  if (done.value < 1) return { status: 'Stopped early', action: 'Start again', icon: Play, act: () => emit('run') };
  return { status: 'Finished', action: 'Fresh dice', icon: Dices, act: () => (notebook.seed = freshSeed()) };
});

async function exportCsv(): Promise<void> {
  const named = balances.value.map((balance, place) => ({ ...balance, scenario: labels.value[place] ?? '' }));
  const { csvOf } = await import('./csv');
  download(fileNameFor(props.scenario.name, '-balance.csv'), csvOf(named), 'text/csv');
}
</script>

<template>
  <div class="lab-view">
    <div class="lab-tools row">
      <select v-model="notebook.games" aria-label="Games">
        <option v-for="count in GAMES" :key="count" :value="count">{{ count.toLocaleString('en') }} games</option>
      </select>
      <label class="row" title="The same seed rolls the same dice"
        >Seed <input v-model.lazy.trim="notebook.seed" type="text"
      /></label>
      <VariantPicker v-model="variant" class="compare" :scenario />
      <span class="soft status spare" role="status">{{ stage.status }}</span>
      <button class="button stage" @click="stage.act"><component :is="stage.icon" /> {{ stage.action }}</button>
      <button
        class="button export"
        title="Save the figures for a spreadsheet"
        :disabled="readings.length === 0 || isStale"
        @click="exportCsv"
      >
        <Download /> <span class="spare">Export CSV</span>
      </button>
      <progress v-if="isRunning" :value="done" aria-label="Games played" />
    </div>
    <div
      ref="sheet"
      class="lab-sheet"
      :class="{ paired: readings.length > 1, stale: isStale }"
      role="region"
      aria-label="Findings"
      tabindex="0"
    >
      <p v-for="fault in faults" :key="fault" class="fault whole" role="alert">{{ fault }}</p>
      <p v-if="readings.length === 0" class="soft whole waiting">
        {{ isRunning ? 'The captains are playing their first games.' : 'No games have been played.' }}
      </p>
      <p v-for="(label, place) in readings.length > 1 ? labels : []" :key="place" class="name label" :title="label">
        {{ label }}
      </p>
      <VerdictCard
        v-for="(balance, place) in balances"
        :key="place"
        :data-variant="labels[place]"
        :class="{ whole: readings.length === 1 }"
        :balance
        :against="place > 0 ? balances[0] : undefined"
      />
      <PlanTable
        v-for="(reading, place) in readings"
        :key="place"
        :data-variant="labels[place]"
        :class="readings.length === 1 && (reading.balance.table[0]?.length ?? 0) > NARROW_TABLE ? 'whole' : 'tall'"
        :balance="reading.balance"
        @watch="(game, title) => emit('watch', reading, game, title)"
      />
      <MarginChart
        v-for="(balance, place) in balances"
        :key="place"
        :data-variant="labels[place]"
        :balance
        :peers="balances"
      />
      <PointSources
        v-for="(balance, place) in balances"
        :key="place"
        :data-variant="labels[place]"
        :balance
        :peers="balances"
      />
      <TrackChart
        v-for="(reading, place) in readings"
        :key="place"
        :data-variant="labels[place]"
        :reading
        :lab
        :settled="!isRunning"
      />
      <UnitTable
        v-for="(balance, place) in balances"
        :key="place"
        :data-variant="labels[place]"
        class="tall"
        :balance
      />
      <template v-if="balances.some(({ objectives }) => objectives)">
        <ObjectiveTable v-for="(balance, place) in balances" :key="place" :data-variant="labels[place]" :balance />
      </template>
      <FortRolls
        v-for="(reading, place) in readings"
        :key="place"
        :data-variant="labels[place]"
        :reading
        :can-dice="place === 0 && dicedVariant(scenario) !== undefined"
        @dice="variant = dicedVariant(scenario)"
      />
      <p class="lab-note whole">{{ CAVEAT }}</p>
    </div>
  </div>
</template>

<style scoped>
input {
  width: 64px;
}

.status {
  margin-left: auto;
}

.lab-sheet {
  grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
}

.paired {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.label {
  position: sticky;
  top: -12px;
  z-index: 1;
  margin-bottom: -6px;
  padding: 4px 14px;
  border-radius: 6px;
  background: var(--desk);
  color: var(--on-desk);
  font-size: 18px;
}

.whole {
  grid-column: 1 / -1;
}

.lab-sheet:not(.paired) .tall {
  grid-row: span 2;
}

.stale .lab-card {
  opacity: 0.5;
}

.waiting {
  padding: 18vh 0;
  font: italic 22px var(--names);
  text-align: center;
}

@container lab (max-width: 1240px) {
  .lab-tools {
    column-gap: 9px;
  }

  .compare :deep(select) {
    max-width: 110px;
  }
}

@media (max-width: 900px) {
  .stage {
    margin-left: auto;
  }
}

@container lab (max-width: 600px) {
  .lab-tools {
    column-gap: 6px;
    font-size: 14px;
  }

  input {
    width: 44px;
  }

  .compare,
  .export {
    order: 1;
  }

  .export {
    margin-left: auto;
  }
}

@container lab (max-width: 860px) {
  .lab-sheet {
    grid-template-columns: minmax(0, 1fr);
  }

  /* With no columns to tell them apart, each card names its variant. */
  .label {
    display: none;
  }

  .paired .lab-card::before {
    content: attr(data-variant);
    flex: none;
    overflow: hidden;
    color: var(--ink-soft);
    font: italic 16px var(--names);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
