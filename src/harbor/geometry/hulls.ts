import type { Coast, Shore } from './coast';
import { cosine, gapBetween, segmentGap, sine, type Point, type Pose } from './points';

/** A hull is everything within half an inch of a 3-inch keel. */
export const HALF_KEEL = 1.5;
export const HALF_BEAM = 0.5;
/** How far a moving ship's centre stays from land and from enemy keels. */
export const CLEARANCE = 1;
/** Hulls this near to meeting are touching, whether just apart or just overlapping. */
export const TOUCH = 0.01;
/** Allowance for floating-point error, so that a move measured to the limit is legal. */
export const HAIR = 1e-6;
const OVERLAP = -TOUCH - HAIR;
export const PLAINLY_APART = 2 * (HALF_KEEL + HALF_BEAM + TOUCH);

/** The square of the distance to a keel from a point given as so far along it and so far abeam of its middle. */
export function squareToKeel(along: number, abeam: number): number {
  const beyond = Math.abs(along) - HALF_KEEL;
  return beyond > 0 ? beyond * beyond + abeam * abeam : abeam * abeam;
}

/** Whether two hulls have less than `gap` of water between them; an overlap is negative. */
function areHullsWithin({ x, y, heading }: Pose, other: Pose, gap: number): boolean {
  const dx = other.x - x;
  const dy = other.y - y;
  if (dx * dx + dy * dy > PLAINLY_APART * PLAINLY_APART) return false;
  const reach = 2 * HALF_BEAM + gap;
  const sin = sine(heading);
  const cos = cosine(heading);
  const otherSin = sine(other.heading);
  const otherCos = cosine(other.heading);
  // Each centre as the other ship sees it, and how far her keel's ends lie from it.
  const abeam = dx * cos + dy * sin;
  const backAbeam = dx * otherCos + dy * otherSin;
  const swing = HALF_KEEL * (otherSin * cos - otherCos * sin);
  const aside = Math.max(Math.abs(abeam), Math.abs(backAbeam)) - Math.abs(swing);
  if (aside >= reach) return false;
  const along = dx * sin - dy * cos;
  const backAlong = dx * otherSin - dy * otherCos;
  const lead = HALF_KEEL * (otherCos * cos + otherSin * sin);
  const square = reach * reach;
  return (
    aside < 0 ||
    squareToKeel(along + lead, abeam + swing) < square ||
    squareToKeel(along - lead, abeam - swing) < square ||
    squareToKeel(backAlong + lead, backAbeam - swing) < square ||
    squareToKeel(backAlong - lead, backAbeam + swing) < square
  );
}

export function hullsTouch(one: Pose, other: Pose): boolean {
  return areHullsWithin(one, other, TOUCH + HAIR);
}

export function hullsOverlap(one: Pose, other: Pose): boolean {
  return areHullsWithin(one, other, OVERLAP);
}

/** Whether a run comes too near a ship's keel. */
export function foulsKeel(from: Point, to: Point, ship: Pose): boolean {
  const sin = sine(ship.heading);
  const cos = cosine(ship.heading);
  const fromAbeam = (from.x - ship.x) * cos + (from.y - ship.y) * sin;
  const toAbeam = (to.x - ship.x) * cos + (to.y - ship.y) * sin;
  if (fromAbeam > CLEARANCE ? toAbeam > CLEARANCE : fromAbeam < -CLEARANCE && toAbeam < -CLEARANCE) return false;
  const fromAlong = (from.x - ship.x) * sin - (from.y - ship.y) * cos;
  const toAlong = (to.x - ship.x) * sin - (to.y - ship.y) * cos;
  const end = HALF_KEEL + CLEARANCE;
  if (fromAlong > end ? toAlong > end : fromAlong < -end && toAlong < -end) return false;
  return segmentGap(fromAlong, fromAbeam, toAlong, toAbeam, -HALF_KEEL, 0, HALF_KEEL, 0) < CLEARANCE - HAIR;
}

export function landUnder(coast: Coast, { x, y, heading }: Pose): Shore | undefined {
  if (coast.offingAt(x, y) > HALF_KEEL + HALF_BEAM) return undefined;
  const across = sine(heading) * HALF_KEEL;
  const up = cosine(heading) * HALF_KEEL;
  return coast.landWithin(x + across, y - up, x - across, y + up, HALF_BEAM - TOUCH - HAIR);
}

export function landNear(coast: Coast, ax: number, ay: number, bx: number, by: number): Shore | undefined {
  return coast.landWithin(ax, ay, bx, by, CLEARANCE - HAIR);
}

/** Whether the line from one point to another passes through a hull. Touching its side does not count. */
export function crossesHull(from: Point, to: Point, { x, y, heading }: Pose): boolean {
  const aside = (x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x);
  if (Math.abs(aside) > (HALF_KEEL + HALF_BEAM) * gapBetween(from, to)) return false;
  const across = sine(heading) * HALF_KEEL;
  const up = cosine(heading) * HALF_KEEL;
  return segmentGap(from.x, from.y, to.x, to.y, x + across, y - up, x - across, y + up) < HALF_BEAM - HAIR;
}
