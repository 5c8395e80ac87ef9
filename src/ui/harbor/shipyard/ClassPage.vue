<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef } from 'vue';
import { TYPE_GUNS, type Gun } from '@/harbor/model/guns';
import { DEFAULT_RULES } from '@/harbor/model/rules';
import { speedOf } from '@/harbor/model/sheet';
import type { Kind } from '@/harbor/model/values';
import { asKind } from '@/harbor/shipyard/as-kind';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { keyIn } from '@/harbor/shipyard/entries';
import { usersOf } from '@/harbor/shipyard/merge';
import { listedAs, SHIPYARD_LIMITS, unitOf, type Entry, type Listing } from '@/harbor/shipyard/shipyard';
import { counted } from '@/kernel/words';
import ChoiceField from '../../kit/fields/ChoiceField.vue';
import TextField from '../../kit/fields/TextField.vue';
import { usePreferences } from '../../kit/preferences';
import WorthMeter from '../lab/WorthMeter.vue';
import DataSheet from '../sheets/DataSheet.vue';
import UnitSilhouette from '../sheets/UnitSilhouette.vue';
import ClassForm from './ClassForm.vue';
import GunTypeForm from './GunTypeForm.vue';
import HitChart from './HitChart.vue';
import RatingFold from './RatingFold.vue';
import { useBench } from './useBench';
import { useShipyard } from './useShipyard';

const { entry, isOwn } = defineProps<{ entry: Entry; isOwn: boolean }>();

const KINDS: [Kind, string][] = [
  ['warship', 'Warship'],
  ['merchantman', 'Merchantman'],
  ['fort', 'Fort'],
  ['town', 'Town'],
];
const [shipyard, preferences, { keep, adding, refusal }] = [useShipyard(), usePreferences(), useBench()];
const listing = computed<Listing>({
  get: () => ({ ...entry.unitClass, kind: entry.kind, facts: entry.facts }),
  set: (changed) => keep({ table: 'classes', key: entry.key }, changed),
});
const unit = computed(() => unitOf(entry));
// The user's own come first.
const gunTypes = computed(() => ({ ...shipyard.own.gunTypes, ...CATALOG.gunTypes, ...shipyard.own.gunTypes }));

/** The key of the gun type whose form is open under the list. */
const opened = ref<string>();
const gunForm = useTemplateRef('gunForm');
const gun = computed(() => {
  const key = unit.value.armament.find(({ id }) => id === opened.value)?.id;
  const type = key === undefined ? undefined : shipyard.own.gunTypes[key];
  return key !== undefined && type && { key, type, users: usersOf(shipyard.own, { table: 'gunTypes', key }).length };
});

/** One of Simon's or the catalog's is copied first, and the copy takes its place in this class. */
async function openGun({ id, name }: Gun): Promise<void> {
  const isCopied = keyIn(shipyard.own.gunTypes, id) === undefined;
  if (!isCopied) opened.value = opened.value === id ? undefined : id;
  else {
    const { dice, bonus, card } = Object.values(TYPE_GUNS).find((one) => one.id === id) ?? {};
    const added = adding(
      'gunTypes',
      CATALOG.gunTypes[id] ?? { dice, bonus, card },
      CATALOG.gunTypes[id] ? name : 'New gun',
    );
    if (!added) return;
    const guns = unit.value.armament.map((one) => (one.id === id ? added.key : listedAs(one.id)));
    shipyard.edit([added.edit, { path: ['classes', entry.key, 'guns'], value: guns }]);
    opened.value = added.key;
  }
  await nextTick();
  gunForm.value?.scrollIntoView({ block: 'nearest' });
  if (!isCopied) return;
  const nameField = gunForm.value?.querySelector('input');
  nameField?.focus();
  nameField?.select();
}
</script>

<template>
  <div class="columns">
    <div v-if="isOwn" class="stack">
      <ClassForm
        :model-value="listing"
        :kind="entry.kind"
        :gun-types
        @update:model-value="listing = { ...$event, kind: entry.kind }"
      >
        <ChoiceField
          label="Kind"
          :choices="KINDS"
          :model-value="entry.kind"
          @update:model-value="listing = asKind(listing, $event)"
        />
        <template #gun="{ gun: one }">
          <button
            class="button quiet"
            title="Change this gun's numbers"
            :aria-label="`Change ${one.name}`"
            :aria-pressed="one.id === opened"
            @click="openGun(one)"
          >
            <Pencil />
          </button>
        </template>
        <template #guns>
          <p v-if="refusal" class="fault" role="alert">{{ refusal }}</p>
          <section v-if="gun" ref="gunForm" :key="gun.key" class="gun stack" aria-label="Gun type">
            <GunTypeForm
              :model-value="gun.type"
              @update:model-value="keep({ table: 'gunTypes', key: gun.key }, $event)"
            />
            <div class="row">
              <button class="button" @click="opened = undefined">Done</button>
              <small v-if="gun.users > 1" class="soft"
                >This changes {{ counted(gun.users - 1, 'other class', 'other classes') }} too.</small
              >
            </div>
          </section>
        </template>
      </ClassForm>
      <TextField
        label="The real ship, or your notes"
        long
        :most="SHIPYARD_LIMITS.facts"
        :model-value="entry.facts"
        @update:model-value="listing = { ...listing, facts: $event }"
      />
      <RatingFold
        v-if="entry.kind === 'warship' || entry.kind === 'merchantman'"
        @rate="listing = { ...listing, ...$event, damage: undefined }"
      />
    </div>
    <div v-else class="stack">
      <div class="portrait"><UnitSilhouette :unit /></div>
      <p class="facts">{{ entry.facts }}</p>
      <p class="soft">
        The facts are from public histories. The ratings are ours, not Wally Simon's:
        <RouterLink :to="{ path: '/shipyard/manual', query: $route.query }">how facts become numbers</RouterLink>.
      </p>
      <HitChart v-if="unit.guns > 0" :guns="unit.armament" />
    </div>

    <aside class="stack" aria-label="How she plays">
      <div><DataSheet :unit :speed="speedOf(unit, DEFAULT_RULES)" :measure="preferences.measure" size="large" /></div>
      <template v-if="isOwn">
        <HitChart v-if="unit.guns > 0" :guns="unit.armament" />
        <WorthMeter :subject="entry" @take="listing = { ...listing, points: $event }" />
      </template>
    </aside>
  </div>
</template>

<style scoped>
.portrait {
  padding: 14px 0 18px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background:
    repeating-linear-gradient(color-mix(in srgb, var(--side-0) 45%, transparent) 0 1px, transparent 1px 5px) bottom /
      100% 24px no-repeat,
    var(--card);
}

.portrait .silhouette {
  display: block;
  width: min(70%, 320px, 55vh);
  margin: auto;
}

.facts {
  font-size: 17px;
}

.gun {
  padding: 10px;
  border: 1px solid var(--rule);
  border-radius: 6px;
  background: var(--sunken);
  scroll-margin: 70px 0 10px;
}
</style>
