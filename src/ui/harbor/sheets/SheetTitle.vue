<script setup lang="ts">
import { computed } from 'vue';
import { className, simonsType } from '@/harbor/model/names';
import type { UnitView } from '@/harbor/sequence/view';
import type { SheetSize } from './sheet-size';
import UnitBadge from './UnitBadge.vue';
import UnitSilhouette from './UnitSilhouette.vue';

/** The head of a data sheet: who she is, and what. The slot follows her name. */
const props = defineProps<{ unit: UnitView; size: SheetSize; name: string; about: string; pictured: boolean }>();

/** A name of more letters than this is set smaller. */
const LONG_NAME = 17;
const kind = computed(() => {
  const { unit, size } = props;
  if (size === 'large') return className(unit) === unit.name ? '' : className(unit);
  if (size !== 'medium') return '';
  const type = unit.className === undefined && simonsType(unit);
  return [type && `T${type}`, unit.ram && 'ram'].filter(Boolean).join(' ');
});
</script>

<template>
  <div class="title" :title="about">
    <UnitBadge :id="unit.id" :side="unit.side" />
    <span class="name" :class="{ long: name.length > LONG_NAME }">{{ name }}</span>
    <slot />
    <span v-if="pictured" class="picture"><UnitSilhouette :unit /></span>
    <span v-if="kind" class="kind" :class="{ own: unit.className }">{{ kind }}</span>
  </div>
</template>

<style scoped>
.title {
  display: flex;
  align-items: center;
  gap: 0.25em;
  min-width: 0;
  line-height: 1.2;
  white-space: nowrap;
}

.name {
  font-size: 1.12em;
}

.large .name {
  font-size: 1.3em;
}

/* Paper has no tooltip to give the rest. */
.large .name.long {
  max-height: 2em;
  font-size: 1.05em;
  line-height: 1;
  white-space: normal;
}

/* Her silhouette takes the room that the words leave, and is left out if that is too little to know her by. */
.picture {
  display: flex;
  flex: 1 1 0;
  justify-content: end;
  min-width: 0;
  height: 1.45em;
  margin-left: -0.25em;
  container-type: inline-size;
}

.silhouette {
  width: min(100% - 0.25em, 4em);
  height: 100%;
}

@container (max-width: 2em) {
  .silhouette {
    display: none;
  }
}

.kind {
  margin-left: auto;
  color: var(--ink-soft);
  font-size: 0.86em;
}

.large .kind.own {
  max-width: 30%;
  overflow: hidden;
  line-height: 1;
  text-align: right;
  white-space: normal;
}
</style>
