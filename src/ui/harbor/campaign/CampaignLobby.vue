<script setup lang="ts">
import { BookOpen, FolderOpen, Link2, PencilRuler, Play } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { BLANK_CAMPAIGN } from '@/harbor/campaign/linking';
import type { Campaign } from '@/harbor/campaign/schema';
import { beginWar } from '@/harbor/campaign/war';
import { lengthText } from '@/harbor/campaign/words';
import { SIDES } from '@/harbor/model/units';
import { BUNDLED_CAMPAIGNS } from '@/platform/bundled-campaigns';
import { freshSeed } from '@/platform/seed';
import { paletteFor } from '../../kit/canvas/palette';
import PageBar from '../../kit/PageBar.vue';
import { usePreferences } from '../../kit/preferences';
import { useAttempt } from '../../kit/useAttempt';
import { useLibrary } from '../../library/library';
import { useOpenFile } from '../../library/useOpenFile';
import UnitBadge from '../sheets/UnitBadge.vue';
import { LINKS_OPENER, linksIn, startLinks } from './draft';
import { warKind } from './kinds';
import { WAR_OPENER, type WarSettings } from './open-war';
import RiverMap from './RiverMap.vue';

interface Offer {
  key: string;
  title: string;
  text: string;
  campaign: Campaign;
}

const [library, router, preferences] = [useLibrary(), useRouter(), usePreferences()];
const { fault, isBusy, attempt } = useAttempt();
useTitle('Campaigns · Harbor Umpire');

function offerOf(key: string, text: string, title?: string): Offer[] {
  const { campaign } = linksIn(text);
  return campaign ? [{ key, text, campaign, title: title ?? campaign.name }] : [];
}

const bundled = [...BUNDLED_CAMPAIGNS].flatMap(([key, text]) => offerOf(key, text));
const offers = shallowRef(bundled);
const key = ref(String(useRoute().query.draft));
const offer = computed(() => offers.value.find((one) => one.key === key.value) ?? (bundled[0] as Offer));
const wars = computed(() => library.summaries.filter(({ kind, deleted }) => kind === warKind.name && !deleted));

async function findDrafts(): Promise<void> {
  const drafts = await library.allOf(LINKS_OPENER);
  offers.value = [
    ...bundled,
    ...drafts.flatMap(({ summary, match }) => offerOf(summary.id, match.text, summary.title)),
  ];
}
void findDrafts();
const open = useOpenFile({ campaignDraft: (id) => findDrafts().then(() => (key.value = id)) });

const COMMANDS: Omit<WarSettings, 'tracking'>[] = [
  { way: 'solo', seats: ['person', 'captain'] },
  { way: 'solo', seats: ['captain', 'person'] },
  { way: 'pair', seats: ['person', 'person'] },
  { way: 'table', seats: ['person', 'person'] },
];
const command = ref(0);

const begin = (): Promise<void> =>
  attempt(async () => {
    const { campaign } = offer.value;
    await router.push(
      warKind.path(
        await library.startAs(WAR_OPENER, beginWar(campaign, freshSeed()), campaign.name, COMMANDS[command.value]),
      ),
    );
  });
const design = (text: string): Promise<void> =>
  attempt(async () => router.push(`/campaigns/design/${await startLinks(text)}`));
</script>

