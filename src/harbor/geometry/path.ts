import { runToContact } from './contact';
import { advance, normalHeading, poseOf, turnBetween, type Pose } from './points';

/** One part of a move. It has exactly one of these. A turn to starboard is positive. */
export interface Leg {
  ahead?: number | undefined;
  turn?: number | undefined;
  astern?: number | undefined;
}

export const MOST_TURN = 45;

/** As much of the turn from one heading to another as can be made at once, in whole degrees. */
export function turnToHeading(from: number, to: number, most = MOST_TURN): number {
  return Math.max(-most, Math.min(most, Math.round(turnBetween(from, to))));
}

export function addRun(path: Leg[], inches: number): void {
  const last = path.length > 0 ? path[path.length - 1] : undefined;
  if (last?.ahead === undefined) path.push({ ahead: inches });
  else path[path.length - 1] = { ahead: last.ahead + inches };
}

/** Like `endOf`, it copies the pose itself: `poseOf` is given units too, and V8 is slower where it has seen several shapes. */
export function afterLeg({ x, y, heading }: Pose, leg: Leg): Pose {
  const pose = { x, y, heading };
  sail(pose, leg);
  return pose;
}

/** Her pose at the start and after each leg. */
export function posesAlong(start: Pose, path: readonly Leg[]): Pose[] {
  const poses = [poseOf(start)];
  for (let index = 0; index < path.length; index++) poses.push(afterLeg(poses[index] as Pose, path[index] as Leg));
  return poses;
}

function sail(pose: Pose, leg: Leg): void {
  if (leg.turn !== undefined) pose.heading = normalHeading(pose.heading + leg.turn);
  else advance(pose, leg.ahead ?? -(leg.astern ?? 0));
}

export function endOf({ x, y, heading }: Pose, path: readonly Leg[]): Pose {
  const pose = { x, y, heading };
  for (let index = 0; index < path.length; index++) sail(pose, path[index] as Leg);
  return pose;
}

export function lengthOf(path: readonly Leg[]): number {
  return path.reduce((sum, leg) => sum + (leg.ahead ?? leg.astern ?? 0), 0);
}

/** Inches run ahead since the path's last turn. */
export function finalRun(path: readonly Leg[]): number {
  return path.reduce((run, leg) => (leg.turn ? 0 : run + (leg.ahead ?? 0)), 0);
}

/** The path as far as where her bow first touches the target, or undefined if it never does. */
export function cutAtContact(ship: Pose, path: readonly Leg[], target: Pose): Leg[] | undefined {
  const pose = poseOf(ship);
  for (let index = 0; index < path.length; index++) {
    const leg = path[index] as Leg;
    const run = leg.ahead === undefined ? undefined : runToContact(pose, leg.ahead, target);
    if (run === undefined) {
      sail(pose, leg);
      continue;
    }
    const cut = path.slice(0, index + 1);
    cut[index] = { ahead: run };
    return cut;
  }
  return undefined;
}
