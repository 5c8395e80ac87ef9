<script setup lang="ts">
import { computed, ref } from 'vue';
import { openingChart, painted, resized, type TerrainMark } from '@/voyage/campaign/design';
import { LIMITS, type Campaign } from '@/voyage/model/campaign';
import { BANDS, courseThrough, hexesWithin, type Hex } from '@/voyage/model/hex';
import FlagField from '../../kit/fields/FlagField.vue';
import NumberField from '../../kit/fields/NumberField.vue';
import TextField from '../../kit/fields/TextField.vue';
import { usePreferences } from '../../kit/preferences';
import HexBoard, { type Drag } from '../map/HexBoard.vue';
import { inksFor } from '../map/inks';

const TOOLS = [
  ['~', 'Sea', 'sea'],
  ['+', 'Coast', 'coast'],
  ['.', 'Waste', 'waste'],
  ['city', 'The city'],
  ['hand', 'Move the view'],
] as const;

const campaign = defineModel<Campaign>({ required: true });
const [tool, isBroad] = [ref<(typeof TOOLS)[number][0]>('~'), ref(true)];
const preferences = usePreferences();
const chart = computed(() => openingChart(campaign.value));

function paint(hexes: Hex[], mark: TerrainMark): void {
  const { map } = campaign.value;
  campaign.value.map = painted(
    map,
    hexes.flatMap((hex) => hexesWithin(map, hex, Number(isBroad.value))),
    mark,
  );
}

function tap(hex: Hex | undefined): void {
  if (!hex || tool.value === 'hand') return;
  if (tool.value === 'city') campaign.value.map.city = hex;
  else paint([hex], tool.value);
}

function drag(from: Hex): Drag | undefined {
  const mark = tool.value;
  if (mark === 'city' || mark === 'hand') return undefined;
  const before = campaign.value.map;
  let last = from;
  paint([from], mark);
  return {
    move(to) {
      if (to !== last) paint(courseThrough(before, last, [to]), mark);
      last = to;
    },
    release: () => undefined,
    cancel: () => (campaign.value.map = before),
  };
}
</script>

<template>
  <div class="map-page">
    <div class="words">
      <TextField v-model="campaign.name" needed label="The campaign’s name" />
      <NumberField
        lazy
        label="Columns"
        :min="BANDS"
        :max="LIMITS.side"
        :model-value="chart.columns"
        @update:model-value="campaign.map = resized(campaign.map, $event ?? chart.columns, chart.rows)"
      />
      <NumberField
        lazy
        label="Rows"
        :min="1"
        :max="LIMITS.side"
        :model-value="chart.rows"
        @update:model-value="campaign.map = resized(campaign.map, chart.columns, $event ?? chart.rows)"
      />
      <TextField
        v-model="campaign.briefing"
        long
        class="briefing"
        label="Briefing, which opens each captain’s first dispatch"
      />
    </div>
    <div class="row tools" role="group" aria-label="Brush">
      <b>Tap or drag to paint</b>
      <button v-for="[key, name, ink] in TOOLS" :key class="button" :aria-pressed="tool === key" @click="tool = key">
        <i v-if="ink" class="swatch" :style="{ background: inksFor(preferences.dark)[ink] }" /> {{ name }}
      </button>
      <FlagField v-model="isBroad" label="Broad brush" />
      <span class="hint">Tracked Vehicles keep to waste and coast, and sea Vehicles to sea and coast.</span>
    </div>
    <HexBoard
      label="The map, to paint on. The campaign file also holds it as text."
      :chart
      :drag
      :aiming="tool !== 'hand'"
      @tap="tap"
    />
  </div>
</template>

<style scoped>
.map-page {
  display: grid;
  grid-template: auto auto minmax(260px, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.words {
  display: grid;
  grid-template-columns: minmax(160px, 1fr) 76px 76px 2.4fr;
  align-items: start;
  gap: 8px;
  padding: 12px 16px 0;
}

.tools {
  padding: 10px 16px;
}

.tools > .field {
  margin-right: 12px;
}

.swatch {
  width: 16px;
  height: 16px;
  border: 1px solid var(--ink-soft);
  border-radius: 50%;
}

@media (max-width: 900px) {
  .words {
    grid-template-columns: 1fr 76px 76px;
  }

  .briefing {
    grid-column: 1 / -1;
  }
}

/* On a phone on its side the map would be out of sight, so the brushes and the map come first. */
@media (max-height: 500px) {
  .map-page {
    grid-template-rows: auto 56vh auto;
    height: auto;
  }

  .words {
    order: 1;
    padding-bottom: 12px;
  }

  .tools {
    padding-block: 4px;
  }

  .tools .hint {
    display: none;
  }
}
</style>
