// The search for the price at which something wins half its games.
import { clamp } from '@/kernel/clamp';
import { Random } from '../../scenario/random';
import type { Interval } from '../interval';
import { evenPrice, type Estimate, type TrialResult } from './fit';
import type { Member } from './trial';
import { WATERS, type Water } from './waters';

/** Figures are what `points` would hold: a ship's whole, or one battery of a fort. A fleet's is its whole. */
export interface Worth {
  /** The estimate, rounded for the table. */
  points: number;
  estimate: number;
  /** 95%, for the luck of the dice and of the fleets drawn. */
  interval: Interval;
  per: 'ship' | 'battery' | 'fleet';
  /** Set if she is off the scale, and the figures are only its end. */
  beyond: 'least' | 'most' | null;
  games: number;
}

export interface WorthWishes {
  seed: string;
  games?: number;
  /** Called with each figure on the way, and the part of the games that is done. */
  onProgress?: (soFar: Worth, done: number) => void;
  /** In place of the bundled ones, while those are being priced afresh. */
  yardsticks?: readonly Member[];
}

/** The app and the command both use it, so that they agree. */
export const USUAL_SEED = '1';
export const WORTH_GAMES = 6000;
/** Fewer would end before the search had closed in. */
export const LEAST_WORTH_GAMES = 1000;

/** What is being priced. */
export interface Subject {
  per: Worth['per'];
  /** How many of `per` it has. */
  parts: number;
  /** The least and most that it can be found to be worth. Past these, no fleet of yardsticks can be matched to it. */
  scale: [number, number];
  firstGuess: number;
  /** How far prices are tried on either side of the estimate, as logarithms: in each round, and the last ever after. */
  spreads: number[];
  /** Plays twice `GAMES_A_HALF` games, at a price near to the one wanted. */
  tryAt(wanted: number, water: Water, random: Random): Promise<Omit<TrialResult, 'games'>>;
}

export const GAMES_A_HALF = 3;
const GAMES_A_TRIAL = 2 * GAMES_A_HALF;
/** Trials on each water in a round. They grow, because a worker must draw its chart afresh at each change of water. */
const ROUND = { first: 4, growth: 1.6, most: 100 };
const Z_95 = 1.96;

/** Whole points, or halves for a cheap unit, where a whole one is too coarse a step. */
export function forTheTable(points: number): number {
  return points < 10 ? Math.max(0.5, Math.round(points * 2) / 2) : Math.round(points);
}

function worthFrom({ log, error }: Estimate, { per, parts, scale }: Subject, games: number): Worth {
  const at = (errors: number): number => Number((clamp(Math.exp(log + errors * error), ...scale) / parts).toFixed(2));
  return {
    points: forTheTable(at(0)),
    estimate: at(0),
    interval: [at(-Z_95), at(Z_95)],
    per,
    beyond: Math.exp(log) < scale[0] ? 'least' : Math.exp(log) > scale[1] ? 'most' : null,
    games,
  };
}

export async function searchWorth(subject: Subject, wishes: WorthWishes): Promise<Worth> {
  const { seed, games = WORTH_GAMES, onProgress } = wishes;
  const { scale, spreads, firstGuess, tryAt } = subject;
  const results: TrialResult[] = [];
  let centre = Math.log(clamp(firstGuess, ...scale));
  for (let round = 0; ; round++) {
    const spread = spreads[Math.min(round, spreads.length - 1)] as number;
    const left = Math.ceil((games / GAMES_A_TRIAL - results.length) / WATERS.length);
    const each = Math.min(left, ROUND.most, Math.round(ROUND.first * ROUND.growth ** round));
    const trials = WATERS.flatMap((water) =>
      Array.from({ length: each }, (_, place) => {
        const random = new Random(seed, `worth ${round} ${water.name} ${place}`);
        const offset = (2 * (place + random.between(0, 1))) / each - 1;
        return tryAt(Math.exp(centre + spread * offset), water, random);
      }),
    );
    for (const result of await Promise.all(trials)) results.push({ ...result, games: GAMES_A_TRIAL });
    // The curve is only trusted near its middle, so the search's wild prices are dropped as it closes in.
    const near = results.filter(({ price }) => Math.abs(Math.log(price) - centre) <= 2 * spread);
    const estimate = evenPrice(near, centre);
    const worth = worthFrom(estimate, subject, results.length * GAMES_A_TRIAL);
    if (each === left) return worth;
    const next = clamp(
      clamp(estimate.log, centre - 2 * spread, centre + 2 * spread),
      ...(scale.map(Math.log) as [number, number]),
    );
    // A figure outside the prices tried is a guess, whatever its interval.
    if (Math.abs(estimate.log - centre) <= spread || next === centre) onProgress?.(worth, worth.games / games);
    centre = next;
  }
}
