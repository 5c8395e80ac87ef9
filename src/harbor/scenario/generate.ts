import { clamp } from '@/kernel/clamp';
import { counted } from '@/kernel/words';
import { advanced, normalHeading, type Point, type Pose } from '../geometry/points';
import type { ScenarioUnit } from '../model/unit-keys';
import type { Model } from '../model/values';
import { generateCoast, ROADS } from './generate-coast';
import { Sites } from './generate-sites';
import { Random } from './random';
import type { Scenario } from './schema';

/** Whatever is left out is chosen by the seed. Each is held within `HARBOR_LIMITS`, and counts to what will fit. */
export type HarborOptions = { [Key in keyof typeof HARBOR_LIMITS]?: number | undefined };

export const HARBOR_LIMITS = {
  width: [72, 300],
  height: [48, 200],
  islands: [0, 12],
  attackers: [1, 200],
  defenders: [1, 200],
  forts: [0, 30],
  towns: [0, 30],
  merchantmen: [0, 30],
} as const;

/** A kind of place. Its coast must leave open water at the middle of the west edge. */
export interface Waters {
  coast: typeof generateCoast;
  names: readonly string[];
}

const words = (text: string): string[] => text.split(' ');
const UNION = words('Active Banner Champion Defiance Eagle Falcon Granite Herald Intrepid Juniper Keystone Liberty');
const CONFEDERATE = words('Avenger Bayou Cypress Dixie Ember Firefly Gamecock Hornet Indigo Jackal Kite Laurel');
const MERCHANTMEN = words('Amelia Bonny Clementine Delia Eliza Flora Georgiana Harriet');
const FORTS = words('Ashby Barlow Colfax Denham Ellery Fenwick Garland Hale');
const TOWNS = words('Alder Belhaven Cranmer Dunmore Easton Fairlee Greeley Hollis Ivory Jessup');
const HARBOR: Waters = { coast: generateCoast, names: words('Harbor Bay Sound Roads Inlet') };
export const NAMES = { warships: [UNION, CONFEDERATE], merchantmen: MERCHANTMEN, forts: FORTS, towns: TOWNS } as const;
const MODELS: readonly Model[] = ['monitor', 'casemate', 'paddle', 'screw'];
/** I and O are left out, as they read as numbers on a label. */
const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';

export function letterFor(index: number): string {
  const letter = LETTERS.charAt(index % LETTERS.length);
  return index < LETTERS.length ? letter : letterFor(Math.floor(index / LETTERS.length) - 1) + letter;
}

function settled(random: Random, options: HarborOptions): Record<keyof HarborOptions, number> {
  const held = (key: keyof HarborOptions, usual: number): number => {
    const [least, most] = HARBOR_LIMITS[key];
    const given = options[key];
    return clamp(Math.round(given === undefined || Number.isNaN(given) ? usual : given), least, most);
  };
  return {
    width: held('width', 108),
    height: held('height', 60),
    islands: held('islands', random.whole(1, 4)),
    attackers: held('attackers', random.whole(5, 8)),
    defenders: held('defenders', random.whole(3, 6)),
    forts: held('forts', random.whole(2, 4)),
    towns: held('towns', random.whole(2, 4)),
    merchantmen: held('merchantmen', random.whole(1, 3)),
  };
}

