<script setup lang="ts">
import { rulesSchema, SETTINGS, type Rules } from '@/voyage/model/settings';
import FlagField from '../../kit/fields/FlagField.vue';
import NumberField from '../../kit/fields/NumberField.vue';

defineProps<{ rules: Rules }>();
defineEmits<{ set: [key: keyof Rules, value: number | boolean | undefined] }>();

function rangeOf(key: keyof Rules): { min?: number; max?: number } {
  const schema = rulesSchema.shape[key].unwrap();
  return 'minValue' in schema ? { min: schema.minValue ?? 0, max: schema.maxValue ?? 0 } : {};
}
</script>

<template>
  <div class="groups">
    <fieldset v-for="{ heading, settings } in SETTINGS" :key="heading">
      <legend>{{ heading }}</legend>
      <template v-for="{ key, title } in settings" :key>
        <FlagField
          v-if="typeof rules[key] === 'boolean'"
          :label="title"
          :model-value="Boolean(rules[key])"
          @update:model-value="$emit('set', key, $event)"
        />
        <NumberField
          v-else
          lazy
          :label="title"
          v-bind="rangeOf(key)"
          :model-value="Number(rules[key])"
          @update:model-value="$emit('set', key, $event)"
        />
      </template>
    </fieldset>
  </div>
</template>

<style scoped>
.groups {
  columns: 340px;
  column-gap: 36px;
}

fieldset {
  padding-bottom: 14px;
  break-inside: avoid;
}

legend {
  font: 18px var(--titles);
}

.groups .field:not(.flag) {
  grid-template-columns: minmax(0, 1fr) 84px;
  align-items: center;
  gap: 0 8px;
  margin: 3px 0;
}
</style>
