import { addRun, MOST_TURN, type Leg } from '../geometry/path';
import { advanced, cosine, normalHeading, sine, type Pose } from '../geometry/points';
import { cheapest } from './cheapest';
import type { Course } from './course';
import { turnToward, type Helm } from './helm';

/** Where a path has got to. Each is a run and then a turn, which may be 0, after the one before. */
export interface Reach {
  pose: Pose;
  used: number;
  turn: number;
  before: Reach | undefined;
  cost: number;
}

/** What each turn costs, in inches, so that of two like paths the simpler wins. */
export const FUSS = 0.15;
/** However fast she is, a searched path has about this many runs at most. */
const MOST_RUNS = 6;

export function pathTo(reach: Reach): Leg[] {
  if (!reach.before) return [];
  const path = pathTo(reach.before);
  addRun(path, reach.used - reach.before.used);
  if (reach.turn) path.push({ turn: reach.turn });
  return path;
}

/** The way still to go, with the steaming that it will take to come round to it. */
export function costOf(helm: Helm, course: Course, pose: Pose): number {
  const cost = course.costFrom(pose);
  const mark = helm.steers ? course.markFor(pose) : undefined;
  if (!mark) return cost;
  const ahead = (mark.x - pose.x) * sine(pose.heading) - (mark.y - pose.y) * cosine(pose.heading);
  const abeam = Math.abs((mark.x - pose.x) * cosine(pose.heading) + (mark.y - pose.y) * sine(pose.heading));
  // The angle off her bow in turns of 45°, to within 4°, for much less than an arctangent costs.
  const turns = 2 - (2 * ahead) / (Math.abs(ahead) + abeam + 1e-9);
  return cost + turns * (1 + helm.run * Math.min(1.5, 0.5 + turns / 3));
}

/** Every pose met in a search that keeps the `width` cheapest after each run. She may not be able to rest at each. */
export function explore(
  helm: Helm,
  start: Pose,
  width: number,
  cost: (pose: Pose) => number,
  course: Course | undefined,
  perTurn: number,
  runs = MOST_RUNS,
): Reach[] {
  const stride = Math.max(helm.run, Math.ceil(helm.speed / runs));
  const hard = helm.hand * MOST_TURN;
  const found: Reach[] = [];
  let front: Reach[] = [{ pose: start, used: 0, turn: 0, before: undefined, cost: 0 }];
  for (let depth = 0; front.length > 0 && depth <= MOST_RUNS + 1; depth++) {
    const first = found.length;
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
      found.push({ pose: at, used, turn: 0, before, cost: cost(at) });
      if (!helm.steers || inches < helm.run) continue;
      const mark = course?.markFor(at);
      const fine = mark ? turnToward(at, mark) : 0;
      for (let choice = Math.abs(fine) % MOST_TURN ? 0 : 1; choice < 3; choice++) {
        const turn = choice === 0 ? fine : choice === 1 ? hard : -hard;
        const pose = { x: at.x, y: at.y, heading: normalHeading(at.heading + turn) };
        found.push({ pose, used, turn, before, cost: cost(pose) + fuss });
      }
    }
    front = found.length - first > width ? cheapest(found, width, first) : found.slice(first);
  }
  return found;
}
