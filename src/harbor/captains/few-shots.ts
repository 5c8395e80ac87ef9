// Guns that have only so many shots, and what is worth spending one on.

import { gapBetween } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import type { Gun } from '../model/guns';
import { speedOf } from '../model/sheet';
import { isShip } from '../model/units';
import { type Appraisal, type Rating } from './appraisal';
import { worthOfHits } from './hit-worth';
import type { Battery } from './batteries';
import { harmOf } from './harm';
import type { Navigator } from './navigator';
import { bestRangeOf } from './ranges';
import { waterAround } from './waters';
import { shotsIn, volleysOf } from './volleys';

/** A shot is saved unless it is worth this share of the best that is still to be had. */
const WORTH_A_SHOT = 0.5;

/** What one shot at the gun's best range would be worth. */
export function worthOfShot({ rules }: Battle, firer: Unit, gun: Gun, target: Rating): number {
  return worthOfHits(target, harmOf(firer, gun, target.unit, bestRangeOf(gun, rules), rules));
}

/** Whether the two can come within the gun's best range while there is a bound to spare. */
function isWithinGrasp(
  { battle, cards }: Appraisal,
  navigator: Navigator,
  firer: Unit,
  gun: Gun,
  target: Rating,
): boolean {
  const [range, speed] = [bestRangeOf(gun, battle.rules), speedOf(firer, battle.rules)];
  const way = gapBetween(firer, target.unit) - range;
  if (way <= 0) return true;
  if (way > (speed || target.speed) * (cards / 2 - 1)) return false;
  return isShip(target.unit) || waterAround(navigator, target.unit, range, firer) !== undefined;
}

/** The least that a shot from this battery must be worth. It is 0 once she has a shot for every card to come. */
export function priceOfShot(appraisal: Appraisal, navigator: Navigator, firer: Unit, battery: Battery): number {
  const { battle, enemy, volleys } = appraisal;
  const { gun } = battery;
  if (shotsIn(firer, battery) > volleysOf(gun, volleys)) return 0;
  let best = 0;
  for (const target of enemy) {
    const worth = worthOfShot(battle, firer, gun, target);
    if (worth > best && isWithinGrasp(appraisal, navigator, firer, gun, target)) best = worth;
  }
  return WORTH_A_SHOT * best;
}
