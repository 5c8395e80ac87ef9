import type { Random } from '../../scenario/random';
import { CATALOG } from '../../shipyard/catalog';
import type { SimulationRunner } from '../runner';
import { essentialsOf, unitFrom, whyFleetUnmeasurable, whyUnmeasurable, withPoints, type Candidate } from './candidate';
import { drawEnemy, drawMatching, pointsOf } from './fleets';
import { GAMES_A_HALF, searchWorth, type Subject, type Worth, type WorthWishes } from './search';
import { playTrial, type Member } from './trial';
import { YARDSTICKS } from './yardsticks';

/** Puts a ship at any place in the line. */
function enlist(fleet: Member[], ship: Member, random: Random): void {
  fleet.splice(random.whole(0, fleet.length), 0, ship);
}

/** Finds the points at which fleets that include her win half their games against fleets of equal points. */
export async function measureWorth(
  runner: SimulationRunner,
  candidate: Candidate,
  wishes: WorthWishes,
): Promise<Worth> {
  const fault = whyUnmeasurable(candidate);
  if (fault) throw new Error(fault);
  const { yardsticks = YARDSTICKS } = wishes;
  const [unit, { unitClass: design, gunTypes: own }] = [unitFrom(candidate), essentialsOf(candidate)];
  const gunTypes = { ...CATALOG.gunTypes, ...own };
  const kind = unit.kind === 'fort' ? 'fort' : 'warship';
  const parts = kind === 'fort' ? unit.guns : 1;

  const tryAt: Subject['tryAt'] = async (wanted, water, random) => {
    const { sisters, consorts, enemy, price, part } = drawMatching(kind, wanted, yardsticks, random);
    const her: Member = { kind, design: { ...design, points: price / parts } };
    const fleet = [...consorts];
    for (let added = 0; added < sisters; added++) enlist(fleet, her, random);
    const share = await playTrial(runner, { water, gunTypes, fleets: [fleet, enemy] }, GAMES_A_HALF, random);
    return { price, part, share };
  };
  const per = kind === 'fort' ? 'battery' : 'ship';
  return searchWorth({ per, parts, scale: [1, 150], firstGuess: 15, spreads: [1.2, 0.7, 0.4, 0.25], tryAt }, wishes);
}

/**
 * Finds the points of the mixed fleets that these warships beat in half their games. That is not quite the sum of their
 * own points, which they keep: some ships are better together than others.
 */
export async function measureFleet(
  runner: SimulationRunner,
  ships: readonly Candidate[],
  wishes: WorthWishes,
): Promise<Worth> {
  const fault = whyFleetUnmeasurable(ships);
  if (fault) throw new Error(fault);
  const { yardsticks = YARDSTICKS } = wishes;
  const own = ships.map(withPoints);
  const gunTypes = own.reduce((all, ship) => ({ ...all, ...ship.gunTypes }), CATALOG.gunTypes);
  const members = own.map(({ unitClass }): Member => ({ kind: 'warship', design: unitClass }));

  const tryAt: Subject['tryAt'] = async (wanted, water, random) => {
    const enemy = drawEnemy(wanted, yardsticks, random);
    const fleet: Member[] = [];
    for (const member of members) enlist(fleet, member, random);
    const share = await playTrial(runner, { water, gunTypes, fleets: [fleet, enemy] }, GAMES_A_HALF, random);
    return { price: pointsOf(enemy), part: 1, share };
  };
  return searchWorth(
    { per: 'fleet', parts: 1, scale: [10, 280], firstGuess: pointsOf(members), spreads: [0.5, 0.3, 0.15], tryAt },
    wishes,
  );
}
