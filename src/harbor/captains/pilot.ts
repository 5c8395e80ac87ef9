import { afterLeg, endOf, MOST_TURN, type Leg } from '../geometry/path';
import { advanced, RADIANS, type Pose } from '../geometry/points';
import { rangeBetween } from '../geometry/range';
import { MOST_ASTERN } from '../movement/steering';
import type { Course } from './course';
import { costOf, explore, FUSS, pathTo, type Reach } from './explore';
import type { Helm } from './helm';
import { Question } from './lookout';
import { workClear } from './narrows';

/** What it costs, in inches, to end where she must next go astern. */
const EMBAYED = 9;
const OPEN_WATER_RUNS = 4;
const SHEER = 30;
/** In a crowd she does not go round other ships for the sake of so few inches. */
const NEAR_ENOUGH = 14;

function bestAhead(helm: Helm, course: Course, start: Pose, width: number, runs?: number): Reach | undefined {
  let best: Reach | undefined;
  const found = explore(helm, start, width, (pose) => costOf(helm, course, pose), course, FUSS, runs);
  for (let i = found.length - 1; i >= 0; i--) {
    const reach = found[i] as Reach;
    if (best && reach.cost > best.cost) continue;
    const { pose } = reach;
    if (!helm.mayRest(pose)) continue;
    if (helm.steers && !helm.hasSeaRoom(pose)) {
      if (helm.isTrap(pose)) continue;
      if (course.markFor(pose)) reach.cost += EMBAYED;
    }
    if (!best || reach.cost <= best.cost) best = reach;
  }
  return best;
}

/** The furthest that she can back, in whole or half inches. */
export function sternway(helm: Helm): number {
  for (let inches = Math.min(MOST_ASTERN, helm.speed); inches > 0; inches--) {
    const pose = advanced(helm.start, -inches);
    if (helm.mayRun(helm.start, pose) && helm.mayRest(pose)) return inches;
  }
  return 0;
}

function search(helm: Helm, course: Course): Leg[] {
  const start = helm.start;
  const now = costOf(helm, course, start);
  // In open water only other ships can be in the way, and they will have moved before a long search could pay.
  const inshore = helm.chart.grid.roomAt(start.x, start.y) < 2 * helm.run + 1;
  let ahead = inshore ? bestAhead(helm, course, start, 3) : bestAhead(helm, course, start, 2, OPEN_WATER_RUNS);
  const hard = inshore && helm.steers && (course.isSmall || course.costFrom(start) > helm.speed);
  const planned = hard && !(ahead && ahead.cost < now - helm.speed) && workClear(helm, course);
  if (planned) return planned;
  if (ahead && ahead.cost < now - helm.speed / 3) return pathTo(ahead);
  if (hard) ahead = bestAhead(helm, course, start, 12);
  if (ahead && ahead.cost < now - MOST_ASTERN) return pathTo(ahead);

  const astern = sternway(helm);
  const backed = advanced(start, -astern);
  const stay = Math.min(now - 0.5, ahead?.cost ?? Infinity);
  if (astern > 0 && costOf(helm, course, backed) < stay - 1) return [{ astern }];
  if (ahead && ahead.cost < now - 0.5) return pathTo(ahead);
  // Backing loses ground, and is worth it only for the move that it opens.
  if (
    astern > 0 &&
    (bestAhead(helm, course, backed, inshore ? 6 : 2, inshore ? undefined : OPEN_WATER_RUNS)?.cost ?? Infinity) <
      now - 0.5
  )
    return [{ astern }];
  if (!helm.steers || helm.speed < helm.run || course.costFrom(start) < helm.speed / 2) return [];
  if (ahead && ahead.cost < now + EMBAYED) return pathTo(ahead);
  return astern > 0 ? [{ astern }] : [];
}

/** A spot inside her turning circle would have her steam round it for ever, so she stands on before she comes round. */
function approach(helm: Helm, course: Course): Leg[] | undefined {
  const { start: ship, run, speed } = helm;
  const { goal } = course;
  for (let opening = 0; opening < Math.min(speed, 4 * run); opening = Math.max(run, opening) + 1) {
    const path = helm.follow(course, 0, opening);
    const end = path && endOf(ship, path);
    if (end && !course.markFor(end)) return path;
  }
  const radius = run / 2 / Math.sin((MOST_TURN / 2) * RADIANS);
  const turning = advanced(ship, run / 2);
  const encircled = [90, -90].some(
    (turn) => rangeBetween(advanced(afterLeg(turning, { turn }), radius), goal) < radius,
  );
  return encircled ? helm.follow(course, 0, 3 * run) : undefined;
}

function sheerOff(helm: Helm, course: Course, degrees: number): Leg[] | undefined {
  return helm.follow(course, helm.hand * degrees) ?? helm.follow(course, -helm.hand * degrees);
}

/** Her move along a course: the plain way if it is clear, and otherwise the best that a short search finds. */
export function pilot(helm: Helm, course: Course): Leg[] {
  if (course.isOver) return [];
  if (!helm.steers || helm.speed < helm.run) return course.markFor(helm.start) ? search(helm, course) : [];
  const near = course.isSmall && rangeBetween(helm.start, course.goal) < helm.speed + course.within;
  const path = (near ? approach(helm, course) : undefined) ?? helm.follow(course);
  if (path) return path;
  if (!helm.lookout.ask(Question.crowded, helm.start, helm.start))
    return sheerOff(helm, course, SHEER) ?? search(helm, course);
  // In a crowd, the gap that a search would find is seldom worth having. She sheers hard, or waits for room.
  const isAllButThere = rangeBetween(helm.start, course.goal) < course.within + NEAR_ENOUGH;
  const sheered = isAllButThere ? undefined : sheerOff(helm, course, MOST_TURN);
  return sheered ?? (helm.hasSeaRoom(helm.start) ? [] : search(helm, course));
}
