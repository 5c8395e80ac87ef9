// A proposal is fair only among the plans that were played. This one is put to the search, and tuned again if it falls.

import { withEdits } from '@/kernel/reading/edit';
import { counted, percent } from '@/kernel/words';
import { planFrom } from '../../captains/written-plans';
import type { WrittenPlan } from '../../scenario/plans';
import type { Scenario } from '../../scenario/schema';
import { isFair } from '../outcome';
import type { Plans } from '../player';
import type { SimulationRunner } from '../runner';
import { usualSearchGames } from '../search/effort';
import { searchBalance } from '../search/search';
import { tune, TUNING_GAMES, type Check, type Tuning, type TuningWishes } from './tune';

const MOST_CHECKS = 2;

/** The same players, who know these plans too. The scenario is left alone, so that it keeps its version. */
function knowing(runner: SimulationRunner, found: readonly WrittenPlan[]): SimulationRunner {
  const plans = async (scenario: Scenario): Promise<Plans> =>
    (await runner.plans(scenario)).map((own, side) => [
      ...own,
      ...found.filter((plan) => plan.side === scenario.sides[side]?.id).map((plan) => planFrom(plan, own)),
    ]) as Plans;
  return { ...runner, plans };
}

function verdictOf({ verdict }: Tuning, checks: readonly Check[], side: string): string {
  const last = checks.at(-1);
  if (!last) return verdict;
  const earlier = checks.slice(0, -1).flatMap(({ tricks }) => tricks).length;
  const again = earlier > 0 ? ` It was tuned again for ${counted(earlier, 'plan')} that the search found.` : '';
  const share = `the ${side} share is ${percent(last.share)}`;
  const outcome = last.fair
    ? `The first proposal stands up to a search for tricks: ${share}.`
    : `The first proposal is not fair after a search for tricks: ${share}.`;
  return `${verdict}${again} ${outcome}`;
}

export async function tuneAndCheck(
  runner: SimulationRunner,
  scenario: Scenario,
  wishes: TuningWishes,
): Promise<Tuning> {
  const { seed, games: allowed = TUNING_GAMES, onProgress } = wishes;
  const checks: Check[] = [];
  let games = 0;
  let before: Tuning['before'] | undefined;
  for (;;) {
    const stage = 2 * checks.length;
    const show = (step: number, done: number, doing: string): void =>
      onProgress?.((stage + step + done) / (2 * MOST_CHECKS), doing);
    const players = knowing(
      runner,
      checks.flatMap(({ tricks }) => tricks.map(({ plan }) => plan)),
    );
    const tuning = await tune(players, scenario, { ...wishes, onProgress: (done, doing) => show(0, done, doing) });
    const [best] = tuning.proposals;
    before ??= tuning.before;
    games += tuning.games;
    if (best) {
      const { search, share, shareInterval, wins } = await searchBalance(players, withEdits(scenario, best.edits), {
        seed: `${seed} check ${checks.length}`,
        games: Math.ceil((usualSearchGames(scenario) * allowed) / TUNING_GAMES),
        onProgress: ({ done }) => show(1, done, 'Searching the best proposal for tricks'),
      });
      const fair = isFair({ share, draws: wins.draw ?? 0 });
      checks.push({ changes: best.changes, tricks: search.tricks, wins, share, shareInterval, fair });
      games += search.games;
    }
    const last = checks.at(-1);
    if (best && last && !last.fair && last.tricks.length > 0 && checks.length < MOST_CHECKS) continue;
    const [suffices, verdict] = [tuning.suffices && !!last?.fair, verdictOf(tuning, checks, scenario.sides[0].name)];
    return { ...tuning, games, before, suffices, verdict, checks };
  }
}
