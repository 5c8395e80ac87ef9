import type { Plan } from '../captains/plans';
import { enemyOf } from '../model/units';
import type { Side } from '../model/values';
import { wilson, type Interval } from './interval';
import { shares } from './noise';
import type { Plans } from './player';
import { typicalOf, type Tally } from './tally';
import type { OnPlayed, PlanTrials } from './trials';

/** How one plan does when the enemy knows of it, and picks his best plan against it. */
export interface Answered {
  /** Its own side's, with a draw counting half. */
  share: number;
  interval: Interval;
  /** The enemy's plan, and the number of a game against it that ended with the median margin. */
  reply: { id: string; name: string };
  typical: number;
  games: number;
}

export function sidesOf<T>(side: Side, own: T, enemy: T): [T, T] {
  return side === 0 ? [own, enemy] : [enemy, own];
}

/** Plays a plan against each of the enemy's in `table`, and most against those that do best. */
export async function answered(
  table: PlanTrials,
  side: Side,
  plan: Plan,
  games: number,
  onPlayed?: OnPlayed,
): Promise<Answered> {
  const replies = table.plans[enemyOf(side)];
  const trials = table.between(sidesOf(side, [plan], replies) as Plans);
  await trials.playTo(games, { onPlayed });
  const own = shares(trials).cells.map((share) => (side === 0 ? share : 1 - share));
  const share = Math.min(...own);
  // Of replies that do equally well, the one with the widest margin has been played most.
  const cells = trials.cells.filter((_, place) => own[place] === share);
  const tally = cells.reduce((most: Tally, one) => (one.games > most.games ? one : most));
  const { id, name } = replies[trials.cells.indexOf(tally)] as Plan;
  const interval = wilson(share, tally.games, (tally.margins.get(0)?.games ?? 0) / tally.games);
  return { share, interval, reply: { id, name }, typical: typicalOf(tally).game, games: trials.games };
}
