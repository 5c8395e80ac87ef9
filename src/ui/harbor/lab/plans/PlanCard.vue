<script setup lang="ts">
import { computed } from 'vue';
import type { Track } from '@/harbor/balance/exhibits';
import type { WrittenPlan } from '@/harbor/scenario/plans';
import { planText } from '@/harbor/words/plans';
import UnitBadge from '../../sheets/UnitBadge.vue';
import PlanChart from './PlanChart.vue';
import type { Planning } from './usePlanning';

/** `headline` is its chief figure, and `worth` says what that means. */
const props = defineProps<{
  planning: Planning;
  plan: WrittenPlan;
  headline: string;
  worth: string;
  tracks?: Track[] | undefined;
}>();
const side = computed(() => props.planning.sideOf(props.plan));
</script>

<template>
  <article class="lab-card plan" :class="`side-${side}`" :aria-label="plan.name ?? plan.id">
    <PlanChart :planning :plan :tracks :width="520" />
    <div class="words">
      <p class="row head">
        <span class="lab-side"><UnitBadge :side /> {{ planning.scenario.sides[side].name }}</span>
        <b>{{ headline }}</b>
      </p>
      <h3>{{ plan.name ?? plan.id }}</h3>
      <p class="told">{{ planText(plan.orders, planning.tellingOf(plan)) }}</p>
      <p class="soft">{{ worth }}</p>
      <div class="row actions"><slot /></div>
    </div>
  </article>
</template>

<style scoped>
.plan {
  display: grid;
  grid-template-columns: min(46%, 520px) minmax(0, 720px);
  gap: 8px 16px;
}

.words {
  display: flex;
  flex-direction: column;
  gap: 8px;
}

.head {
  justify-content: space-between;
}

.head b,
h3 {
  font-size: 22px;
}

canvas {
  max-height: 340px;
}

.told {
  font-size: 17px;
}

.actions {
  gap: 4px;
  padding-top: 4px;
}

@container lab (max-width: 700px) {
  .plan {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
