import { endOf, type Leg } from '../geometry/path';
import { poseOf, type Pose } from '../geometry/points';
import { rangeBetween } from '../geometry/range';
import type { Unit } from '../model/battle';
import { isAbeam } from '../model/optional-broadside-arcs';
import { ByCost } from './cheapest';
import type { Course } from './course';
import { explore, FUSS, pathTo } from './explore';
import type { Helm } from './helm';

/** She gives up this many inches of way for a place from which she can fire, and begins to this far outside her chosen range. */
export const WORTH_A_VOLLEY = 9;

/** A move that leaves her target abeam, where `path` would not and the way lost is worth it. */
export function presentBroadside(helm: Helm, course: Course, target: Unit, path: readonly Leg[]): Leg[] | undefined {
  const plain = endOf(helm.start, path);
  const mark = poseOf(target);
  if (isAbeam(plain, mark) || rangeBetween(plain, mark) > course.within + WORTH_A_VOLLEY) return undefined;
  const cost = (pose: Pose): number => course.costFrom(pose) + (isAbeam(pose, mark) ? 0 : WORTH_A_VOLLEY);
  const bar = cost(plain);
  const found = explore(helm, helm.start, 4, cost, course, FUSS);
  const queue = new ByCost(found.filter((reach) => reach.cost < bar && isAbeam(reach.pose, mark)));
  for (let reach = queue.next(); reach; reach = queue.next())
    if (helm.mayRest(reach.pose) && !helm.isTrap(reach.pose)) return pathTo(reach);
  return undefined;
}
