<script setup lang="ts">
import { MapPin, Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import type { MapPoint } from '@/harbor/campaign/map';
import { MAP_LIMITS, type Campaign } from '@/harbor/campaign/schema';
import { LIMITS } from '@/harbor/model/values';
import type { Edit } from '@/kernel/reading/edit';
import { capitalised } from '@/kernel/words';
import TextField from '../../kit/fields/TextField.vue';
import type { Placing } from './placing';

/** The rivers, seas, towns and regions of a campaign's map. */
const { map } = defineProps<{ map: Campaign['map'] }>();
const emit = defineEmits<{ edit: [edits: Edit[]]; place: [placing: Placing] }>();

interface Feature {
  list: 'rivers' | 'seas' | 'towns' | 'regions';
  noun: string;
  /** Where the file keeps its taps. */
  key: 'course' | 'outline' | 'at';
  fewest?: number;
  prompt: string;
}

const FEATURES: Feature[] = [
  {
    list: 'rivers',
    noun: 'river',
    key: 'course',
    fewest: 2,
    prompt: 'Tap along the river, from its source, then Finish.',
  },
  { list: 'seas', noun: 'sea', key: 'outline', fewest: 3, prompt: 'Tap round the edge of the water, then Finish.' },
  { list: 'towns', noun: 'town', key: 'at', prompt: 'Tap the map to place the town.' },
  { list: 'regions', noun: 'region', key: 'at', prompt: "Tap where the region's name is to go." },
];

const countOn = (drawn: Campaign['map'], { list }: Feature): number => drawn?.[list]?.length ?? 0;
const countOf = (feature: Feature): number => countOn(map, feature);
const rows = computed(() =>
  FEATURES.flatMap((feature) =>
    (map?.[feature.list] ?? []).map((item, place) => ({
      feature,
      place,
      path: ['map', feature.list, place],
      name: 'name' in item ? item.name : undefined,
      label: `${capitalised(feature.noun)} ${place + 1}`,
    })),
  ),
);

function ask(
  { prompt, fewest }: Feature,
  outlasts: (campaign: Campaign) => boolean,
  edit: (shape: MapPoint | MapPoint[] | undefined) => Edit,
): void {
  emit('place', { prompt, fewest, outlasts, edits: (taps) => [edit(fewest ? taps : taps[0])] });
}

function move(feature: Feature, path: Edit['path']): void {
  const count = countOf(feature);
  // Once the list has grown or shrunk, its place may be another's.
  const isInPlace = (now: Campaign): boolean => countOn(now.map, feature) === count;
  ask(feature, isInPlace, (value) => ({ path: [...path, feature.key], value }));
}

function add(feature: Feature): void {
  const { list, key, noun } = feature;
  const hasRoom = (now: Campaign): boolean => countOn(now.map, feature) < MAP_LIMITS[list];
  ask(feature, hasRoom, (shape) => {
    const item = { ...(key === 'at' && { name: `New ${noun}` }), [key]: shape };
    if (map?.[list]) return { path: ['map', list, countOf(feature)], value: item };
    return map ? { path: ['map', list], value: [item] } : { path: ['map'], value: { [list]: [item] } };
  });
}
</script>

<template>
  <p class="soft">The first river is the main one. Until you draw a river, the map has a plain one.</p>
  <ul v-if="rows.length > 0" class="plain">
    <li v-for="{ feature, place, path, name, label } in rows" :key="`${feature.list} ${place}`">
      <p v-if="feature.list === 'seas'">{{ label }}</p>
      <TextField
        v-else
        :label
        lazy
        :needed="feature.key === 'at'"
        :most="LIMITS.name"
        placeholder="No name"
        :model-value="name"
        @update:model-value="emit('edit', [{ path: [...path, 'name'], value: $event }])"
      />
      <button
        class="button quiet"
        :title="feature.fewest ? 'Draw it again' : 'Move it'"
        :aria-label="`${feature.fewest ? 'Redraw' : 'Move'} ${name ?? label}`"
        @click="move(feature, path)"
      >
        <MapPin />
      </button>
      <button
        class="button quiet"
        title="Remove it"
        :aria-label="`Remove ${name ?? label}`"
        @click="emit('edit', [{ path, value: undefined }])"
      >
        <Trash2 />
      </button>
    </li>
  </ul>
  <div class="row">
    <button
      v-for="feature in FEATURES"
      :key="feature.list"
      class="button"
      :disabled="countOf(feature) >= MAP_LIMITS[feature.list]"
      @click="add(feature)"
    >
      <Plus /> Add a {{ feature.noun }}
    </button>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 6px 16px;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: end;
}

li p {
  padding: 6px 9px;
  border-radius: 6px;
  background: var(--sunken);
  font-size: 13.5px;
  font-weight: 600;
}
</style>
