import { generateHarbor, type Waters } from '../scenario/generate';
import { landOf, ripple, type Relief } from '../scenario/generate-coast';
import { distance, type Point } from '../geometry/points';
import type { Random } from '../scenario/random';
import type { Scenario } from '../scenario/schema';

export const STARTS = ['harbor', 'river', 'bay'] as const;
export type Start = (typeof STARTS)[number];

/** Raises up to `count` islands, each with a channel all round it. */
function withIslands(random: Random, shore: Relief, count: number, site: () => Point, length: number): Relief {
  let relief = shore;
  for (let [raised, tries] = [0, 0]; raised < count && tries < 30 * count; tries++) {
    const [at, radius, before] = [site(), random.between(1.8, 3.2), relief];
    if ([-1, 0, 1].some((end) => -before(at.x + end * radius * (length - 1), at.y) < radius + 5.5)) continue;
    relief = (x, y) => Math.max(before(x, y), radius - distance(x / length, y, at.x / length, at.y));
    raised++;
  }
  const fine = ripple(random, [11, 7, 5], 0.03);
  return (x, y) => relief(x, y) + fine(x, y);
}

const RIVER: Waters = {
  names: ['River', 'Bend', 'Reach', 'Landing'],
  coast(random, width, height, islands) {
    const [bends, swing] = [random.between(1, 1.6), height * random.between(0.13, 0.19) * random.pick([-1, 1])];
    const [pools, phase] = [random.between(1.5, 2.5), random.between(0, 2 * Math.PI)];
    // It runs straight where the fleet comes in.
    const middle = (x: number): number =>
      height / 2 + swing * Math.min(1, (4 * x) / width) * Math.sin((2 * Math.PI * bends * x) / width);
    const half = (x: number): number =>
      height * (0.2 - (0.04 * x) / width + 0.03 * Math.sin(phase + (2 * Math.PI * pools * x) / width));
    const rough = ripple(random, [29, 17], 0.025);
    const banks: Relief = (x, y) =>
      Math.abs(y - middle(x)) / Math.hypot(1, middle(x + 0.5) - middle(x - 0.5)) - half(x) + rough(x, y);
    const site = (): Point => {
      const x = width * random.between(0.3, 0.7);
      return { x, y: middle(x) + random.between(-3, 3) };
    };
    return landOf(random, width, height, withIslands(random, banks, Math.min(2, islands), site, 1.7));
  },
};

const OPEN_BAY: Waters = {
  names: ['Bay', 'Roads', 'Bight'],
  coast(random, width, height, islands) {
    const centre = { x: width * 0.2, y: height * random.between(0.44, 0.56) };
    const [long, wide] = [width * random.between(0.68, 0.73), height * random.between(0.54, 0.62)];
    const rough = ripple(random, [47, 31, 19, 13], 0.035);
    const shore: Relief = (x, y) =>
      (distance(x / long, y / wide, centre.x / long, centre.y / wide) - 1) * wide + rough(x, y);
    const site = (): Point => ({ x: width * random.between(0.3, 0.7), y: height * random.between(0.2, 0.8) });
    return landOf(random, width, height, withIslands(random, shore, islands, site, 1.3));
  },
};

/** A whole playable battle to begin from. The same seed always gives the same one. */
export function generateStart(start: Start, seed: string): Scenario {
  return generateHarbor(seed, {}, { harbor: undefined, river: RIVER, bay: OPEN_BAY }[start]);
}
