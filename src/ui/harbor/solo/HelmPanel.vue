<script setup lang="ts">
import { ArrowDown, ArrowUp, ChevronsUp, CornerUpLeft, CornerUpRight, LogOut, Swords, X } from '@lucide/vue';
import { onKeyStroke } from '@vueuse/core';
import { computed } from 'vue';
import type { Coast } from '@/harbor/geometry/coast';
import { HALF_KEEL } from '@/harbor/geometry/hulls';
import { MOST_TURN, type Leg } from '@/harbor/geometry/path';
import { gapBetween } from '@/harbor/geometry/points';
import { roughLengthText } from '@/harbor/model/measure';
import { shortName } from '@/harbor/model/names';
import { exitsFor } from '@/harbor/model/optional-exits';
import { isShip } from '@/harbor/model/units';
import { pathFault } from '@/harbor/movement/move';
import type { Routes } from '@/harbor/movement/routes';
import { wayOut } from '@/harbor/movement/way-out';
import type { View } from '@/harbor/sequence/view';
import { pathText } from '@/harbor/words/tell';
import { capitalised, counted } from '@/kernel/words';
import { usePreferences } from '../../kit/preferences';
import { backed, withRun, withTurn } from './helm';
import type { Moves } from './useMoves';

const props = defineProps<{ view: View; coast: Coast; moves: Moves; routes: Routes; refusal: string }>();
const preferences = usePreferences();
const { plot, draft } = props.moves;

const fault = computed(() => pathFault(props.view, props.coast, props.routes.ship, draft.value));
const rams = computed(() =>
  props.view.units.flatMap((target) => {
    const path = props.routes.toRam(target);
    return path ? [{ target, plot: { path, ram: target.id } }] : [];
  }),
);
/** Why a ram cannot strike the nearest enemy ship, when that one looks to be within her reach. */
const noRam = computed(() => {
  const { ship, speed } = props.routes;
  const [nearest] = props.view.units
    .filter((unit) => isShip(unit) && unit.side !== ship.side && unit.status === 'active')
    .sort((a, b) => gapBetween(ship, a) - gapBetween(ship, b));
  const isMissed = ship.ram && nearest && !rams.value.some(({ target }) => target === nearest);
  return isMissed && gapBetween(ship, nearest) < speed + HALF_KEEL ? props.routes.whyNoRam(nearest) : undefined;
});

const exits = computed(() =>
  exitsFor(props.view, props.routes.ship).flatMap((exit) => {
    const path = wayOut(props.view, props.coast, props.routes.ship, exit);
    return path ? [{ exit, path }] : [];
  }),
);

type Alteration = (path: Leg[]) => Leg[];
const run =
  (inches: number): Alteration =>
  (path) =>
    withRun(props.routes, path, inches);
const turn =
  (degrees: number): Alteration =>
  (path) =>
    withTurn(props.routes, path, degrees);

const ORDERS = [
  { label: 'Turn to port', key: 'ArrowLeft', icon: CornerUpLeft, alter: turn(-MOST_TURN) },
  { label: 'Ahead an inch', key: 'ArrowUp', icon: ArrowUp, alter: run(1) },
  { label: 'Full ahead', key: 'PageUp', icon: ChevronsUp, alter: run(Infinity) },
  { label: 'Back an inch', key: 'ArrowDown', icon: ArrowDown, alter: backed },
  { label: 'Turn to starboard', key: 'ArrowRight', icon: CornerUpRight, alter: turn(MOST_TURN) },
];

function steer(alter: Alteration): void {
  props.moves.hover(null);
  draft.value = alter(draft.value);
}

for (const { key, alter } of ORDERS) {
  onKeyStroke(key, (event) => {
    if (event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    steer(alter);
  });
}
</script>

<template>
  <div class="stack">
    <p class="plot" aria-live="polite">
      <span v-if="fault" class="fault">{{ fault }}</span>
      <b v-else-if="plot">{{ capitalised(pathText(plot.path, preferences.measure)) }}</b>
      <span v-else class="soft">
        Drag her, or tap the shaded water. She runs
        {{ roughLengthText(routes.ship.turn, preferences.measure) }} before each turn.
      </span>
    </p>
    <div class="row wheel" role="group" aria-label="Helm">
      <span class="steps" data-repeats>
        <button
          v-for="{ label, icon, alter } in ORDERS"
          :key="label"
          class="button"
          :title="label"
          :aria-label="label"
          @click="steer(alter)"
        >
          <component :is="icon" />
        </button>
      </span>
      <button
        class="button"
        title="Cancel this move"
        aria-label="Cancel this move"
        :disabled="draft.length === 0"
        @click="draft = []"
      >
        <X />
      </button>
      <button class="button go" :disabled="draft.length === 0 || !!fault" @click="moves.make({ path: draft })">
        Move
      </button>
    </div>
    <p v-if="noRam && noRam !== refusal" class="soft no-ram">{{ noRam }}</p>
    <div v-if="rams.length + exits.length > 0" class="row">
      <button v-for="{ exit, path } in exits" :key="exit.edge" class="button leave" @click="moves.make({ path })">
        <LogOut /> Leave by {{ exit.name }}, for {{ counted(exit.points, 'point') }}
      </button>
      <button v-for="ram in rams" :key="ram.target.id" class="button" @click="moves.make(ram.plot)">
        <Swords /> Ram {{ shortName(ram.target) }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.leave {
  border-color: var(--good);
  color: var(--good);
  font-weight: 600;
  text-align: left;
  white-space: normal;
}

.plot {
  height: 2.8em;
  overflow-y: auto;
  contain: strict;
  font-size: 14px;
}

.wheel {
  flex-wrap: nowrap;
  gap: 4px;
}

.no-ram {
  font-size: 14px;
}

.steps {
  display: contents;
}

.wheel .button {
  flex: 1;
  padding: 0;
}

.wheel .go {
  flex: 1.6;
}

.go:enabled {
  border-color: var(--ink);
  font-weight: 600;
}
</style>
