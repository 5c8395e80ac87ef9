<script setup lang="ts">
import { computed } from 'vue';
import { isInPlay } from '@/harbor/model/units';
import type { Marks } from '../sheets/marks';
import ScoreSheet from '../sheets/ScoreSheet.vue';
import type { Claiming } from './claims';
import OwnNews from './OwnNews.vue';
import PhaseHeading from './PhaseHeading.vue';
import { ownUnits, type PlayerState } from './seated';
import ShipCard from './ShipCard.vue';
import type { Gunnery } from './useGunnery';

const props = defineProps<{ state: PlayerState; gunnery: Gunnery; before: Marks }>();
defineEmits<{ claim: [claiming: Claiming] }>();

/** Those with a gun on this card come first, and those that are lost come last. */
const units = computed(() =>
  ownUnits(props.state).sort(
    (a, b) => Number(b.loaded + b.fired > 0) - Number(a.loaded + a.fired > 0) || +isInPlay(b) - +isInPlay(a),
  ),
);
</script>

<template>
  <div class="stack own">
    <PhaseHeading :state />
    <ScoreSheet v-if="state.asked.view.phase === 'over'" :battle="state.asked.view" />
    <slot />
    <OwnNews :state />
    <div class="ships">
      <ShipCard
        v-for="unit in units"
        :key="unit.id"
        :state
        :unit
        :gunnery
        :before="before.get(unit.id)"
        @claim="$emit('claim', $event)"
      />
    </div>
  </div>
</template>

<style scoped>
.own {
  gap: 12px;
  padding: 12px;
}

.ships {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
  align-items: start;
  gap: 12px;
}
</style>
