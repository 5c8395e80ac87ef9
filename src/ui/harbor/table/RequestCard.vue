<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { shortName } from '@/harbor/model/names';
import { unitOf } from '@/harbor/model/units';
import type { View } from '@/harbor/sequence/view';
import { unitsAskedFor } from '@/harbor/table/players';
import { listed } from '@/kernel/words';
import { useTable } from '../game/hosting';
import { useOpenGame } from '../game/open-game';
import ShipChips from './ShipChips.vue';
import { usePlayers } from './usePlayers';
import { useShown } from './useShown';

/** The oldest request for a seat. When `brief`, the ships are named, and chosen only on request. */
const props = defineProps<{ view: View; brief?: boolean }>();
const [game, table] = [useOpenGame(), useTable()];
const view = computed(() => props.view);
const players = usePlayers(game, view);
const { shown, isAnswerable } = useShown(() => table.requests);
const [units, choosing, refusal] = [ref<string[]>([]), ref(false), ref<string>()];

const known = computed(() => players.all.value.find(({ name }) => isSameName(name, shown.value?.name)));
const name = computed(() => known.value?.name ?? shown.value?.name ?? '');
const isPlayer = computed(() => shown.value?.role === 'player');
const hasPhone = computed(
  () => shown.value?.seatedAs !== name.value && table.seats.some((seat) => seat.name === name.value),
);
const given = computed(() => {
  const [first] = units.value.map((id) => unitOf(props.view, id));
  if (!first) return 'No ships yet';
  return game.table.umpired && units.value.length < 5
    ? listed(units.value.map((id) => shortName(unitOf(props.view, id))))
    : `${game.table.umpired ? `${units.value.length} units of ` : ''}${props.view.sides[first.side].name}`;
});

function isSameName(one: string, other = ''): boolean {
  return one.localeCompare(other, 'en', { sensitivity: 'accent' }) === 0;
}

function guess(wants: string): string[] {
  const { seats, commanders } = game.settings.value;
  const asked = unitsAskedFor(props.view, commanders, wants);
  if (game.table.umpired) return asked;
  // Once one side is on another device, the other is the host's own.
  const side = seats.includes('remote') ? seats.indexOf('remote') : asked[0] ? unitOf(props.view, asked[0]).side : 1;
  return props.view.units.filter((unit) => unit.side === side && !commanders[unit.id]).map(({ id }) => id);
}

watch(
  () => shown.value?.id,
  () => {
    units.value = known.value?.units.length ? known.value.units : guess(shown.value?.wants ?? '');
    [choosing.value, refusal.value] = [units.value.length === 0, undefined];
  },
  { immediate: true },
);

function admit(): void {
  if (!shown.value || !isAnswerable.value) return;
  const [who, ships, plays] = [name.value, units.value, isPlayer.value];
  refusal.value = table.admit(shown.value.id, who);
  if (plays && refusal.value === undefined) players.assign(who, ships);
}

// The console sends every other key to its line, so this one is caught on its way there.
useEventListener(
  window,
  'keydown',
  (event) => {
    const isTyping = event.target instanceof HTMLInputElement && event.target.value !== '';
    if (event.key !== '+' || !shown.value || isTyping || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) admit();
  },
  { capture: true },
);
</script>

<template>
  <section v-if="shown" class="request stack" aria-label="Asking to join">
    <div class="asking" role="status">
      <p>
        <b>{{ shown.name }}</b> asks to {{ isPlayer ? 'play' : 'watch'
        }}<template v-if="shown.wants"
          >: <q>{{ shown.wants }}</q></template
        >
      </p>
      <strong class="code" title="Their screen shows the same code">{{ shown.code }}</strong>
    </div>
    <p v-if="hasPhone" class="fault">
      {{ name }} already has a seat. Admitting moves it to this device, so check the code with {{ name }}. Anyone else
      must ask under another name.
    </p>
    <template v-if="isPlayer">
      <ShipChips v-if="choosing || !brief" v-model="units" :view :name />
      <p v-else class="row">
        <span>{{ given }}</span> <button class="button quiet change" @click="choosing = true">Change</button>
      </p>
    </template>
    <p v-if="refusal" class="fault" role="alert">{{ refusal }}</p>
    <footer class="row">
      <button class="button primary" :disabled="!isAnswerable" @click="admit">
        <kbd aria-hidden="true">+</kbd> Admit
      </button>
      <button class="button" :disabled="!isAnswerable" @click="table.turnAway(shown.id)">Turn away</button>
      <span v-if="table.requests.length > 1" class="soft">{{ table.requests.length - 1 }} more waiting</span>
    </footer>
  </section>
</template>

<style scoped>
.request {
  padding: 10px 12px;
  border: 2px solid var(--brass);
  border-radius: 8px;
  background: var(--card);
  color: var(--ink);
  overflow-wrap: anywhere;
}

.asking {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  font-size: 17px;
}

.code {
  flex: none;
  padding: 0 4px 0 10px;
  border-radius: 6px;
  background: var(--desk-edge);
  color: var(--brass);
  font-size: 26px;
  letter-spacing: 6px;
}

.change {
  text-decoration: underline;
}
</style>
