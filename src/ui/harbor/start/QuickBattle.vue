<script setup lang="ts">
import { Anchor, Dices, PencilRuler, Square } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, ref, watch, type Ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { plainSeed } from '@/harbor/balance/quick/sizes';
import { sideCalled } from '@/harbor/balance/words';
import { scenarioText } from '@/harbor/design/layout';
import type { Scenario } from '@/harbor/scenario/schema';
import { beginMatch } from '@/harbor/sequence/save';
import { capitalised, counted, percent } from '@/kernel/words';
import { freshSeed } from '@/platform/seed';
import PageBar from '../../kit/PageBar.vue';
import { useAttempt } from '../../kit/useAttempt';
import { startDraft } from '../drafts/draft';
import { startGame } from '../game/start-game';
import ShareBar from '../lab/ShareBar.vue';
import OptionCards from './OptionCards.vue';
import QuickChart from './QuickChart.vue';
import { useQuickBattle } from './useQuickBattle';

const OPTIONS = {
  size: { small: ['Small', 'About 5 ships'], medium: ['Medium', 'About 10 ships'], large: ['Large', 'About 15 ships'] },
  side: { union: ['Union', 'Raid the harbor'], confederate: ['Confederacy', 'Defend it'] },
  level: {
    midshipman: ['Midshipman', 'Forgiving'],
    captain: ['Captain', 'Capable'],
    admiral: ['Admiral', 'Looks ahead'],
  },
} as const;
/** Short enough to read out. */
const SEED_LETTERS = 6;

const [route, router] = [useRoute(), useRouter()];
const shortSeed = (): string => freshSeed().slice(-SEED_LETTERS);
const asked = (key: string): string => plainSeed(String(route.query[key] ?? ''));

/** A choice that the address may make. */
function option<K extends keyof typeof OPTIONS>(key: K, usual: keyof (typeof OPTIONS)[K]): Ref<typeof usual> {
  const chosen = ref(usual) as Ref<typeof usual>;
  const follow = (word: string): unknown => Object.hasOwn(OPTIONS[key], word) && (chosen.value = word as typeof usual);
  watch(() => asked(key), follow, { immediate: true });
  return chosen;
}

const [size, side, level] = [option('size', 'medium'), option('side', 'union'), option('level', 'captain')];
const seed = ref(asked('seed') || shortSeed());
watch(
  () => asked('seed'),
  (word) => (seed.value = word || seed.value),
);
const query = computed(() => ({ size: size.value, seed: seed.value, side: side.value, level: level.value }));
watch(query, () => router.replace({ query: query.value }), { immediate: true });

/** What is being typed is kept apart, since the lab's news redraws the field several times a second. */
const typed = ref('');
watch(seed, () => (typed.value = seed.value), { immediate: true });

function takeSeed(): void {
  typed.value = seed.value = plainSeed(typed.value) || seed.value;
}

const { making, make, stop } = useQuickBattle(size, seed);
const ready = computed(() => (making.value.is === 'ready' ? making.value : undefined));
const { fault, isBusy, attempt } = useAttempt();
useTitle('Quick battle · Harbor Umpire');

function withBattle(open: (scenario: Scenario) => Promise<string>): Promise<void> {
  return attempt(async () => ready.value && router.replace(await open(ready.value.scenario)));
}

async function play(scenario: Scenario): Promise<string> {
  const seats = side.value === 'union' ? (['person', level.value] as const) : ([level.value, 'person'] as const);
  return `/game/${await startGame(beginMatch(scenario, freshSeed()), scenario.name, { seats: [...seats] })}`;
}

const edit = async (scenario: Scenario): Promise<string> => `/design/${await startDraft(scenarioText(scenario))}`;
</script>

