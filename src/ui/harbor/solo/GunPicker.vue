<script setup lang="ts">
import { computed } from 'vue';
import { firstGuns, gunNumbers } from '@/harbor/model/gun-set';
import { areAlike, type Gun } from '@/harbor/model/guns';
import { HOLD, gunNote, type FirePlan } from '@/harbor/solo/targets';
import { gunHead } from '../sheets/wording';
import { useCompact } from './useCompact';

const props = defineProps<{ plan: FirePlan }>();
const picked = defineModel<number | null>({ required: true });

const isCompact = useCompact();
const MOST_NAMED = 5;

/** Plain guns that are all alike need only their numbers. */
const isListed = computed(() => !areAlike(props.plan.firer.armament) || props.plan.firer.shotsFired !== undefined);
const loaded = computed(() =>
  props.plan.guns.map(({ number, target }) => ({
    number,
    gun: props.plan.firer.armament[number - 1] as Gun,
    note: gunNote(props.plan.firer, number - 1),
    aim: target === HOLD ? 'holds' : `→ ${target}`,
  })),
);
/** Where names would push the targets out of view, the guns go by the heads of their columns. */
const isBrief = computed(() => isCompact.value || loaded.value.length > MOST_NAMED);
const idle = computed(() => {
  const { firer } = props.plan;
  return gunNumbers(firstGuns(firer.guns) & ~firer.loadedGuns)
    .map((number) => `gun ${number} (${gunNote(firer, number - 1) || 'another card'})`)
    .join(', ');
});
</script>

<template>
  <div
    v-if="isListed || loaded.length > 1"
    class="row guns"
    :class="{ listed: isListed, brief: isListed && isBrief }"
    role="group"
    aria-label="Which guns"
  >
    <button v-if="loaded.length > 1" class="button" :aria-pressed="picked === null" @click="picked = null">
      All guns
    </button>
    <button
      v-for="{ number, gun, note, aim } in loaded"
      :key="number"
      class="button"
      :aria-pressed="picked === number || loaded.length === 1"
      :title="gun.name"
      @click="picked = number"
    >
      <template v-if="isListed">
        <span>
          <i class="unseen">Gun </i>{{ number }}:
          <span :class="{ unseen: isBrief }">{{ gun.name }}</span>
          <span v-if="isBrief" aria-hidden="true">{{ gunHead(gun) }}</span>
          <i v-if="note"> ({{ note }})</i>
        </span>
        <b>{{ aim }}</b>
      </template>
      <template v-else>Gun {{ number }}</template>
    </button>
    <p v-if="isListed && idle" class="soft">Not firing: {{ idle }}</p>
  </div>
</template>

<style scoped>
.guns {
  gap: 3px 4px;
  margin: 5px 0;
}

.guns .button {
  min-height: 26px;
  padding: 0 8px;
}

.listed .button {
  position: relative;
  flex: 1 1 45%;
  justify-content: space-between;
  padding: 2px 6px;
  line-height: 1.1;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;
}

b {
  flex: none;
}

p {
  flex: 100%;
  padding: 0 3px;
}

.brief .button {
  flex: 1 1 auto;
  gap: 3px;
  padding-inline: 4px;
}

@media (pointer: coarse) {
  .guns .button {
    min-height: 36px;
  }
}
</style>
