import type { GunType } from '../../model/guns';
import type { ScenarioUnit, UnitClass } from '../../model/unit-keys';
import type { Random } from '../../scenario/random';
import type { Scenario } from '../../scenario/schema';
import type { Plan } from '../../captains/plans';
import type { SimulationRunner } from '../runner';
import { meanOf, shareOf, type Tally } from '../tally';
import { opposite, type Water } from './waters';

/** A unit in a fleet: her kind, and what her class would give her. */
export interface Member {
  kind: 'warship' | 'fort';
  design: UnitClass;
}

/** Two fleets, set against one another on one water. */
export interface Trial {
  water: Water;
  gunTypes: Record<string, GunType>;
  fleets: [Member[], Member[]];
}

const SIDE_IDS = ['west', 'east'] as const;

function unitsOf(fleet: readonly Member[], end: 0 | 1, { table, berths, sites }: Water): ScenarioUnit[] {
  const free = { warship: [...berths], fort: [...sites] };
  return fleet.map(({ kind, design }, place) => {
    const spot = free[kind].shift() as [number, number];
    const id = String.fromCharCode(65 + end, 65 + place);
    const at = end === 0 ? spot : opposite(table, spot);
    const unit = { ...design, id, name: id, side: SIDE_IDS[end], at };
    return kind === 'fort' ? { ...unit, kind } : { ...unit, kind, heading: 90 + 180 * end };
  });
}

/** The trial as a battle of Simon's length, under the default rules. The fleet at `first` moves first. */
export function scenarioOf({ water, gunTypes, fleets }: Trial, first: 0 | 1): Scenario {
  const { name, table, land, shoals } = water;
  const side = (end: number): Scenario['sides'][0] => ({ id: SIDE_IDS[end] as string, name: SIDE_IDS[end] as string });
  return {
    format: 'harbor-scenario',
    version: 2,
    name,
    table,
    clock: { start: '14:00', minutesPerBound: 20, bounds: 12 },
    sides: [side(first), side(1 - first)],
    land,
    shoals,
    gunTypes,
    units: [...unitsOf(fleets[0], 0, water), ...unitsOf(fleets[1], 1, water)],
  };
}

/** Ships stay by their forts, or the forts would have no part in the battle. Otherwise both fleets seek one another out. */
function planFor(own: readonly Member[], enemy: readonly Member[], random: Random): Plan {
  const hasFort = (fleet: readonly Member[]): boolean => fleet.some(({ kind }) => kind === 'fort');
  const rams = own.some(({ design }) => design.ram) && random.whole(0, 1) === 1;
  const id = hasFort(own) ? 'forts' : hasFort(enemy) ? 'hunt' : rams ? 'ram' : 'sortie';
  return { id, name: id };
}

/** The first fleet's share of twice `games` games. Each fleet moves first in half, since that is the weaker place. */
export async function playTrial(
  runner: SimulationRunner,
  trial: Trial,
  games: number,
  random: Random,
): Promise<number> {
  const [west, east] = trial.fleets;
  const halves = ([0, 1] as const).map(async (first) => {
    const [ours, theirs] = [planFor(west, east, random), planFor(east, west, random)];
    const [tally] = await runner.play({
      scenario: scenarioOf(trial, first),
      seed: `${random.between(0, 1)}/${random.between(0, 1)}`,
      runs: [{ pair: first === 0 ? [ours, theirs] : [theirs, ours], from: 0, to: games }],
      detail: false,
    });
    return meanOf(tally as Tally, (margin) => shareOf(first === 0 ? margin : -margin));
  });
  return (await Promise.all(halves)).reduce((sum, share) => sum + share / 2, 0);
}