/** A raid on a made-up harbor. The same seed and options always give the same one. */
export function generateHarbor(seed: string, options: HarborOptions = {}, waters: Waters = HARBOR): Scenario {
  const random = new Random(seed, 'forces');
  const wanted = settled(random, options);
  const { width, height } = wanted;
  // The coast has its own stream, so that asking for other forces leaves it as it was.
  const coastRandom = new Random(seed, 'coast');
  const mirrored = coastRandom.pick([false, false, true]);
  const land = waters.coast(coastRandom, width, height, wanted.islands);
  const sites = new Sites(random, { width, height }, land);
  const at = ({ x, y }: Point): [number, number] => [
    Math.round((mirrored ? width - x : x) * 10) / 10,
    Math.round(y * 10) / 10,
  ];
  const afloat = (pose: Pose): { at: [number, number]; heading: number } => ({
    at: at(pose),
    heading: normalHeading(mirrored ? -pose.heading : pose.heading),
  });
  const units: ScenarioUnit[] = [];
  const label = (side: string, name: string): { id: string; side: string; name: string } => ({
    id: letterFor(units.length),
    side,
    name,
  });

  const centre = { x: width * 0.6, y: height / 2 };
  const roads = { x: width * ROADS * 0.3, y: height * random.between(0.35, 0.65) };
  const inner = { x: width * random.between(0.72, 0.85), y: height * random.between(0.35, 0.65) };
  for (const [side, prefix, names, poses] of [
    ['union', 'USS', UNION, sites.anchorage(roads, centre, wanted.attackers)],
    ['confederate', 'CSS', CONFEDERATE, sites.anchorage(inner, roads, wanted.defenders)],
  ] as const) {
    const name = random.namer(names);
    for (const [index, pose] of poses.entries()) {
      const type = index === 0 ? 3 : random.pick([1, 1, 2, 2, 2, 3] as const);
      const ram = random.whole(1, 6) <= (type === 1 ? 5 : 1);
      const model = ram ? 'casemate' : random.pick(MODELS);
      units.push({
        ...label(side, `${prefix} ${name()}`),
        kind: 'warship',
        type,
        ...(ram && { ram }),
        model,
        ...afloat(pose),
      });
    }
  }

  const fortName = random.namer(FORTS);
  for (let fort = 0; fort < wanted.forts; fort++) {
    // The first two flank the entrance.
    const flank = { x: width * 0.3, y: height * (0.3 + 0.4 * fort) };
    const site = sites.ashore(
      fort < 2 ? flank : { x: width * random.between(0.4, 0.7), y: height * random.between(0.3, 0.7) },
    );
    const batteries = random.pick([2, 3, 'dice', 'dice'] as const);
    if (site)
      units.push({
        ...label('confederate', `Fort ${fortName()}`),
        kind: 'fort',
        batteries,
        hidden: true,
        at: at(site),
      });
  }
  const townName = random.namer(TOWNS);
  const towns: Point[] = [];
  for (let town = 0; town < wanted.towns; town++) {
    const way = advanced({ x: 0, y: 0, heading: (180 * (town + random.between(0, 1))) / wanted.towns }, 1);
    const site = sites.ashore({ x: centre.x + way.x * width * 0.4, y: centre.y + (way.y * height) / 2 });
    if (!site) continue;
    towns.push(site);
    units.push({ ...label('confederate', townName()), kind: 'town', at: at(site) });
  }
  const shipName = random.namer(MERCHANTMEN);
  for (let ship = 0; ship < wanted.merchantmen; ship++) {
    const pose = sites.berth(towns[ship % towns.length] ?? inner);
    if (pose) units.push({ ...label('confederate', shipName()), kind: 'merchantman', ...afloat(pose) });
  }

  const name = `${coastRandom.pick(TOWNS)} ${coastRandom.pick(waters.names)}`;
  const raiders = counted(units.filter((unit) => unit.side === 'union').length, 'Union ship');
  return {
    format: 'harbor-scenario',
    version: 1,
    name,
    briefing: `A raid on ${name} by ${raiders}, from the ${mirrored ? 'east' : 'west'}. The harbor is imaginary, and its balance untested.`,
    table: { width, height },
    clock: { start: '14:00', minutesPerBound: 20, bounds: Math.max(12, Math.round(width / 9)) },
    sides: [
      { id: 'union', name: 'Union' },
      { id: 'confederate', name: 'Confederacy' },
    ],
    land: land.map((one) => ({ ...one, outline: one.outline.map(([x, y]) => at({ x, y })) })),
    units,
  };
}
