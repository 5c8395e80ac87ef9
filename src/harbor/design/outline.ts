import simplify from 'simplify-js';
import { clamp } from '@/kernel/clamp';
import { distance, gapBetween, pointToSegment, type Point } from '../geometry/points';
import { areaOf } from '../scenario/generate-outlines';
import type { Land, Scenario } from '../scenario/schema';

export type Outline = Land['outline'];
export type Corner = Outline[number];
type Table = Scenario['table'];

const WHARF_WIDTH = 0.8;

/** Hundredths are kept, so that what was typed to a hundredth is not shifted by moving it. */
export const tidy = (inches: number): number => Math.round(inches * 100) / 100 + 0;
export const cornerOf = ({ x, y }: Point): Corner => [tidy(x), tidy(y)];
export const pointOf = ([x, y]: Corner): Point => ({ x, y });
const tenths = ({ x, y }: Point): Corner => [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0];

export function withinTable({ x, y }: Point, table: Table): Point {
  return { x: clamp(x, 0, table.width), y: clamp(y, 0, table.height) };
}

function isOnEdge([x, y]: Corner, { width, height }: Table): boolean {
  return x <= 0 || y <= 0 || x >= width || y >= height;
}

/** Drops the corners that stray less than `tolerance` from a straight line. The rest are the same arrays. */
export function simplified(outline: Outline, tolerance: number): Outline {
  const points = outline.map((corner) => ({ ...pointOf(corner), corner }));
  const kept = (simplify(points, tolerance, true) as typeof points).map(({ corner }) => corner);
  return kept.length >= 3 ? kept : outline;
}

/** Chaikin's corner cutting. Corners on the table's edge stay, so that a shore still meets it. */
export function smoothed(outline: Outline, table: Table): Outline {
  const cut = outline.flatMap((corner, place): Outline => {
    if (isOnEdge(corner, table)) return [corner];
    return [outline.at(place - 1), outline[(place + 1) % outline.length]].map(([x, y] = corner) =>
      cornerOf({ x: corner[0] * 0.75 + x * 0.25, y: corner[1] * 0.75 + y * 0.25 }),
    );
  });
  return simplified(cut, 0.02);
}

/** The nearest point of the table's edge, and how far clockwise round it that is from the top left corner. */
function onEdge({ x, y }: Point, { width, height }: Table): { corner: Corner; gap: number; round: number } {
  const feet: { corner: Corner; gap: number; round: number }[] = [
    { corner: [x, 0], gap: y, round: x },
    { corner: [width, y], gap: width - x, round: width + y },
    { corner: [x, height], gap: height - y, round: 2 * width + height - x },
    { corner: [0, y], gap: x, round: 2 * (width + height) - y },
  ];
  return feet.reduce((best, foot) => (foot.gap < best.gap ? foot : best));
}

