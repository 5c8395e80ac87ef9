// Where the names go on a campaign's map.
import type { MapPoint, Site } from '@/harbor/campaign/map';
import { MAP_SIZE, type Campaign } from '@/harbor/campaign/schema';

/** The middle of a name's baseline, and its slope in radians. */
export interface Lettering {
  x: number;
  y: number;
  angle: number;
}

interface River {
  name?: string | undefined;
  points: readonly MapPoint[];
}

export const MOST_LETTERS = 22;
/** The width of a letter, in each kind of name. */
export const LETTER = { battle: 2.3, town: 1.5, river: 1.5, region: 2.6 };
/** Nothing should come nearer than this to the middle line of a river's name. */
const CLEAR = 3.6;
/** The parts of its course at which a river's name is tried, the best first. */
const PLACES = [0.48, 0.4, 0.56, 0.32, 0.64, 0.24, 0.72, 0.16, 0.8];

export const riverName = (name: string): string =>
  /\b(river|creek|bayou|canal)\b|\bR\.$/i.test(name) ? name : `${name} R.`;

/** A town's name is on its left, unless that would run off the map. */
export const townHand = ([x]: MapPoint): 1 | -1 => (x < 25 ? 1 : -1);

function along([x, y]: MapPoint, from: number, to: number, angle = 0): MapPoint[] {
  const steps = Math.ceil(Math.abs(to - from) / 2) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const gone = from + ((to - from) * step) / steps;
    return [x + gone * Math.cos(angle), y + gone * Math.sin(angle)];
  });
}

/** Points that lie on the names of the towns, regions and battles. */
export function namesOn({ map }: Pick<Campaign, 'map'>, sites: readonly Site[]): MapPoint[] {
  const towns = map?.towns?.map(({ name, at }) => along(at, 0, townHand(at) * (3.6 + name.length * LETTER.town)));
  const regions = map?.regions?.map(({ name, at: [x, y] }) =>
    along([x, y - 1], (-name.length * LETTER.region) / 2, (name.length * LETTER.region) / 2),
  );
  const battles = sites.flatMap(({ battle, hand, at: [x, y] }) => {
    const reach = (hand === 'left' ? -1 : 1) * (5.5 + Math.min(MOST_LETTERS, battle.name.length) * LETTER.battle);
    return [-1, 3.5].map((down) => along([x, y + down], 0, reach));
  });
  return [...(towns ?? []), ...(regions ?? []), ...battles].flat();
}

/** The middle line of a river's name. */
export function lineOf({ x, y, angle }: Lettering, name: string): MapPoint[] {
  const half = (riverName(name).length * LETTER.river) / 2;
  return along([x + Math.sin(angle), y - Math.cos(angle)], -half, half, angle);
}

/** On either bank of one reach, clear of its bends, and reading from the left or from the top. */
function besideReach(points: readonly MapPoint[], place: number): Lettering[] {
  const reach = points.slice(Math.floor((place - 0.1) * points.length), Math.ceil((place + 0.1) * points.length));
  const [from, to] = [reach[0], reach.at(-1)] as [MapPoint, MapPoint];
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const angle = Math.cos(heading) < -0.6 ? heading + Math.PI : heading;
  const [x, y, sin, cos] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, Math.sin(angle), Math.cos(angle)];
  const bends = reach.map((point) => (point[0] - x) * sin - (point[1] - y) * cos);
  return [Math.max(...bends) + 3, Math.min(...bends) - 5].map((up) => ({ x: x + up * sin, y: y - up * cos, angle }));
}

function crowding(line: readonly MapPoint[], taken: readonly MapPoint[]): number {
  const isOff = ([x, y]: MapPoint): boolean => Math.min(x, y, MAP_SIZE.width - x, MAP_SIZE.height - y) < 1.5;
  const isNear = ([x, y]: MapPoint): boolean => taken.some((at) => (at[0] - x) ** 2 + (at[1] - y) ** 2 < CLEAR ** 2);
  return line.filter((point) => isOff(point) || isNear(point)).length;
}

/** For each river that has a name, the place beside it that is least crowded by `names` and by water. */
export function riverLetterings(rivers: readonly River[], names: readonly MapPoint[]): (Lettering | undefined)[] {
  const taken = [...names, ...rivers.flatMap(({ points }) => points)];
  return rivers.map(({ name, points }) => {
    if (!name) return undefined;
    const tried = PLACES.flatMap((place) => besideReach(points, place));
    const crowds = tried.map((one) => crowding(lineOf(one, name), taken));
    const best = tried[crowds.indexOf(Math.min(...crowds))] as Lettering;
    taken.push(...lineOf(best, name));
    return best;
  });
}
