import { computed, type ComputedRef } from 'vue';
import { Player } from '@/harbor/balance/player';
import { Coast } from '@/harbor/geometry/coast';
import type { Battle } from '@/harbor/model/battle';
import type { Side } from '@/harbor/model/values';
import { compile } from '@/harbor/scenario/compile';
import type { WrittenPlan } from '@/harbor/scenario/plans';
import type { Scenario } from '@/harbor/scenario/schema';
import type { PlanContext } from '@/harbor/words/plans';
import { usePreferences } from '../../../kit/preferences';

/** What it takes to draw and tell a plan in one scenario. */
export interface Planning {
  scenario: Scenario;
  opening: Battle;
  coast: Coast;
  player: Player;
  sideOf(plan: Pick<WrittenPlan, 'side'>): Side;
  tellingOf(plan: Pick<WrittenPlan, 'side'>): PlanContext;
}

export function usePlanning(source: () => Scenario): ComputedRef<Planning> {
  const [player, preferences] = [new Player(), usePreferences()];
  return computed(() => {
    const scenario = source();
    const builtIn = player.plans(scenario).map((plans) => plans.filter(({ instructions }) => !instructions));
    const sideOf: Planning['sideOf'] = ({ side }) => (side === scenario.sides[0].id ? 0 : 1);
    return {
      scenario,
      opening: compile(scenario).opening,
      coast: new Coast(scenario.land ?? []),
      player,
      sideOf,
      tellingOf: (plan) => ({
        scenario,
        side: plan.side,
        builtIn: builtIn[sideOf(plan)] ?? [],
        measure: preferences.measure,
      }),
    };
  });
}
