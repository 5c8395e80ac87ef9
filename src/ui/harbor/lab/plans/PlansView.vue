<script setup lang="ts">
import { Check, Clapperboard, Pencil, PenLine, Trash2 } from '@lucide/vue';
import { computed, nextTick, useTemplateRef } from 'vue';
import type { Balance } from '@/harbor/balance/balance';
import { tracksIn, type GameNumber } from '@/harbor/balance/exhibits';
import { sidesOf } from '@/harbor/balance/reply';
import type { Trick } from '@/harbor/balance/search/search';
import { searchText, trickText } from '@/harbor/balance/search/words';
import { planDropped, planKept } from '@/harbor/design/plans';
import { LIMITS } from '@/harbor/model/values';
import { plansIn, unusedId, type PlanOrder, type WrittenPlan } from '@/harbor/scenario/plans';
import type { Scenario } from '@/harbor/scenario/schema';
import { planTitle } from '@/harbor/words/plans';
import type { Edit } from '@/kernel/reading/edit';
import { counted, percent } from '@/kernel/words';
import type { Lab } from '@/platform/lab';
import JobBar from '../JobBar.vue';
import type { Drawing } from '../notebook';
import VerdictCard from '../VerdictCard.vue';
import CaptainsPlans from './CaptainsPlans.vue';
import PlanCard from './PlanCard.vue';
import PlanEditor from './PlanEditor.vue';
import { usePlanning } from './usePlanning';
import { useSearch } from './useSearch';
import { useTypicalGames, type TypicalGame } from './useTypicalGames';

/** `balance` is what the lab has found of this scenario so far, and is `settled` once it plays no more. */
const props = defineProps<{ scenario: Scenario; lab: Lab; balance: Balance | undefined; settled: boolean }>();
const emit = defineEmits<{
  apply: [edits: Edit[]];
  watch: [scenario: Scenario, seed: string, game: GameNumber, title: string];
}>();
const drawing = defineModel<Drawing | undefined>('drawing', { required: true });

const planning = usePlanning(() => props.scenario);
const { job, found } = useSearch(() => props.scenario);
const own = computed(() => plansIn(props.scenario));
const isFull = computed(() => own.value.length >= LIMITS.plans);
const drawButton = useTemplateRef('drawButton');

function draw(): void {
  const side = props.scenario.sides[0].id;
  const orders = [{ follow: planning.value.tellingOf({ side }).builtIn[0]?.id } as PlanOrder];
  drawing.value = { plan: { id: unusedId('plan', own.value), side, orders }, replaces: false };
}

/** A name that was made from the orders is made again, or it would tell of the old ones. */
function change(plan: WrittenPlan, replaces: boolean): void {
  const { name, ...unnamed } = plan;
  const isMadeUp = name === planTitle(plan.orders, planning.value.tellingOf(plan));
  drawing.value = { plan: isMadeUp ? unnamed : plan, replaces };
}

async function leaveDrawing(plan?: WrittenPlan): Promise<void> {
  if (plan && drawing.value) emit('apply', planKept(props.scenario, plan, drawing.value.replaces));
  drawing.value = undefined;
  await nextTick();
  drawButton.value?.focus();
}

const gist = ({ side, orders }: WrittenPlan): string =>
  JSON.stringify([side, orders.map((order) => Object.entries(order).sort())]);
const isKept = (plan: WrittenPlan): boolean => own.value.some((one) => gist(one) === gist(plan));

function gameOf({ plan, answered }: Trick): GameNumber {
  return {
    plans: sidesOf(planning.value.sideOf(plan), plan.id, answered.reply.id),
    game: answered.typical,
    found: [plan],
  };
}

const tricks = computed(() => {
  const { scenario, seed, tricks: all = [] } = found.value ?? {};
  if (!scenario || seed === undefined) return [];
  return all.map((trick) => ({
    trick,
    tracks: tracksIn(planning.value.player, scenario, seed, [gameOf(trick)]),
    replay: () =>
      emit('watch', scenario, seed, gameOf(trick), `“${trick.plan.name}” against “${trick.answered.reply.name}”`),
  }));
});

const games = useTypicalGames(props);
const written = computed(() =>
  own.value.map((plan) => ({
    plan,
    typical: games.value.find(({ side, id }) => id === plan.id && side === planning.value.sideOf(plan)),
  })),
);

function watchGame({ game, title }: TypicalGame): void {
  if (props.balance) emit('watch', props.scenario, props.balance.seed, game, title);
}

