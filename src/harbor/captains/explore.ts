import { addRun, MOST_TURN, type Leg } from '../geometry/path';
import { advance, cosine, normalHeading, poseOf, sine, type Pose } from '../geometry/points';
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
  const mark = helm.steers === true ? course.markFor(pose) : undefined;
  if (mark === undefined) return cost;
  const ahead = (mark.x - pose.x) * sine(pose.heading) - (mark.y - pose.y) * cosine(pose.heading);
  const abeam = Math.abs((mark.x - pose.x) * cosine(pose.heading) + (mark.y - pose.y) * sine(pose.heading));
  // The angle off her bow in turns of 45°, to within 4°, for much less than an arctangent costs.
  const turns = 2 - (2 * ahead) / (Math.abs(ahead) + abeam + 1e-9);
  return cost + turns * (1 + helm.run * (turns < 3 ? 0.5 + turns / 3 : 1.5));
}

/** Each helm writes over the reaches of the one before. Made afresh, they would be a tenth of a game's garbage. */
const REACHES: Reach[] = [];

function nextReach(helm: Helm, from: Pose, before: Reach | undefined, used: number, turn: number): Reach {
  if (helm.reaches === REACHES.length) REACHES.push({ pose: poseOf(from), used, turn, before, cost: NaN });
  const reach = REACHES[helm.reaches++] as Reach;
  const { pose } = reach;
  pose.x = from.x;
  pose.y = from.y;
  pose.heading = turn === 0 ? from.heading : normalHeading(from.heading + turn);
  reach.used = used;
  reach.turn = turn;
  reach.before = before;
  return reach;
}

/** After the longest run that is clear: so many inches, or else the least from which she can turn. */
function runOn(helm: Helm, before: Reach, most: number): Reach | undefined {
  for (let inches = most; inches > 0; inches = inches > helm.run ? helm.run : 0) {
    const reach = nextReach(helm, before.pose, before, before.used + inches, 0);
    advance(reach.pose, inches);
    if (helm.mayRun(before.pose, reach.pose)) return reach;
    helm.reaches--;
  }
  return undefined;
}

/**
 * Every pose met in a search that keeps the `width` cheapest after each run. She may not be able to rest at each.
 * They are good until another helm explores.
 */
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
  let front = [nextReach(helm, start, undefined, 0, 0)];
  const found = helm.reaches;
  for (let depth = 0; front.length > 0 && depth <= MOST_RUNS + 1; depth++) {
    const first = helm.reaches;
    const fuss = perTurn * (depth + 1);
    for (const before of front) {
      const most = Math.min(stride, helm.speed - before.used);
      const straight = runOn(helm, before, most);
      if (straight === undefined) continue;
      const { pose, used } = straight;
      straight.cost = cost(pose);
      if (helm.steers === false || most < helm.run) continue;
      const mark = course?.markFor(pose);
      const fine = mark === undefined ? 0 : turnToward(pose, mark);
      for (let choice = Math.abs(fine) % MOST_TURN ? 0 : 1; choice < 3; choice++) {
        const turned = nextReach(helm, pose, before, used, choice === 0 ? fine : choice === 1 ? hard : -hard);
        turned.cost = cost(turned.pose) + fuss;
      }
    }
    const count = helm.reaches - first;
    front = count > width ? cheapest(REACHES, width, first, helm.reaches) : REACHES.slice(first, helm.reaches);
  }
  return REACHES.slice(found, helm.reaches);
}
