<script setup lang="ts">
import { computed } from 'vue';
import type { Column } from '@/harbor/model/columns';
import type { Measure } from '@/harbor/model/measure';
import { className, shortName } from '@/harbor/model/names';
import { isInPlay } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import { counted } from '@/kernel/words';
import DamageGrid from './DamageGrid.vue';
import { gridOf, isClose } from './grid-layout';
import type { SheetSize } from './sheet-size';
import SheetFacts from './SheetFacts.vue';
import SheetFlags from './SheetFlags.vue';
import SheetSigns from './SheetSigns.vue';
import SheetTitle from './SheetTitle.vue';
import UnitSilhouette from './UnitSilhouette.vue';
import { gunRuns, hasOwnGuns, traitsText } from './wording';

const props = defineProps<{
  unit: UnitView;
  /** In inches. */
  speed: number;
  measure: Measure;
  size: SheetSize;
  /** Her name as it has been shortened to fit. */
  name?: string | undefined;
  /** Only the head of the sheet, for a unit whose boxes no longer matter. */
  slip?: boolean;
  editable?: boolean;
  before?: readonly number[];
}>();
defineEmits<{ box: [column: Column, row: number, unit: UnitView] }>();

/** A sheet is as wide as so many columns. */
const COLUMNS = 8;
const close = computed(() => isClose(props.size));
const isSlip = computed(() => props.slip || (props.unit.kind === 'town' && props.size !== 'large'));
const columns = computed(() => {
  const { width, pitch } = gridOf(props.unit, props.size, props.editable);
  return width / pitch.wide;
});
const spare = computed(() => Math.max(0, COLUMNS - columns.value));
/** The room that her boxes leave at one side is used, so that they can have the sheet's whole depth. */
const hasMargin = computed(
  () => !isSlip.value && (close.value || (props.size === 'medium' && props.unit.kind === 'fort' && spare.value >= 3)),
);
const isPicturedBeside = computed(() => hasMargin.value && spare.value >= (props.size === 'distant' ? 2 : 3));
const areFactsBeside = computed(() => hasMargin.value && props.unit.kind === 'fort' && spare.value >= 3);
const traits = computed(() => traitsText(props.unit, props.measure));
const about = computed(() => [`${props.unit.name}, ${className(props.unit)}`, traits.value].filter(Boolean).join(': '));
</script>

<template>
  <div
    class="sheet"
    :class="[
      `side-${unit.side}`,
      size,
      unit.kind,
      `is-${unit.status}`,
      { out: !isInPlay(unit), margined: hasMargin, slip: isSlip },
    ]"
  >
    <SheetTitle
      :unit
      :size
      :name="name ?? (size === 'large' ? unit.name : shortName(unit))"
      :about
      :pictured="!isPicturedBeside && (isSlip || size !== 'distant')"
    >
      <SheetSigns v-if="!close || unit.kind === 'town'" :unit :size />
      <SheetFacts v-if="size === 'distant' && !isSlip && unit.kind !== 'fort'" :unit :speed :measure :size />
    </SheetTitle>
    <div v-if="unit.kind === 'town'" class="hits">
      {{ counted(unit.hits, 'hit') }}
    </div>
    <template v-else-if="!slip">
      <div class="body">
        <div v-if="hasMargin" class="margin" :style="{ flexGrow: unit.kind === 'fort' ? spare * 0.6 : spare }">
          <UnitSilhouette v-if="isPicturedBeside" :unit />
          <span v-if="close && isInPlay(unit)" class="signs"><SheetSigns :unit :size /></span>
          <SheetFacts v-if="size !== 'small' && areFactsBeside" :unit :speed :measure :size />
        </div>
        <DamageGrid
          :style="hasMargin ? { flexGrow: columns } : undefined"
          :unit
          :size
          :editable
          :before
          @box="(column, row) => $emit('box', column, row, unit)"
        />
      </div>
      <SheetFacts v-if="!close && !areFactsBeside" :unit :speed :measure :size />
    </template>
    <div v-if="traits && size === 'large'" class="traits">{{ traits }}</div>
    <div v-if="size === 'large' && hasOwnGuns(unit)" class="armament">
      <span v-for="{ numbers, text } in gunRuns(unit)" :key="numbers"
        ><b>{{ numbers }}:</b> {{ text }}</span
      >
    </div>
    <SheetFlags v-if="!slip" :unit :size />
    <span v-if="!isInPlay(unit)" class="stamp">{{ unit.status === 'left' ? 'got away' : unit.status }}</span>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.1em;
  height: 100%;
  padding: 0.25em 0.35em;
  border: 1px solid var(--rule);
  border-top: 2px solid var(--side);
  border-radius: 3px;
  background: var(--sheet, var(--card));
}

.small {
  gap: 0;
  padding: 0.15em 0.25em;
  font-size: 0.8em;
}

.medium {
  font-size: 0.93em;
}

.large {
  gap: 0.3em;
  padding: 0.45em 0.6em;
}

.distant {
  padding: 0.1em 0.3em 0.2em;
  border-top-width: 0.16em;
}

.body {
  display: contents;
}

.margined .body {
  display: flex;
  flex: 1 1 auto;
  min-height: 0;
}

.margin {
  display: flex;
  flex-direction: column;
  flex-basis: 0;
  align-items: center;
  justify-content: space-evenly;
  min-height: 0;
}

.signs {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3em;
}

.signs:empty {
  display: none;
}

.slip {
  flex-direction: row;
  align-items: center;
  gap: 0.4em;
}

.slip .title {
  flex: 1;
}

.silhouette {
  width: 0;
  min-width: 92%;
  min-height: 0;
}

.grid {
  flex: 1 1 auto;
  width: 100%;
  min-height: 0;
}

.margined .grid {
  flex-basis: 0;
  width: 0;
}

.fort:not(.margined) .grid {
  aspect-ratio: 160 / 80;
}

.title .facts {
  margin-left: auto;
  font-size: 0.75em;
}

/* On a narrow sheet the last fact drops out whole, and is not cut in two. Her circles still show her guns. */
.medium > .facts {
  flex: none;
  flex-wrap: wrap;
  max-height: 1.5em;
  row-gap: 1em;
  overflow: hidden;
}

.margin .facts {
  flex-wrap: wrap;
  justify-content: center;
}

.traits {
  color: var(--ink-soft);
  font-size: 0.9em;
  line-height: 1.2;
}

.armament {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
  font-size: 0.86em;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.hits {
  margin: auto;
  font-weight: 600;
  white-space: nowrap;
}

.small.town {
  flex-wrap: wrap;
  align-content: center;
  gap: 0;
  padding-block: 0;
  line-height: 1;
}

.small.town .title {
  flex-basis: 100%;
}

.is-waiting {
  border-style: dashed;
}

.out {
  --hull: color-mix(in srgb, var(--side) 35%, var(--card));
}

.out .grid {
  opacity: 0.4;
}

.out .facts {
  visibility: hidden;
}

.stamp {
  position: absolute;
  top: 58%;
  left: 50%;
  padding: 0 0.4em;
  transform: translate(-50%, -50%) rotate(-8deg);
  border: 2px solid;
  border-radius: 3px;
  background: var(--card);
  color: var(--pencil);
  font-size: 1.05em;
  font-weight: 700;
  letter-spacing: 0.06em;
  text-transform: uppercase;
  white-space: nowrap;
  pointer-events: none;
}

.small .stamp {
  border-width: 1.5px;
  font-size: 0.88em;
}

.slip .stamp {
  position: static;
  transform: rotate(-4deg);
  font-size: 0.5em;
}

.is-left .stamp {
  color: var(--good);
}
</style>
