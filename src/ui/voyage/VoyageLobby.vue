<script setup lang="ts">
import { BookOpen, FolderOpen, PencilRuler } from '@lucide/vue';
import { computed, ref, useTemplateRef, watchPostEffect } from 'vue';
import { useRouter } from 'vue-router';
import { newCampaign } from '@/voyage/campaign/design';
import { sampleCampaign } from '@/voyage/campaign/read';
import type { Campaign } from '@/voyage/model/campaign';
import { startDraft } from './campaign/draft';
import { useCampaignFile } from './campaign/files';
import type { Source } from './campaign/source';
import { useLibrary } from '../library/library';
import GameRow from '../library/GameRow.vue';
import GameLobby from '../kit/GameLobby.vue';
import { usePreferences } from '../kit/preferences';
import { useAttempt } from '../kit/useAttempt';
import './game/voyage.css';
import { drawCover } from './map/cover';
import { startVoyage } from './game/open-voyage';

const [router, library, preferences, canvas] = [useRouter(), useLibrary(), usePreferences(), useTemplateRef('canvas')];
const seed = ref('');
const { fault, isBusy, attempt } = useAttempt();
const file = useCampaignFile();
const campaign = computed(() => file.campaign.value ?? sampleCampaign());
const summaries = computed(() => library.summaries.filter(({ kind }) => kind === 'voyage' || kind === 'campaign'));
watchPostEffect(() => canvas.value && drawCover(canvas.value, campaign.value, preferences.dark));

const begin = (): Promise<void> => attempt(async () => router.push(await startVoyage(campaign.value, seed.value)));
const edit = (from: Campaign, source?: Source): Promise<void> =>
  attempt(async () => router.push(await startDraft(from, source)));
void library.refresh().catch(() => undefined);
</script>

<template>
  <GameLobby
    class="voyage"
    title="Voyage"
    motto="A referee’s desk for a long journey west, at a day of the game to a real day"
  >
    <template #picture><canvas ref="canvas" role="img" :aria-label="`The map of ${campaign.name}`" /></template>
    <h2>Begin a voyage</h2>
    <section class="card stack" aria-label="The campaign">
      <h3>
        {{ campaign.name }} <small class="hint">{{ file.campaign.value ? 'from your file' : 'the sample' }}</small>
      </h3>
      <p class="briefing">{{ campaign.briefing }}</p>
      <p class="hint">{{ campaign.vehicles.map(({ name, kind }) => `${name} (${kind})`).join(', ') }}</p>
      <div class="line">
        <button class="button primary grow" :disabled="isBusy" @click="begin">Referee this campaign</button>
        <button class="button" :disabled="isBusy" @click="edit(campaign, file.source.value)">Change it first</button>
      </div>
      <details>
        <summary class="hint">Choose the dice’s seed</summary>
        <label class="row">Seed <input v-model="seed" type="text" placeholder="A fresh one" /></label>
      </details>
    </section>
    <div class="row">
      <button class="button" :disabled="isBusy" @click="edit(newCampaign())"><PencilRuler /> Make a campaign</button>
      <button class="button" @click="file.open"><FolderOpen /> Open a campaign file</button>
      <RouterLink class="button quiet" to="/voyage/rules"><BookOpen /> Rules and manual</RouterLink>
    </div>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <template v-if="summaries.length > 0">
      <h2>Your voyages and campaigns</h2>
      <ul class="plain">
        <GameRow v-for="summary in summaries" :key="summary.id" :summary @attempt="attempt" />
      </ul>
    </template>
    <template #about>
      <li>
        <h2>The captains</h2>
        Each player commands a huge crewed Vehicle, hunts Zero Points for renown, and dodges the Orbs that roll out of
        the west.
      </li>
      <li>
        <h2>The referee</h2>
        You send each of them a daily dispatch, to paste into any chat, and enter the orders that come back.
      </li>
      <li>
        <h2>The desk</h2>
        It keeps the map, the stores and the secrets, and rolls the dice unless you would rather. You may overrule
        anything.
      </li>
    </template>
    <template #credit>After the addendum to <i>At Your Order!</i>, from the Garamondia blog.</template>
  </GameLobby>
</template>

<style scoped>
canvas {
  display: block;
  width: 100%;
  max-height: 42vh;
  object-fit: contain;
}

h3 {
  font: 22px var(--names);
}

h3 small {
  font-family: var(--text);
}
</style>
