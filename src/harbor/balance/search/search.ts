// The double-oracle method: find each side's best reply to the other's mix, add it, and solve the table again.

import type { Plan } from '../../captains/plans';
import { planFrom } from '../../captains/written-plans';
import { enemyOf, SIDES } from '../../model/units';
import type { Side } from '../../model/values';
import { unusedId, type WrittenPlan } from '../../scenario/plans';
import type { Scenario } from '../../scenario/schema';
import { planText, planTitle } from '../../words/plans';
import { balanceOf, finishedBalance, USUAL_GAMES, type Balance } from '../balance';
import { IDLE_GAMES, playIdle } from '../idleness';
import { HOPELESS, outcomeOf } from '../outcome';
import type { Plans } from '../player';
import { answered, sidesOf, type Answered } from '../reply';
import type { SimulationRunner } from '../runner';
import { meanOf, shareOf } from '../tally';
import { apportion, PlanTrials } from '../trials';
import { Ideas, type Idea } from './ideas';
import { gamesForReply, Oracle } from './oracle';

/** A plan that the search has found. Its figures are from fresh dice, and are its own side's. */
export interface Trick {
  /** As it would stand among the file's `plans`. */
  plan: WrittenPlan;
  text: string;
  round: number;
  /** Its share against the enemy's best mix in that round, and the side's share until then. */
  share: number;
  was: number;
  /** Against the best of the plans that the enemy had before the search. */
  answered: Answered;
}

export interface Search {
  /** Played in all. */
  games: number;
  rounds: number;
  /** The battle without the tricks. */
  before: Pick<Balance, 'share' | 'shareInterval' | 'wins' | 'verdict'>;
  tricks: Trick[];
  /** By side id: the share that its best reply gained in the last round. */
  gain: Record<string, number>;
  /** Whether that round found nothing worth adding. */
  settled: boolean;
}

/** A balance whose table has the tricks in it. */
export type SearchedBalance = Balance & { search: Search };

export interface SearchNews {
  /** From 0 to 1. */
  done: number;
  doing: string;
  tricks: Trick[];
}

export interface SearchWishes {
  seed: string;
  /** The size of the table's sample, to which all else is in proportion. */
  games: number;
  onProgress?: ((news: SearchNews) => void) | undefined;
}

const ROUNDS = 3;
/** A reply joins the table if it gains this much share, and more than the dice might give it. */
const WORTH_ADDING = 0.03;
/** Games at the usual effort: to measure a reply against the mix, and against each plan; and for a round's table. */
const [CHECK, PROOF, TABLE] = [1000, 1500, 3000];

/** Its own side's share against the enemy's best mix in a table. */
async function againstMix(
  table: PlanTrials,
  side: Side,
  plan: Plan,
  games: number,
  count: (games: number) => void,
): Promise<number> {
  const enemy = enemyOf(side);
  const trials = table.between(sidesOf(side, [plan], table.plans[enemy]) as Plans, { seed: `${table.seed} check` });
  await trials.fillTo(apportion(games, outcomeOf(table).mixes[enemy]), count);
  const won = trials.cells.reduce((sum, tally) => sum + (tally.games && tally.games * meanOf(tally, shareOf)), 0);
  return side === 0 ? won / games : 1 - won / games;
}

