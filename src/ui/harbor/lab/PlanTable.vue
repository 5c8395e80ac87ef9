<script setup lang="ts">
import { computed } from 'vue';
import type { Balance, CellResult, PlanResult } from '@/harbor/balance/balance';
import type { GameNumber } from '@/harbor/balance/exhibits';
import { counted, percent, signed } from '@/kernel/words';
import { heatOf, rounded } from './heat';

const props = defineProps<{ balance: Balance }>();
defineEmits<{ watch: [game: GameNumber, title: string] }>();

const plans = computed(() => props.balance.sides.map(({ id }) => props.balance.plans[id] ?? []));
const titleOf = (row: number, column: number): string =>
  `${plans.value[0]?.[row]?.name} against ${plans.value[1]?.[column]?.name}`;
// A smaller part in a mix is an accident of the dice.
const isInMix = (plan: PlanResult | undefined): boolean => (plan?.mix ?? 0) >= 0.01;
const isPlayed = (row: number, column: number): boolean =>
  isInMix(plans.value[0]?.[row]) && isInMix(plans.value[1]?.[column]);

function account({ share, margin, games }: CellResult): string {
  return `${percent(share)}, margin ${signed(rounded(margin))}, in ${counted(games, 'game')}. Replay a typical one.`;
}
</script>

<template>
  <section class="lab-card">
    <h2>Plan against plan</h2>
    <p class="lab-note">
      Each cell has the {{ balance.sides[0]?.name }} share of wins, a draw counting half, and under it the average lead
      in points. The best plans meet in the ringed cells. Tap a cell to watch a typical game.
    </p>
    <div class="scroll">
      <table :style="{ minWidth: `calc(var(--names-width) + ${balance.table[0]?.length ?? 0} * var(--column))` }">
        <thead>
          <tr>
            <td class="corner">
              <span class="lab-side side-1">{{ balance.sides[1]?.name }}&nbsp;→</span>
              <span class="lab-side side-0">{{ balance.sides[0]?.name }}&nbsp;↓</span>
            </td>
            <th v-for="plan in plans[1]" :key="plan.id" scope="col" class="side-1">
              {{ plan.name }} <small v-if="isInMix(plan)">play {{ percent(plan.mix) }}</small>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(plan, row) in plans[0]" :key="plan.id">
            <th scope="row" class="side-0">
              {{ plan.name }} <small v-if="isInMix(plan)">play {{ percent(plan.mix) }}</small>
            </th>
            <td v-for="(cell, column) in balance.table[row]" :key="column" v-bind="heatOf(cell.share)">
              <button
                :class="{ played: isPlayed(row, column) }"
                :title="account(cell)"
                :aria-label="`${titleOf(row, column)}: ${account(cell)}`"
                @click="$emit('watch', { plans: cell.plans, game: cell.typical.game }, titleOf(row, column))"
              >
                <b>{{ percent(cell.share) }}</b> <small>{{ signed(rounded(cell.margin)) }}</small>
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.scroll {
  flex: 1;
  overflow-x: auto;
}

table {
  --column: 75px;
  --names-width: 130px;

  width: 100%;
  height: 100%;
  border-collapse: separate;
  border-spacing: 3px;
  table-layout: fixed;
}

th {
  font-size: 14px;
  font-weight: 400;
  line-height: 1.15;
  overflow-wrap: break-word;
}

thead tr {
  height: 50px;
  vertical-align: bottom;
}

tbody th {
  padding-right: 6px;
  text-align: right;
}

/* The rows keep their names while a wide table scrolls. */
tr > :first-child {
  position: sticky;
  left: 0;
  background: var(--card);
}

.corner {
  width: 30%;
  padding-right: 6px;
  font-size: 13px;
  text-align: right;
}

tr:has(> :nth-child(7)) > .corner {
  width: var(--names-width);
}

.corner span,
small {
  display: block;
}

th small {
  color: var(--side);
  font-weight: 700;
}

tbody td {
  height: 44px;
  padding: 0;
  border-radius: 5px;
}

button {
  display: block;
  width: 100%;
  height: 100%;
  border: 1px solid color-mix(in srgb, var(--rule) 50%, transparent);
  border-radius: 5px;
  line-height: 1.1;
  text-align: center;
  white-space: nowrap;
}

button b {
  font-size: 17px;
  font-weight: 600;
}

.played {
  border-color: var(--ink);
  box-shadow: inset 0 0 0 1px var(--ink);
}

button:hover {
  box-shadow: inset 0 0 0 3px var(--brass);
}

@container lab (max-width: 600px) {
  .scroll {
    margin-inline: -10px;
  }

  table {
    --column: 63px;
    --names-width: 100px;

    border-spacing: 2px;
  }

  th,
  .corner {
    font-size: 12.5px;
  }

  .corner {
    width: var(--names-width);
  }
}
</style>
