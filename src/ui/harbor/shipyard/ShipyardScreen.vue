<script setup lang="ts">
import { BookOpen, Download, FolderOpen, Plus } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entryOf } from '@/harbor/shipyard/entries';
import { itemAt, placesIn, withCatalog, type Place } from '@/harbor/shipyard/merge';
import { NOUNS, unitOf, type Shipyard, type Table } from '@/harbor/shipyard/shipyard';
import { capitalised } from '@/kernel/words';
import PageBar from '../../kit/PageBar.vue';
import UndoButtons from '../../kit/UndoButtons.vue';
import { useUndoKeys } from '../../kit/useUndoKeys';
import { useOpenFile } from '../../library/useOpenFile';
import UnitSilhouette from '../sheets/UnitSilhouette.vue';
import ClassPalette from './ClassPalette.vue';
import GunPalette from './GunPalette.vue';
import ItemPage from './ItemPage.vue';
import { saveShipyardFile } from './sharing';
import { useBench } from './useBench';
import { useShipyard } from './useShipyard';

const props = defineProps<{ table?: Table | ''; id?: string }>();

const TABS = ['classes', 'gunTypes', 'fleets'] as const;
const BLANKS: { [T in Table]: Shipyard[T][string] } = {
  classes: { kind: 'warship', guns: [2, 2] },
  gunTypes: { dice: 2, bonus: 2, card: 2 },
  fleets: { ships: [] },
};

/** The ships that head the page of welcome, two of each side. */
const REVIEW = ['screw-sloop', 'monitor', 'cottonclad', 'tennessee'].flatMap((key, place) => {
  const entry = entryOf(CATALOG, key);
  return entry ? unitOf(entry, place < 2 ? 0 : 1) : [];
});

const [shipyard, route, openFile] = [useShipyard(), useRoute(), useOpenFile()];
const { addressOf, show, adding, refusal } = useBench();
useTitle('The shipyard · Harbor Umpire');
useUndoKeys(shipyard.undo, shipyard.redo);

const back = computed(() => /^\/design\/[^/]+$/.exec(String(route.query.back))?.[0] ?? '/');
const tab = computed(() => props.table || 'classes');
const place = computed(() => (props.id ? { table: tab.value, key: props.id } : undefined));
const item = computed(() => place.value && itemAt(withCatalog(shipyard.own), place.value));
const isEmpty = computed(() => placesIn(shipyard.own).length === 0);
const page = useTemplateRef('page');

async function add(made: object, name: string): Promise<void> {
  const added = adding(tab.value, made, name);
  if (!added) return;
  shipyard.edit([added.edit]);
  await show(tab.value, added.key);
  await nextTick();
  page.value?.querySelector('input')?.focus();
  page.value?.querySelector('input')?.select();
}

const deleted = shallowRef<{ name: string; place: Place }>();
// Any later change would be the one that Undo took back.
watch(
  () => shipyard.lastStep,
  () => (deleted.value = undefined),
  { flush: 'sync' },
);

async function afterDeleting(name: string, was: Place): Promise<void> {
  await show(was.table);
  deleted.value = { name, place: was };
}

function undelete({ table, key }: Place): void {
  shipyard.undo();
  void show(table, key);
}
</script>

