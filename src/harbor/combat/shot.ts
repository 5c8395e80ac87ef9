// What a shot would be. Firing, odds, captains, previews and print all ask here.

import type { Coast, Shore } from '../geometry/coast';
import { distance } from '../geometry/points';
import { bandsIn, rangeBetween, toHundredths } from '../geometry/range';
import type { Battle, Tag, Unit } from '../model/battle';
import { effectOf } from '../model/cards';
import { hasGun, type GunSet } from '../model/gun-set';
import type { Gun } from '../model/guns';
import { armorAgainst } from '../model/optional-armor';
import { SHOT_LIMITS } from '../model/optional-rules';
import type { ShotQuery } from '../model/optional-rule';
import type { Rules } from '../model/rules';
import { called, isShip } from '../model/units';

/** Forts and towns stand on land, which is no obstacle this near them. */
export const OWN_GROUND = 4;
export const HIGHEST_FACE = 10;

export function bandOf(gun: Gun, rules: Rules): number {
  return gun.band ?? rules.rangeBand;
}

type Armored = Pick<Unit, 'armor'>;
const UNARMORED: Armored = {};

/** The lowest die that hits. Above 10 the gun cannot reach. */
export function neededToHit(gun: Gun, range: number, rules: Rules, target = UNARMORED, modifier = 0): number {
  return rules.toHit - gun.bonus + bandsIn(range, bandOf(gun, rules)) + armorAgainst(gun, target) - modifier;
}

/** Whether the gun itself can hit at this range, whatever may be in the way. */
export function reaches(gun: Gun, range: number, needed: number): boolean {
  if (needed > HIGHEST_FACE) return false;
  if (gun.minRange === 0 && gun.maxRange === null) return true;
  const rounded = toHundredths(range);
  return rounded >= gun.minRange && rounded <= (gun.maxRange ?? Infinity);
}

/** The range at which the gun stops being able to hit. */
export function reachOf(gun: Gun, rules: Rules, target = UNARMORED, modifier = 0): number {
  const bands = HIGHEST_FACE + 1 - neededToHit(gun, 0, rules, target, modifier);
  return Math.min(toHundredths(Math.max(0, bands) * bandOf(gun, rules)), gun.maxRange ?? Infinity);
}

function tagTotal(tags: readonly Tag[] | undefined, key: 'firing' | 'firedAt'): number {
  return tags === undefined ? 0 : tags.reduce((sum, tag) => sum + tag[key], 0);
}

/** What the card and the tags add to each of a unit's hit dice, whatever its target. */
export function modifierFor(battle: Battle, firer: Unit): number {
  const card = typeof battle.card === 'string' ? effectOf(battle.card, battle.rules).modifier : 0;
  return card + tagTotal(battle.tags, 'firing') + tagTotal(firer.tags, 'firing');
}

export function modifierAgainst(target: Unit): number {
  return tagTotal(target.tags, 'firedAt');
}

/** Both of those. The umpire's one-shot modifier is not in it. */
export function lastingModifier(battle: Battle, firer: Unit, target: Unit): number {
  return modifierFor(battle, firer) + modifierAgainst(target);
}

type Placed = Pick<Unit, 'kind' | 'x' | 'y'>;

export function landBetween(coast: Coast, firer: Placed, target: Placed): Shore | undefined {
  const length = distance(firer.x, firer.y, target.x, target.y);
  const from = isShip(firer) ? 0 : OWN_GROUND;
  const to = length - (isShip(target) ? 0 : OWN_GROUND);
  if (to <= from) return undefined;
  const dx = (target.x - firer.x) / length;
  const dy = (target.y - firer.y) / length;
  return coast.landAcross(firer.x + dx * from, firer.y + dy * from, firer.x + dx * to, firer.y + dy * to);
}

/** One gun's shot. */
export interface Shot extends ShotQuery {
  /** All that is added to each hit die, besides the gun's bonus. */
  modifier: number;
  needed: number;
  /** What prevents it, if anything does. */
  obstacle: Obstacle | undefined;
}

