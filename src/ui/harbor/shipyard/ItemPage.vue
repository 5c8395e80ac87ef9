<script setup lang="ts">
import { ChevronLeft, Copy, Download, Trash2 } from '@lucide/vue';
import { computed, ref } from 'vue';
import { compileGun } from '@/harbor/model/guns';
import { entryOf, fleetsOf } from '@/harbor/shipyard/entries';
import { itemAt, usersOf, withCatalog, type Place } from '@/harbor/shipyard/merge';
import { NOUNS } from '@/harbor/shipyard/shipyard';
import { classText, fleetText, gunText } from '@/harbor/shipyard/words';
import { listed } from '@/kernel/words';
import { usePreferences } from '../../kit/preferences';
import ClassPage from './ClassPage.vue';
import ClassSilhouette from './ClassSilhouette.vue';
import FleetPage from './FleetPage.vue';
import GunTypePage from './GunTypePage.vue';
import { saveShipyardFile } from './sharing';
import { useBench } from './useBench';
import { useShipyard } from './useShipyard';

/** One gun type, class or fleet, which is the user's own or the catalog's. */
const { place, item } = defineProps<{ place: Place; item: { name?: string | undefined } }>();
const emit = defineEmits<{ copy: [item: object, name: string]; deleted: [name: string] }>();

const [shipyard, preferences, { addressOf }] = [useShipyard(), usePreferences(), useBench()];
const name = computed(() => item.name ?? place.key);
const isOwn = computed(() => itemAt(shipyard.own, place) !== undefined);
const all = computed(() => withCatalog(shipyard.own));
const entry = computed(() => place.table === 'classes' && entryOf(shipyard.own, place.key));
const gunType = computed(() => place.table === 'gunTypes' && all.value.gunTypes[place.key]);
const roster = computed(() => place.table === 'fleets' && all.value.fleets[place.key]);
const fleet = computed(() => roster.value && fleetsOf({ ...shipyard.own, fleets: { [place.key]: roster.value } })[0]);
const line = computed(() => {
  if (gunType.value) return gunText(compileGun(place.key, gunType.value), preferences.measure);
  return entry.value ? classText(entry.value) : fleet.value && fleetText(fleet.value);
});

const obstacle = ref<string>();

function remove(): void {
  const users = usersOf(shipyard.own, place).map((user) => `“${itemAt(shipyard.own, user)?.name ?? user.key}”`);
  const from = users.length > 4 ? [...users.slice(0, 3), `${users.length - 3} more`] : users;
  obstacle.value = users.length > 0 ? `It is in use. Take it out of ${listed(from)} first.` : undefined;
  if (obstacle.value) return;
  emit('deleted', name.value);
  shipyard.edit([{ path: [place.table, place.key], value: undefined }]);
}
</script>

<template>
  <article>
    <header>
      <RouterLink class="button quiet to-list" :to="addressOf(place.table)" :aria-label="`All ${NOUNS[place.table][1]}`"
        ><ChevronLeft
      /></RouterLink>
      <ClassSilhouette v-if="entry" :entry :width="120" />
      <div class="title">
        <h2 class="name">{{ name }}</h2>
        <p class="soft">{{ line }}</p>
      </div>
    </header>
    <div class="row actions">
      <button
        v-if="isOwn"
        class="button"
        title="Save it as a file"
        @click="saveShipyardFile(shipyard.own, name, [place])"
      >
        <Download /> Share
      </button>
      <button class="button" :class="{ primary: !isOwn }" @click="emit('copy', item, name)">
        <Copy /> {{ isOwn ? 'Copy' : 'Start from a copy' }}
      </button>
    </div>
    <div class="body stack">
      <ClassPage v-if="entry" :entry :is-own />
      <GunTypePage v-else-if="gunType" :id="place.key" :gun-type :is-own />
      <FleetPage v-else-if="fleet && roster" :fleet :roster :is-own />
      <!-- Far from "Start from a copy", so that pressing that twice deletes nothing. -->
      <footer v-if="isOwn" class="row">
        <button class="button" @click="remove"><Trash2 /> Delete</button>
        <p v-if="obstacle" class="fault" role="alert">{{ obstacle }}</p>
      </footer>
    </div>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px 12px;
  max-width: 1240px;
  margin: 0 auto;
  padding: 8px 20px 24px;
}

header {
  display: flex;
  align-items: center;
  gap: 8px;
}

.title {
  min-width: 0;
}

h2 {
  font-size: 27px;
}

.title p {
  font-size: 13.5px;
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.to-list {
  display: none;
}

.body {
  grid-column: 1 / -1;
}

footer {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
}

.body :deep(.columns) {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, max(380px, 36%));
  align-items: start;
  gap: 16px 28px;
}

.body :deep(aside) {
  position: sticky;
  top: 8px;
}

@container (max-width: 720px) {
  article {
    display: block;
    padding: 0 12px 24px;
  }

  /* The sheet is below the form, so this is what shows each change. */
  header {
    position: sticky;
    top: 0;
    z-index: 2;
    gap: 2px;
    margin: 0 -12px 8px;
    padding: 4px 8px 4px 0;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }

  h2 {
    font-size: 21px;
  }

  .actions {
    margin-bottom: 10px;
  }

  .body :deep(.columns) {
    grid-template-columns: minmax(0, 1fr);
  }

  .body :deep(aside) {
    position: static;
    max-width: 440px;
  }
}

@media (max-height: 480px) {
  article header {
    position: static;
  }
}

@media (max-width: 1000px) {
  .to-list {
    display: inline-flex;
  }
}
</style>
