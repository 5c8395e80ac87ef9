<script setup lang="ts">
import { useElementSize } from '@vueuse/core';
import { computed, useTemplateRef } from 'vue';
import type { View } from '@/harbor/sequence/view';
import { eventsInForce } from '@/harbor/sequence/entries';
import { conditionText } from '@/harbor/words/standing';
import { lineText } from '@/harbor/words/log';
import { tell } from '@/harbor/words/tell';
import ChartPicture from '../board/ChartPicture.vue';
import { paletteFor } from '../../kit/canvas/palette';
import { useChart } from '../board/useChart';
import { useOpenGame } from '../game/open-game';
import { useSeat } from '../game/useSeat';
import { usePreferences } from '../../kit/preferences';
import { fieldNumbers } from './field-numbers';

/** What Peek shows of the minefields when no chart is up. `view` is the umpire's. */
const props = defineProps<{ view: View }>();
const [game, preferences] = [useOpenGame(), usePreferences()];
const { log } = useSeat(game, 'umpire');
const chart = useChart(game.match.game.scenario, () => props.view);
const palette = computed(() => paletteFor(preferences.dark));
const { width } = useElementSize(useTemplateRef('page'));

const lastMiss = computed(() => {
  const miss = eventsInForce(log.value).findLast(({ is, audience }) => is === 'mine' && audience);
  return miss && tell([miss], props.view, preferences.measure);
});
</script>

<template>
  <section ref="page" class="peek" aria-label="Minefields">
    <ChartPicture
      v-if="width > 0"
      :chart
      :units="view.units.filter(({ kind }) => kind === 'fort' || kind === 'town')"
      :palette
      :measure="preferences.measure"
      :width
      :under="fieldNumbers(view, palette)"
      label="The map of the minefields"
    />
    <ul class="plain">
      <li v-for="({ name, side, number, hidden, dummy }, place) in view.minefields" :key="place">
        <b>Field {{ place + 1 }}: {{ name }}</b
        >, laid by {{ view.sides[side].name }}{{ hidden ? ' and hidden' : '' }},
        {{ dummy ? 'is a dummy and never strikes' : `strikes on ${number} or less` }}
      </li>
      <li v-for="fort in view.units.filter(({ hidden }) => hidden)" :key="fort.id">
        <b>{{ fort.name }}</b>: {{ conditionText(fort, view, preferences.measure) }}
      </li>
      <li v-if="lastMiss"><b>Last secret roll:</b> {{ lineText(lastMiss) }}</li>
    </ul>
  </section>
</template>

<style scoped>
.peek {
  display: flex;
  flex-direction: column;
  justify-content: end;
  gap: 6px;
  min-height: 0;
  padding: 8px 10px;
  overflow: hidden;
  background: var(--sunken);
  font-size: clamp(13px, 2.2vmin, 16px);
}

canvas {
  flex: 1 1 0;
  min-height: 0;
}
</style>
