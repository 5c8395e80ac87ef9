import { advanced, bearing, pointToSegment, type Point, type Pose } from '../geometry/points';
import { afterLeg } from '../geometry/path';
import { areaOf, outlinesOf } from './generate-outlines';
import type { Random } from './random';
import type { Land } from './schema';

/** Everything within `radius` of a line: a piece of a spit, an island or a creek. */
interface Band {
  from: Point;
  to: Point;
  radius: number;
}

/** Roughly the inches inland; negative at sea. */
export type Relief = (x: number, y: number) => number;

const ISLANDS = ['Gull', 'Heron', 'Otter', 'Cedar', 'Pelican', 'Marsh', 'Crab', 'Tern', 'Oyster', 'Sable', 'Plover'];
/** The share of the table's width, from the west, that is open sea. */
export const ROADS = 0.2;

function depthIn(bands: readonly Band[], x: number, y: number): number {
  let depth = -Infinity;
  for (const { from, to, radius } of bands) {
    depth = Math.max(depth, radius - pointToSegment(x, y, from.x, from.y, to.x, to.y));
  }
  return depth;
}

/** A few waves at odd angles, which add up to a ragged shore. */
export function ripple(random: Random, lengths: readonly number[], height: number): Relief {
  const waves = lengths.map((length) => {
    const { x, y } = advanced({ x: 0, y: 0, heading: random.between(0, 360) }, (2 * Math.PI) / length);
    return { x, y, phase: random.between(0, 2 * Math.PI), height: height * length };
  });
  return (x, y) => waves.reduce((sum, wave) => sum + wave.height * Math.sin(wave.x * x + wave.y * y + wave.phase), 0);
}

function winding(random: Random, start: Pose, reaches: number, length: number, radius: number, taper: number): Band[] {
  const bend = random.between(-50, 50);
  let from = start;
  return Array.from({ length: reaches }, (_, reach) => {
    const band = { from, to: advanced(from, length), radius: radius - taper * reach };
    from = afterLeg(band.to, { turn: bend + random.between(-15, 15) });
    return band;
  });
}

/** A rounded bay behind two headlands, with the sea to the west. */
function bayOf(random: Random, width: number, height: number, centre: Point): Relief {
  const [long, wide] = [width * random.between(0.3, 0.35), height * random.between(0.34, 0.41)];
  const mouth = { y: height * random.between(0.4, 0.6), half: height * random.between(0.13, 0.27) };
  const rough = ripple(random, [47, 31, 19, 13], 0.035);
  return (x, y) => {
    const basin = (((Math.abs(x - centre.x) / long) ** 3 + (Math.abs(y - centre.y) / wide) ** 3) ** (1 / 3) - 1) * wide;
    const entrance = Math.max(Math.abs(y - mouth.y) - mouth.half, x - centre.x);
    const sea = x - width * (ROADS + 0.03) + Math.abs(y - mouth.y) * 0.15 - 3;
    // A soft minimum rounds the headlands.
    const shore = -2 * Math.log(Math.exp(-basin / 2) + Math.exp(-entrance / 2) + Math.exp(-sea / 2));
    return Math.min(shore + rough(x, y), x - width * ROADS * 0.7);
  };
}

/** Where a line from the middle of the bay meets the shore, facing inland. */
function shoreToward(relief: Relief, centre: Point, heading: number, limit: number): Pose {
  let pose: Pose = { ...centre, heading };
  for (let run = 0; run < limit && relief(pose.x, pose.y) < 0; run += 0.5) pose = advanced(pose, 0.5);
  return pose;
}

/** Land for a harbor that opens to the west: a bay with creeks that end blind, spits, islands and a narrow channel. */
export function generateCoast(random: Random, width: number, height: number, islands: number): Land[] {
  const centre = { x: width * random.between(0.6, 0.64), y: height * random.between(0.47, 0.53) };
  const bay = bayOf(random, width, height, centre);
  const shore = (heading: number): Pose => shoreToward(bay, centre, heading, width / 2);
  const scale = Math.min(1.5, height / 60);

  const creeks = Array.from({ length: random.whole(1, 3) }, () => {
    const mouth = advanced(shore(random.pick([55, 125, 60, 120, -50, 230]) + random.between(-15, 15)), -2);
    return winding(random, mouth, 3, random.between(4, 6), random.between(2.6, 3.6), 0.2);
  }).flat();
  const raised = Array.from({ length: random.whole(0, 2) }, () => {
    const root = shore(random.pick([0, 180]) + random.between(-40, 40));
    return winding(random, { ...root, heading: bearing(root, centre) }, 3, random.between(3, 5) * scale, 2.2, 0.4);
  }).flat();

  const narrows: Band[] = [];
  for (let placed = 0, tries = 0; placed < islands && tries < islands * 30; tries++) {
    const radius = random.between(1.6, 3.6) * scale;
    const gap = random.between(4.5, 6.5);
    const beside = shore(random.between(-60, 240));
    // The first lies along the shore, and leaves a narrow channel behind it.
    const from =
      placed === 0
        ? { ...advanced(beside, -gap - radius), heading: beside.heading + 90 }
        : {
            x: width * random.between(0.3, 0.85),
            y: height * random.between(0.2, 0.8),
            heading: random.between(0, 360),
          };
    const to = advanced(from, random.between(placed === 0 ? 4 : 1, 9) * scale);
    const room = Math.min(...[from, to].map(({ x, y }) => -Math.max(bay(x, y), depthIn(raised, x, y))));
    if (room < radius + (placed === 0 ? 3.5 : 6)) continue;
    raised.push({ from, to, radius });
    if (placed++ === 0) narrows.push({ from, to, radius: radius + gap });
  }

  const fine = ripple(random, [11, 7, 5], 0.03);
  const relief: Relief = (x, y) => {
    const inland = Math.min(x, y, width - x, height - y) - 1.5;
    const dredged = Math.min(inland, Math.max(depthIn(creeks, x, y), depthIn(narrows, x, y)));
    const rim = x > width * 0.4 ? 0.5 - inland : -Infinity;
    return Math.max(Math.min(bay(x, y), -dredged), depthIn(raised, x, y), rim) + fine(x, y);
  };
  return landOf(random, width, height, relief);
}

export function landOf(random: Random, width: number, height: number, relief: Relief): Land[] {
  const name = random.namer(ISLANDS);
  return outlinesOf(width, height, relief).map((outline) => {
    const mainland = outline.some(([x, y]) => y === 0 || y === height || x === width);
    return { name: mainland ? 'Mainland' : `${name()} ${areaOf(outline) < 25 ? 'Rock' : 'Island'}`, outline };
  });
}
