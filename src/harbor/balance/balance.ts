import { enemyOf, SIDES } from '../model/units';
import type { Side } from '../model/values';
import type { Scenario } from '../scenario/schema';
import type { SimulationRunner } from './runner';
import { detailOf, type Detail } from './detail';
import { idlenessOf, playIdle, type Idleness } from './idleness';
import { wilson, type Interval } from './interval';
import { HOPELESS, isWorthPlaying, outcomeOf, type Outcome } from './outcome';
import type { Answered } from './reply';
import { PlanTrials } from './trials';
import { meanOf, typicalOf, type Tally } from './tally';
import { dominantText, verdictText } from './words';
import { lineOf } from './zero-sum';

export interface PlanResult {
  id: string;
  name: string;
  /** How often it is played in the side's best mix. */
  mix: number;
  /** The side's share with it, against the enemy's best mix and against the enemy's best reply. */
  share: number;
  worst: number;
  worthPlaying: boolean;
}

/** One pair of plans. `share` and `margin` are the first side's. */
export interface CellResult {
  plans: [string, string];
  games: number;
  wins: Record<string, number>;
  share: number;
  margin: number;
  /** A game that ended with the median margin. */
  typical: { game: number; margin: number };
}

export interface Dominant {
  side: string;
  plan: string;
  /** The least that it wins against any of the enemy's plans. */
  wins: number;
  text: string;
}

/** What the lab has found. Whatever is not about one plan holds when each side mixes its plans best. The idleness comes last. */
export interface Balance extends Detail, Partial<Idleness> {
  scenario: string;
  seed: string;
  games: number;
  sides: { id: string; name: string }[];
  /** By side id, and `draw`. */
  wins: Record<string, number>;
  /** 95%, for the first side's wins. */
  interval: Interval;
  /** The first side's, with a draw counting half. */
  share: number;
  shareInterval: Interval;
  verdict: string;
  dominant: Dominant | null;
  plans: Record<string, PlanResult[]>;
  /** A row for each of the first side's plans. */
  table: CellResult[][];
}

export const USUAL_GAMES = 6000;
/** A plan dominates if it wins this often against every reply, and more than half beyond doubt. */
const DOMINATES = 0.6;

function winsOf(tally: Tally, sign: number): number {
  return meanOf(tally, (margin) => Number(Math.sign(margin) === sign));
}

function cellsOf({ scenario, pairs, cells }: PlanTrials): CellResult[] {
  const [first, second] = scenario.sides;
  return pairs.map((pair, cell) => {
    const tally = cells[cell] as Tally;
    const [wins, draw] = [winsOf(tally, 1), winsOf(tally, 0)];
    return {
      plans: [pair[0].id, pair[1].id],
      games: tally.games,
      wins: { [first.id]: wins, [second.id]: winsOf(tally, -1), draw },
      share: wins + draw / 2,
      margin: meanOf(tally, (margin) => margin),
      typical: typicalOf(tally),
    };
  });
}

function dominantOf(trials: PlanTrials, { share, mixes }: Outcome): Dominant | null {
  const side = share >= 0.5 ? 0 : 1;
  const sign = side === 0 ? 1 : -1;
  const floors = trials.plans[side].map((plan, place) => {
    const line = lineOf(trials, side, place);
    const wins = Math.min(...line.map((tally) => winsOf(tally, sign)));
    const sure = line.every((tally) => wilson(winsOf(tally, sign), tally.games)[0] > 0.5);
    return { plan, wins, sure, mix: mixes[side][place] as number };
  });
  const [best] = floors
    .filter(({ wins, sure }) => sure && wins >= DOMINATES)
    .sort((a, b) => (Math.abs(b.wins - a.wins) > HOPELESS ? b.wins - a.wins : b.mix - a.mix));
  if (!best) return null;
  const { sides } = trials.scenario;
  const text = dominantText(best.plan.name, best.wins, sides[enemyOf(side)].name);
  return { side: sides[side].id, plan: best.plan.id, wins: best.wins, text };
}

export function balanceOf(trials: PlanTrials, outcome = outcomeOf(trials)): Balance {
  const { scenario, seed, games, columns } = trials;
  const { mixes, worth, wins, draws, interval, share, shareInterval } = outcome;
  const cells = cellsOf(trials);
  const plansOf = (side: Side): PlanResult[] =>
    trials.plans[side].map(({ id, name }, plan) => ({
      id,
      name,
      mix: mixes[side][plan] as number,
      share: worth[side][plan] as number,
      worst: Math.min(...lineOf({ columns, cells }, side, plan).map((cell) => (side ? 1 - cell.share : cell.share))),
      worthPlaying: isWorthPlaying(worth[side], plan),
    }));
  const [first, second] = scenario.sides;
  return {
    scenario: scenario.name,
    seed,
    games,
    sides: scenario.sides.map(({ id, name }) => ({ id, name })),
    wins: { [first.id]: wins[0], [second.id]: wins[1], draw: draws },
    interval,
    share,
    shareInterval,
    verdict: verdictText(outcome, scenario.sides),
    dominant: dominantOf(trials, outcome),
    plans: Object.fromEntries(SIDES.map((side) => [scenario.sides[side].id, plansOf(side)])),
    table: trials.plans[0].map((_, plan) => lineOf({ columns, cells }, 0, plan)),
    ...detailOf(trials, mixes),
  };
}

export function finishedBalance(trials: PlanTrials, idle: readonly Answered[]): Balance {
  const outcome = outcomeOf(trials);
  const [balance, idleness] = [balanceOf(trials, outcome), idlenessOf(trials, outcome, idle)];
  // Doing nothing is not in the table, and a plan that it beats does not win whatever the enemy does.
  const isBeaten = Object.entries(idleness.doingNothing).some(
    ([side, { share }]) => side !== balance.dominant?.side && share > 0.5,
  );
  return { ...balance, ...idleness, ...(isBeaten && { dominant: null }) };
}

export interface BalanceWishes {
  games: number;
  seed: string;
  /** Called after each batch. The survey can be summed up with `balanceOf` once it is whole. */
  onProgress?: ((trials: PlanTrials) => void) | undefined;
}

export async function measureBalance(
  runner: SimulationRunner,
  scenario: Scenario,
  { games, seed, onProgress }: BalanceWishes,
): Promise<Balance> {
  const trials = await PlanTrials.begin(runner, scenario, seed, true);
  // Side by side, each keeps the workers busy while the other's next round is worked out.
  const [, idle] = await Promise.all([
    trials.playTo(games, { onPlayed: () => onProgress?.(trials) }),
    playIdle(trials, Math.max(games, trials.pairs.length)),
  ]);
  return finishedBalance(trials, idle);
}
