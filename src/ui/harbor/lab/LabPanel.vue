<script setup lang="ts">
import { ArrowLeft, ChartColumn, Route, Scale } from '@lucide/vue';
import { defineAsyncComponent, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { matchOf, type GameNumber } from '@/harbor/balance/exhibits';
import type { Scenario } from '@/harbor/scenario/schema';
import type { Match } from '@/harbor/sequence/save';
import type { Edit } from '@/kernel/reading/edit';
import { messageOf } from '@/kernel/words';
import { Lab, workersFor } from '@/platform/lab';
import FindingsView from './FindingsView.vue';
import './lab.css';
import { useNotebook, useWorkInHand, type Drawing, type Variant } from './notebook';
import TuneView from './TuneView.vue';
import { useMeasurement, useSteadyScenario } from './useMeasurement';
import { useReplayAddress } from './useReplayAddress';

const GameReplay = defineAsyncComponent(() => import('./GameReplay.vue'));
const PlansView = defineAsyncComponent(() => import('./plans/PlansView.vue'));

const props = withDefaults(defineProps<{ scenario: Scenario; leave?: string }>(), { leave: 'Back to the editor' });
const emit = defineEmits<{ apply: [edits: Edit[], what: 'proposal' | 'plan']; close: [] }>();

const notebook = useNotebook();
const subject = useSteadyScenario(() => props.scenario);
const lab = new Lab(workersFor(0));
const [own, other] = [useMeasurement(lab), useMeasurement(lab)];
const variant = useWorkInHand<Variant>('variant', () => subject.value);
const drawing = useWorkInHand<Drawing>('drawing', () => subject.value);
const tab = ref<'findings' | 'plans' | 'tune'>(drawing.value ? 'plans' : 'findings');
/** The plans are drawn only once they have been asked for, and a search then goes on behind the other tabs. */
const hasPlans = ref(tab.value === 'plans');
watch(tab, (now) => (hasPlans.value ||= now === 'plans'));
const replay = shallowRef<{ match: Match; title: string; opener: Element | null }>();
const address = useReplayAddress(
  () => replay.value !== undefined,
  () => void leaveReplay(),
);
const heading = useTemplateRef('heading');
onUnmounted(() => lab.close());

function stop(): void {
  lab.stop();
  own.halt();
  other.halt();
}

function run(): void {
  lab.stop();
  own.start(subject.value, notebook.games, notebook.seed);
  if (variant.value) other.start(variant.value.scenario, notebook.games, notebook.seed);
  else other.halt();
}

/** A comparison was chosen for one scenario, and ends with it. An applied proposal is compared with what it changed. */
let beforeTuning: Variant | undefined;
watch(subject, () => ([variant.value, beforeTuning] = [beforeTuning, undefined]), { flush: 'sync' });
watch([subject, variant, () => notebook.games, () => notebook.seed], run, { immediate: true });

function apply(edits: Edit[]): void {
  beforeTuning = notebook.keep(subject.value, 'before tuning');
  emit('apply', edits, 'proposal');
}

function compare(proposed: Variant): void {
  variant.value = proposed;
  tab.value = 'findings';
  heading.value?.focus();
}

async function watchGame(scenario: Scenario, seed: string, game: GameNumber, title: string): Promise<void> {
  const opener = document.activeElement;
  try {
    replay.value = { match: matchOf(scenario, await lab.transcript(scenario, seed, game)), title, opener };
    address.enter();
  } catch (thrown) {
    own.fault.value = `That game could not be replayed: ${messageOf(thrown)}`;
  }
}

async function leaveReplay(): Promise<void> {
  const opener = replay.value?.opener;
  replay.value = undefined;
  await nextTick();
  if (opener instanceof HTMLElement) opener.focus();
}
</script>

<template>
  <div class="lab">
    <main class="bench" :inert="replay !== undefined">
      <div class="bar">
        <button class="button quiet" @click="emit('close')">
          <ArrowLeft /> <span class="spare">{{ leave }}</span>
        </button>
        <h1 ref="heading" tabindex="-1">The balance lab</h1>
        <slot name="subject" />
        <div class="tabs" role="group" aria-label="What to do">
          <button :aria-pressed="tab === 'findings'" @click="tab = 'findings'"><ChartColumn /> Findings</button>
          <button :aria-pressed="tab === 'plans'" @click="tab = 'plans'"><Route /> Plans</button>
          <button :aria-pressed="tab === 'tune'" @click="tab = 'tune'"><Scale /> Tune</button>
        </div>
      </div>
      <slot name="notice" />
      <FindingsView
        v-show="tab === 'findings'"
        v-model:variant="variant"
        :scenario="subject"
        :lab
        :measurements="variant ? [own, other] : [own]"
        @run="run"
        @stop="stop"
        @watch="({ scenario, balance }, game, title) => watchGame(scenario, balance.seed, game, title)"
      />
      <PlansView
        v-if="hasPlans"
        v-show="tab === 'plans'"
        v-model:drawing="drawing"
        :scenario="subject"
        :lab
        :settled="!own.isRunning.value"
        :balance="own.isStale.value ? undefined : own.reading.value?.balance"
        @apply="emit('apply', $event, 'plan')"
        @watch="watchGame"
      />
      <TuneView v-show="tab === 'tune'" :scenario="subject" @apply="apply" @compare="compare" />
    </main>
    <GameReplay v-if="replay" :match="replay.match" :title="replay.title" @close="address.leave" />
  </div>
</template>

<style scoped>
.lab {
  position: relative;
  height: 100%;
  background: var(--paper);
  color: var(--ink);
  container: lab / inline-size;
}

.bench {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.bench[inert] {
  visibility: hidden;
}

.bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  min-height: 50px;
  padding: 0 10px;
  background: var(--desk-edge);
  color: var(--on-desk);
}

h1 {
  margin: 0 12px;
  outline: 0;
  font-size: 21px;
}

.tabs {
  display: flex;
  align-self: end;
  gap: 4px;
  margin-left: auto;
}

.tabs button {
  display: flex;
  align-items: center;
  gap: 7px;
  height: 42px;
  padding: 0 20px;
  border-radius: 8px 8px 0 0;
  background: var(--desk);
  font-size: 16px;
}

.tabs [aria-pressed='true'] {
  background: var(--sunken);
  box-shadow: inset 0 3px var(--brass);
  color: var(--ink);
  font-weight: 600;
}

@container lab (max-width: 1100px) {
  h1 {
    position: absolute;
    clip-path: inset(50%);
  }
}

@container lab (max-width: 600px) {
  .bar {
    gap: 6px 4px;
    padding-top: 6px;
  }

  .tabs {
    flex-basis: 100%;
  }

  .tabs button {
    flex: 1;
    justify-content: center;
    padding: 0 8px;
  }
}

/* Bars that stayed put would leave the findings no room, so the whole page scrolls. */
@media (max-width: 600px), (max-height: 500px) {
  .bench {
    display: block;
    overflow-y: auto;
  }

  .bench :deep(.lab-sheet) {
    padding-inline: 8px;
    overflow-y: visible;
  }
}
</style>
