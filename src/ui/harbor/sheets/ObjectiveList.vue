<script setup lang="ts">
import { Check, CircleDashed, CircleDot, X } from '@lucide/vue';
import { computed } from 'vue';
import { objectivePoints } from '@/harbor/combat/objectives';
import type { Objective } from '@/harbor/model/battle';
import { shortName } from '@/harbor/model/names';
import type { View } from '@/harbor/sequence/view';
import { listed } from '@/kernel/words';
import { aimsOf, progressOf, type Progress } from './progress';
import UnitBadge from './UnitBadge.vue';
import { OBJECTIVE_TESTS } from './wording';

/**
 * `untracked` is for a game that keeps no positions, where the chart cannot say who holds an outline. `bare` leaves
 * out the progress and the exits. With `brief`, units go by their letters. `terse` gives only points and news.
 */
const props = defineProps<{ view: View; untracked?: boolean; bare?: boolean; brief?: boolean; terse?: boolean }>();
const ICONS = { scored: Check, likely: CircleDot, open: CircleDashed, failed: X };

/** Units that stand alike share a line. */
function standingsOf(objective: Objective): (Progress & { who: string; names: string })[] {
  const { view, untracked, brief, terse } = props;
  const units = view.units
    .filter(({ id }) => objective.units.includes(id))
    .map((unit) => ({ unit, ...progressOf(view, objective, unit, !untracked) }));
  return units.flatMap((one) => {
    const alike = units.filter(({ text }) => text === one.text).map(({ unit }) => unit);
    if (one.unit !== alike[0] || (terse && one.isAsBegun)) return [];
    const names = listed(alike.map((unit) => `${shortName(unit)} (${unit.id})`));
    const who = (brief || terse) && units.length > 1 ? alike.map(({ id }) => id).join(', ') : names;
    return { ...one, names, who: terse && one.outlook === 'open' ? '' : `${who}: ` };
  });
}

function termsOf({ side, points, units, when }: Objective): string {
  const whom = units.length === 1 ? `if ${units[0]}` : `for each of ${listed(units)} that`;
  return `${props.view.sides[side].name} scores ${points} ${whom} ${OBJECTIVE_TESTS[when]}.`;
}

const objectives = computed(() => {
  const { view, bare } = props;
  return (bare ? (view.objectives ?? []) : aimsOf(view)).map((objective) => ({
    ...objective,
    terms: termsOf(objective),
    scored: objectivePoints(view, objective),
    standings: standingsOf(objective),
  }));
});
</script>

<template>
  <ol v-if="objectives.length > 0" class="plain objectives" aria-label="Objectives">
    <li
      v-for="({ name, side, points, units, standings, terms, scored }, place) in objectives"
      :key="place"
      :class="`side-${side}`"
    >
      <p class="aim" :title="terse ? terms : undefined">
        <UnitBadge :side /> <b>{{ name }}</b>
        <span v-if="!bare" class="points"
          ><b>{{ scored }}</b> of {{ +(points * units.length).toFixed(6) }}</span
        >
      </p>
      <p v-if="!terse" class="soft">{{ terms }}</p>
      <p v-if="!bare" class="progress">
        <span v-for="{ who, names, outlook, text } in standings" :key="who" :class="outlook" :title="names">
          <component :is="ICONS[outlook]" /> {{ who }}{{ text }}
        </span>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.objectives {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
  gap: 0.6em 2em;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

li {
  break-inside: avoid;
}

.aim {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
}

.points {
  margin-left: auto;
  white-space: nowrap;
}

.points b {
  color: var(--side);
}

.progress {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1em;
}

.progress svg {
  display: inline;
  vertical-align: -0.15em;
}

.scored,
.likely {
  color: var(--good);
}

.failed {
  color: var(--pencil);
}
</style>