export async function searchBalance(
  runner: SimulationRunner,
  scenario: Scenario,
  { seed, games, onProgress }: SearchWishes,
): Promise<SearchedBalance> {
  const effort = games / USUAL_GAMES;
  const scaled = (usual: number): number => Math.ceil(usual * effort);
  const gamesFrom = (round: number): number =>
    round > ROUNDS
      ? games * (1 + 2 * IDLE_GAMES)
      : scaled(2 * (gamesForReply(round === 1) + CHECK + PROOF) + (round > 1 ? TABLE : 0)) + gamesFrom(round + 1);
  const tricks: Trick[] = [];
  const progress = { games: 0, expected: games + gamesFrom(1), done: 0, doing: 'Playing the plans that are known' };
  const count = (played: number): void => {
    progress.games += played;
    progress.done = Math.min(1, Math.max(progress.done, progress.games / progress.expected));
    onProgress?.({ done: progress.done, doing: progress.doing, tricks });
  };
  const begin = (round: number, doing: string): void =>
    void Object.assign(progress, { expected: progress.games + gamesFrom(round), doing });

  const plain = await PlanTrials.begin(runner, scenario, seed, true);
  await plain.playTo(games, { onPlayed: count });
  const builtIn = plain.plans.map((plans) => plans.filter(({ instructions }) => !instructions)) as Plans;
  const tricksOf = (side: Side): WrittenPlan[] =>
    tricks.map(({ plan }) => plan).filter((plan) => plan.side === scenario.sides[side].id);
  const known = (): Plans =>
    SIDES.map((side) => [
      ...plain.plans[side],
      ...tricksOf(side).map((plan) => planFrom(plan, builtIn[side])),
    ]) as Plans;

  async function reply(
    table: PlanTrials,
    side: Side,
    round: number,
  ): Promise<{ gain: number; idea?: Idea; share: number; was: number }> {
    const { share: first } = outcomeOf(table);
    const was = side === 0 ? first : 1 - first;
    const ideas = new Ideas(scenario, side, builtIn[side], table.seed);
    if (!ideas.hasShips || was > 1 - HOPELESS - WORTH_ADDING) return { gain: 0, share: was, was };
    const oracle = new Oracle(table, side, ideas, effort, count);
    const idea = await (round === 1
      ? oracle.waryReply()
      : oracle.bestReply(tricksOf(side).map(({ orders }) => orders)));
    const plan = planFrom({ id: 'reply', side: '', orders: idea }, builtIn[side]);
    const share = await againstMix(table, side, plan, scaled(CHECK), count);
    const gain = Math.max(0, share - was);
    const luck = 2 * Math.sqrt((share * (1 - share) + 1 / scaled(CHECK)) / scaled(CHECK));
    return gain > Math.max(WORTH_ADDING, luck) ? { gain, share, was, idea } : { gain, share, was };
  }

  async function add(side: Side, orders: Idea, figures: Pick<Trick, 'round' | 'share' | 'was'>): Promise<void> {
    const context = { scenario, side: scenario.sides[side].id, builtIn: builtIn[side] };
    const taken = known().flat();
    const [id, title] = [unusedId('trick', taken), planTitle(orders, context)];
    const name = taken.some((plan) => plan.name === title) ? `${title} ${id.replace(/\D/g, '')}` : title;
    const plan = { id, name, side: context.side, orders };
    const proof = await answered(plain, side, planFrom(plan, builtIn[side]), scaled(PROOF), count);
    tricks.push({ plan, text: planText(orders, context), ...figures, answered: proof });
    count(0);
  }

  const last = { rounds: 0, gain: {}, settled: false };
  for (let round = 1; round <= ROUNDS && !last.settled; round++) {
    begin(
      round,
      round === 1 ? 'Trying new plans for each side' : `Round ${round}: looking for answers to the new plans`,
    );
    const table = plain.between(known(), {
      seed: `${seed} round ${round}`,
      cells: round === 1 ? plain.cells : undefined,
    });
    await table.playTo(scaled(TABLE), { onPlayed: count });
    const replies = await Promise.all(SIDES.map((side) => reply(table, side, round)));
    for (const [side, { idea, share, was }] of replies.entries())
      if (idea) await add(side as Side, idea, { round, share, was });
    last.rounds = round;
    last.gain = Object.fromEntries(replies.map(({ gain }, side) => [scenario.sides[side]?.id, gain]));
    last.settled = replies.every(({ idea }) => !idea);
  }

  begin(ROUNDS + 1, 'Measuring the whole table');
  const final = tricks.length > 0 ? plain.between(known(), { seed: `${seed} found`, detail: true }) : plain;
  await final.playTo(games, { onPlayed: count });
  const balance = finishedBalance(final, await playIdle(final, final.games, count));
  const { share, shareInterval, wins, verdict } = balanceOf(plain);
  const before = { share, shareInterval, wins, verdict };
  return { ...balance, search: { games: progress.games, before, tricks, ...last } };
}
