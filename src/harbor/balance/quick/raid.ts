// The raids among which a quick battle is sought: one harbor, with stronger or weaker forces and a richer or poorer prize.
import { withEdits } from '@/kernel/reading/edit';
import type { Side } from '../../model/values';
import { generateHarbor, type HarborOptions } from '../../scenario/generate';
import { Random } from '../../scenario/random';
import type { Scenario } from '../../scenario/schema';
import { forceChanges } from '../tune/forces';
import type { QuickWishes, Size } from './sizes';

const HARBORS: Record<Size, HarborOptions & { bounds: number }> = {
  small: {
    width: 72,
    height: 48,
    islands: 1,
    attackers: 3,
    defenders: 2,
    forts: 1,
    towns: 1,
    merchantmen: 2,
    bounds: 8,
  },
  medium: { width: 90, height: 54, attackers: 6, defenders: 4, forts: 2, towns: 2, merchantmen: 2, bounds: 10 },
  large: { width: 108, height: 60, attackers: 9, defenders: 6, forts: 3, towns: 3, merchantmen: 3, bounds: 12 },
};

/** The kinds of change, in the order that they are made. Ships come and go seldom, so that the battle keeps its size. */
const TURNS = ['types', 'types', 'batteries', 'types', 'types', 'numbers'] as const;
const FEWEST_SHIPS = 2;

/** How a raid differs from the generated one. */
export interface Terms {
  /** Changes of force in the attacker's favor; in the defender's if negative. */
  steps: number;
  /** What the defender scores for each merchantman that is still afloat. It is why the attacker must attack. */
  prize: number;
}

function helped(scenario: Scenario, side: Side, turn: number, random: Random): Scenario {
  const fleets = scenario.sides.map(({ id }) =>
    scenario.units.filter((unit) => unit.side === id && unit.kind === 'warship'),
  );
  const kept = fleets.flatMap((fleet) => (fleet.length > FEWEST_SHIPS ? [] : fleet.map(({ id }) => id)));
  const changes = forceChanges(scenario, side, []).filter(
    ({ kind, touches }) => kind !== 'numbers' || !touches.some((id) => kept.includes(id)),
  );
  const ofKind = (kind: string): typeof changes => changes.filter((change) => change.kind === kind);
  const kinds = [...TURNS.slice(turn % TURNS.length), ...TURNS];
  const open = kinds.map(ofKind).find((some) => some.length > 0);
  if (!open) return scenario;
  const least = Math.min(...open.map(({ size }) => size));
  return withEdits(scenario, random.pick(open.filter(({ size }) => size === least)).edits);
}

export class Raids {
  /** By the side that is helped, the forces after each step. */
  private readonly ladders: [Scenario[], Scenario[]];
  readonly merchantmen: string[];

  constructor(
    private readonly wishes: QuickWishes,
    readonly seed: string,
  ) {
    const { bounds, ...options } = HARBORS[wishes.size];
    const harbor = generateHarbor(seed, options);
    const first: Scenario = { ...harbor, version: 2, clock: { ...harbor.clock, bounds } };
    this.ladders = [[first], [first]];
    this.merchantmen = harbor.units.filter(({ kind }) => kind === 'merchantman').map(({ id }) => id);
  }

  on({ steps, prize }: Terms): Scenario {
    const side = steps > 0 ? 0 : 1;
    const ladder = this.ladders[side];
    for (let turn = ladder.length - 1; turn < Math.abs(steps); turn++)
      ladder.push(helped(ladder[turn] as Scenario, side, turn, new Random(this.seed, `step ${side} ${turn}`)));
    const scenario = ladder[Math.abs(steps)] as Scenario;
    const { size, seed } = this.wishes;
    const name = 'Keep the shipping afloat';
    return {
      ...scenario,
      briefing: `A Union squadron raids ${scenario.name}. The Confederacy scores for each merchantman that is afloat at the end, so the raiders cannot wait outside. The harbor is imaginary: it is the ${size} quick battle with the seed “${seed}”.`,
      objectives: [{ name, side: scenario.sides[1].id, points: prize, when: 'survives', units: this.merchantmen }],
    };
  }
}
