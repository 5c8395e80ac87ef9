<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import type { MapPoint } from '@/harbor/campaign/map';
import { MAP_LIMITS, type Campaign } from '@/harbor/campaign/schema';
import type { Edit } from '@/kernel/reading/edit';
import { paletteFor } from '../../kit/canvas/palette';
import { usePreferences } from '../../kit/preferences';
import type { Placing } from './placing';
import RiverMap from './RiverMap.vue';

/** The map of a campaign that is being made, and the taps that put things on it. */
defineProps<{ campaign: Campaign | undefined }>();
const emit = defineEmits<{ edit: [edits: Edit[]] }>();
const placing = defineModel<Placing | undefined>('placing', { required: true });

const preferences = usePreferences();
const taps = shallowRef<MapPoint[]>([]);
watch(placing, () => (taps.value = []));
onKeyStroke('Escape', () => (placing.value = undefined));

function finish(): void {
  if (placing.value) emit('edit', placing.value.edits(taps.value));
  placing.value = undefined;
}

function tap(at: MapPoint): void {
  if (!placing.value || String(at) === String(taps.value.at(-1))) return;
  taps.value = [...taps.value, at];
  if (!placing.value.fewest || taps.value.length === MAP_LIMITS.points) finish();
}
</script>

<template>
  <div class="map" :class="{ placing }">
    <div class="row prompt">
      <p role="status">
        {{ placing?.prompt ?? (campaign ? '' : 'The map is drawn once the campaign can be played.') }}
      </p>
      <template v-if="placing?.fewest">
        <button class="button" :disabled="taps.length === 0" data-repeats @click="taps = taps.slice(0, -1)">
          Back one
        </button>
        <button class="button primary" :disabled="taps.length < placing.fewest" @click="finish">Finish</button>
      </template>
      <button v-if="placing" class="button" @click="placing = undefined">Cancel</button>
    </div>
    <RiverMap v-if="campaign" :campaign :palette="paletteFor(preferences.dark)" @place="tap">
      <polyline :points="taps.join(' ')" />
      <circle v-for="([x, y], place) in taps" :key="place" class="tap" :cx="x" :cy="y" r="1.2" />
    </RiverMap>
  </div>
</template>

<style scoped>
.map {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 8px;
  padding: 14px 14px 8px;
  background: var(--desk-top);
  color: var(--on-desk);
  text-align: center;
}

.prompt {
  justify-content: center;
  order: 1;
}

.prompt p {
  width: 100%;
}

.river-map {
  width: 100%;
  height: 100%;
}

.placing .river-map {
  cursor: crosshair;
}

polyline,
.tap {
  fill: none;
  stroke: var(--pencil);
  stroke-width: 0.6;
}

.tap {
  fill: var(--card);
}

@media (max-width: 900px) {
  .river-map {
    max-height: 88vh;
  }

  .placing {
    position: fixed;
    inset: 0;
    z-index: 10;
  }
}

@media (max-width: 900px) and (max-height: 500px) {
  .placing {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    padding: 4px;
  }

  .placing .river-map {
    max-height: none;
  }

  .prompt {
    align-content: center;
  }
}
</style>
