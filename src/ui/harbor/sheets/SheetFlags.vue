<script setup lang="ts">
import { computed } from 'vue';
import { captureText, tagText } from '@/harbor/model/names';
import { isInPlay } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import type { SheetSize } from './sheet-size';
import { isShownCrippled } from './appearance';

/** Whether she is crippled or captured, and the umpire's tags. */
const props = defineProps<{ unit: UnitView; size: SheetSize }>();

const flags = computed(() => {
  const { unit, size } = props;
  const capture = captureText(unit);
  return [
    ...(isShownCrippled(unit) && isInPlay(unit)
      ? [{ text: 'crippled', title: 'She cannot move, or has no gun that works', grave: true }]
      : []),
    ...(capture ? [{ text: capture, title: 'She fights for the side that last captured her', grave: true }] : []),
    ...(unit.tags ?? []).map((tag) => ({
      text: size === 'large' ? tagText(tag) : tag.name,
      title: tagText(tag),
      grave: false,
    })),
  ];
});
</script>

<template>
  <div v-if="flags.length > 0" class="flags">
    <span v-for="({ text, title, grave }, place) in flags" :key="place" :class="{ grave }" :title>{{ text }}</span>
  </div>
</template>

<style scoped>
.flags {
  display: flex;
  flex: none;
  gap: 0.25em;
  font-size: 0.86em;
  line-height: 1.15;
  white-space: nowrap;
}

.small .flags {
  line-height: 1;
}

.large .flags {
  flex-wrap: wrap;
  white-space: normal;
}

.flags span {
  padding: 0 0.3em;
  overflow: hidden;
  border-radius: 2px;
  background: color-mix(in srgb, var(--brass) 30%, var(--card));
  text-overflow: ellipsis;
}

.flags .grave {
  background: color-mix(in srgb, var(--pencil) 14%, var(--card));
  color: var(--pencil);
  font-weight: 600;
}
</style>
