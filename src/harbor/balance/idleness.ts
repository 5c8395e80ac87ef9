// A battle may be even and still be a poor one: when a side does as well by sitting still, or nobody wins.

import { capitalised, percent } from '@/kernel/words';
import { planFrom } from '../captains/written-plans';
import { SIDES } from '../model/units';
import type { Side } from '../model/values';
import { FAIR_WITHIN, type Outcome } from './outcome';
import { answered, type Answered } from './reply';
import type { OnPlayed, PlanTrials } from './trials';
import { sideCalled } from './words';

export interface Idleness {
  /** By side id: how it does if none of its ships ever moves. Their guns still fire. */
  doingNothing: Record<string, Answered>;
  warnings: string[];
}

/** Each side's doing nothing gets this many games for each one in the table. */
export const IDLE_GAMES = 0.1;
export const NEVER_MOVING = planFrom({ id: 'doing nothing', side: '', orders: [{ hold: true }] }, []);
const LEAST_GAMES = 30;
const OFTEN_DRAWN = 0.2;
/** A side that has less than this by sitting still is merely beaten. */
const SOME_HOPE = 0.25;

/** The side has something ashore or berthed to attack, and gets an even game, or all that it can, without. */
function needNotAttack({ plans }: PlanTrials, side: Side, idle: number, best: number): boolean {
  const attacks = plans[side].some(({ id }) => id === 'hunt');
  return attacks && idle >= SOME_HOPE && idle >= Math.min(0.5, best) - FAIR_WITHIN;
}

/** Each side's doing nothing, beside a table that has `tableGames` or will have. */
export function playIdle(table: PlanTrials, tableGames: number, onPlayed?: OnPlayed): Promise<Answered[]> {
  const games = Math.max(LEAST_GAMES, Math.round(tableGames * IDLE_GAMES));
  return Promise.all(SIDES.map((side) => answered(table, side, NEVER_MOVING, games, onPlayed)));
}

export function idlenessOf(table: PlanTrials, outcome: Outcome, found: readonly Answered[]): Idleness {
  const { sides } = table.scenario;
  const warnings = SIDES.flatMap((side) => {
    const { share } = found[side] as Answered;
    if (!needNotAttack(table, side, share, side === 0 ? outcome.share : 1 - outcome.share)) return [];
    return capitalised(`${sideCalled(sides[side].name)} need not attack: it gets ${percent(share)} by never moving`);
  });
  if (outcome.draws > OFTEN_DRAWN) warnings.push(`Draws are common: ${percent(outcome.draws)} of games`);
  return { doingNothing: Object.fromEntries(SIDES.map((side) => [sides[side].id, found[side] as Answered])), warnings };
}
