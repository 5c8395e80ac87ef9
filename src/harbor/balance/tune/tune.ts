import { withEdits, type Edit } from '@/kernel/reading/edit';
import type { Scenario } from '../../scenario/schema';
import type { SimulationRunner } from '../runner';
import { IDLE_GAMES, idlenessOf, playIdle, type Idleness } from '../idleness';
import type { Interval } from '../interval';
import { leads, shares, spreadOf, type NoisyPayoffs, type Tallies } from '../noise';
import { isFair, isWorthPlaying, outcomeOf, unfairness, type Outcome } from '../outcome';
import type { Trick } from '../search/search';
import { PlanTrials, type OnPlayed } from '../trials';
import { editsOf, type Change } from './change';
import { forceChanges } from './forces';
import { evener, handicapChange, leadOf, leanOf } from './handicap';
import type { ChangeKind, Locks } from './locks';
import {
  candidateOf,
  dullness,
  openChanges,
  ROUNDS,
  search,
  sizeOf,
  TRIED_A_ROUND,
  variedBest,
  type TriedChanges,
} from './search';
import { settingChanges } from './settings';

/** The figures are from fresh dice, which had no part in choosing the changes. */
export interface Proposal extends Idleness {
  changes: { kind: ChangeKind; text: string }[];
  /** To be made in order. */
  edits: Edit[];
  games: number;
  wins: Record<string, number>;
  /** The first side's, with a draw counting half. */
  share: number;
  shareInterval: Interval;
  /** Whether the share is from 45% to 55%, and at least half of the games are won by someone. */
  fair: boolean;
  /** Whether it does without a large handicap. */
  small: boolean;
  size: number;
  plansWorthPlaying: number;
  plans: number;
}

/** What a search for tricks made of a proposal. The figures are with the tricks in the table. */
export interface Check extends Pick<Proposal, 'changes' | 'wins' | 'share' | 'shareInterval' | 'fair'> {
  tricks: Trick[];
}

export interface Tuning {
  scenario: string;
  seed: string;
  games: number;
  before: Pick<Proposal, 'wins' | 'share' | 'shareInterval'>;
  /** Whether some proposal is both fair and small. If none is, they are the nearest found. */
  suffices: boolean;
  verdict: string;
  /** The best first. */
  proposals: Proposal[];
  /** If they were asked for. The last is of the first proposal. */
  checks?: Check[];
}

export interface TuningWishes {
  seed: string;
  locks?: Locks | undefined;
  /** About how many games to play in all. */
  games?: number | undefined;
  /** `done` runs from 0 to 1. */
  onProgress?: ((done: number, doing: string) => void) | undefined;
}

export const TUNING_GAMES = 60_000;
/** The parts of those games given to one scenario: in the search, on the short list, and to measure it closely. */
const [PROBE, TRIAL, PROOF] = [1 / 300, 1 / 75, 1 / 20];
const [SHORT_LIST, FINALISTS] = [8, 3];
/** A handicap of this size is about half the spread of the margin. */
const SMALL_HANDICAP = 2.3;
/** This near a half, a change needs no handicap; and a scenario is left alone if two measurements each put it so. */
const EVEN_ALREADY = 0.03;

function figuresOf({ wins, draws, share, shareInterval }: Outcome, { sides }: Scenario): Tuning['before'] {
  return { wins: { [sides[0].id]: wins[0], [sides[1].id]: wins[1], draw: draws }, share, shareInterval };
}

async function proposalOf(changes: readonly Change[], proof: PlanTrials, onPlayed: OnPlayed): Promise<Proposal> {
  const outcome = outcomeOf(proof);
  const { worth } = outcome;
  return {
    changes: changes.map(({ kind, text }) => ({ kind, text })),
    edits: editsOf(changes),
    games: proof.games,
    ...figuresOf(outcome, proof.scenario),
    fair: isFair(outcome),
    small: changes.every(({ kind, size }) => kind !== 'handicap' || size <= SMALL_HANDICAP),
    size: Number(sizeOf(changes).toFixed(2)),
    plansWorthPlaying: worth.flatMap((side) => side.filter((_, plan) => isWorthPlaying(side, plan))).length,
    plans: worth.flat().length,
    ...idlenessOf(proof, outcome, await playIdle(proof, proof.games, onPlayed)),
  };
}

/**
 * Fair before unfair. Then changes to the battle alone, those with a small handicap, a bare one and a large one; and
 * then fairness, size, variety of plans and warnings.
 */
