export interface Point {
  x: number;
  y: number;
}

/** Headings are degrees clockwise from the top of the table, where y is least. */
export interface Pose extends Point {
  heading: number;
}

type Corner = readonly [number, number];
export type Outline = readonly Corner[];

export const RADIANS = Math.PI / 180;

/** Whole degrees are looked up: a sine, and then a cosine. The table is as long as a mask of bits can keep an index within. */
const MASK = 511;
const TABLE = Float64Array.from({ length: 2 * (MASK + 1) }, (_, at) =>
  (at & 1 ? Math.cos : Math.sin)((at >> 1) * RADIANS),
);

export function sine(degrees: number): number {
  return (degrees & MASK) === degrees ? (TABLE[(degrees & MASK) << 1] as number) : Math.sin(degrees * RADIANS);
}

export function cosine(degrees: number): number {
  return (degrees & MASK) === degrees ? (TABLE[((degrees & MASK) << 1) | 1] as number) : Math.cos(degrees * RADIANS);
}

export function distance(ax: number, ay: number, bx: number, by: number): number {
  return Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
}

export function gapBetween(a: Point, b: Point): number {
  return distance(a.x, a.y, b.x, b.y);
}

export function centreOf(points: readonly Point[]): Point {
  let [x, y] = [0, 0];
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** With no corners, it is the table's top left. */
export function centreOfCorners(corners: Outline): Point {
  return corners.length > 0 ? centreOf(corners.map(([x, y]) => ({ x, y }))) : { x: 0, y: 0 };
}

/** From 0 up to but not including 360. */
export function normalHeading(degrees: number): number {
  // The remainder of whole numbers is several times quicker, and most headings are whole.
  if ((degrees | 0) === degrees && degrees > -360) return ((degrees | 0) + 360) % 360;
  return ((degrees % 360) + 360) % 360;
}

/** The shorter turn from one heading to another; positive is to starboard. */
export function turnBetween(from: number, to: number): number {
  return normalHeading(to - from + 180) - 180;
}

export function bearing(from: Point, to: Point): number {
  return normalHeading(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS);
}

export function advanced({ x, y, heading }: Pose, inches: number): Pose {
  return { x: x + sine(heading) * inches, y: y - cosine(heading) * inches, heading };
}

/** `advanced`, in place, for the captains' inner loops. */
export function advance(pose: Pose, inches: number): void {
  pose.x += sine(pose.heading) * inches;
  pose.y -= cosine(pose.heading) * inches;
}

export function poseOf({ x, y, heading }: Pose): Pose {
  return { x, y, heading };
}

function squareToSegment(px: number, py: number, ax: number, ay: number, bx: number, by: number): number {
  const dx = bx - ax;
  const dy = by - ay;
  const lead = (px - ax) * dx + (py - ay) * dy;
  const square = dx * dx + dy * dy;
  const along = lead <= 0 ? 0 : lead >= square ? 1 : lead / square;
  const x = ax + dx * along - px;
  const y = ay + dy * along - py;
  return x * x + y * y;
}

/** The distance from p to the segment a–b. */
export function pointToSegment(px: number, py: number, ax: number, ay: number, bx: number, by: number): number {
  return Math.sqrt(squareToSegment(px, py, ax, ay, bx, by));
}

/** How far along a–b, from 0 to 1, it meets c–d; or -1 if it does not, or runs parallel. */
// prettier-ignore
export function meeting(ax: number, ay: number, bx: number, by: number, cx: number, cy: number, dx: number, dy: number): number {
  const cross = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  if (Math.abs(cross) < 1e-12) return -1;
  const along = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / cross;
  const across = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / cross;
  return along >= 0 && along <= 1 && across >= -1e-9 && across <= 1 + 1e-9 ? along : -1;
}

/** The least distance between the segments a–b and c–d. */
// prettier-ignore
export function segmentGap(ax: number, ay: number, bx: number, by: number, cx: number, cy: number, dx: number, dy: number): number {
  if (meeting(ax, ay, bx, by, cx, cy, dx, dy) >= 0) return 0;
  return Math.sqrt(Math.min(
    squareToSegment(ax, ay, cx, cy, dx, dy),
    squareToSegment(bx, by, cx, cy, dx, dy),
    squareToSegment(cx, cy, ax, ay, bx, by),
    squareToSegment(dx, dy, ax, ay, bx, by),
  ));
}

/** Whether a point is inside a polygon or on its edge. */
export function isInside({ x, y }: Point, outline: Outline): boolean {
  let inside = false;
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    const c = outline[before] as Corner;
    const d = outline[i] as Corner;
    if (squareToSegment(x, y, c[0], c[1], d[0], d[1]) < 1e-14) return true;
    if (c[1] > y !== d[1] > y && x < c[0] + ((y - c[1]) / (d[1] - c[1])) * (d[0] - c[0])) inside = !inside;
  }
  return inside;
}

/** Whether the box round a and b is well clear of the box round an outline. */
function isWideOf(a: Point, b: Point, outline: Outline): boolean {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  for (let i = 0; i < outline.length; i++) {
    const corner = outline[i] as Corner;
    if (corner[0] < left) left = corner[0];
    if (corner[0] > right) right = corner[0];
    if (corner[1] < top) top = corner[1];
    if (corner[1] > bottom) bottom = corner[1];
  }
  const across = Math.abs(a.x + b.x - left - right) - Math.abs(a.x - b.x) - (right - left);
  const down = Math.abs(a.y + b.y - top - bottom) - Math.abs(a.y - b.y) - (bottom - top);
  return across > 0.01 || down > 0.01;
}

/** Whether any of the run from a to b is inside a polygon or meets its edge. No run at all enters nothing. */
export function entersOutline(a: Point, b: Point, outline: Outline): boolean {
  if ((a.x === b.x && a.y === b.y) || isWideOf(a, b, outline)) return false;
  let inside = false;
  for (let i = 0, before = outline.length - 1; i < outline.length; before = i++) {
    const c = outline[before] as Corner;
    const d = outline[i] as Corner;
    if (meeting(a.x, a.y, b.x, b.y, c[0], c[1], d[0], d[1]) >= 0) return true;
    if (c[1] > a.y !== d[1] > a.y && a.x < c[0] + ((a.y - c[1]) / (d[1] - c[1])) * (d[0] - c[0])) inside = !inside;
  }
  return inside;
}
