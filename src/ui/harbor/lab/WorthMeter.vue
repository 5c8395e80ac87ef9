<script setup lang="ts">
import { Check, Scale } from '@lucide/vue';
import { useTimeoutFn } from '@vueuse/core';
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue';
import { caveatText, doubtText, figureText, SCALE_TEXT, unitText } from '@/harbor/balance/worth/words';
import {
  essentialsOf,
  isFightingShip,
  whyFleetUnmeasurable,
  whyUnmeasurable,
  withPoints,
  type Candidate,
} from '@/harbor/balance/worth/candidate';
import { USUAL_SEED, type Worth } from '@/harbor/balance/worth/search';
import { messageOf } from '@/kernel/words';
import { Lab, workersFor } from '@/platform/lab';

/** A class, or the ships of a fleet. */
const { subject } = defineProps<{ subject: Candidate | Candidate[] }>();
defineEmits<{ take: [points: number] }>();

/** A run of keys is let finish, in milliseconds. */
const PAUSE = 250;
/** The ruler runs this far on either side of the figure, as a share of it. */
const REACH = 0.25;

const lab = new Lab(Math.min(4, workersFor(1)));
const worth = shallowRef<Worth>();
const [done, fault] = [ref(0), ref('')];

const kind = computed(() => (Array.isArray(subject) ? 'fleet' : subject.kind));
const measured = computed(() =>
  Array.isArray(subject) ? subject.filter(isFightingShip).map(withPoints) : essentialsOf(subject),
);
/** As text, which a worker can be sent and a watcher can compare. */
const question = computed(() => JSON.stringify(measured.value));
const obstacle = computed(() => {
  const what = measured.value;
  return (Array.isArray(what) ? whyFleetUnmeasurable(what) : whyUnmeasurable(what)) ?? fault.value;
});
const isSettled = computed(() => done.value === 1);
const listed = computed(() => (Array.isArray(subject) ? undefined : subject.unitClass.points));
const isTaken = computed(() => worth.value !== undefined && worth.value.points === listed.value);
/** What the enemy scores as things stand. */
const scored = computed(() => {
  const ships = measured.value;
  if (!Array.isArray(ships))
    return `Until you use a figure, the enemy scores ${listed.value ?? 'the usual'} ${listed.value === 1 ? 'point' : 'points'}.`;
  const sum = ships.reduce((total, { unitClass }) => total + (unitClass.points ?? 0), 0);
  return `Its ${ships.length} fighting ships’ own points come to ${+sum.toFixed(2)}.`;
});

function show(found: Worth, part = 1): void {
  [worth.value, done.value] = [found, part];
}

function measure(): void {
  lab
    .worth(JSON.parse(question.value), USUAL_SEED, show)
    .then(show, (thrown: unknown) => (fault.value = `The games could not be played: ${messageOf(thrown)}`));
}

const pause = useTimeoutFn(measure, PAUSE, { immediate: false });

watch(
  question,
  () => {
    lab.stop();
    pause.stop();
    [worth.value, done.value, fault.value] = [undefined, 0, ''];
    if (!obstacle.value) pause.start();
  },
  { immediate: true },
);
onUnmounted(() => lab.close());

const ruler = computed(() => {
  if (!worth.value || worth.value.beyond) return undefined;
  const { points, estimate, interval } = worth.value;
  const step = [0.5, 1, 2, 5, 10].find((size) => size * 3 >= points * REACH) ?? 20;
  const reach = Math.max(points * REACH, step * 1.2);
  const at = (value: number): number => Math.max(0, Math.min(100, 50 + (50 * (value - points)) / reach));
  const ticks = [-3, -2, -1, 0, 1, 2, 3]
    .map((steps) => (Math.round(points / step) + steps) * step)
    .filter((value) => value >= 0 && Math.abs(at(value) - 50) < 47)
    .map((value) => ({ value, left: `${at(value)}%` }));
  return {
    ticks,
    band: { left: `${at(interval[0])}%`, right: `${100 - at(interval[1])}%` },
    needle: { left: `${at(estimate)}%` },
  };
});
</script>

<template>
  <section class="worth-meter" aria-label="Worth" :data-settled="isSettled">
    <h3><Scale /> What is {{ kind === 'warship' || kind === 'merchantman' ? 'she' : 'it' }} worth?</h3>
    <p v-if="obstacle" class="soft" role="status">{{ obstacle }}</p>
    <template v-else>
      <div class="answer">
        <p role="status" :aria-busy="!isSettled">
          <template v-if="worth">
            <b class="figure" :class="{ soft: !isSettled }">{{ figureText(worth) }}</b> {{ unitText(worth) }}
            <span v-if="!isSettled" class="soft">so far</span>
          </template>
          <span v-else class="soft">Playing trial battles…</span>
        </p>
        <button
          v-if="worth && !worth.beyond && kind !== 'fleet'"
          type="button"
          class="button"
          :class="{ primary: isSettled && !isTaken }"
          :disabled="isTaken"
          @click="$emit('take', worth.points)"
        >
          <template v-if="isTaken"><Check /> In use</template>
          <template v-else>Use {{ worth.points }}</template>
        </button>
      </div>
      <!-- The line keeps its room while the figure wavers, or the meter would jump. -->
      <p v-if="!isTaken || !isSettled" class="scored">{{ isTaken ? '' : scored }}</p>
      <div class="ruler" aria-hidden="true">
        <template v-if="ruler">
          <span v-for="{ value, left } in ruler.ticks" :key="value" class="tick" :style="{ left }">{{ value }}</span>
          <i class="band" :style="ruler.band" />
          <i class="needle" :style="ruler.needle" />
        </template>
      </div>
      <p class="doubt">{{ worth ? doubtText(worth) : '' }}</p>
      <p class="note soft">{{ caveatText(kind) }} {{ SCALE_TEXT }}</p>
      <i v-if="!isSettled" class="progress" :style="{ width: `${done * 100}%` }" />
    </template>
  </section>
</template>

<style scoped>
.worth-meter {
  position: relative;
  display: grid;
  align-content: start;
  gap: 4px;
  min-width: 0;
  padding: 10px 14px 12px;
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
}

h3,
.answer {
  display: flex;
  align-items: center;
  gap: 8px;
}

.answer {
  justify-content: space-between;
  min-height: 44px;
}

.figure {
  font-size: 32px;
  line-height: 1;
}

.ruler {
  position: relative;
  height: 36px;
  background: linear-gradient(var(--rule), var(--rule)) 0 8px / 100% 2px no-repeat;
}

.ruler > *,
.progress {
  position: absolute;
  transition:
    left 0.3s,
    right 0.3s,
    width 0.3s;
}

.tick {
  top: 9px;
  padding-top: 9px;
  background: linear-gradient(var(--ink-soft), var(--ink-soft)) 50% 0 / 1px 7px no-repeat;
  color: var(--ink-soft);
  font-size: 13px;
  translate: -50%;
}

.band {
  top: 3px;
  height: 12px;
  border-radius: 3px;
  background: var(--brass);
}

.needle {
  top: 0;
  width: 2px;
  height: 18px;
  background: var(--ink);
  translate: -50%;
}

.scored,
.doubt {
  min-height: 1lh;
  font-size: 14px;
}

.note {
  font-size: 13px;
}

.progress {
  bottom: 0;
  left: 0;
  height: 3px;
  background: var(--brass);
}
</style>