export interface Obstacle {
  /** A few words for a list of targets. */
  label: string;
  reason(shot: Shot, coast: Coast): string;
}

const TOO_FAR: Obstacle = {
  label: 'out of range',
  reason({ battle, gun, target, range, modifier }) {
    const reach = reachOf(gun, battle.rules, target, modifier);
    const armor = target.armor ? ` armor ${target.armor}` : '';
    const limit = reach === gun.maxRange ? `fires only up to ${reach} in` : `hits${armor} only under ${reach} in`;
    return `${called(target)} is out of range at ${range} in: a ${gun.name} ${reach === 0 ? `cannot hit${armor || ' it'}` : limit}.`;
  },
};
const TOO_NEAR: Obstacle = {
  label: 'too near',
  reason: ({ gun, target, range }) =>
    `${called(target)} is too near at ${range} in: a ${gun.name} needs at least ${gun.minRange} in.`,
};
const LAND: Obstacle = {
  label: 'land in the way',
  reason: ({ firer, target }, coast) =>
    `Land (${landBetween(coast, firer, target)?.name}) blocks the shot from ${called(firer)} to ${called(target)}.`,
};

function obstacleTo(shot: Shot, coast: Coast): Obstacle | undefined {
  const { gun, range } = shot;
  if (!reaches(gun, range, shot.needed)) return range < gun.minRange ? TOO_NEAR : TOO_FAR;
  for (const limit of SHOT_LIMITS) if (limit.applies(shot)) return limit;
  return !shot.measured && !gun.overLand && landBetween(coast, shot.firer, shot.target) ? LAND : undefined;
}

export interface Sighting {
  /** A range measured on the table. With one, positions and land are not consulted. */
  range?: number | undefined;
  /** In place of the umpire's one-shot modifier as it stands. */
  oneShot?: number;
  /** Whether to leave out the search for obstacles, for a shot that is forced or has been checked already. */
  unchecked?: boolean | undefined;
}

/** What this gun needs against this target, or what prevents the shot. It does not ask whether the gun is loaded. */
export function shotOf(battle: Battle, coast: Coast, firer: Unit, target: Unit, gun: Gun, how: Sighting = {}): Shot {
  const range = how.range === undefined ? rangeBetween(firer, target) : toHundredths(how.range);
  const modifier = lastingModifier(battle, firer, target) + (how.oneShot ?? battle.modifier);
  const needed = neededToHit(gun, range, battle.rules, target, modifier);
  const measured = how.range !== undefined;
  const shot: Shot = { battle, firer, target, gun, range, measured, modifier, needed, obstacle: undefined };
  if (!how.unchecked) shot.obstacle = obstacleTo(shot, coast);
  return shot;
}

/** Those of `guns` that nothing prevents from firing at the target. */
export function gunsThatReach(
  battle: Battle,
  coast: Coast,
  firer: Unit,
  target: Unit,
  guns: GunSet,
  range?: number,
): GunSet {
  let able = 0;
  let last: Shot | undefined;
  for (const [index, gun] of firer.armament.entries()) {
    if (!hasGun(guns, index)) continue;
    if (last?.gun.id !== gun.id) last = shotOf(battle, coast, firer, target, gun, { range });
    if (!last.obstacle) able |= 1 << index;
  }
  return able;
}

/** Why none of `guns` can fire at the target, as the leftmost of them has it. */
export function reachFault(
  battle: Battle,
  coast: Coast,
  firer: Unit,
  target: Unit,
  guns: GunSet,
  range?: number,
): string | undefined {
  const gun = firer.armament.find((_, index) => hasGun(guns, index));
  if (!gun) return `${called(firer)} has no gun to fire.`;
  if (gunsThatReach(battle, coast, firer, target, guns, range) !== 0) return undefined;
  const shot = shotOf(battle, coast, firer, target, gun, { range });
  return shot.obstacle?.reason(shot, coast);
}
