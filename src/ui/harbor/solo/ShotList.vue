<script setup lang="ts">
import { computed } from 'vue';
import { fromInches } from '@/harbor/model/measure';
import { shortName } from '@/harbor/model/names';
import { gunShotText, HOLD, type FirePlan, type TargetOdds } from '@/harbor/solo/targets';
import { lostOnCardText } from '@/harbor/words/standing';
import { capitalised, listed, percent } from '@/kernel/words';
import { usePreferences } from '../../kit/preferences';
import type { Targeting } from './useTargeting';
import GunPicker from './GunPicker.vue';
import UnitBadge from '../sheets/UnitBadge.vue';

const props = defineProps<{ plan: FirePlan; targeting: Targeting }>();
const preferences = usePreferences();
const { shots, gun, choose } = props.targeting;

const picked = computed(() => props.plan.guns.filter(({ number }) => gun.value === null || number === gun.value));
const isTarget = (id: string): boolean => picked.value.some(({ target }) => target === id);
const obstacles = computed(() => [...new Set(shots.value.flatMap(({ obstacle }) => obstacle ?? []))]);
const idsOf = (obstacle: string): string[] =>
  shots.value.filter((shot) => shot.obstacle === obstacle).map((shot) => shot.target.id);
const spread = ({ odds }: TargetOdds): string =>
  odds.hits.map((chance, hits) => `${hits} hits: ${percent(chance, 1)}`).join('\n');
/** Gun by gun, where the guns picked do not all have the same shot. */
function byGun({ guns }: TargetOdds): string {
  const parts = [...new Set(guns.map(gunShotText))].map((shot) => {
    const numbers = guns.filter((one) => gunShotText(one) === shot).map(({ number }) => number);
    return `${numbers.length > 1 ? 'guns' : 'gun'} ${numbers.join(', ')}: ${shot}`;
  });
  return parts.length > 1 ? parts.join(' · ') : '';
}
const notices = computed(() =>
  [props.plan.firer, ...shots.value.flatMap(({ target }) => (isTarget(target.id) ? target : []))].flatMap(
    (unit) => lostOnCardText(unit) ?? [],
  ),
);
const hasHeavyGun = computed(() => shots.value.some(({ odds }) => odds.expectedDamage !== undefined));
// A town takes no criticals.
const critical = ({ target, odds }: TargetOdds): string =>
  target.kind === 'town' || odds.critical === 0 ? '–' : percent(odds.critical);
</script>

<template>
  <div class="shots">
    <p v-for="notice in notices" :key="notice" class="fault" role="alert">{{ notice }}</p>
    <GunPicker v-model="gun" :plan />
    <div class="shot soft heads" aria-hidden="true">
      <span>Target</span>
      <span>{{ preferences.measure }}</span>
      <span>Die</span>
      <span>Any hit</span>
      <span>{{ hasHeavyGun ? 'Boxes' : 'Mean' }}</span>
      <span>Crit.</span>
    </div>
    <button
      v-for="shot in shots.filter((one) => !one.obstacle)"
      :key="shot.target.id"
      class="shot"
      :data-target="shot.target.id"
      :aria-pressed="isTarget(shot.target.id)"
      :title="spread(shot)"
      @click="choose(shot.target.id)"
    >
      <span class="who"
        ><UnitBadge :id="shot.target.id" :side="shot.target.side" /><span class="name">{{
          shortName(shot.target)
        }}</span></span
      >
      <span><i class="unseen">range </i>{{ fromInches(shot.range, preferences.measure).toFixed(2) }}</span>
      <b><i class="unseen">hits on </i>{{ gunShotText(shot.odds) }}</b>
      <span><i class="unseen">any hit </i>{{ percent(1 - (shot.odds.hits[0] ?? 0)) }}</span>
      <span
        ><i class="unseen">{{ hasHeavyGun ? 'mean boxes ' : 'mean hits ' }}</i
        >{{ (shot.odds.expectedDamage ?? shot.odds.expectedHits).toFixed(1) }}</span
      >
      <span><i class="unseen">critical </i>{{ critical(shot) }}</span>
      <span v-if="byGun(shot)" class="soft by-gun">{{ byGun(shot) }}</span>
    </button>
    <p v-for="obstacle in obstacles" :key="obstacle" class="soft">
      {{ capitalised(obstacle) }}: {{ listed(idsOf(obstacle)) }}
    </p>
    <div class="row guns">
      <button
        class="button"
        :aria-pressed="picked.some((one) => one.chosen && one.target === HOLD)"
        @click="choose(HOLD)"
      >
        Hold fire
      </button>
      <button class="button" :aria-pressed="picked.every((one) => !one.chosen)" @click="choose(null)">
        Captain's choice
      </button>
    </div>
  </div>
</template>

<style scoped>
.shots {
  padding-bottom: 4px;
  font-size: 13px;
}

.guns {
  gap: 4px;
  margin: 5px 0;
}

.guns .button {
  min-height: 26px;
  padding: 0 8px;
}

.shot {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) 3.1em 2.3em 3.6em 2.9em 2.8em;
  align-items: center;
  width: 100%;
  min-height: 24px;
  padding: 0 3px;
  border-radius: 4px;
  text-align: right;
  white-space: nowrap;
}

.by-gun {
  grid-column: 1 / -1;
  margin-top: -2px;
  font-size: 12px;
  white-space: normal;
}

.heads span {
  font-size: 11.5px;
}

.shot > :first-child {
  text-align: left;
}

@media (hover: hover) {
  button.shot:hover {
    background: var(--card);
  }
}

button.shot[aria-pressed='true'] {
  background: var(--lit);
  box-shadow: inset 0 0 0 1px var(--ink-soft);
}

.who {
  display: flex;
  align-items: center;
  gap: 4px;
}

.name {
  font-size: 14.5px;
}

p {
  padding: 0 3px;
}

@media (pointer: coarse) {
  .guns .button,
  button.shot {
    min-height: 36px;
  }
}
</style>
