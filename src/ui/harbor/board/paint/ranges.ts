// Where a unit's guns can reach.

import { bandOf, neededToHit, reachOf } from '@/harbor/combat/shot';
import { advanced, bearing, RADIANS, type Point } from '@/harbor/geometry/points';
import type { Gun } from '@/harbor/model/guns';
import { BROADSIDE, firesOnlyAbeam } from '@/harbor/model/optional-broadside-arcs';
import { sightLimit } from '@/harbor/model/optional-visibility';
import type { Rules } from '@/harbor/model/rules';
import { isShip } from '@/harbor/model/units';
import type { Scenario } from '@/harbor/scenario/schema';
import type { UnitView, View } from '@/harbor/sequence/view';
import { listed } from '@/kernel/words';
import type { Palette } from '../../../kit/canvas/palette';
import { circle, fillAndStroke, letter, onTable, polyline, together, type Paint } from '../../../kit/canvas/pen';
import { heartOf } from './areas';
import { clearest } from './layout';
import { ring, tag, tagSize } from './marks';
import { isOnChart } from './units';

/** The turns round a ring, in degrees, at which its name is tried. */
const TURNS = [0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180];

/**
 * For one kind of gun, a ring at each range where the die needed goes up. For several, a named ring at the reach of
 * each. Where a target is too near, the water is shaded. `modifier` is added to each hit die.
 */
export function rangeRings(
  view: View,
  unit: UnitView,
  kinds: readonly Gun[],
  modifier: number,
  palette: Palette,
): Paint {
  const [{ table, rules }, colour] = [view, palette.sides[unit.side]];
  const inward = bearing(unit, { x: table.width / 2, y: table.height / 2 }) + 12;
  const out = (range: number, turn = 0): Point => advanced({ x: unit.x, y: unit.y, heading: inward + turn }, range);
  const limitOf = (gun: Gun): number => Math.min(reachOf(gun, rules, undefined, modifier), sightLimit(rules));

  function tooNear({ minRange }: Gun): Paint | undefined {
    if (minRange <= 0) return undefined;
    const shade: Paint = (pen, pixel) => {
      circle(pen, unit.x, unit.y, minRange);
      fillAndStroke(pen, `${palette.danger}12`, `${palette.danger}88`, pixel);
    };
    return together(shade, tag('too near', out(minRange * 0.7), palette.danger, palette));
  }

  function bands(gun: Gun): Paint[] {
    const [limit, width] = [limitOf(gun), bandOf(gun, rules)];
    return Array.from({ length: Math.ceil(limit / width) }, (_, band) => Math.min(limit, (band + 1) * width))
      .filter((range) => range > gun.minRange)
      .flatMap((range) => {
        const needed = Math.max(1, neededToHit(gun, range - 0.01, rules, undefined, modifier));
        return [
          ring(unit, range, `${colour}${range === limit ? 'cc' : '55'}`, 1, range === limit ? [] : [3, 4]),
          tag(`${needed}+`, out(range - 1.6), colour, palette),
        ];
      });
  }

  const reaching = kinds.filter((gun) => limitOf(gun) > gun.minRange);
  const limits = [...new Set(reaching.map(limitOf))];
  const nameAt = (limit: number): string =>
    limit === sightLimit(rules)
      ? 'limit of sight'
      : listed(reaching.filter((gun) => limitOf(gun) === limit).map(({ name }) => name));
  const names: Paint = (pen, pixel) => {
    const size = tagSize(pixel);
    const lettered = ({ x, y }: Point, half: number): Point[] => [-half, 0, half].map((by) => ({ x: x + by, y }));
    // A fort or a town has her own name over or under her.
    const taken = view.units
      .filter(isOnChart)
      .flatMap((one) => (isShip(one) ? one : [-3, 3].flatMap((by) => lettered({ x: one.x, y: one.y + by }, 3 * size))));
    taken.push(...(view.minefields ?? []).map(({ outline }) => heartOf(outline)));
    for (const limit of limits) {
      const half = nameAt(limit).length * size * 0.26;
      const places = TURNS.map((turn) => out(limit, turn)).filter(
        ({ x, y }, place) => place === 0 || (x > half && x < table.width - half && y > size && y < table.height - size),
      );
      const at = clearest(places, half + size, size / 2, taken);
      taken.push(...lettered(at, half));
      tag(nameAt(limit), at, colour, palette)(pen, pixel);
    }
  };
  const reaches = together(...limits.map((limit) => ring(unit, limit, `${colour}cc`, 1)), names);

  return onTable(table, together(...kinds.map(tooNear), ...(kinds.length > 1 ? [reaches] : kinds.flatMap(bands))));
}

/** Shades the two sectors that a broadside ship's guns bear in. */
export function broadsides(
  ship: UnitView,
  rules: Rules,
  palette: Palette,
  table: Scenario['table'],
): Paint | undefined {
  if (!firesOnlyAbeam(ship, rules)) return undefined;
  const [colour, range] = [
    palette.sides[ship.side],
    Math.min(Math.max(0, ...ship.armament.map((gun) => reachOf(gun, rules))), sightLimit(rules)),
  ];
  return onTable(table, (pen, pixel) => {
    for (const first of [ship.heading + BROADSIDE.from, ship.heading - BROADSIDE.to]) {
      const [from, to] = [first - 90, first - 90 + BROADSIDE.to - BROADSIDE.from];
      polyline(pen, [ship]);
      pen.arc(ship.x, ship.y, range, from * RADIANS, to * RADIANS);
      pen.closePath();
      fillAndStroke(pen, `${colour}14`, `${colour}55`, pixel);
      const abeam = advanced({ x: ship.x, y: ship.y, heading: (from + to) / 2 + 90 }, Math.min(range * 0.6, 6.5));
      letter(pen, 'broadside', abeam.x, abeam.y, { size: tagSize(pixel) * 0.92, colour, style: 'italic' });
    }
  });
}