<template>
  <div class="lobby">
    <PageBar title="Campaigns" back="/">
      <RouterLink class="button quiet" to="/campaigns/manual" aria-label="How campaigns work"
        ><BookOpen /> <span class="spare">How campaigns work</span></RouterLink
      >
    </PageBar>
    <main>
      <div class="map"><RiverMap :campaign="offer.campaign" :palette="paletteFor(preferences.dark)" /></div>
      <div class="stack desk">
        <nav v-if="wars.length > 0" class="stack wars" aria-label="Your campaigns">
          <RouterLink v-for="war in wars.slice(0, 3)" :key="war.id" class="card" :to="warKind.path(war.id)">
            <Play />
            <span
              ><b>{{ war.title }}</b> <small class="soft">{{ war.summary }}</small></span
            >
          </RouterLink>
        </nav>
        <form class="stack" @submit.prevent="begin">
          <select
            v-if="offers.length > 1"
            :value="offer.key"
            aria-label="Campaign"
            @change="key = ($event.target as HTMLSelectElement).value"
          >
            <option v-for="one in offers" :key="one.key" :value="one.key">
              {{ one.title }}{{ bundled.includes(one) ? '' : ' (yours)' }}
            </option>
          </select>
          <h2>{{ offer.campaign.name }}</h2>
          <p v-if="offer.campaign.briefing" class="briefing">{{ offer.campaign.briefing }}</p>
          <p class="soft">
            {{ lengthText(offer.campaign) }}. Ships carry their damage from each to the next, the sunk stay sunk, and
            prizes change sides. Between battles you have a little to spend on repairs and new ships.
          </p>
          <fieldset>
            <legend class="unseen">Who commands</legend>
            <label v-for="side in SIDES" :key="side" class="card">
              <input v-model="command" type="radio" name="command" :value="side" />
              <span
                ><b><UnitBadge :side /> {{ offer.campaign.sides[side].name }}</b>
                <small class="soft">You, against the computer</small></span
              >
            </label>
            <label class="card">
              <input v-model="command" type="radio" name="command" :value="2" />
              <span><b>Two players</b> <small class="soft">On the chart</small></span>
            </label>
            <label class="card">
              <input v-model="command" type="radio" name="command" :value="3" />
              <span><b>A club</b> <small class="soft">You umpire the table</small></span>
            </label>
          </fieldset>
          <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
          <button class="button primary" :disabled="isBusy">Begin the campaign</button>
          <small class="soft center"
            >You can choose again before each battle, or leave any of them to the computer.</small
          >
        </form>
        <h3>Make your own</h3>
        <div class="row">
          <button class="button" :disabled="isBusy" @click="design(BLANK_CAMPAIGN)"><Link2 /> Link your battles</button>
          <button class="button" :disabled="isBusy" @click="design(offer.text)">
            <PencilRuler /> {{ bundled.includes(offer) ? 'Change a copy of this one' : 'Change this one' }}
          </button>
          <button class="button" @click="open"><FolderOpen /> Open a campaign file</button>
        </div>
      </div>
    </main>
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
}

.map {
  padding: 18px;
  background: var(--desk-top);
}

.river-map {
  width: 100%;
  height: 100%;
  filter: drop-shadow(0 8px 18px #000a);
  rotate: -0.7deg;
}

.desk {
  align-content: safe center;
  padding: 16px max(28px, 50% - 330px);
  overflow-y: auto;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 36px;
}

h3 {
  margin-top: 10px;
  padding-top: 12px;
  border-top: 1px solid var(--rule);
  font-size: 20px;
}

.briefing {
  font: 18px/1.3 var(--names);
}

fieldset {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px;
}

.wars {
  gap: 4px;
  margin-bottom: 8px;
}

.card {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 6px 10px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
  text-decoration: none;
  cursor: pointer;
}

.card:has(:checked) {
  border-color: var(--ink-soft);
  background: var(--lit);
}

.card b {
  display: block;
  font: 19px/1.2 var(--names);
}

.center {
  text-align: center;
}

/* The way to begin comes before the story, so that it is in view. */
@media (max-height: 500px) {
  main {
    grid-template-columns: minmax(0, 2fr) minmax(0, 5fr);
  }

  .map {
    padding: 10px;
  }

  .desk {
    padding: 10px 20px;
  }

  h2 {
    font-size: 26px;
  }

  .briefing {
    font-size: 16px;
  }

  form > p:not(.fault) {
    order: 1;
  }
}

@media (max-width: 760px) {
  .lobby {
    height: auto;
  }

  main {
    display: flex;
    flex-direction: column-reverse;
  }

  .desk {
    padding: 14px 16px;
  }

  h2 {
    font-size: 28px;
  }
}
</style>
