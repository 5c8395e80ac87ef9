import type { Coast, Shore } from '../geometry/coast';
import { HAIR, foulsKeel, hullsOverlap, hullsTouch, landNear, landUnder } from '../geometry/hulls';
import { type Point, type Pose } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { isShip } from '../model/units';

export type Obstacle = { what: 'edge' } | { what: 'land'; shore: Shore } | { what: 'ship'; ship: Unit };
type Waters = Pick<Battle, 'table' | 'units'>;

function isAfloat(unit: Unit): boolean {
  return unit.status === 'active' && isShip(unit);
}

export function isOnTable({ table }: Pick<Battle, 'table'>, { x, y }: Point): boolean {
  return x >= -HAIR && y >= -HAIR && x <= table.width + HAIR && y <= table.height + HAIR;
}

/** Whether another unit stops `ship`, still where she began her move, from running between two points of it. */
export function barsRun(other: Unit, ship: Unit, from: Point, to: Point): boolean {
  return other.side !== ship.side && foulsKeel(from, to, other) && isAfloat(other) && !hullsTouch(ship, other);
}

/** Whether another unit has the berth where `ship` would end her move. */
export function hasBerth(other: Unit, ship: Unit, pose: Pose): boolean {
  return hullsOverlap(pose, other) && isAfloat(other) && other.id !== ship.id;
}

/** What stops `ship`, still where she began her move, from running straight between two points of it. */
export function obstacleOnRun(waters: Waters, coast: Coast, ship: Unit, from: Point, to: Point): Obstacle | undefined {
  if (!isOnTable(waters, to)) return { what: 'edge' };
  const shore = landNear(coast.for(ship), from.x, from.y, to.x, to.y);
  if (shore) return { what: 'land', shore };
  const other = waters.units.find((one) => barsRun(one, ship, from, to));
  return other && { what: 'ship', ship: other };
}

/** What stops `ship` from ending her move at `pose`. */
export function obstacleAtRest(waters: Waters, coast: Coast, ship: Unit, pose: Pose): Obstacle | undefined {
  const other = waters.units.find((one) => hasBerth(one, ship, pose));
  const shore = landUnder(coast.for(ship), pose);
  return shore ? { what: 'land', shore } : other && { what: 'ship', ship: other };
}
