<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Coast } from '@/harbor/geometry/coast';
import type { View } from '@/harbor/sequence/view';
import type { Waiting } from '@/harbor/table/messages';
import { diceText } from '@/harbor/umpire/dice-words';
import { gunsAwaited } from '@/harbor/umpire/gun-words';
import { lineText } from '@/harbor/words/log';
import { tell } from '@/harbor/words/tell';
import { usePreferences } from '../../kit/preferences';
import DieFace from '../sheets/DieFace.vue';
import KeyPad from './KeyPad.vue';
import type { Step } from './seated';
import TaskScreen from './TaskScreen.vue';
import { usePhone } from './usePhone';

const props = defineProps<{ view: View; coast: Coast; waiting: Extract<Waiting, { kind: 'dice' }> }>();
const [{ attempt }, preferences, dice] = [usePhone(), usePreferences(), ref<number[]>([])];

const wanted = computed(() => props.waiting.wanted);
const guns = computed(() => gunsAwaited(props.waiting.order, wanted.value, props.view, props.coast));
const told = computed(() => tell(props.waiting.events, props.view, preferences.measure));
watch(
  () => JSON.stringify(props.waiting),
  () => (dice.value = []),
);

const step = computed((): Step => ({
  main: {
    label: 'Enter these dice',
    run:
      dice.value.length === wanted.value.count
        ? () => attempt((guest) => guest.answer({ dice: [...dice.value] }))
        : undefined,
  },
  other:
    dice.value.length > 0
      ? { label: 'Clear', run: () => (dice.value = []) }
      : { label: 'Roll for me', run: () => attempt((guest) => guest.answer('roll the rest')) },
}));
</script>

<template>
  <TaskScreen title="Your dice" :step>
    <p v-if="told" class="soft">{{ lineText(told) }}.</p>
    <p class="wanted">Roll {{ diceText(wanted, view) }}{{ guns.length > 0 ? ', in this order:' : '.' }}</p>
    <p v-if="guns.length > 0" class="guns">
      <span v-for="gun in guns" :key="gun">{{ gun }}</span>
    </p>
    <div class="dice" role="group" aria-label="Dice typed">
      <template v-for="place in wanted.count" :key="place">
        <DieFace v-if="dice[place - 1]" :face="dice[place - 1] ?? 0" />
        <span v-else class="blank" />
      </template>
    </div>
    <template #pad>
      <KeyPad :last="['', '10']" @press="dice.length < wanted.count && dice.push(Number($event))" @erase="dice.pop()" />
    </template>
  </TaskScreen>
</template>

<style scoped>
p {
  text-align: center;
}

.wanted {
  font-size: 20px;
  font-weight: 600;
}

.guns {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  column-gap: 14px;
  font-size: 15px;
}

.dice {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px;
  margin: auto 0;
  font-size: 25px;
}

.blank {
  width: 2em;
  height: 2em;
  border: 2px dashed var(--ink-soft);
  border-radius: 50%;
  scale: 0.85;
}
</style>