/** The table's corners that are passed in going clockwise round its edge. */
function cornersBetween(from: number, to: number, table: Table): Outline {
  const { width, height } = table;
  const onward = (round: number): number => (round - from + 2 * (width + height)) % (2 * (width + height));
  const corners: Outline = [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
  return corners
    .map((corner) => ({ corner, run: onward(onEdge(pointOf(corner), table).round) }))
    .filter(({ run }) => run > 0 && run < onward(to))
    .sort((a, b) => a.run - b.run)
    .map(({ corner }) => corner);
}

/** The two areas into which a line from edge to edge parts the table. */
function sidesOf(shore: Outline, table: Table): [Outline, Outline] {
  const [start = 0, end = 0] = [shore[0], shore.at(-1)].map((corner) => corner && onEdge(pointOf(corner), table).round);
  return [
    [...shore, ...cornersBetween(end, start, table)],
    [...shore, ...cornersBetween(start, end, table).reverse()],
  ];
}

/** What lies on the other side of an outline's shore, if it has just one, from edge to edge. */
export function otherSide(outline: Outline, table: Table): Outline | undefined {
  const leaves = outline.flatMap((corner, place) =>
    isOnEdge(corner, table) && !isOnEdge(outline[(place + 1) % outline.length] ?? corner, table) ? [place] : [],
  );
  if (leaves.length !== 1) return undefined;
  const round = [...outline.slice(leaves[0]), ...outline.slice(0, leaves[0])];
  const shore = round.slice(0, round.findLastIndex((corner) => !isOnEdge(corner, table)) + 2);
  return sidesOf(shore, table).find((side) => areaOf(side) * areaOf(outline) < 0);
}

/**
 * The area that a hand's stroke means. One that runs from edge to edge is a shore, closed round the table's edge on
 * its smaller side; any other is an island. A stroke that encloses next to nothing gives none.
 */
export function drawnOutline(stroke: readonly Point[], table: Table, tolerance: number): Outline | undefined {
  const line = simplify(
    stroke.map((point) => withinTable(point, table)),
    tolerance,
    true,
  ).map(tenths);
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last) return undefined;
  const [start, end] = [onEdge(pointOf(first), table), onEdge(pointOf(last), table)];
  const near = Math.max(table.width, table.height) / 40;
  let outline = line;
  if (start.gap <= near && end.gap <= near && distance(...first, ...last) > near) {
    const [one, other] = sidesOf([start.corner, ...line.slice(1, -1), end.corner], table);
    const size = (way: Outline): number => (Math.abs(areaOf(way)) < 0.5 ? Infinity : Math.abs(areaOf(way)));
    outline = size(one) <= size(other) ? one : other;
  }
  return outline.length >= 3 && Math.abs(areaOf(outline)) >= 0.5 ? outline : undefined;
}

export function wharfBetween(from: Point, to: Point): Outline | undefined {
  const length = gapBetween(from, to);
  if (length < WHARF_WIDTH) return undefined;
  const [x, y] = [((to.y - from.y) / length) * (WHARF_WIDTH / 2), ((from.x - to.x) / length) * (WHARF_WIDTH / 2)];
  const beside = (end: Point, way: number): Corner => cornerOf({ x: end.x + way * x, y: end.y + way * y });
  return [beside(from, 1), beside(to, 1), beside(to, -1), beside(from, -1)];
}

function nearest(
  outline: Outline,
  within: number,
  gapTo: (corner: Corner, next: Corner) => number,
): number | undefined {
  let [best, least]: [number | undefined, number] = [undefined, within];
  for (const [place, corner] of outline.entries()) {
    const gap = gapTo(corner, outline[(place + 1) % outline.length] ?? corner);
    if (gap < least) [best, least] = [place, gap];
  }
  return best;
}

export function cornerNear(outline: Outline, { x, y }: Point, within: number): number | undefined {
  return nearest(outline, within, (corner) => distance(x, y, ...corner));
}

/** The place of the corner at which the nearest edge begins. */
export function edgeNear(outline: Outline, { x, y }: Point, within: number): number | undefined {
  return nearest(outline, within, (corner, next) => pointToSegment(x, y, ...corner, ...next));
}

/** Moves one corner. Those within `give` inches of it along the shore follow, the nearer the more, unless on the edge. */
export function pulled(outline: Outline, place: number, to: Point, give: number, table: Table): Outline {
  const held = outline[place];
  if (!held) return outline;
  const next = outline.with(place, cornerOf(to));
  for (const way of [-1, 1]) {
    let [last, run] = [held, 0];
    for (let step = 1; step < outline.length / 2; step++) {
      const other = (place + way * step + outline.length) % outline.length;
      const corner = outline[other] ?? held;
      run += distance(...last, ...corner);
      if (run >= give || isOnEdge(corner, table)) break;
      const share = (1 + Math.cos((Math.PI * run) / give)) / 2;
      next[other] = tenths({ x: corner[0] + (to.x - held[0]) * share, y: corner[1] + (to.y - held[1]) * share });
      last = corner;
    }
  }
  return next;
}
