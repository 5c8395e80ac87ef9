// Where a ship lies to use guns that are not all Simon's Types, or when other ships may screen her target.

import { bandOf, landBetween, lastingModifier, reachOf } from '../combat/shot';
import { endOf, type Leg } from '../geometry/path';
import { gapBetween, type Pose } from '../geometry/points';
import { screenBetween } from '../model/optional-screening';
import { sightLimit } from '../model/optional-visibility';
import { mainGunOf, type Appraisal, type Rating } from './appraisal';
import { WORTH_A_VOLLEY } from './broadside';
import type { Course } from './course';
import { explore, FUSS, pathTo } from './explore';
import type { Helm } from './helm';
import type { Navigator } from './navigator';
import { sternway } from './pilot';
import { rangesFor } from './ranges';
import { makeFor, stay, type Task } from './task';
import { waterAround } from './waters';

/** Each inch that she is too near counts as this many of way. */
const TOO_NEAR = 3;

/** A task that takes no account of her guns' own ranges, made to suit them. */
export function fitToGuns(task: Task, ship: Rating, quarry: Rating, appraisal: Appraisal, navigator: Navigator): Task {
  const { battle } = appraisal;
  const [{ unit }, target, gun] = [ship, quarry.unit, mainGunOf(ship)];
  const { least, most } = rangesFor(ship, target, appraisal);
  // She stands off no further than leaves her a band in hand, and not at all with a gun that is made for one range.
  const reach = reachOf(gun, battle.rules, target, lastingModifier(battle, unit, target));
  const mayStandOff = task.why !== 'close' && least === 0 && gun.maxRange === null;
  const furthest = Math.min(task.within, reach - bandOf(gun, battle.rules), sightLimit(battle.rules) - 0.5);
  const within = mayStandOff ? Math.max(most, furthest) : most;
  // The enemy moves before her second card.
  const nearest = least > 0 ? Math.min(least + 1 + quarry.speed / 2, Math.max(least, within - 2)) : 0;
  const range = gapBetween(unit, target);
  const why = range < nearest ? 'open' : least > 0 ? 'stand-off' : mayStandOff ? task.why : 'close';

  let fitted = makeFor(target, within, task.roving, why, target);
  if (gun.overLand && landBetween(navigator.coast, unit, target)) {
    const water = range > within && waterAround(navigator, target, within - 3, unit);
    if (range <= within) fitted = stay(unit, why, target);
    else if (water) fitted = makeFor(water, 3, true, why, target);
  }
  const isScreened = battle.rules.screening && !gun.overLand;
  if (nearest === 0 && !isScreened && gun.maxRange === null) return fitted;
  fitted.drawback = (pose) => {
    const gap = gapBetween(pose, target);
    if (gap < nearest) return TOO_NEAR * (nearest - gap) + (gap < least ? WORTH_A_VOLLEY : 0);
    const isMasked = isScreened && screenBetween(battle, { x: pose.x, y: pose.y, id: unit.id }, target);
    const isLost = gap > (gun.maxRange ?? Infinity) || isMasked || (gun.overLand && gap > within);
    return isLost && range < within + ship.speed + WORTH_A_VOLLEY ? WORTH_A_VOLLEY : 0;
  };
  return fitted;
}

/** A move that ends in a better place than `path` does, where her task finds fault with that. */
export function betterPlace(helm: Helm, course: Course, { drawback }: Task, path: readonly Leg[]): Leg[] | undefined {
  const { ship } = helm;
  const plain = endOf(helm.start, path);
  if (!drawback || drawback(plain) === 0) return undefined;
  // A ship that has been told to stay has no way to make.
  const isStaying = gapBetween(course.goal, ship) === 0;
  // The search asks about each place on several headings running.
  const last = { x: NaN, y: NaN, cost: NaN };
  const cost = (pose: Pose): number => {
    if (pose.x === last.x && pose.y === last.y) return last.cost;
    last.x = pose.x;
    last.y = pose.y;
    return (last.cost = (isStaying ? 0 : course.costFrom(pose)) + drawback(pose));
  };
  let least = cost(plain) - FUSS;
  let best: Leg[] | undefined;
  const weigh = (other: Leg[], pose = endOf(helm.start, other)): void => {
    const total = cost(pose) + FUSS * other.length;
    if (total >= least || (other.length > 0 && (!helm.mayRest(pose) || (helm.steers && helm.isTrap(pose))))) return;
    [best, least] = [other, total];
  };
  weigh([]);
  const astern = sternway(helm);
  if (astern > 0) weigh([{ astern }]);
  for (const reach of explore(helm, helm.start, 6, cost, course, FUSS))
    if (reach.cost < least) weigh(pathTo(reach), reach.pose);
  return best;
}
