<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { KIND_NAMES, KINDS } from '@/harbor/balance/tune/locks';
import type { Proposal } from '@/harbor/balance/tune/tune';
import { CAVEAT, shareText } from '@/harbor/balance/words';
import { rulesOf } from '@/harbor/scenario/compile';
import { scenarioSchema, type Scenario } from '@/harbor/scenario/schema';
import { changesBetween } from '@/kernel/journal/change';
import { withEdits, type Edit } from '@/kernel/reading/edit';
import UnitBadge from '../sheets/UnitBadge.vue';
import JobBar from './JobBar.vue';
import { useNotebook, type Variant } from './notebook';
import ProposalCard from './ProposalCard.vue';
import { useLongJob } from './useLongJob';

const props = defineProps<{ scenario: Scenario }>();
defineEmits<{ apply: [edits: Edit[]]; compare: [variant: Variant] }>();

const notebook = useNotebook();
const isChecking = ref(false);
const kinds = computed(() => KINDS.filter((kind) => kind !== 'striking' || rulesOf(props.scenario).striking));
const lockable = computed(() => props.scenario.units.filter(({ kind }) => kind === 'warship' || kind === 'fort'));

const isSame = (one: Scenario): boolean => changesBetween(scenarioSchema.parse(one), props.scenario).length === 0;
/** Proposals are shown for the scenario that they were made for, and for what one of them has made of it. */
const found = computed(() => {
  if (!notebook.tuned) return undefined;
  const { scenario, tuning } = notebook.tuned;
  const variants = tuning.proposals.map(({ edits }) => withEdits(scenario, edits));
  const applied = isSame(scenario) ? undefined : variants.findIndex(isSame);
  return applied === -1 ? undefined : { tuning, variants, applied };
});

function toggle(lock: string): void {
  const { locks } = notebook;
  notebook.locks = locks.includes(lock) ? locks.filter((one) => one !== lock) : [...locks, lock];
}

const job = useLongJob('The tuner could not play this scenario', async (lab, tell) => {
  const { scenario } = props;
  const wishes = { seed: notebook.seed, locks: [...notebook.locks], search: isChecking.value };
  notebook.tuned = { scenario, tuning: await lab.tune(scenario, wishes, tell) };
});
watch(() => props.scenario, job.stop);

function variantOf({ changes }: Proposal, place: number): Variant {
  const label = `Proposal ${place + 1}: ${changes.map(({ text }) => text).join('; ')}`;
  return { label, scenario: found.value?.variants[place] ?? props.scenario };
}
</script>

<template>
  <div class="lab-view">
    <JobBar :job action="Find changes that make it fair" :outcome="found?.tuning.verdict ?? ''">
      <label class="row" title="It takes up to five times as long">
        <input v-model="isChecking" type="checkbox" :disabled="job.progress !== undefined" /> Check it for tricks
      </label>
    </JobBar>
    <div class="lab-sheet">
      <fieldset class="lab-card locks" :disabled="job.progress !== undefined">
        <legend class="unseen">Locks</legend>
        <h2>Locks</h2>
        <p class="lab-note">The tuner leaves alone whatever you lock.</p>
        <button
          v-for="kind in kinds"
          :key="kind"
          class="button kind"
          :aria-pressed="notebook.locks.includes(kind)"
          :aria-label="`Lock ${KIND_NAMES[kind]}`"
          @click="toggle(kind)"
        >
          <component :is="notebook.locks.includes(kind) ? Lock : LockOpen" /> {{ KIND_NAMES[kind] }}
        </button>
        <p class="lab-note">Or one ship or fort:</p>
        <div class="row">
          <button
            v-for="{ id, name, side } in lockable"
            :key="id"
            class="button unit"
            :title="name"
            :aria-pressed="notebook.locks.includes(id)"
            :aria-label="`Lock ${id}, ${name}`"
            @click="toggle(id)"
          >
            <UnitBadge :id :side="side === scenario.sides[0].id ? 0 : 1" />
            <component :is="notebook.locks.includes(id) ? Lock : LockOpen" />
          </button>
        </div>
      </fieldset>
      <div class="stack proposals">
        <p v-if="job.fault" class="fault" role="alert">{{ job.fault }}</p>
        <template v-if="found && !job.progress">
          <p>
            Before any change: {{ shareText(scenario.sides[0].name, found.tuning.before) }}, a draw counting half. Each
            proposal was then measured on fresh dice.
          </p>
          <ProposalCard
            v-for="(proposal, place) in found.tuning.proposals"
            :key="place"
            :proposal
            :place
            :side="scenario.sides[0].name"
            :applied="found.applied"
            @apply="$emit('apply', proposal.edits)"
            @compare="$emit('compare', variantOf(proposal, place))"
          />
          <p v-for="{ plan, text } in found.tuning.checks?.flatMap(({ tricks }) => tricks)" :key="plan.id" class="soft">
            A trick for {{ scenario.sides.find(({ id }) => id === plan.side)?.name }}: {{ text }}
          </p>
          <p class="lab-note">{{ CAVEAT }}</p>
        </template>
        <div v-else class="stack lab-about">
          <h2>{{ job.progress ? 'The captains are trying changes' : 'Make it a fair game' }}</h2>
          <p>
            The tuner tries small changes to forts, ships, points, length and deck, alone and together. It offers a few
            different ways to an even game, ranked by fairness, by how little they change and by how many plans stay
            worth playing.
          </p>
          <p class="soft">It plays some 60,000 games. Nothing changes until you apply a proposal.</p>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lab-sheet {
  grid-template-columns: 270px minmax(0, 1fr);
  align-items: start;
  gap: 16px;
  padding-inline: max(16px, (100% - 1400px) / 2);
}

.kind {
  justify-content: start;
  gap: 9px;
}

.unit {
  gap: 3px;
  padding: 3px 6px;
}

.locks [aria-pressed='false'] svg {
  opacity: 0.4;
}

.proposals {
  gap: 10px;
}

@container lab (max-width: 760px) {
  .lab-sheet {
    grid-template-columns: minmax(0, 1fr);
  }

  .proposals {
    order: -1;
  }
}
</style>