<template>
  <div class="quick">
    <PageBar title="Quick battle" back="/" />
    <main>
      <section class="desk" aria-label="The harbor">
        <QuickChart v-if="making.scenario" :scenario="making.scenario" />
        <p v-else class="empty"><Anchor /> {{ making.is === 'working' ? 'Charting the coast…' : 'No harbor yet' }}</p>
      </section>
      <div class="choices">
        <OptionCards v-model="size" legend="Size" :options="OPTIONS.size" />
        <OptionCards v-model="side" legend="Your side" :options="OPTIONS.side" />
        <OptionCards v-model="level" legend="Against" :options="OPTIONS.level" />
        <div class="row seed">
          <label for="seed">Seed</label>
          <input id="seed" v-model="typed" maxlength="40" autocapitalize="off" spellcheck="false" @change="takeSeed" />
          <button class="button" @click="seed = shortSeed()"><Dices /> Another harbor</button>
          <small class="soft">Give a friend the size and seed, to share the battle.</small>
        </div>
        <p class="soft">
          Both sides score for the harm that they do. The Confederacy also scores for each merchantman that is afloat at
          the end<template v-if="ready"
            >, {{ counted(ready.scenario.objectives?.[0]?.points ?? 0, 'point') }} a ship</template
          >, so the Union must go in.
        </p>
        <footer class="stack">
          <template v-if="ready">
            <ShareBar :share="ready.share" />
            <p role="status">
              <b>The Union wins {{ percent(ready.share) }}</b> between the computer's captains, a draw counting half.
              <template v-for="{ id, name, handicap } in ready.scenario.sides" :key="id">
                {{ handicap ? `${capitalised(sideCalled(name))} starts with ${counted(handicap, 'point')}.` : '' }}
              </template>
            </p>
          </template>
          <template v-else-if="making.is === 'working'">
            <progress :value="making.done" aria-label="Making it fair" />
            <p role="status">The captains are fighting it thousands of times, and evening the forces…</p>
          </template>
          <p v-else-if="making.is === 'stopped'" role="status" :class="{ fault: making.fault }">
            {{ making.fault ?? 'Stopped.' }}
          </p>
          <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
          <div class="row">
            <button v-if="making.is === 'working'" class="button" @click="stop"><Square /> Stop</button>
            <button v-else-if="!ready" class="button" @click="make">Make the battle</button>
            <button v-if="ready" class="button quiet" :disabled="isBusy" @click="withBattle(edit)">
              <PencilRuler /> Keep as a draft
            </button>
            <button class="button primary" :disabled="!ready || isBusy" @click="withBattle(play)">
              Begin the battle
            </button>
          </div>
        </footer>
      </div>
    </main>
  </div>
</template>

<style scoped>
.quick {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 33vw, 520px);
}

.desk {
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: 12px;
  padding: 14px 28px;
  background: var(--desk-top);
  color: var(--on-desk);
  text-align: center;
}

.empty {
  color: var(--on-desk-soft);
  font: italic 24px var(--names);
}

.choices {
  display: flex;
  flex-direction: column;
  gap: 16px;
  padding: 18px 22px 0;
  overflow-y: auto;
}

.seed label {
  font: 19px var(--titles);
}

.seed input {
  flex: 1 1 0;
}

.seed small {
  width: 100%;
}

footer {
  position: sticky;
  bottom: 0;
  margin: auto -22px 0;
  padding: 12px 22px 14px;
  border-top: 1px solid var(--rule);
  background: var(--sunken);
}

footer p {
  min-height: 2.7em;
  font-size: 14px;
}

progress {
  width: 100%;
  height: 20px;
  accent-color: var(--side-0);
}

.primary {
  margin-left: auto;
}

@media (max-width: 620px), (max-width: 900px) and (orientation: portrait) {
  .quick {
    grid-template-rows: auto 1fr;
    height: auto;
    min-height: 100%;
  }

  main {
    grid-template: clamp(330px, 100vh - 620px, 76vw) 1fr / minmax(0, 1fr);
  }

  .desk {
    gap: 4px;
    padding: 6px 12px 10px;
    font-size: 13px;
  }

  .choices {
    gap: 8px;
    padding: 8px 14px 0;
    overflow: visible;
  }

  footer {
    gap: 4px;
    margin-inline: -14px;
    padding: 8px 14px;
  }
}

@media (max-height: 500px) and (min-width: 621px) {
  main {
    grid-template-columns: minmax(0, 1fr) 52%;
  }

  .desk {
    gap: 4px;
    padding: 6px 12px;
    font-size: 13px;
  }

  .choices {
    gap: 8px;
    padding: 10px 14px 0;
  }

  footer {
    gap: 2px;
    margin-inline: -14px;
    padding: 4px 14px 6px;
  }

  footer p {
    min-height: 0;
    font-size: 13px;
  }
}
</style>
