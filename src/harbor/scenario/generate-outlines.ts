import { clamp } from '@/kernel/clamp';
import { pointToSegment } from '../geometry/points';
import type { Land } from './schema';

type Outline = Land['outline'];
type Corner = Outline[number];

/** Points are dropped where the shore strays less than this from a straight line. */
const TOLERANCE = 0.15;
/** Smaller land than this, in square inches, is only a speck. */
const LEAST_AREA = 3;

/** Positive for a loop that runs clockwise on the table. */
export function areaOf(outline: Outline): number {
  return outline.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = outline[(i + 1) % outline.length] as Corner;
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

/** Douglas and Peucker's simplification. The last point is left for the stretch that follows. */
function thinned(points: Outline): Outline {
  const [first, last] = [points[0], points.at(-1)] as [Corner, Corner];
  const strays = points.map(([x, y]) => pointToSegment(x, y, first[0], first[1], last[0], last[1]));
  const worst = strays.indexOf(Math.max(...strays));
  if ((strays[worst] as number) < TOLERANCE) return [first];
  return [...thinned(points.slice(0, worst + 1)), ...thinned(points.slice(worst))];
}

/** The outlines of the land, where `heightAt` is positive, by marching squares. Lakes are filled in. */
export function outlinesOf(width: number, height: number, heightAt: (x: number, y: number) => number): Outline[] {
  // A border of water, at the table's very edge, closes every outline.
  const [columns, rows] = [Math.ceil(width / 1.25) + 3, Math.ceil(height / 1.25) + 3];
  const place = (node: number): Corner => [
    clamp(((node % columns) - 1) / (columns - 3), 0, 1) * width,
    clamp((Math.floor(node / columns) - 1) / (rows - 3), 0, 1) * height,
  ];
  const heights = new Float64Array(columns * rows).fill(-1);
  for (let row = 1; row < rows - 1; row++) {
    for (let node = row * columns + 1; node < (row + 1) * columns - 1; node++) heights[node] = heightAt(...place(node));
  }
  const isLand = (node: number): boolean => (heights[node] as number) > 0;

  // Each crossing is keyed by its land node and its water node, and leads to the next one clockwise round the land.
  const onward = new Map<number, number>();
  for (let node = 0; node < columns * (rows - 1); node++) {
    if (node % columns === columns - 1) continue;
    const corners = [node, node + 1, node + columns + 1, node + columns];
    const at = (i: number): number => corners[(i + 4) % 4] as number;
    for (let i = 0; i < 4; i++) {
      if (!isLand(at(i)) || isLand(at(i + 1))) continue;
      let first = i;
      while (isLand(at(first - 1))) first--;
      onward.set(at(i) * heights.length + at(i + 1), at(first) * heights.length + at(first - 1));
    }
  }

  const crossing = (key: number): Corner => {
    const [land, water] = [Math.floor(key / heights.length), key % heights.length];
    const part = (heights[land] as number) / ((heights[land] as number) - (heights[water] as number));
    const [from, to] = [place(land), place(water)];
    const tenths = (axis: 0 | 1): number => Math.round((from[axis] + (to[axis] - from[axis]) * part) * 10) / 10;
    return [tenths(0), tenths(1)];
  };
  const outlines: Outline[] = [];
  for (const start of onward.keys()) {
    const loop: Outline = [];
    for (let key = start, next = onward.get(key); next !== undefined; key = next, next = onward.get(key)) {
      loop.push(crossing(key));
      onward.delete(key);
    }
    if (areaOf(loop) >= LEAST_AREA) outlines.push(thinned([...loop, loop[0] as Corner]));
  }
  return outlines.filter((outline) => outline.length >= 3);
}
