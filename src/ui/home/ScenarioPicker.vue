<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { shallowRef } from 'vue';
import { readScenario } from '@/harbor/scenario/read';
import { LIMITS, type Scenario } from '@/harbor/scenario/schema';
import { faultText, FileRefusal, type Fault } from '@/kernel/reading/fault';
import { counted } from '@/kernel/words';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { bytesOf } from '@/platform/files';
import { bundledScenario, GUIDED_GAME, SIMONS_HARBOR } from './scenarios';

const chosen = defineModel<Scenario>({ required: true });
const keys = [...BUNDLED_SCENARIOS.keys()].filter((key) => key !== GUIDED_GAME);
const scenarios = shallowRef(keys.map((key) => (key === SIMONS_HARBOR ? chosen.value : bundledScenario(key))));
const told = shallowRef<{ file: string; faults: Fault[]; warnings: Fault[] } | null>(null);

function forces({ sides, units, clock }: Scenario): string {
  const [first, second] = sides.map(
    ({ id }) => units.filter((unit) => unit.side === id && unit.kind === 'warship').length,
  );
  const forts = units.filter((unit) => unit.kind === 'fort').length;
  return `${counted(first ?? 0, 'warship')} against ${second} · ${counted(forts, 'fort')} · ${counted(clock.bounds, 'bound')}`;
}

const picker = useFileDialog({ accept: '.json,.jsonc,.txt,application/json', multiple: false, reset: true });
picker.onChange(async (files) => {
  const file = files?.[0];
  if (!file) return;
  try {
    const { scenario, warnings } = readScenario(await bytesOf(file, LIMITS.bytes));
    scenarios.value = [...scenarios.value, scenario];
    chosen.value = scenario;
    told.value = { file: file.name, faults: [], warnings };
  } catch (thrown) {
    const { faults, warnings } =
      thrown instanceof FileRefusal ? thrown : new FileRefusal([{ message: String(thrown) }]);
    told.value = { file: file.name, faults, warnings };
  }
});
</script>

<template>
  <fieldset class="stack">
    <legend class="unseen">Scenario</legend>
    <label v-for="(scenario, place) in scenarios" :key="place" :class="{ chosen: scenario === chosen }">
      <input type="radio" name="scenario" :checked="scenario === chosen" @change="chosen = scenario" />
      <span class="name">{{ scenario.name }}</span>
      <small class="soft">{{ forces(scenario) }}</small>
    </label>
    <button type="button" class="button" @click="picker.open()"><FolderOpen /> Open a scenario file</button>
    <div v-if="told && told.faults.length + told.warnings.length > 0" class="told" role="alert" tabindex="0">
      <b>{{ told.file }} {{ told.faults.length > 0 ? 'cannot be played' : 'can be played, with warnings' }}</b>
      <p v-for="(fault, place) in told.faults" :key="place" class="fault">{{ faultText(fault) }}</p>
      <p v-for="(warning, place) in told.warnings" :key="place">Warning: {{ faultText(warning) }}</p>
    </div>
  </fieldset>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: 28px 1fr;
  align-items: center;
  justify-items: start;
  padding: 8px 12px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
  cursor: pointer;
}

label.chosen {
  border-color: var(--ink-soft);
  background: var(--lit);
}

input {
  grid-row: span 2;
}

.name {
  max-width: 100%;
  font-size: 20px;
}

.told {
  display: grid;
  gap: 4px;
  max-height: 220px;
  padding: 8px 10px;
  overflow-y: auto;
  border-radius: 6px;
  background: var(--danger-wash);
  font-size: 14px;
  overflow-wrap: anywhere;
}
</style>
