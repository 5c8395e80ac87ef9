<script setup lang="ts">
import { BookOpen, Download, FolderOpen, Play } from '@lucide/vue';
import { computed, shallowReactive, shallowRef } from 'vue';
import { idAt } from '@/harbor/campaign/branches';
import { battleAdded, editedCampaign, recurringShips, withSideIds } from '@/harbor/campaign/linking';
import { CAMPAIGN_LIMITS } from '@/harbor/campaign/schema';
import { isNamesake } from '@/harbor/campaign/ships';
import type { Edit } from '@/kernel/reading/edit';
import { FileRefusal, orRefusal } from '@/kernel/reading/fault';
import { listed } from '@/kernel/words';
import { download, fileNameFor } from '@/platform/files';
import TextField from '../../kit/fields/TextField.vue';
import UndoButtons from '../../kit/UndoButtons.vue';
import { useUndoKeys } from '../../kit/useUndoKeys';
import { fileNews } from '../../library/file-news';
import TitleBar from '../../library/TitleBar.vue';
import { useOpenFile } from '../../library/useOpenFile';
import { playableDrafts } from '../drafts/draft';
import { bundledScenario, OFFERED } from '../game/bundled';
import UnitBadge from '../sheets/UnitBadge.vue';
import BattleLinks from './BattleLinks.vue';
import CampaignRulesForm from './CampaignRulesForm.vue';
import { draftOf, linksIn, type OpenLinks } from './draft';
import LinksMap from './LinksMap.vue';
import MapForm from './MapForm.vue';
import type { Placing } from './placing';
import ScenarioChoice, { type Source } from './ScenarioChoice.vue';

const { game } = defineProps<{ game: OpenLinks }>();
const { title } = game;
const text = computed(() => game.latest.value.text);
const links = computed(() => linksIn(text.value));
const given = computed(() => links.value.given);
const recurring = computed(() => (links.value.campaign ? recurringShips(links.value.campaign) : []));
const placing = shallowRef<Placing>();

const [past, undone] = [shallowReactive<string[]>([]), shallowReactive<string[]>([])];

function show(next: string): void {
  const [was, { name }, { campaign }] = [given.value.name, linksIn(next).given, linksIn(next)];
  if (name !== was) title.value = name;
  if (!campaign || !placing.value?.outlasts?.(campaign)) placing.value = undefined;
  game.replace(draftOf(next));
}

function travel(from: string[], to: string[]): void {
  const next = from.pop();
  if (next === undefined) return;
  to.push(text.value);
  show(next);
}
const [undo, redo] = [(): void => travel(past, undone), (): void => travel(undone, past)];
useUndoKeys(undo, redo);

function edit(edits: Edit[]): void {
  const next = editedCampaign(links.value.file, edits);
  const read = orRefusal(() => linksIn(next));
  if (read instanceof FileRefusal) fileNews.value = { text: 'That change cannot be made.', faults: read.faults };
  else if (next !== text.value) {
    past.push(text.value);
    undone.length = 0;
    show(next);
  }
}
const set = (key: string, value: unknown): void => edit([{ path: [key], value }]);

function pin(battle: number): void {
  const edits: Placing['edits'] = ([value]) => [{ path: ['battles', battle, 'at'], value }];
  placing.value =
    placing.value?.battle === battle
      ? undefined
      : { prompt: `Tap the map to place battle ${battle + 1}.`, battle, edits };
}

const bundled = OFFERED.map((key): Source => {
  const scenario = bundledScenario(key);
  return { key, scenario, title: scenario.name };
});
const sources = shallowRef<Source[]>(bundled);
void playableDrafts().then(
  (drafts) => (sources.value = [...drafts.map(({ name, scenario }) => ({ title: name, scenario })), ...bundled]),
);

