import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import type { Dice } from '@/kernel/dice/dice';
import { enemyOf, type Battle } from '../battle';
import { d3, rollD10 } from '../combat/d10';
import { scoreOf } from '../sequence/victory';
import { viewOf } from '../sequence/view';
import { appraise, T } from './appraisal';
import type { Bridge } from './bridge';
import { shipsToMove } from './fleet';
import { pickPlan, plansFor, type Plan } from './plans';
import { simulate, type Command } from './simulate';

/** The work of one move phase, in units times fire cards played. */
const WORK = 24_000;
/** No trial looks further ahead than this many cards. */
const HORIZON = 24;
const MOST_TRIALS = 60;

/** One future's luck. Cards and each unit's dice have their own streams, so that rival plans meet much the same luck. */
function luckOf(seed: string): Dice {
  const streams = new Map<string, SeededDice>();
  const cards = new SeededDice(generatorFor(seed, 'look-ahead'));
  return {
    draw: (label, pile) => cards.draw(label, pile),
    roll(label, sides, count, about) {
      let dice = streams.get(about);
      if (!dice) streams.set(about, (dice = new SeededDice(generatorFor(seed, `look-ahead ${about}`))));
      return dice.roll(label, sides, count);
    },
  };
}

/** The side's lead, and in a game that is not over, part of what is left to be won. */
function leadOf(battle: Battle, { side }: Bridge): number {
  let lead = scoreOf(battle, side) - scoreOf(battle, enemyOf(side));
  if (battle.phase === 'over') return lead;
  const { own, enemy } = appraise(battle, side);
  for (const rating of own) lead += rating.menace / 2;
  for (const rating of enemy) lead -= rating.menace / 2;
  return lead;
}

function trial(bridge: Bridge, plan: Plan, against: Plan, seed: string, cards: number): number {
  const battle = viewOf(bridge.battle, bridge.side);
  const dice = luckOf(seed);
  for (const unit of battle.units) if (unit.masked) unit.guns = d3(rollD10(dice, 'batteries', unit.id));
  const [own, enemy]: [Command, Command] = [
    { level: 'captain', plan },
    { level: 'captain', plan: against },
  ];
  simulate(battle, bridge.chart, bridge.side === 0 ? [own, enemy] : [enemy, own], dice, cards);
  return leadOf(battle, bridge);
}

/**
 * Plays each plan on from here, against each of the enemy's in turn, and drops the worst until one is left.
 * The work is shared out by the ships still to move, so a phase that rams break into batches takes no longer.
 */
export function bestPlan(bridge: Bridge, plans: readonly Plan[], seed: string): Plan {
  const { battle, side, chart } = bridge;
  const { own, enemy, cards: cardsLeft } = appraise(battle, side);
  const work = (WORK * T.look * shipsToMove(bridge)) / Math.max(1, own.filter((rating) => rating.speed > 0).length);
  // Each unit's turn takes longer as there are more to keep clear of and choose among.
  const units = own.length + enemy.length;
  const perCard = units * (1 + units / 100) * 0.85;
  const cards = Math.min(cardsLeft, HORIZON, Math.floor(work / perCard / (2 * plans.length)));
  if (plans.length === 1 || cards < Math.min(cardsLeft, 4) || cards === 0) return pickPlan(plans, side, seed);

  const against = plansFor(battle, enemyOf(side), chart);
  let rivals = plans.map((plan) => ({ plan, total: 0 }));
  const trials = Math.min(MOST_TRIALS, work / perCard / cards);
  for (let future = 0, run = 0; rivals.length > 1; future++) {
    const luck = `${seed} ${battle.bound} ${future}`;
    for (const rival of rivals)
      rival.total += trial(bridge, rival.plan, against[future % against.length] as Plan, luck, cards);
    run += rivals.length;
    const kept = Math.ceil((plans.length - 1) * Math.min(1, 1.5 * (1 - run / trials))) + 1;
    rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.max(1, kept));
  }
  return rivals[0]?.plan as Plan;
}
