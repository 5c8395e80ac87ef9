import { withEdits } from '@/kernel/reading/edit';
import type { Scenario } from '../../scenario/schema';
import { chances, shares, spreadOf } from '../noise';
import type { PlanTrials } from '../trials';
import { meetings, solve, weighted } from '../zero-sum';
import { editsOf, type Change } from './change';
import { evener, leadOf, sizeOfHandicap } from './handicap';

const MOST_CHANGES = 5;
export const ROUNDS = 7;
export const TRIED_A_ROUND = 12;

/** Some changes, and what is known or guessed of the game with them. */
export interface Guess {
  changes: Change[];
  lead: number;
  spread: number;
  /** How much of the game is drawn once a handicap has evened it. A battle that always ends alike is no good. */
  draws: number;
}

export interface TriedChanges extends Guess {
  trials: PlanTrials;
}

export function candidateOf(changes: Change[], trials: PlanTrials): TriedChanges {
  const handicap = evener(trials);
  const drawn = chances(trials, (margin) => Number(margin + handicap === 0)).cells;
  const draws = weighted(drawn, meetings(solve(shares(trials, handicap)).mixes));
  return { changes, trials, lead: leadOf(trials), spread: spreadOf(trials), draws };
}

export function sizeOf(changes: readonly Change[]): number {
  return changes.reduce((sum, { size }) => sum + size, 0);
}

export function dullness(draws: number): number {
  return 20 * Math.max(0, draws - 0.25);
}

/** The size of the changes, and of the handicap that would still be needed. */
function costOf({ changes, lead, spread, draws }: Guess): number {
  return sizeOf(changes) + sizeOfHandicap(lead, spread) + dullness(draws);
}

/** From 0 to 1: how far the shorter of two lists of changes says the same as the other. */
function likeness(one: readonly Change[], other: readonly Change[]): number {
  const [fewer, more] = one.length < other.length ? [one, other] : [other, one];
  const echo = ({ like, touches, kind }: Change): number => {
    if (more.some((change) => change.like === like)) return 1;
    if (more.some((change) => change.touches.some((thing) => touches.includes(thing)))) return 0.9;
    return more.some((change) => change.kind === kind) ? 0.5 : 0;
  };
  return fewer.reduce((sum, change) => sum + echo(change), 0) / Math.max(1, fewer.length);
}

/** The cheapest few, each counted up to `variety` dearer for being like one already picked. */
export function variedBest<G extends Guess>(guesses: readonly G[], count: number, variety: number): G[] {
  const left = guesses.map((guess) => ({ guess, cost: costOf(guess), echo: 0 }));
  const picked: G[] = [];
  while (picked.length < count && left.length > 0) {
    left.sort((a, b) => b.cost + variety * b.echo ** 2 - (a.cost + variety * a.echo ** 2));
    const { guess } = left.pop() as (typeof left)[number];
    picked.push(guess);
    for (const rival of left) rival.echo = Math.max(rival.echo, likeness(guess.changes, rival.guess.changes));
  }
  return picked;
}

function keyOf(changes: readonly Change[]): string {
  return changes
    .map(({ like }) => like)
    .sort()
    .join('\n');
}

/** The first of each like that can be added to those made. */
export function openChanges(all: readonly Change[], made: readonly Change[]): Change[] {
  const touched = new Set(made.flatMap(({ touches }) => touches));
  const open = new Map<string, Change>();
  for (const change of all) {
    if (!open.has(change.like) && !change.touches.some((thing) => touched.has(thing))) open.set(change.like, change);
  }
  return [...open.values()];
}

/** A side that had a warship keeps one. */
function keepsFleets(before: Scenario, after: Scenario): boolean {
  const fleets = ({ units }: Scenario): number =>
    new Set(units.filter(({ kind }) => kind === 'warship').map(({ side }) => side)).size;
  return fleets(after) >= fleets(before);
}

/**
 * Tries each change alone, and then, round by round, adds one more to whichever lists promise most. What a change
 * will do is guessed from what it has done to the others.
 */
export async function search(
  start: TriedChanges,
  all: readonly Change[],
  probe: (scenario: Scenario) => Promise<PlanTrials>,
): Promise<TriedChanges[]> {
  const { scenario } = start.trials;
  const tried = new Map([['', start]]);
  /** By like: the change in the lead, in spreads. */
  const effects = new Map<string, number>();

  const next = (): (Guess & { from: TriedChanges; change: Change })[] => {
    const guesses = new Map<string, ReturnType<typeof next>[number]>();
    for (const from of tried.values()) {
      if (from.changes.length >= MOST_CHANGES) continue;
      for (const change of openChanges(all, from.changes)) {
        const changes = [...from.changes, change];
        const [key, lead] = [keyOf(changes), from.lead + (effects.get(change.like) ?? 0) * from.spread];
        if (tried.has(key)) continue;
        if (change.kind === 'numbers' && !keepsFleets(scenario, withEdits(scenario, editsOf(changes)))) continue;
        guesses.set(key, { changes, lead, spread: from.spread, draws: from.draws, from, change });
      }
    }
    return [...guesses.values()];
  };

  for (let round = 0; round <= ROUNDS; round++) {
    const guesses = round === 0 ? next() : variedBest(next(), TRIED_A_ROUND, 2);
    const surveys = await Promise.all(guesses.map(({ changes }) => probe(withEdits(scenario, editsOf(changes)))));
    for (const [place, { changes, from, change }] of guesses.entries()) {
      const candidate = candidateOf(changes, surveys[place] as PlanTrials);
      tried.set(keyOf(changes), candidate);
      const effect = (candidate.lead - from.lead) / (from.spread || 1);
      effects.set(change.like, ((effects.get(change.like) ?? effect) + effect) / 2);
    }
  }
  return [...tried.values()].filter((candidate) => candidate !== start);
}