/** In the battle at `place`, or else in a new one. */
function use({ key, scenario }: Omit<Source, 'title'>, place?: number): void {
  const fitted = withSideIds(scenario, links.value.sides?.map(({ id }) => id) ?? []);
  const value = key !== undefined && fitted === scenario ? key : fitted;
  if (place === undefined) return edit(battleAdded(given.value, value));
  const forSale = given.value.battles[place]?.forSale?.filter((name) =>
    fitted.units.some((unit) => isNamesake(unit, { name })),
  );
  edit([
    { path: ['battles', place, 'scenario'], value },
    { path: ['battles', place, 'forSale'], value: forSale?.length ? forSale : undefined },
  ]);
}
const open = useOpenFile({ scenario: use });
</script>

<template>
  <div class="links">
    <TitleBar :game doing="This campaign is being changed">
      <span class="gap" />
      <UndoButtons :can-undo="past.length > 0" :can-redo="undone.length > 0" @undo="undo" @redo="redo" />
      <RouterLink
        class="button quiet"
        :to="{ path: '/campaigns/manual', query: { from: $route.path } }"
        title="How campaigns work"
        aria-label="How campaigns work"
        ><BookOpen
      /></RouterLink>
      <button class="button quiet" @click="download(fileNameFor(given.name, '.json'), text)">
        <Download /> <span class="spare">Save as a file</span>
      </button>
      <button
        class="button primary"
        :disabled="!links.campaign"
        @click="$router.push({ path: '/campaigns', query: { draft: game.id.value } })"
      >
        <Play /> Play it
      </button>
    </TitleBar>
    <main>
      <LinksMap v-model:placing="placing" :campaign="links.campaign" @edit="edit" />
      <div class="stack forms">
        <TextField
          label="The campaign's name"
          lazy
          needed
          :model-value="given.name"
          @update:model-value="set('name', $event)"
        />
        <TextField
          label="Briefing"
          lazy
          long
          :model-value="given.briefing"
          @update:model-value="set('briefing', $event)"
        />
        <h2>The battles</h2>
        <p v-if="given.battles.length === 0" class="soft">
          Add the first battle. It may be one of your drafts, a bundled battle or a scenario file.
        </p>
        <ol v-else class="stack plain">
          <BattleLinks
            v-for="(_, place) in given.battles"
            :key="`${place} ${idAt(given.battles, place)}`"
            :links
            :place
            :sources
            :placing="placing?.battle === place"
            @edit="edit"
            @use="use($event, place)"
            @pin="pin(place)"
          />
        </ol>
        <div v-if="given.battles.length < CAMPAIGN_LIMITS.battles" class="row">
          <ScenarioChoice label="Add a battle" :sources @choose="use" />
          <button class="button" @click="open"><FolderOpen /> Add a scenario file</button>
        </div>
        <template v-if="links.campaign && given.battles.length > 1">
          <h2>Ships that carry over</h2>
          <p class="soft">
            A ship is the same ship wherever she has the same name.
            {{
              recurring.length === 0
                ? 'No two of these battles share a name, so only prizes will go from one to the next.'
                : ''
            }}
          </p>
          <ul v-if="recurring.length > 0" class="plain ships">
            <li v-for="{ place, battles } in recurring" :key="place.name">
              <UnitBadge :side="place.side" /> {{ place.name }} <small class="soft">in {{ listed(battles) }}</small>
            </li>
          </ul>
        </template>
        <template v-if="links.campaign">
          <h2>The map</h2>
          <MapForm :map="links.campaign.map" @edit="edit" @place="placing = $event" />
        </template>
        <h2>Between battles</h2>
        <CampaignRulesForm :given @edit="edit" />
        <TextField
          label="What really happened"
          lazy
          long
          :model-value="given.history"
          @update:model-value="set('history', $event)"
        />
      </div>
    </main>
  </div>
</template>

<style scoped>
.links {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.gap {
  margin-left: auto;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 2.1fr);
}

.forms {
  padding: 14px 24px 30px;
  overflow-y: auto;
}

h2 {
  margin-top: 8px;
  font-size: 23px;
}

.row select {
  max-width: 100%;
}

.ships {
  columns: 19em;
}

@media (max-width: 900px) {
  .links {
    height: auto;
  }

  main {
    display: flex;
    flex-direction: column-reverse;
  }

  .forms {
    padding-inline: 12px;
  }
}
</style>
