import { rangeBetween } from '../combat/range';
import { advanced, bearing, poseOf, RADIANS, turnBetween, type Pose } from '../movement/geometry';
import { afterLeg, endOf, MOST_ASTERN, MOST_TURN } from '../movement/path';
import type { Leg } from '../orders';
import type { Course } from './course';
import { addRun, turnToward, type Helm } from './helm';

/** Where a path has got to. Each is a run and then a turn, which may be 0, after the one before. */
export interface Reach {
  pose: Pose;
  used: number;
  turn: number;
  before: Reach | undefined;
  cost: number;
}

/** What it costs, in inches, to end where she must next go astern. */
const EMBAYED = 9;
/** What each turn costs, in inches, so that of two like paths the simpler wins. */
export const FUSS = 0.15;
/** However fast she is, a searched path has about this many runs at most. */
const MOST_RUNS = 6;
const SHEERS = [30, -30];

export function pathTo(reach: Reach): Leg[] {
  if (!reach.before) return [];
  const path = pathTo(reach.before);
  addRun(path, reach.used - reach.before.used);
  if (reach.turn) path.push({ turn: reach.turn });
  return path;
}

/** The way still to go, with the steaming that it will take to come round to it. */
export function costOf(helm: Helm, course: Course, pose: Pose): number {
  const cost = course.costAt(pose.x, pose.y);
  const mark = helm.steers ? course.markFrom(pose.x, pose.y) : undefined;
  if (!mark) return cost;
  const turns = Math.abs(turnBetween(pose.heading, bearing(pose, mark))) / MOST_TURN;
  return cost + turns * (1 + helm.run * Math.min(1.5, 0.5 + turns / 3));
}

/** Every pose met in a search that keeps the `width` cheapest after each run. She may pass through all, but not rest at all. */
export function explore(
  helm: Helm,
  start: Pose,
  width: number,
  cost: (pose: Pose) => number,
  course: Course | undefined,
  perTurn: number,
): Reach[] {
  const stride = Math.max(helm.run, Math.ceil(helm.speed / MOST_RUNS));
  const found: Reach[] = [];
  let front: Reach[] = [{ pose: start, used: 0, turn: 0, before: undefined, cost: 0 }];
  for (let depth = 0; front.length > 0 && depth <= MOST_RUNS + 1; depth++) {
    const next: Reach[] = [];
    for (const before of front) {
      let inches = Math.min(stride, helm.speed - before.used);
      let at = advanced(before.pose, inches);
      while (inches > 0 && !helm.mayRun(before.pose, at)) {
        inches = inches > helm.run ? helm.run : 0;
        at = advanced(before.pose, inches);
      }
      if (inches <= 0) continue;
      const used = before.used + inches;
      const fuss = perTurn * (depth + 1);
      next.push({ pose: at, used, turn: 0, before, cost: cost(at) });
      if (!helm.steers || inches < helm.run) continue;
      const mark = course?.markFrom(at.x, at.y);
      const fine = mark ? turnToward(at, mark) % MOST_TURN : 0;
      for (const turn of fine ? [fine, MOST_TURN, -MOST_TURN] : [MOST_TURN, -MOST_TURN]) {
        const pose = afterLeg(at, { turn });
        next.push({ pose, used, turn, before, cost: cost(pose) + fuss });
      }
    }
    for (const reach of next) found.push(reach);
    front = next.length > width ? next.sort((a, b) => a.cost - b.cost).slice(0, width) : next;
  }
  return found;
}

function bestAhead(helm: Helm, course: Course, start: Pose, width: number): Reach | undefined {
  let best: Reach | undefined;
  const found = explore(helm, start, width, (pose) => costOf(helm, course, pose), course, FUSS);
  for (let i = found.length - 1; i >= 0; i--) {
    const reach = found[i] as Reach;
    if (best && reach.cost > best.cost) continue;
    const { pose } = reach;
    if (!helm.mayRest(pose)) continue;
    if (helm.steers && course.markFrom(pose.x, pose.y) && !helm.hasSeaRoom(pose)) reach.cost += EMBAYED;
    if (!best || reach.cost <= best.cost) best = reach;
  }
  return best;
}

/** The furthest that she can back, in whole or half inches. */
export function sternway(helm: Helm): number {
  for (let inches = Math.min(MOST_ASTERN, helm.speed); inches > 0; inches--) {
    const pose = advanced(helm.ship, -inches);
    if (helm.mayRun(helm.ship, pose) && helm.mayRest(pose)) return inches;
  }
  return 0;
}

function search(helm: Helm, course: Course): Leg[] {
  const start = poseOf(helm.ship);
  const now = costOf(helm, course, start);
  let ahead = bestAhead(helm, course, start, 3);
  if (ahead && ahead.cost < now - helm.speed / 3) return pathTo(ahead);
  // In open water only other ships can be in the way, and they will have moved before a long search could pay.
  const inshore = helm.chart.soundings.roomAt(start.x, start.y) < 2 * helm.run + 1;
  if (inshore && helm.steers && course.costAt(start.x, start.y) > helm.speed)
    ahead = bestAhead(helm, course, start, 12);
  if (ahead && ahead.cost < now - MOST_ASTERN) return pathTo(ahead);

  const astern = sternway(helm);
  const backed = advanced(start, -astern);
  const stay = Math.min(now - 0.5, ahead?.cost ?? Infinity);
  if (astern > 0 && costOf(helm, course, backed) < stay - 1) return [{ astern }];
  if (ahead && ahead.cost < now - 0.5) return pathTo(ahead);
  // Backing loses ground, and is worth it only for the move that it opens.
  if (astern > 0 && (bestAhead(helm, course, backed, inshore ? 6 : 2)?.cost ?? Infinity) < now - 0.5)
    return [{ astern }];
  if (!helm.steers || helm.speed < helm.run || course.costAt(start.x, start.y) < helm.speed / 2) return [];
  if (ahead && ahead.cost < now + EMBAYED) return pathTo(ahead);
  return astern > 0 ? [{ astern }] : [];
}

/** A spot inside her turning circle would have her steam round it for ever, so she stands on before she comes round. */
function approach(helm: Helm, course: Course): Leg[] | undefined {
  const { ship, run, speed } = helm;
  const { goal } = course;
  for (let opening = 0; opening < Math.min(speed, 4 * run); opening = Math.max(run, opening) + 1) {
    const path = helm.follow(course, 0, opening);
    const end = path && endOf(ship, path);
    if (end && !course.markFrom(end.x, end.y)) return path;
  }
  const radius = run / 2 / Math.sin((MOST_TURN / 2) * RADIANS);
  const turning = advanced(ship, run / 2);
  const encircled = [90, -90].some(
    (turn) => rangeBetween(advanced(afterLeg(turning, { turn }), radius), goal) < radius,
  );
  return encircled ? helm.follow(course, 0, 3 * run) : undefined;
}

/** Her move along a course: the plain way if it is clear, and otherwise the best that a short search finds. */
export function pilot(helm: Helm, course: Course): Leg[] {
  if (!helm.steers || helm.speed < helm.run) {
    return course.markFrom(helm.ship.x, helm.ship.y) ? search(helm, course) : [];
  }
  const near = course.isSmall && rangeBetween(helm.ship, course.goal) < helm.speed + course.within;
  let path = (near ? approach(helm, course) : undefined) ?? helm.follow(course);
  for (const sheer of SHEERS) path ??= helm.follow(course, sheer);
  return path ?? search(helm, course);
}