<template>
  <div class="shipyard" :data-stored="shipyard.isLoaded && shipyard.isStored">
    <PageBar title="The shipyard" :back>
      <UndoButtons
        :can-undo="shipyard.canUndo"
        :can-redo="shipyard.canRedo"
        @undo="shipyard.undo"
        @redo="shipyard.redo"
      />
    </PageBar>
    <p v-if="shipyard.trouble" class="notice row fault" role="alert">
      Your shipyard is not saved: {{ shipyard.trouble }}
      <button class="button" @click="saveShipyardFile(shipyard.own, 'my ships')">Save it to a file</button>
      <button class="button" @click="shipyard.store()">Try again</button>
    </p>
    <p v-if="refusal" class="notice row fault" role="alert">{{ refusal }}</p>
    <p v-if="deleted" class="notice row" role="status">
      “{{ deleted.name }}” is deleted. <button class="button" @click="undelete(deleted.place)">Bring it back</button>
    </p>

    <main :class="{ open: item }">
      <section class="list" aria-label="What the shipyard has">
        <nav aria-label="Parts of the shipyard">
          <RouterLink
            v-for="one in TABS"
            :key="one"
            :to="addressOf(one)"
            :aria-current="one === tab ? 'page' : undefined"
          >
            {{ capitalised(NOUNS[one][1]) }}
          </RouterLink>
        </nav>
        <div class="stack choices">
          <h2 class="unseen">{{ capitalised(NOUNS[tab][1]) }}</h2>
          <button class="button primary" @click="add(BLANKS[tab], `New ${NOUNS[tab][0]}`)">
            <Plus /> New {{ NOUNS[tab][0] }}
          </button>
          <GunPalette v-if="tab === 'gunTypes'" :chosen="id" @pick="show(tab, $event)" />
          <ClassPalette
            v-else
            :key="tab"
            :show="[tab]"
            :chosen="id"
            @entry="show(tab, $event.key)"
            @fleet="show(tab, $event.key)"
          />
        </div>
        <footer class="row">
          <button class="button quiet" @click="openFile"><FolderOpen /> Open</button>
          <button
            class="button quiet"
            title="Save all of your own as one file"
            :disabled="isEmpty"
            @click="saveShipyardFile(shipyard.own, 'my ships')"
          >
            <Download /> Share all
          </button>
          <RouterLink class="button quiet" :to="{ path: '/shipyard/manual', query: route.query }"
            ><BookOpen /> Manual</RouterLink
          >
        </footer>
      </section>

      <div ref="page" :key="`${tab}/${id}`" class="bench">
        <ItemPage v-if="place && item" :place :item @copy="add" @deleted="afterDeleting($event, place)" />
        <div v-else-if="shipyard.isLoaded" class="welcome stack">
          <p v-if="place" class="fault" role="status">This browser has no such {{ NOUNS[tab][0] }}.</p>
          <div class="review">
            <UnitSilhouette v-for="(unit, at) in REVIEW" :key="at" :unit />
          </div>
          <h2>Your own ships, guns and fleets</h2>
          <p>
            Choose a ship of the war and start from a copy of her, or make a new class. Her sheet and her odds change as
            you type, and all of it is kept as you go.
          </p>
          <p>
            The <RouterLink :to="back === '/' ? '/design' : back">editor</RouterLink> places them in a battle. A battle
            keeps its own copies, so nothing that you do here will change it.
          </p>
          <p class="soft">The facts are from public histories. The ratings are ours, not Wally Simon's.</p>
        </div>
      </div>
    </main>
  </div>
</template>

<style scoped>
.shipyard {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.notice {
  justify-content: center;
  padding: 5px 12px;
  border-bottom: 1px solid var(--rule);
  background: var(--lit);
  overflow-wrap: anywhere;
}

main {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / clamp(330px, 24vw, 440px) minmax(0, 1fr);
  min-height: 0;
}

.list {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  border-right: 1px solid var(--rule);
}

nav {
  display: flex;
  background: var(--sunken);
}

nav a {
  flex: 1;
  padding: 9px 0 7px;
  border-bottom: 3px solid transparent;
  font: 17px var(--titles);
  text-align: center;
  text-decoration: none;
}

nav a[aria-current='page'] {
  border-color: var(--brass);
  background: var(--paper);
}

.choices {
  position: relative;
  padding: 10px;
  overflow-y: auto;
}

footer {
  justify-content: space-evenly;
  gap: 0;
  padding: 3px 0;
  border-top: 1px solid var(--rule);
  background: var(--sunken);
}

.bench {
  position: relative;
  container-type: inline-size;
  overflow-y: auto;
  scroll-padding-top: 70px;
}

.welcome {
  gap: 14px;
  max-width: 34em;
  margin: 14vh auto 0;
  padding: 0 20px;
  font-size: 17px;
}

.review {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 14px;
  border-bottom: 4px double var(--ink-soft);
}

h2 {
  font-size: 32px;
}

@media (max-width: 1000px) {
  main {
    grid-template-columns: minmax(0, 1fr);
  }

  main.open .list,
  main:not(.open) .bench {
    display: none;
  }
}
</style>
