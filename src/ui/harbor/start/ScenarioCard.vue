<script setup lang="ts">
import { Clock, Medal, Users } from '@lucide/vue';
import { computed, shallowRef, useTemplateRef, watchEffect, watchPostEffect } from 'vue';
import { verdictText } from '@/harbor/balance/words';
import { SIDES } from '@/harbor/model/units';
import { forcesText, playersText, playingTimeText } from '@/harbor/words/needs';
import { counted, percent } from '@/kernel/words';
import { chartOf } from '../board/paint/chart';
import { openingPalette } from '../board/paint/light';
import { together } from '../../kit/canvas/pen';
import { paintBody } from '../board/paint/units';
import { usePreferences } from '../../kit/preferences';
import { useLibrary } from '../../library/library';
import type { Card, Offer } from '../game/gallery';
import { bestBeaten, recordOf } from './record';
import { scenarioView } from '../game/scenario-view';
import ChartPicture from '../board/ChartPicture.vue';
import ShareBar from '../lab/ShareBar.vue';
import UnitBadge from '../sheets/UnitBadge.vue';

/** `where` is where the battle is to be played, which decides how long it takes. */
const props = defineProps<{ card: Card; where: 'table' | 'screen' }>();
const picked = defineModel<Offer>({ required: true });
const chosen = computed(() => props.card.includes(picked.value));
/** The version that the card shows: the last of its own to have been picked. */
const offer = shallowRef(props.card[0]);
watchEffect(() => chosen.value && (offer.value = picked.value));

const [preferences, library] = [usePreferences(), useLibrary()];
const palette = computed(() => openingPalette(offer.value.scenario, preferences.dark));
const chart = computed(() => chartOf(offer.value.scenario));
// At this size the units' labels would hide the chart, so only their bodies are drawn.
const NO_LABELS = [] as const;
const view = computed(() => scenarioView(offer.value.scenario));
const units = computed(() => view.value.units);
const bodies = computed(() => together(...units.value.map((unit) => paintBody(unit, unit, palette.value))));

// A file that has just been opened may join the gallery out of sight.
const root = useTemplateRef('root');
watchPostEffect(() => chosen.value && root.value?.scrollIntoView({ block: 'nearest' }));

const title = computed(() => offer.value.title ?? offer.value.scenario.name);
const record = computed(() => recordOf(library.summaries, offer.value.scenario));
const totals = computed(() =>
  (['won', 'drawn', 'lost'] as const).flatMap((outcome) => {
    const count = record.value.reduce((sum, one) => sum + one[outcome], 0);
    return count > 0 ? `${count} ${outcome}` : [];
  }),
);
</script>

<template>
  <div ref="root" class="scenario-card" :class="{ chosen }">
    <label>
      <input type="radio" name="scenario" :checked="chosen" @change="picked = offer" />
      <ChartPicture
        :chart
        :units="NO_LABELS"
        :under="bodies"
        :palette
        :measure="preferences.measure"
        :width="380"
        label=""
        aria-hidden="true"
      />
      <span class="name" :title>{{ title }}</span>
      <small class="facts">
        <span v-for="side in SIDES" :key="side">
          <UnitBadge :side /> <span class="unseen">{{ offer.scenario.sides[side].name }}: </span
          >{{ forcesText(view, side) }}
        </span>
      </small>
      <small class="facts soft">
        <span><Users /> {{ playersText(view) }}</span>
        <span><Clock /><span class="unseen">about</span> {{ playingTimeText(view, where) }}</span>
        <span>{{ counted(offer.scenario.clock.bounds, 'bound') }}</span>
      </small>
      <small v-if="offer.balance" class="balance soft">
        <ShareBar :share="offer.balance.share" />
        <span>{{ offer.scenario.sides[0].name }} {{ percent(offer.balance.share) }}</span>
        <span class="unseen">{{ verdictText(offer.balance, offer.scenario.sides) }}</span>
      </small>
      <small v-else class="soft">{{ offer.draft ? 'Your draft' : 'From your file' }}</small>
      <small v-if="record.length > 0" class="record" :class="{ beaten: bestBeaten(record) }">
        <template v-if="bestBeaten(record)"><Medal /> You beat the {{ bestBeaten(record) }} · </template
        >{{ totals.join(', ') }}
      </small>
    </label>
    <div v-if="card.length > 1" class="versions" role="group" aria-label="Versions">
      <button v-for="one in card" :key="one.version" :aria-pressed="one === offer" @click="picked = one">
        {{ one.version }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.scenario-card {
  position: relative;
  display: flex;
  flex-direction: column;
  border-radius: 8px;
  background: var(--card);
  box-shadow: 0 4px 12px #0007;
  color: var(--ink);
  cursor: pointer;
  scroll-margin: 18px;
}

label {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 1px;
  padding: 0 10px 7px;
}

.record {
  position: absolute;
  top: 6px;
  left: 6px;
  max-width: calc(100% - 12px);
  padding: 1px 8px;
  border-radius: 10px;
  background: var(--desk-edge);
  color: var(--on-desk);
}

.beaten {
  background: var(--brass);
  box-shadow: 0 1px 3px #0007;
  color: var(--on-brass);
}

svg {
  vertical-align: -0.18em;
}

.versions {
  display: flex;
  overflow: hidden;
  border-top: 1px solid var(--rule);
  border-radius: 0 0 8px 8px;
  background: var(--card);
}

.versions button {
  flex: 1;
  min-height: 30px;
  outline-offset: -3px;
  font-size: 13.5px;
  text-align: center;
}

.versions [aria-pressed='true'] {
  background: var(--ink);
  color: var(--card);
}

.scenario-card:hover {
  box-shadow: 0 0 0 2px var(--on-desk-soft);
}

.scenario-card.chosen {
  background: var(--lit);
  box-shadow: 0 0 0 4px var(--brass);
}

.scenario-card:has(input:focus-visible) {
  outline: 2px solid var(--on-desk);
  outline-offset: 5px;
}

/* The whole card is the radio button. */
input {
  position: absolute;
  z-index: 1;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

.scenario-card canvas {
  flex: 1 1 0;
  width: calc(100% + 20px);
  min-height: 60px;
  margin: 0 -10px 3px;
  border-radius: 8px 8px 0 0;
  object-fit: cover;
  /* Cuts off the chart's ruled border. */
  object-view-box: inset(4.5% 3%);
}

.name {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  font-size: clamp(14.5px, 1.35vw, 23px);
  line-height: 1.2;
  white-space: normal;
}

small {
  font-size: clamp(12.5px, 0.8vw, 15px);
}

.facts {
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
}

.balance {
  --thickness: 7px;

  display: grid;
  grid-template-columns: 1fr auto;
  align-items: center;
  gap: 10px;
}
</style>
