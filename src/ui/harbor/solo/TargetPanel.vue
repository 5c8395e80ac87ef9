<script setup lang="ts">
import { shortName } from '@/harbor/model/names';
import { unitOf } from '@/harbor/model/units';
import type { View } from '@/harbor/sequence/view';
import { HOLD, type FirePlan } from '@/harbor/solo/targets';
import type { Targeting } from './useTargeting';
import UnitBadge from '../sheets/UnitBadge.vue';
import ShotList from './ShotList.vue';

const props = defineProps<{ view: View; targeting: Targeting }>();
const selected = defineModel<string | null>({ required: true });
const { plans, current } = props.targeting;

function targetsText({ guns }: FirePlan): string {
  const targets = [...new Set(guns.map((gun) => gun.target))];
  if (targets.length > 1) return guns.map(({ target }) => (target === HOLD ? 'held' : target)).join(', ');
  return targets.map((id) => (id === HOLD ? 'holds fire' : `${shortName(unitOf(props.view, id))} (${id})`)).join('');
}
</script>

<template>
  <ul class="plain" aria-label="Units that may fire">
    <li v-for="plan in plans" :key="plan.firer.id">
      <button
        class="firer"
        :aria-expanded="plan === current"
        @click="selected = plan === current ? null : plan.firer.id"
      >
        <UnitBadge :id="plan.firer.id" :side="plan.firer.side" />
        <span class="name">{{ shortName(plan.firer) }}</span>
        <span class="target">→ {{ targetsText(plan) }}</span>
      </button>
      <ShotList v-if="plan === current" :plan :targeting />
    </li>
    <li v-if="plans.length === 0" class="soft">
      None of your guns fires on this card. You are asked anyway, so that the enemy learns nothing of a hidden fort.
    </li>
  </ul>
</template>

<style scoped>
li {
  border-top: 1px solid var(--rule);
}

.firer {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 100%;
  min-height: 30px;
  padding: 0 4px;
}

@media (pointer: coarse) {
  .firer {
    min-height: 38px;
  }
}

@media (hover: hover) {
  .firer:hover {
    background: var(--card);
  }
}

.firer[aria-expanded='true'] {
  background: var(--lit);
}

.name {
  font-size: 17px;
}

.target {
  flex: none;
  max-width: 55%;
  margin-left: auto;
  overflow: hidden;
  font-size: 14px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
