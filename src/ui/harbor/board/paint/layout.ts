// Where a chart's ornament and notes go, so that they hide nothing and nothing hides them.

import { Coast } from '@/harbor/geometry/coast';
import { advanced, distance, pointToSegment, type Point } from '@/harbor/geometry/points';
import type { Objective } from '@/harbor/model/battle';
import { inchesFrom, type Edge, type Exit } from '@/harbor/model/optional-exits';
import type { Minefield } from '@/harbor/model/optional-minefields';
import type { Side } from '@/harbor/model/values';
import type { Scenario } from '@/harbor/scenario/schema';
import { scatter } from '../../../kit/canvas/pen';

export type Geography = Pick<Scenario, 'table' | 'land' | 'labels' | 'shoals'>;

/** A chart's contents, with where each unit stands. */
export interface Waters extends Geography {
  minefields?: readonly Minefield[] | undefined;
  exits?: readonly Exit[] | undefined;
  objectives?: readonly Objective[] | undefined;
  stations: (Point & { side: Side })[];
}

export interface Spot extends Point {
  ashore: boolean;
  /** Roughly how far it is from the coast, and from anything else that is drawn. */
  offing: number;
  room: number;
}

export const LABEL_SIZE = 1.4;

/** Points along each piece of lettering. */
function letteredPoints({ labels = [] }: Geography): Point[] {
  return labels.flatMap(({ text, at: [x, y], angle = 0, size = LABEL_SIZE }) =>
    [-1, -0.5, 0, 0.5, 1].map((part) => advanced({ x, y, heading: angle + 90 }, part * text.length * size * 0.3)),
  );
}

/** About a thousand places, scattered over the table. */
export function survey(waters: Waters, coast: Coast): Spot[] {
  const { table, shoals = [], minefields = [], objectives = [], stations } = waters;
  const spacing = Math.max(2.5, Math.sqrt((table.width * table.height) / 1000));
  const goals = objectives.flatMap(({ name, outline }) => (outline ? [{ name, outline }] : []));
  const areas = new Coast([...goals, ...shoals, ...minefields.filter((field) => !field.hidden)]);
  const lettered = letteredPoints(waters);
  const spots: Spot[] = [];
  for (let row = 0; row < table.height / spacing; row++) {
    for (let column = 0; column < table.width / spacing; column++) {
      const [x, y] = [(column + scatter(row, column)) * spacing, (row + scatter(column, row + 9)) * spacing];
      const ashore = coast.landAt(x, y) !== undefined;
      const offing = [0.8, 2, 3.5, 5, 7, 9].find((reach) => coast.landWithin(x, y, x, y, reach)) ?? 12;
      const room = Math.min(
        areas.landAt(x, y) ? 1.5 : ([2, 4, 6].find((reach) => areas.landWithin(x, y, x, y, reach + 2)) ?? Infinity),
        x,
        y,
        table.width - x,
        table.height - y,
        ...stations.map((at) => distance(x, y, at.x, at.y) - 3),
        ...lettered.map((at) => distance(x, y, at.x, at.y) - 1),
      );
      spots.push({ x, y, ashore, offing, room });
    }
  }
  return spots;
}

/** The least room that a rose needs, and the most that it can use. */
const [LEAST_ROOM, MOST_ROOM] = [4.5, 7];

/**
 * The compass rose goes in a corner of open water that is off the way between the fleets and away from any exit. Failing
 * that it goes ashore, and failing that the chart has none.
 */
export function placeRose(
  { table, stations, exits = [] }: Waters,
  coast: Coast,
  spots: readonly Spot[],
): (Spot & { radius: number }) | undefined {
  const roomAt = ({ offing, room }: Spot): number => Math.min(offing, room, MOST_ROOM);
  const fromCorner = ({ x, y }: Point): number =>
    Math.hypot(Math.min(x, table.width - x), Math.min(y, table.height - y));
  const isChannel = ({ x, y }: Point): boolean =>
    [0, 90].some((across) =>
      [across, across + 180].every((heading) => {
        const far = advanced({ x, y, heading }, 3 * MOST_ROOM);
        return coast.landAcross(x, y, far.x, far.y);
      }),
    );
  const isQuiet = (spot: Spot): boolean =>
    spot.offing > MOST_ROOM &&
    fromCorner(spot) < 2.5 * MOST_ROOM &&
    !isChannel(spot) &&
    exits.every(({ edge }) => inchesFrom(edge, table, spot) > 2.5 * MOST_ROOM) &&
    stations.every((one) =>
      stations.every(
        (other) =>
          other.side <= one.side || pointToSegment(spot.x, spot.y, one.x, one.y, other.x, other.y) > 1.5 * MOST_ROOM,
      ),
    );
  const merit = (spot: Spot): number => roomAt(spot) - fromCorner(spot) / 30;
  const roomy = spots.filter((spot) => roomAt(spot) >= LEAST_ROOM).sort((a, b) => merit(b) - merit(a));
  const place = roomy.find((spot) => !spot.ashore && isQuiet(spot)) ?? roomy.find((spot) => spot.ashore);
  return place && { ...place, radius: roomAt(place) * 0.68 };
}

/** Places at even steps along an edge that are on the water, in unbroken runs. */
export function openingsOf(edge: Edge, table: Waters['table'], coast: Coast): Point[][] {
  const isLevel = edge === 'top' || edge === 'bottom';
  const length = isLevel ? table.width : table.height;
  const count = Math.min(60, Math.ceil(length / 2.5));
  const inset = edge === 'top' || edge === 'left' ? 0.5 : (isLevel ? table.height : table.width) - 0.5;
  const runs: Point[][] = [[]];
  for (let place = 0; place < count; place++) {
    const along = ((place + 0.5) * length) / count;
    const point = isLevel ? { x: along, y: inset } : { x: inset, y: along };
    if (coast.landAt(point.x, point.y)) runs.push([]);
    else runs.at(-1)?.push(point);
  }
  return runs.filter((run) => run.length > 0);
}

/** Whether an area's name goes under it rather than over it: ashore if it can be, and clear of all else. */
export function isCaptionBelow(waters: Waters, coast: Coast, x: number, top: number, bottom: number): boolean {
  const others = [...letteredPoints(waters), ...waters.stations];
  const merit = (y: number): number =>
    (y < 4 || y > waters.table.height - 4 ? -9 : 0) +
    (coast.landAt(x, y) ? 1 : 0) -
    (others.some((at) => Math.abs(at.x - x) < 9 && Math.abs(at.y - y) < 2.5) ? 2 : 0);
  return merit(bottom + 2) > merit(top - 2);
}

/** How far a ship and her letter reach from her centre. */
const SHIP = 2.4;

/** The first of `places` where a note of this half-width and half-depth lies under fewest `units`. */
export function clearest(places: readonly Point[], across: number, down: number, units: readonly Point[]): Point {
  const hidden = places.map(
    ({ x, y }) => units.filter((at) => Math.abs(at.x - x) < across + SHIP && Math.abs(at.y - y) < down + SHIP).length,
  );
  return places[hidden.indexOf(Math.min(...hidden))] as Point;
}