function ranked(proposals: Proposal[]): Proposal[] {
  const tier = ({ fair, small, changes }: Proposal): number => {
    const handicaps = changes.filter(({ kind }) => kind === 'handicap').length;
    return !fair ? 4 : !small ? 3 : handicaps === 0 ? 0 : handicaps < changes.length ? 1 : 2;
  };
  const faults = ({
    share,
    fair,
    size,
    plansWorthPlaying,
    plans,
    warnings,
    wins: { draw: draws = 0 },
  }: Proposal): number =>
    (fair ? 40 : 1000) * unfairness({ share, draws }) +
    size -
    (2 * plansWorthPlaying) / plans +
    dullness(draws) +
    warnings.length;
  return proposals.sort((a, b) => tier(a) - tier(b) || faults(a) - faults(b));
}

function verdictOf([best]: readonly Proposal[]): string {
  if (!best) return 'Everything that could be changed is locked.';
  if (best.changes.length === 0) return 'It is a fair game already.';
  if (!best.fair) return 'No small change makes it fair. These come nearest.';
  return best.small ? 'A small change makes it fair.' : 'No small change makes it fair. These need a large handicap.';
}

/** The table that will matter once a handicap has evened the game. */
function whenEven(tallies: Tallies): NoisyPayoffs {
  return shares(tallies, -leadOf(tallies));
}

/** Searches for small changes that make a scenario fair. */
export async function tune(runner: SimulationRunner, scenario: Scenario, wishes: TuningWishes): Promise<Tuning> {
  const { seed, locks = [], games: allowed = TUNING_GAMES, onProgress } = wishes;
  const progress = { games: 0, expected: allowed, doing: 'Measuring the scenario as it stands' };
  const onPlayed = (games: number): void => {
    progress.games += games;
    onProgress?.(Math.min(1, progress.games / progress.expected), progress.doing);
  };
  const playOn = async (trials: PlanTrials, part: number, focus?: typeof whenEven): Promise<PlanTrials> => {
    await trials.playTo(Math.max(3 * trials.pairs.length, Math.round(allowed * part)), { focus, onPlayed });
    return trials;
  };
  const measure = async (variant: Scenario, dice: string, part: number, focus?: typeof whenEven): Promise<PlanTrials> =>
    playOn(await PlanTrials.begin(runner, variant, `${seed} ${dice}`), part, focus);
  const prove = async (changes: Change[]): Promise<Proposal> =>
    proposalOf(changes, await measure(withEdits(scenario, editsOf(changes)), 'proof', PROOF), onPlayed);
  const mayHandicap = !locks.includes('handicap');
  const closer = async ({ changes, trials }: TriedChanges, part: number): Promise<TriedChanges> =>
    candidateOf(changes, await playOn(trials, part, mayHandicap ? whenEven : undefined));

  const original = await playOn(await measure(scenario, 'search', TRIAL), PROOF, whenEven);
  const before = figuresOf(outcomeOf(original), scenario);
  const result = (proposals: Proposal[]): Tuning => ({
    scenario: scenario.name,
    seed,
    games: progress.games,
    before,
    suffices: proposals.some(({ fair, small }) => fair && small),
    verdict: verdictOf(proposals),
    proposals,
  });
  if (Math.abs(leanOf(original)) <= EVEN_ALREADY) {
    const asItIs = await prove([]);
    if (asItIs.fair && Math.abs(asItIs.share - 0.5) <= EVEN_ALREADY) return result([asItIs]);
  }

  const start = candidateOf([], original);
  const weaker = before.share > 0.5 ? 1 : 0;
  const all = [...forceChanges(scenario, weaker, locks), ...settingChanges(scenario, weaker)].filter(
    ({ kind }) => !locks.includes(kind),
  );
  const probes = openChanges(all, []).length + ROUNDS * TRIED_A_ROUND;
  const parts =
    probes * PROBE +
    SHORT_LIST * (TRIAL - PROBE) +
    FINALISTS * (PROOF - TRIAL) +
    (FINALISTS + 1) * PROOF * (1 + 2 * IDLE_GAMES);
  Object.assign(progress, { expected: progress.games + allowed * parts, doing: 'Trying small changes' });
  const found = await search(start, all, (variant) => measure(variant, 'search', PROBE, leads));

  progress.doing = 'Looking closer at the best';
  const shortList = await Promise.all(variedBest(found, SHORT_LIST, 2).map((one) => closer(one, TRIAL)));
  const finalists = await Promise.all(variedBest(shortList, FINALISTS, 3).map((one) => closer(one, PROOF)));

  progress.doing = 'Confirming each on fresh dice';
  const lists = [...finalists, start].map(({ changes, trials }) => {
    const isEven = changes.length > 0 && Math.abs(leanOf(trials)) <= EVEN_ALREADY;
    const points = mayHandicap && !isEven ? evener(trials) : 0;
    return points === 0 ? changes : [...changes, handicapChange(scenario, points, spreadOf(trials))];
  });
  return result(ranked(await Promise.all(lists.filter((changes) => changes.length > 0).map(prove))));
}
