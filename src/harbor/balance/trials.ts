import type { Scenario } from '../scenario/schema';
import type { SimulationRunner } from './runner';
import { lookalikes, type NoisyPayoffs, type Tallies } from './noise';
import { stakes } from './outcome';
import type { Pair, Plans, Run } from './player';
import { emptyTally, merge, type Tally } from './tally';
import { meetings, solve } from './zero-sum';

/** The part of the games that is shared evenly before any pair is favored, and the part of each later round. */
const OPENING = 0.3;
const EVEN = 0.1;
const GROWTH = 1.5;
const GUESSES = 100;
/** A batch's size in units times bounds: some 30 games of Simon's battle, so that stopping is prompt. */
const BATCH_WORK = 8000;
const MOST_IN_BATCH = 100;

/** Called after each batch, with the number of games in it. */
export type OnPlayed = (games: number) => void;

interface PlayOptions {
  /** The table whose solution is wanted; by default what the sides play for. */
  focus?: ((tallies: Tallies) => NoisyPayoffs) | undefined;
  onPlayed?: OnPlayed | undefined;
}

/** Whole numbers in proportion to the weights, adding up to the total. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  let [passed, given] = [0, 0];
  return weights.map((weight) => {
    passed += weight;
    const part = Math.round((total * passed) / whole) - given;
    given += part;
    return part;
  });
}

/** Favors each pair as often as it would be played, over the tables that the games so far leave likely. */
function interestIn(table: NoisyPayoffs): number[] {
  const interest = table.cells.map(() => EVEN / table.cells.length);
  // Doubt is overstated, so that a good plan with a bad start is tried again.
  for (const guess of lookalikes({ ...table, errors: table.errors.map((error) => error * 1.5) }, GUESSES)) {
    for (const [cell, weight] of meetings(solve(guess).mixes).entries())
      interest[cell] = (interest[cell] as number) + ((1 - EVEN) * weight) / GUESSES;
  }
  return interest;
}

/** The games of one scenario on one seed, for every pair of plans. */
export class PlanTrials implements Tallies {
  readonly rows: number;
  readonly columns: number;
  readonly pairs: Pair[];
  readonly cells: Tally[];
  games: number;

  private constructor(
    private readonly runner: SimulationRunner,
    readonly scenario: Scenario,
    readonly seed: string,
    readonly plans: Plans,
    private readonly detail: boolean,
    cells?: Tally[],
  ) {
    [this.rows, this.columns] = [plans[0].length, plans[1].length];
    this.pairs = plans[0].flatMap((first) => plans[1].map((second): Pair => [first, second]));
    this.cells = cells ?? this.pairs.map(emptyTally);
    this.games = this.cells.reduce((sum, { games }) => sum + games, 0);
  }

  static async begin(runner: SimulationRunner, scenario: Scenario, seed: string, detail = false): Promise<PlanTrials> {
    return new PlanTrials(runner, scenario, seed, await runner.plans(scenario), detail);
  }

  /** Other plans in the same scenario. It plays on from any `cells` given, and adds to them. */
  between(plans: Plans, more: { seed?: string; detail?: boolean; cells?: Tally[] | undefined } = {}): PlanTrials {
    return new PlanTrials(this.runner, this.scenario, more.seed ?? this.seed, plans, more.detail ?? false, more.cells);
  }

  /** Plays until each pair has had at least so many games. */
  fillTo(least: readonly number[], onPlayed?: OnPlayed): Promise<void> {
    const counts = this.cells.map(({ games }, cell) => Math.max(0, (least[cell] as number) - games));
    return this.playRound(counts, onPlayed);
  }

  /** Whether every pair has been played, so that there is a table to solve. */
  get isWhole(): boolean {
    return this.cells.every((tally) => tally.games > 0);
  }

  /** Plays on until there have been `games` in all, and at least one for each pair. */
  async playTo(games: number, { focus = stakes, onPlayed }: PlayOptions = {}): Promise<void> {
    const pairs = this.pairs.length;
    const total = Math.max(games, pairs);
    const opening = this.games > 0 ? 0 : Math.min(total, pairs * Math.max(2, Math.floor((total * OPENING) / pairs)));
    while (this.games < total) {
      const even = this.games < opening;
      const next = even ? Math.max(2 * pairs, this.games * 2) : Math.ceil(this.games * GROWTH);
      const weights = even ? this.pairs.map(() => 1) : interestIn(focus(this));
      await this.playRound(apportion(Math.min(next, even ? opening : total) - this.games, weights), onPlayed);
    }
  }

  /** Batches are counted in the order that they were sent, so that sums round alike however many play them. */
  private async playRound(counts: number[], onPlayed?: OnPlayed): Promise<void> {
    const { runner, scenario, seed, detail } = this;
    const sent: { runs: Run[]; played: Promise<Tally[]> }[] = [];
    const countOldest = async (): Promise<void> => {
      const [{ runs, played }] = sent.splice(0, 1) as [(typeof sent)[number]];
      const before = this.games;
      for (const [place, tally] of (await played).entries()) {
        merge(this.cells[this.pairs.indexOf((runs[place] as Run).pair)] as Tally, tally);
        this.games += tally.games;
      }
      onPlayed?.(this.games - before);
    };
    for (const runs of this.batches(counts)) {
      const played = runner.play({ scenario, seed, runs, detail });
      // A failure is reported when its turn comes, or not at all if an earlier one has ended the round.
      played.catch(() => undefined);
      if (sent.push({ runs, played }) >= 3 * runner.size) await countOldest();
    }
    while (sent.length > 0) await countOldest();
  }

  private *batches(counts: number[]): Generator<Run[]> {
    const { units, clock } = this.scenario;
    const size = Math.min(MOST_IN_BATCH, Math.ceil(BATCH_WORK / (units.length * clock.bounds)));
    const starts = this.cells.map((tally) => tally.games);
    let [runs, room] = [[] as Run[], size];
    for (const [cell, pair] of this.pairs.entries()) {
      const end = (starts[cell] as number) + (counts[cell] as number);
      for (let from = starts[cell] as number; from < end;) {
        const to = Math.min(end, from + room);
        runs.push({ pair, from, to });
        room -= to - from;
        from = to;
        if (room > 0) continue;
        yield runs;
        [runs, room] = [[], size];
      }
    }
    if (runs.length > 0) yield runs;
  }
}
