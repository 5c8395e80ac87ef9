<script setup lang="ts">
import { Dices, FolderOpen } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import { scenarioText } from '@/harbor/design/layout';
import { OPEN_WATER } from '@/harbor/design/sketch';
import { generateStart, STARTS } from '@/harbor/design/starts';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { freshSeed } from '@/platform/seed';
import { useLibrary } from '../../library/library';
import { useOpenFile } from '../../library/useOpenFile';
import GameRow from '../../library/GameRow.vue';
import { GUIDED_GAME } from '../game/bundled';
import { bundledCards, type Offer } from '../game/gallery';
import PageBar from '../../kit/PageBar.vue';
import { useAttempt } from '../../kit/useAttempt';
import { startDraft } from '../drafts/draft';
import StartCard from './StartCard.vue';

const TITLES = { harbor: 'A harbor', river: 'A river', bay: 'An open bay' };
const [library, router] = [useLibrary(), useRouter()];
const seed = ref(freshSeed());
const { fault, attempt } = useAttempt();
const open = useOpenFile({ writesBack: true });
useTitle('Design a scenario · Harbor Umpire');

const generated = computed(() =>
  STARTS.map((start) => ({ start, scenario: generateStart(start, `${seed.value} ${start}`) })),
);
const bundled = bundledCards(GUIDED_GAME);
const drafts = computed(() => library.summaries.filter((summary) => summary.kind === 'draft'));
const houseRules = computed(() => library.summaries.filter((summary) => summary.kind === 'house-rules'));

const begin = (text: string): Promise<void> => attempt(async () => router.push(`/design/${await startDraft(text)}`));
const copy = ({ key = '' }: Offer): Promise<void> => begin(BUNDLED_SCENARIOS.get(key) ?? '');
void attempt(library.refresh);
</script>

<template>
  <PageBar title="Design a scenario" back="/" />
  <main>
    <section class="stack">
      <div class="row">
        <h2>Start a new chart</h2>
        <button class="button" @click="seed = freshSeed()"><Dices /> Other coasts</button>
      </div>
      <div class="cards">
        <StartCard
          :scenario="OPEN_WATER"
          title="Open water"
          note="Draw a coast, or trace a map"
          @click="begin(scenarioText(OPEN_WATER))"
        />
        <StartCard
          v-for="{ start, scenario } in generated"
          :key="start"
          :scenario
          :title="TITLES[start]"
          :note="`${scenario.name}, ready to play`"
          @click="begin(scenarioText(scenario))"
        />
      </div>
      <h2>Or change a copy of a battle</h2>
      <div class="cards small">
        <div v-for="card in bundled" :key="card[0].scenario.name" class="battle">
          <StartCard :scenario="card[0].scenario" :title="card[0].scenario.name" @click="copy(card[0])" />
          <div v-if="card.length > 1" class="versions" role="group" aria-label="Other versions">
            <button v-for="one in card.slice(1)" :key="one.version" class="button" @click="copy(one)">
              {{ one.version }}
            </button>
          </div>
        </div>
      </div>
    </section>
    <section class="stack">
      <h2>Your own</h2>
      <button class="button" @click="open"><FolderOpen /> Open a scenario file</button>
      <small class="soft">Or drop one anywhere on this page.</small>
      <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
      <ul v-if="drafts.length > 0" class="plain" aria-label="Your drafts">
        <GameRow v-for="summary in drafts" :key="summary.id" :summary @attempt="attempt" />
      </ul>
      <p v-else class="soft">Drafts are kept in this browser as you work, finished or not, and are listed here.</p>
      <template v-if="houseRules.length > 0">
        <h2>Your house rules</h2>
        <ul class="plain" aria-label="Your house rules">
          <GameRow v-for="summary in houseRules" :key="summary.id" :summary @attempt="attempt" />
        </ul>
      </template>
    </section>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 330px;
  gap: 32px;
  max-width: 1700px;
  margin: auto;
  padding: 14px 28px 28px;
}

h2 {
  margin: 8px auto 2px 0;
  font-size: 24px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 10px;
}

.small {
  font-size: 13.5px;
}

.battle {
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
  gap: 4px;
}

.versions {
  display: flex;
  gap: 4px;
}

.versions .button {
  flex: 1;
  justify-content: center;
  padding-inline: 4px;
}

.fault {
  padding: 8px 10px;
  border-radius: 6px;
  background: var(--danger-wash);
  overflow-wrap: anywhere;
  white-space: pre-line;
}

@media (max-width: 1150px) {
  .cards {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}

@media (min-width: 701px) and (max-width: 900px) {
  .cards {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }

  .small {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}

@media (max-width: 900px) {
  main {
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    padding-inline: 14px;
  }

  /* Work in hand comes before a dozen new beginnings. */
  section:last-child:has(li) {
    order: -1;
  }
}
</style>
