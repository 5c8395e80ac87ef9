import { computed, watch, type ComputedRef } from 'vue';
import { USUAL_GAMES } from '@/harbor/balance/balance';
import { usualSearchGames } from '@/harbor/balance/search/effort';
import type { Scenario } from '@/harbor/scenario/schema';
import { changesBetween } from '@/kernel/journal/change';
import { useNotebook, type Searched } from '../notebook';
import { useLongJob, type LongJob } from '../useLongJob';

export interface Searching {
  job: LongJob;
  /** What has been found for this battle, whatever plans have since been kept in it. */
  found: ComputedRef<Searched | undefined>;
}

function isSameBattle(one: Scenario, other: Scenario): boolean {
  const bare = (scenario: Scenario): Scenario => ({ ...scenario, version: 2, plans: [] });
  return changesBetween(bare(one), bare(other)).length === 0;
}

export function useSearch(source: () => Scenario): Searching {
  const notebook = useNotebook();
  const found = computed(() => {
    const { searched } = notebook;
    return searched && isSameBattle(searched.scenario, source()) ? searched : undefined;
  });

  const job = useLongJob('The lab could not search this scenario', async (lab, tell) => {
    const [scenario, { seed }] = [source(), notebook];
    notebook.searched = { scenario, seed, tricks: [] };
    const games = Math.min(notebook.games, notebook.games > USUAL_GAMES ? USUAL_GAMES : usualSearchGames(scenario));
    const balance = await lab.search(scenario, { seed, games }, ({ done, doing, tricks }) => {
      tell(done, doing);
      if (tricks.length !== notebook.searched?.tricks.length) notebook.searched = { scenario, seed, tricks };
    });
    notebook.searched = { scenario, seed, tricks: balance.search.tricks, balance };
  });
  watch(source, (now, was) => isSameBattle(now, was) || job.stop());

  return { job, found };
}