function figuresOf({ id, side }: WrittenPlan): { headline: string; worth: string } {
  const result = props.balance?.plans[side]?.find((plan) => plan.id === id);
  if (!result) return { headline: '', worth: 'Its figures come with the findings.' };
  const { share, worst, mix } = result;
  const place = planning.value.sideOf({ side });
  const cells = props.balance?.table.flat().filter(({ plans }) => plans[place] === id) ?? [];
  const count = counted(
    cells.reduce((sum, cell) => sum + cell.games, 0),
    'game',
  );
  const played = mix >= 0.01 ? `It is ${percent(mix)} of its side's best mix.` : "It is not in its side's best mix.";
  const worth = `In ${count} it gets ${percent(share)} against the enemy's best mix, and ${percent(worst)} against his best reply. ${played}`;
  return { headline: percent(share), worth };
}

const outcome = computed(() => (found.value && !found.value.balance && !job.fault ? 'Stopped early' : ''));
</script>

<template>
  <div class="lab-view">
    <JobBar v-show="!drawing || job.progress" :job action="Search for tricks" :outcome>
      <button ref="drawButton" class="button" :disabled="isFull || drawing !== undefined" @click="draw">
        <PenLine /> Draw a plan
      </button>
    </JobBar>
    <div v-if="drawing" class="lab-sheet">
      <PlanEditor
        :model-value="drawing.plan"
        :planning
        @update:model-value="drawing = { ...drawing, plan: $event }"
        @keep="leaveDrawing"
        @close="leaveDrawing()"
      />
    </div>
    <div v-else class="lab-sheet" role="region" aria-label="Plans" tabindex="0">
      <p v-if="job.fault" class="fault" role="alert">{{ job.fault }}</p>
      <p v-if="isFull" class="soft">A scenario may have {{ LIMITS.plans }} plans. Remove one to keep another.</p>
      <h2 v-if="tricks.length > 0 || found?.balance">Found by the search</h2>
      <VerdictCard v-if="found?.balance" :balance="found.balance">
        <p class="found">{{ searchText(found.balance) }}</p>
      </VerdictCard>
      <PlanCard
        v-for="{ trick, tracks, replay } in tricks"
        :key="trick.plan.id"
        :planning
        :plan="trick.plan"
        :tracks
        :headline="`${percent(trick.was)} → ${percent(trick.share)}`"
        :worth="trickText(trick, scenario.sides)"
      >
        <button
          class="button"
          :disabled="isFull && !isKept(trick.plan)"
          :aria-disabled="isKept(trick.plan)"
          @click="isKept(trick.plan) || emit('apply', planKept(scenario, trick.plan))"
        >
          <Check /> {{ isKept(trick.plan) ? 'Kept' : 'Keep it in the scenario' }}
        </button>
        <button class="button quiet" @click="replay"><Clapperboard /> Replay</button>
        <button class="button quiet" :disabled="isFull" @click="change(trick.plan, false)"><Pencil /> Change</button>
      </PlanCard>
      <div v-if="tricks.length === 0 && !found?.balance && (own.length === 0 || job.progress)" class="stack lab-about">
        <h2>{{ job.progress ? 'The captains are trying new plans' : 'What has nobody thought of?' }}</h2>
        <p>
          The findings hold only among the captains' few plans. The search tries hundreds that a player might think of,
          such as waiting, going somewhere first or sending some ships apart. It keeps each side's best, and then looks
          for the enemy's answer.
        </p>
        <p class="soft">Or draw a plan of your own, and it joins the table.</p>
      </div>
      <template v-if="own.length > 0">
        <h2>In this scenario</h2>
        <div class="own" role="group" aria-label="In this scenario">
          <PlanCard
            v-for="{ plan, typical } in written"
            :key="plan.id"
            :planning
            :plan
            :tracks="typical?.tracks"
            v-bind="figuresOf(plan)"
          >
            <button class="button" @click="change(plan, true)"><Pencil /> Change</button>
            <button class="button quiet" :disabled="!typical" @click="typical && watchGame(typical)">
              <Clapperboard /> Replay
            </button>
            <button class="button quiet" @click="emit('apply', planDropped(scenario, plan.id))">
              <Trash2 /> Remove
            </button>
          </PlanCard>
        </div>
      </template>
      <template v-if="games.length > 0">
        <h2>The captains' plans</h2>
        <CaptainsPlans :planning :games @watch="watchGame" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.lab-sheet {
  grid-template-columns: minmax(0, 1fr);
}

.lab-sheet > h2 {
  margin-bottom: -4px;
  font-size: 22px;
}

.own {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 640px), 1fr));
  gap: 12px;
}

.found {
  margin-bottom: 4px;
  font-size: 17px;
}
</style>
