import { clamp } from '@/kernel/clamp';
import { draftOf } from '@/kernel/journal/change';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import { winnerOf } from '../combat/score';
import type { Battle } from '../model/battle';
import type { Side } from '../model/values';
import type { Navigator } from './navigator';
import { pickPlan, plansFor } from './plans';
import { simulate, type Command } from './simulate';

const [MOST_GAMES, FEWEST_GAMES] = [200, 20];
/** Games times units, which keeps a large battle's answer to about the time of a small one's. */
const WORK = 5000;

function shareOf(ended: Battle, side: Side): number {
  const winner = winnerOf(ended);
  return winner === 'draw' ? 0.5 : Number(winner === side);
}

/**
 * A side's share of the games that two captains play on from here, each with a plan drawn at random. A draw counts
 * half. Every position gets the same seeds, so that neighbouring ones differ by less noise.
 */
export function chanceOfWinning(battle: Battle, navigator: Navigator, side: Side): number {
  if (battle.phase === 'over') return shareOf(battle, side);
  const games = clamp(Math.round(WORK / battle.units.length), FEWEST_GAMES, MOST_GAMES);
  const plans = [plansFor(battle, 0, navigator), plansFor(battle, 1, navigator)] as const;
  let won = 0;
  for (let game = 0; game < games; game++) {
    const [seed, future] = [String(game), draftOf(battle)];
    const captainOf = (one: Side): Command => ({ level: 'captain', plan: pickPlan(plans[one], one, seed) });
    simulate(future, navigator, [captainOf(0), captainOf(1)], new SeededDice(generatorFor(seed, 'chances')));
    won += shareOf(future, side);
  }
  return won / games;
}
