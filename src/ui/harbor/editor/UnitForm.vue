<script setup lang="ts">
import { computed } from 'vue';
import { unitRenamed } from '@/harbor/design/references';
import { reclassed, rekinded } from '@/harbor/design/units';
import { designOf } from '@/harbor/model/ruleset';
import type { Design, ScenarioUnit } from '@/harbor/model/unit-keys';
import type { Kind } from '@/harbor/model/values';
import type { Edit } from '@/kernel/reading/edit';
import FoldOut from '../../kit/fields/FoldOut.vue';
import { usePreferences } from '../../kit/preferences';
import { aboutUnit, optionalUnitFields, SINGULAR, unitFields, type Field } from './fields';
import FormFields from './FormFields.vue';
import SheetForm from './SheetForm.vue';
import { useWorkbench } from './workbench';

/** `places` are those of the selected units in the file. */
const { places, exposed } = defineProps<{ places: number[]; exposed: readonly (number | undefined)[] }>();
const [bench, preferences] = [useWorkbench(), usePreferences()];
const { sketch, ruleset } = bench;

const holders = computed(() => places.map((index) => ['units', index]));
const units = computed(() => places.flatMap((index) => sketch.value.units[index] ?? []));
const lone = computed(() => (places.length === 1 ? places[0] : undefined));

/** Those that every selected unit has. */
function shared(fieldsOf: (unit: ScenarioUnit, design: Design) => Field[]): Field[] {
  const forms = units.value.map((unit) => fieldsOf(unit, designOf(unit, ruleset.value)));
  const isInAll = ({ label }: Field): boolean => forms.every((form) => form.some((one) => one.label === label));
  return (forms[0] ?? []).filter(
    (one) => isInAll(one) && (places.length === 1 || !SINGULAR.includes(String(one.key[0]))),
  );
}
const fields = computed(() => shared((unit, design) => unitFields(sketch.value, unit, design)));
const optional = computed(() => shared(optionalUnitFields));
const inUse = computed(() => {
  const designs = units.value.map((unit) => designOf(unit, ruleset.value));
  const used = optional.value.filter(({ key }) => designs.some((design) => design[key[0] as keyof Design]));
  return used.map(({ label }) => label.toLowerCase()).join(', ');
});
const about = computed(() => {
  const [unit, bound = Infinity] = [sketch.value.units[lone.value ?? -1], exposed[lone.value ?? -1]];
  const peril = bound < Infinity ? ` The enemy can first fire on it in bound ${bound}.` : '';
  return unit && aboutUnit(unit, sketch.value, preferences.measure) + peril;
});

const special: Record<string, (value: unknown) => Edit[]> = {
  id: (id) => unitRenamed(bench.valueAt([]), lone.value ?? 0, String(id ?? '')),
  kind: (kind) => places.flatMap((index) => rekinded(sketch.value, index, kind as Kind)),
  class: (key) => places.flatMap((index) => reclassed(sketch.value, index, key as string | undefined)),
};
</script>

<template>
  <FormFields :fields :holders :special />
  <p v-if="about" class="soft">{{ about }}</p>
  <FoldOut title="Optional rules" :note="inUse"><FormFields :fields="optional" :holders /></FoldOut>
  <SheetForm v-if="lone !== undefined && units[0]" :index="lone" :given="units[0]" />
</template>

<style scoped>
p {
  font-size: 13.5px;
}
</style>
