// A new harbor, made fair by counted games and never by the clock, so that a seed gives one battle on any number of workers.
import { clamp } from '@/kernel/clamp';
import { withEdits } from '@/kernel/reading/edit';
import type { Scenario } from '../../scenario/schema';
import { NEVER_MOVING } from '../idleness';
import { spreadOf } from '../noise';
import { answered } from '../reply';
import type { SimulationRunner } from '../runner';
import { PlanTrials } from '../trials';
import { evener, handicapChange, leadOf, leanOf } from '../tune/handicap';
import { Raids, type Terms } from './raid';
import { plainSeed, type QuickWishes, type Size } from './sizes';

export interface QuickBattle extends QuickWishes {
  scenario: Scenario;
  /** The Union's in the lab's last games, with a draw counting half. */
  share: number;
  games: number;
}

/** `done` runs from 0 to 1, and `trying` is the battle that is being played. */
export type QuickNews = (done: number, trying: Scenario) => void;

/** The games for each size. A harbor that is passed over costs about a fifth more. */
const GAMES: Record<Size, number> = { small: 14_000, medium: 9000, large: 6000 };
/** How they are spent: on the forces, on an attacker who never moves, on the prize, and on the terms that were best. */
const PARTS = { forces: [0.02, 0.02, 0.03, 0.03, 0.04], idle: 0.02, prize: [0.08, 0.1, 0.12, 0.14], last: 0.4 };
const MOST_HARBORS = 3;
/** About what one change of force is worth, in points. */
const STEP_POINTS = 8;
const PRIZE = { least: 4, first: 7, most: 15 };
/** An attacker who gets more than this by never moving need not attack. */
const MOST_IDLE = 0.25;
/** A share this near a half needs no handicap, since the games that measured it can tell no better. */
const NEAR_ENOUGH = 0.025;

/** Terms that have been played. */
interface Tried {
  raids: Raids;
  terms: Terms;
  trials: PlanTrials;
  /** The attacker's, in points. */
  lead: number;
}

class Search {
  games = 0;
  /** Games that went on harbors which were passed over. */
  wasted = 0;
  private readonly tried = new Map<string, PlanTrials>();

  constructor(
    private readonly runner: SimulationRunner,
    private readonly wishes: QuickWishes,
    private readonly tell: QuickNews | undefined,
  ) {}

  /** Adds to any games that these terms have had. */
  async play(raids: Raids, terms: Terms, part: number): Promise<Tried> {
    const trials = await this.trialsOf(raids, terms);
    await trials.playTo(trials.games + this.gamesIn(part), { onPlayed: this.counter(trials) });
    return { raids, terms, trials, lead: leadOf(trials) };
  }

  async idleShare(raids: Raids, terms: Terms): Promise<number> {
    const trials = await this.trialsOf(raids, terms);
    return (await answered(trials, 0, NEVER_MOVING, this.gamesIn(PARTS.idle), this.counter(trials))).share;
  }

  private async trialsOf(raids: Raids, terms: Terms): Promise<PlanTrials> {
    const key = `${raids.seed}/${terms.steps}/${terms.prize}`;
    const trials = this.tried.get(key) ?? (await PlanTrials.begin(this.runner, raids.on(terms), key));
    this.tried.set(key, trials);
    return trials;
  }

  private gamesIn(part: number): number {
    return Math.round(part * GAMES[this.wishes.size]);
  }

  private counter({ scenario }: PlanTrials): (games: number) => void {
    return (games) => {
      this.games += games;
      this.tell?.(this.games / (this.wasted + GAMES[this.wishes.size]), scenario);
    };
  }
}

/** One of the terms, with what each 1 more of it does to the attacker's lead, and how far it may go. */
interface Dial {
  term: keyof Terms;
  points: number;
  least: number;
  most: number;
}

/** Turns a dial after each part of the games, and gives the most even terms that it met. */
async function evened(search: Search, from: Tried, dial: Dial, parts: readonly number[]): Promise<Tried> {
  const { term, points, least, most } = dial;
  const found = new Map([[from.terms[term], from]]);
  let last = from;
  for (const part of parts) {
    // Once one setting has proved too low and another too high, the next lies between them.
    const where = (sign: number): number[] =>
      [...found].flatMap(([at, { lead }]) => (lead * points * sign > 0 ? at : []));
    const [low, high] = [Math.max(least - 1, ...where(-1)), Math.min(most + 1, ...where(1))];
    const room = high - low > 1 ? 1 : 0;
    const wanted = last.terms[term] - Math.round(last.lead / points);
    const next = clamp(clamp(wanted, low + room, high - room), least, most);
    last = await search.play(from.raids, { ...from.terms, [term]: next }, part);
    found.set(next, last);
  }
  return [...found.values()].reduce((best, one) => (Math.abs(one.lead) < Math.abs(best.lead) ? one : best));
}

/** Passes over a harbor that no forces make even, or that the attacker can shell from where he starts. */
async function evenForces(search: Search, wishes: QuickWishes): Promise<Tried> {
  const [opening = 0, ...later] = PARTS.forces;
  for (let number = 1; ; number++) {
    const raids = new Raids(wishes, `${wishes.size} ${wishes.seed} ${number}`);
    if (raids.merchantmen.length === 0) continue;
    const first = await search.play(raids, { steps: -1, prize: PRIZE.first }, opening);
    const best = await evened(search, first, { term: 'steps', points: STEP_POINTS, least: -20, most: 20 }, later);
    const idle = await search.idleShare(raids, { ...best.terms, prize: PRIZE.least });
    if ((idle <= MOST_IDLE && Math.abs(best.lead) <= STEP_POINTS) || number >= MOST_HARBORS) return best;
    search.wasted = search.games;
  }
}

/** Evens the battle by its forces, then by what its shipping is worth, and only then by a handicap. */
export async function quickBattle(
  runner: SimulationRunner,
  asked: QuickWishes,
  tell?: QuickNews,
): Promise<QuickBattle> {
  const wishes = { size: asked.size, seed: plainSeed(asked.seed) };
  const search = new Search(runner, wishes, tell);
  const forces = await evenForces(search, wishes);
  const { raids } = forces;
  const { terms } = await evened(
    search,
    forces,
    { term: 'prize', points: -raids.merchantmen.length, ...PRIZE },
    PARTS.prize,
  );
  const { trials } = await search.play(raids, terms, PARTS.last);
  const points = Math.abs(leanOf(trials)) > NEAR_ENOUGH ? evener(trials) : 0;
  const { edits } = handicapChange(trials.scenario, points, spreadOf(trials));
  const scenario = withEdits(trials.scenario, edits);
  return { ...wishes, scenario, share: 0.5 + leanOf(trials, points), games: search.games };
}
