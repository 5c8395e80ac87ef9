// One side's best reply. Many ideas get a few games each, the better get more, and the best are varied.

import type { Plan } from '../../captains/plans';
import { planFrom } from '../../captains/written-plans';
import { enemyOf } from '../../model/units';
import type { Side } from '../../model/values';
import { shares, spreadOf } from '../noise';
import { stakes } from '../outcome';
import type { Plans } from '../player';
import { sidesOf } from '../reply';
import { emptyTally, meanOf, shareOf, type Tally } from '../tally';
import { apportion, type OnPlayed, type PlanTrials } from '../trials';
import { lineOf, solve } from '../zero-sum';
import type { Idea, Ideas } from './ideas';

interface TriedIdea {
  idea: Idea;
  plan: Plan;
  /** Against each of the enemy's plans. */
  tallies: Tally[];
}

/** How many candidates go on to each heat, and the games that each has had by its end. The first heat takes them all. */
type Heats = readonly (readonly [candidates: number, games: number])[];
const OPENING: Heats = [
  [220, 16],
  [60, 50],
  [12, 150],
];
const VARYING: Heats = [
  [50, 24],
  [14, 70],
  [6, 200],
];
const PARENTS = 6;
/** The games in which the best few meet every plan of the enemy's, to find what he would do about them. */
const CROSS_EXAMINATION = 1300;
/** What each order costs, as a share, so that of two like plans the shorter wins. */
const WORDINESS = 0.006;
/** Candidates are marked down by this over the root of their games, so that luck in a few does not pass for merit. */
const LUCK = 0.3;

function gamesIn(heats: Heats, breadth = 1): number {
  return heats.reduce((sum, [count, games], at) => sum + breadth * count * (games - (heats[at - 1]?.[1] ?? 0)), 0);
}

/** About how many games a reply takes, at an effort of 1. */
export function gamesForReply(isWary: boolean): number {
  return isWary
    ? gamesIn(OPENING) + 3 * gamesIn(VARYING) + 4 * CROSS_EXAMINATION
    : gamesIn(OPENING, 0.4) + 2 * gamesIn(VARYING);
}

export class Oracle {
  private readonly tried = new Map<string, TriedIdea>();
  private readonly enemy: Plan[];
  private readonly spread: number;
  /** More effort is spent equally on more candidates, and on more games for each. */
  private readonly scale: number;
  /** How much each of the enemy's plans counts. */
  private weights: number[];

  constructor(
    private readonly table: PlanTrials,
    private readonly side: Side,
    private readonly ideas: Ideas,
    private readonly effort: number,
    private readonly onPlayed: OnPlayed,
  ) {
    this.enemy = table.plans[enemyOf(side)];
    this.spread = spreadOf(table) || 1;
    this.scale = Math.sqrt(effort);
    this.weights = solve(stakes(table)).mixes[enemyOf(side)];
  }

  /** The idea that does best against the enemy's mix. */
  async bestReply(known: readonly Idea[]): Promise<Idea> {
    const nearKnown = known.flatMap((idea) => this.some(10, () => this.ideas.varied(idea)));
    await this.hold(OPENING, [...nearKnown, ...this.some(100, () => this.ideas.fresh())], 0.4);
    for (let generation = 0; generation < 2; generation++) await this.vary();
    return (this.best(1)[0] as TriedIdea).idea;
  }

  /** The idea that does best when the enemy may pick any of his plans against it. */
  async waryReply(): Promise<Idea> {
    this.blend(
      this.enemy.map(() => 1 / this.enemy.length),
      0.3,
    );
    await this.hold(OPENING, [
      ...this.ideas.waits(),
      ...this.ideas.detours(),
      ...this.some(200, () => this.ideas.fresh()),
    ]);
    for (let generation = 0; generation < 3; generation++) {
      const trials = await this.crossExamine(this.best(PARENTS));
      this.blend(solve(stakes(trials)).mixes[enemyOf(this.side)], 0.5);
      await this.vary();
    }
    const finalists = this.best(4);
    const { cells, errors, columns } = shares(await this.crossExamine(finalists));
    // A cell that has had few games is given the benefit of half its doubt.
    const own = cells.map((share, at) => (this.side === 0 ? share : 1 - share) + (errors[at] as number) / 2);
    const floors = finalists.map(
      ({ idea }, at) => Math.min(...lineOf({ columns, cells: own }, this.side, at)) - WORDINESS * idea.length,
    );
    return (finalists[floors.indexOf(Math.max(...floors))] as TriedIdea).idea;
  }

