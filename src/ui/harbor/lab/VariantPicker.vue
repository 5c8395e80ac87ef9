<script setup lang="ts">
import { FolderOpen, Pin } from '@lucide/vue';
import { computedAsync } from '@vueuse/core';
import { computed } from 'vue';
import type { Scenario } from '@/harbor/scenario/schema';
import { playableDrafts } from '../drafts/draft';
import { useOpenFile } from '../../library/useOpenFile';
import { bundledScenario, OFFERED } from '../game/bundled';
import { useNotebook, type Variant } from './notebook';
import { dicedVariant } from './variants';

const props = defineProps<{ scenario: Scenario }>();
const variant = defineModel<Variant | undefined>();

const isSame = (a: Scenario, b: Scenario): boolean => JSON.stringify(a) === JSON.stringify(b);

const notebook = useNotebook();
const bundled = OFFERED.map(bundledScenario).map((one) => ({ label: one.name, scenario: one }));
const drafts = computedAsync(async () => {
  const { scenario: own } = props;
  const others = (await playableDrafts()).filter(({ scenario }) => !isSame(scenario, own));
  return others.map(({ name, scenario }, place) => ({ label: `${name} (draft ${place + 1})`, scenario }));
}, []);
const offered = computed(() => {
  const all = [...notebook.kept, ...drafts.value, dicedVariant(props.scenario) ?? [], ...bundled].flat();
  return variant.value && !all.some(({ label }) => label === variant.value?.label) ? [variant.value, ...all] : all;
});
const chosen = computed({
  get: () => variant.value?.label ?? '',
  set: (label) => (variant.value = offered.value.find((one) => one.label === label)),
});
const isKept = computed(() => notebook.kept.some((one) => isSame(one.scenario, props.scenario)));
const open = useOpenFile({ scenario: ({ scenario, name }) => (variant.value = notebook.keep(scenario, name)) });
</script>

<template>
  <div class="row">
    <label class="row">
      Compare with
      <select v-model="chosen">
        <option value="">Nothing</option>
        <option v-for="({ label }, place) in offered" :key="place" :value="label">{{ label }}</option>
      </select>
    </label>
    <button class="button quiet" title="Compare with a file" aria-label="Compare with a file" @click="open">
      <FolderOpen />
    </button>
    <button
      class="button quiet"
      title="Keep this version, to compare later ones with"
      :disabled="isKept"
      @click="notebook.keep(scenario, 'kept')"
    >
      <Pin /> <span class="spare">{{ isKept ? 'Kept' : 'Keep' }}</span>
    </button>
  </div>
</template>

<style scoped>
select {
  max-width: 260px;
  text-overflow: ellipsis;
}
</style>
