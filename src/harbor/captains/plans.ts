import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import { bearing, centreOf, distance, type Point } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { exitsFor } from '../model/optional-exits';
import type { Side } from '../model/values';
import type { Navigator } from './navigator';
import { placeToHold, pointsForRunning } from './stakes';
import type { Temper } from './tactics';
import type { Instruction } from './written-plans';

export interface Plan {
  id: string;
  name: string;
  /** For a way into the harbor, the ids of the fort to knock out first and of what to shell afterwards. */
  gate?: string | undefined;
  prizes?: string[] | undefined;
  /** For a plan that is written as orders. */
  instructions?: Instruction[] | undefined;
  /** How an admiral's ships pick their exact places. With none, those under written orders keep to the letter of them. */
  temper?: Temper | undefined;
}

const COMPASS = ['north', 'east', 'south', 'west'];

/** What stays where it is for the whole battle, so that the plans do too. */
function isFixed(unit: Unit): boolean {
  return unit.kind === 'fort' || unit.kind === 'town' || unit.berthed;
}

/** From the sea to the middle of the targets; or along the table, where these are much the same place. */
function approachOf(targets: readonly Unit[], navigator: Navigator): { centre: Point; along: Point } {
  const centre = centreOf(targets);
  const { sea, grid } = navigator;
  const length = distance(sea.x, sea.y, centre.x, centre.y);
  if (length > 5) return { centre, along: { x: (centre.x - sea.x) / length, y: (centre.y - sea.y) / length } };
  return { centre, along: grid.table.width >= grid.table.height ? { x: 1, y: 0 } : { x: 0, y: 1 } };
}

function waysIn(targets: readonly Unit[], navigator: Navigator): Plan[] {
  const { centre, along } = approachOf(targets, navigator);
  const inward = (unit: Unit): number => (unit.x - centre.x) * along.x + (unit.y - centre.y) * along.y;
  const rightward = (unit: Unit): number => (unit.y - centre.y) * along.x - (unit.x - centre.x) * along.y;
  const flank = Math.max(1, ...targets.map((unit) => Math.abs(rightward(unit)) * 0.4));
  const way = (id: string, name: string, hand: number): Plan[] => {
    const lane = targets
      .filter((unit) => (hand === 0 ? Math.abs(rightward(unit)) <= flank : rightward(unit) * hand > flank))
      .sort((a, b) => inward(a) - inward(b));
    if (lane.length === 0 && hand !== 0) return [];
    const prizes = lane.filter((unit) => unit.kind !== 'fort').map((unit) => unit.id);
    return [{ id, name, gate: lane.find((unit) => unit.kind === 'fort')?.id, prizes }];
  };
  const shore = (hand: number): string => {
    const quarter = Math.round(bearing({ x: 0, y: 0 }, along) / 90) + hand + 4;
    return `Along the ${COMPASS[quarter % 4]} shore`;
  };
  return [
    ...way('left-shore', shore(-1), -1),
    ...way('right-shore', shore(1), 1),
    ...way('middle', 'Up the middle', 0),
  ];
}

/** What the plans are drawn from. */
export type Forces = Pick<Battle, 'units' | 'exits' | 'objectives'> & Partial<Pick<Battle, 'rulesVersion'>>;

/** A merchantman under way who scores by getting somewhere: a transport or a blockade runner. */
export function isCharge(battle: Forces, unit: Unit): boolean {
  if (unit.kind !== 'merchantman' || unit.berthed) return false;
  return placeToHold(battle, unit) !== undefined || pointsForRunning(battle, unit) > 0;
}

function plansForObjectives(battle: Forces, side: Side): Plan[] {
  const own = battle.units.filter((unit) => unit.side === side);
  const warships = own.filter((unit) => unit.kind === 'warship');
  const named = new Set(battle.objectives?.flatMap(({ units }) => units));
  const prizes = battle.units
    .filter((unit) => unit.side !== side && (named.has(unit.id) || isCharge(battle, unit)))
    .map(({ id }) => id);
  const plans: Plan[] = [];
  if (warships.length === 0) return plans;
  if (own.some((unit) => isCharge(battle, unit))) plans.push({ id: 'escort', name: 'Escort the convoy' });
  if (prizes.length > 0 || warships.some((ship) => placeToHold(battle, ship)))
    plans.push({ id: 'objectives', name: 'Go for the objectives', prizes });
  return plans;
}

/** The plans open to a side. It attacks whatever the enemy has ashore or berthed, and defends what it has itself. */
export function plansFor(battle: Forces, side: Side, navigator: Navigator): Plan[] {
  const own = battle.units.filter((unit) => unit.side === side);
  const targets = battle.units.filter((unit) => unit.side !== side && isFixed(unit));
  const attacks = targets.length > 0;
  const defends = own.some(isFixed);
  const plans = attacks ? waysIn(targets, navigator) : [];
  const towns = targets.filter((unit) => unit.kind === 'town').map((unit) => unit.id);
  if (towns.length > 0) plans.push({ id: 'raid', name: 'Straight for the towns', prizes: towns });
  if (attacks) plans.push({ id: 'hunt', name: 'Hunt the fleet first' });
  else plans.push({ id: 'sortie', name: defends ? 'Sortie' : 'Close the enemy' });
  if (attacks || !defends) plans.push({ id: 'bombard', name: 'Stand off and bombard' });
  if (own.some((unit) => unit.kind === 'fort')) plans.push({ id: 'forts', name: "Wait under the forts' guns" });
  if (own.some((unit) => unit.kind === 'town')) plans.push({ id: 'towns', name: 'Guard the towns' });
  else if (own.some((unit) => unit.berthed)) plans.push({ id: 'towns', name: 'Guard the merchantmen' });
  if ((defends || !attacks) && own.some((unit) => unit.ram)) plans.push({ id: 'ram', name: 'Ram' });
  if (exitsFor(battle, { side }).length > 0) plans.push({ id: 'run', name: 'Run for the exit' });
  return battle.rulesVersion === 2 ? [...plans, ...plansForObjectives(battle, side)] : plans;
}

/** The plan named, if it is open; otherwise the one that this seed always picks. */
export function pickPlan(plans: readonly Plan[], side: Side, seed: string, named?: string): Plan {
  const forced = plans.find((plan) => plan.id === named);
  if (forced) return forced;
  // Standing off seldom wins, so it is left to the admiral, who can tell when it will.
  const likely = plans.filter((plan) => plan.id !== 'bombard');
  return likely[new SeededDice(generatorFor(seed, `plan ${side}`)).face(likely.length) - 1] as Plan;
}