  private some(count: number, make: (number: number) => Idea): Idea[] {
    return Array.from({ length: Math.ceil(count * this.scale) }, (_, number) => make(number));
  }

  private blend(weights: readonly number[], part: number): void {
    this.weights = this.weights.map((weight, at) => weight * (1 - part) + part * (weights[at] as number));
  }

  private async vary(): Promise<void> {
    const parents = this.best(PARENTS);
    // The better the parent, the more of its kind. Some will have been tried already.
    const parentOf = (number: number): TriedIdea => parents[(number % parents.length) >> (number % 2)] as TriedIdea;
    await this.hold(
      VARYING,
      this.some(100, (number) => this.ideas.varied(parentOf(number).idea)),
    );
  }

  private async hold(heats: Heats, ideas: readonly Idea[], breadth = 1): Promise<void> {
    const countIn = (heat: number): number => Math.ceil((heats[heat]?.[0] ?? 0) * breadth * this.scale);
    let field: TriedIdea[] = [];
    for (const idea of ideas) {
      if (field.length === countIn(0) || this.tried.has(JSON.stringify(idea))) continue;
      // All go by one id, and so meet the same dice for as long as they do the same things.
      const plan = planFrom({ id: 'idea', side: '', orders: idea }, this.table.plans[this.side]);
      const candidate = { idea, plan, tallies: this.enemy.map(emptyTally) };
      this.tried.set(JSON.stringify(idea), candidate);
      field.push(candidate);
    }
    for (const [heat, [, games]] of heats.entries()) {
      if (heat > 0) field = this.best(countIn(heat), heat < heats.length - 1 ? field : undefined);
      const wanted = apportion(Math.ceil(games * this.scale), this.weights);
      await this.trialsOf(field).fillTo(this.inCells(field.map(() => wanted)), this.onPlayed);
    }
  }

  private async crossExamine(field: readonly TriedIdea[]): Promise<PlanTrials> {
    const trials = this.trialsOf(field);
    const games = trials.games + Math.ceil(CROSS_EXAMINATION * this.effort);
    await trials.fillTo(
      trials.cells.map(() => Math.ceil(12 * this.scale)),
      this.onPlayed,
    );
    await trials.playTo(games, { onPlayed: this.onPlayed });
    return trials;
  }

  private trialsOf(field: readonly TriedIdea[]): PlanTrials {
    const plans = sidesOf(
      this.side,
      field.map(({ plan }) => plan),
      this.enemy,
    ) as Plans;
    return this.table.between(plans, { cells: this.inCells(field.map(({ tallies }) => tallies)) });
  }

  /** From a line for each candidate to a table's cells, in which the first side has the rows. */
  private inCells<T>(lines: readonly T[][]): T[] {
    return this.side === 0 ? lines.flat() : this.enemy.flatMap((_, at) => lines.map((line) => line[at] as T));
  }

  private best(count: number, field: readonly TriedIdea[] = [...this.tried.values()]): TriedIdea[] {
    return field
      .map((candidate) => ({ candidate, merit: this.meritOf(candidate) }))
      .sort((a, b) => b.merit - a.merit)
      .slice(0, count)
      .map(({ candidate }) => candidate);
  }

  /** Its share, in which a near thing counts as part of a win: that takes fewer games to measure. */
  private meritOf({ idea, tallies }: TriedIdea): number {
    const sign = this.side === 0 ? 1 : -1;
    const worth = (margin: number): number =>
      (shareOf(sign * margin) + 1 / (1 + Math.exp((-4 * sign * margin) / this.spread))) / 2;
    let [sum, weights, doubt] = [0, 0, 0];
    for (const [at, tally] of tallies.entries()) {
      const weight = this.weights[at] as number;
      if (tally.games === 0) continue;
      sum += weight * meanOf(tally, worth);
      doubt += weight ** 2 / tally.games;
      weights += weight;
    }
    return weights > 0 ? (sum - LUCK * Math.sqrt(doubt)) / weights - WORDINESS * idea.length : -1;
  }
}
