import { isShip, unitOf, type Battle, type Unit } from '../battle';
import type { Staff } from '../captains/staff';
import { speedOf } from '../combat/sheet';
import type { Coast } from '../movement/coast';
import { advanced, distance, turnBetween, type Point, type Pose } from '../movement/geometry';
import { moverFault, pathFault } from '../movement/move';
import { endOf, MOST_TURN } from '../movement/path';
import { Routes } from '../movement/routes';
import type { Leg } from '../orders';
import type { Match } from '../sequence/save';
import { viewOf, type View } from '../sequence/view';
import type { StandingOrder, StandingOrders } from './standing-order';
import { tracksOf, wakeOf } from './tracks';

/** From one ship's centre to the next in a line ahead. */
const INTERVAL = 5.5;
/** A ship this near the end of her course has arrived. */
const ARRIVED = 3;

const gap = (a: Point, b: Point): number => distance(a.x, a.y, b.x, b.y);

export function canMove(battle: Battle, unit: Unit): boolean {
  return battle.phase === 'move' && isShip(unit) && !moverFault(battle, unit) && speedOf(unit, battle.rules) > 0;
}

export function hasArrived(ship: Point, goal: Point): boolean {
  return gap(ship, goal) <= ARRIVED;
}

/** This bound's part of the way to a point, and whether the point will take more bounds than this. */
export function plotToward(view: View, staff: Staff, routes: Routes, goal: Point): { path: Leg[]; onward: boolean } {
  const { ship, speed } = routes;
  const path = gap(ship, goal) > speed + ARRIVED ? undefined : routes.toward(goal);
  if (path && hasArrived(endOf(ship, path), goal)) return { path, onward: false };
  const way = staff.steer({ ...view, viewer: ship.side }, ship.id, goal);
  return way ? { path: way, onward: true } : { path: path ?? routes.toward(goal), onward: false };
}

function followWake(view: View, coast: Coast, staff: Staff, ship: Unit, track: readonly Pose[]): Leg[] {
  const routes = new Routes(view, coast, ship);
  const wake = wakeOf([advanced(track[0] as Pose, -2 * INTERVAL), ...track]).slice(INTERVAL * 2);
  // She joins the wake as far along it as she can, so that she rounds what her leader rounded.
  const station = wake.find((at) => routes.reaches(at));
  if (!station) {
    const [nearest] = wake;
    const astern =
      !nearest || (gap(ship, nearest) < routes.speed && Math.abs(turnBetween(ship.heading, nearest.heading)) < 90);
    return astern ? [] : (staff.steer(view, ship.id, nearest) ?? []);
  }
  const path = routes.toward(station);
  const turn = Math.max(
    -MOST_TURN,
    Math.min(MOST_TURN, Math.round(turnBetween(endOf(ship, path).heading, station.heading))),
  );
  return turn !== 0 && !pathFault(view, coast, ship, [...path, { turn }]) ? [...path, { turn }] : path;
}

/** Each of the side's other ships follows the one before, the nearest first. */
export function lineAhead(battle: Battle, leader: Unit): StandingOrders {
  const orders: StandingOrders = {};
  const left = battle.units.filter(
    (unit) => unit.side === leader.side && unit.id !== leader.id && speedOf(unit, battle.rules) > 0,
  );
  for (let ahead = leader; left.length > 0;) {
    const next = left.sort((a, b) => gap(b, ahead) - gap(a, ahead)).pop() as Unit;
    orders[next.id] = { is: 'follow', leader: ahead.id };
    ahead = next;
  }
  return orders;
}

/** The order that a ship now acts on. When her leader is sunk or stopped, she takes over the leader's own. */
export function orderInForce(battle: Battle, orders: StandingOrders, ship: Unit): StandingOrder | undefined {
  let order = orders[ship.id];
  for (let link = 0; order?.is === 'follow'; link++) {
    const { leader: id } = order;
    const leader = battle.units.find((unit) => unit.id === id);
    if (!leader || leader.id === ship.id || link > battle.units.length) return undefined;
    if (speedOf(leader, battle.rules) > 0) break;
    order = orders[id];
  }
  return order?.is === 'course' && hasArrived(ship, order) ? undefined : order;
}

/** Moves every ship of the moving side that has a standing order and has not been moved by hand. */
export function carryOutStandingOrders(
  { game, journal }: Match,
  staff: Staff,
  orders: StandingOrders,
  seed: string,
): void {
  const look = (): View => viewOf(journal.state, journal.state.mover);
  const waiting = (): [Unit, StandingOrder][] =>
    journal.state.units.flatMap((ship): [Unit, StandingOrder][] => {
      const order = canMove(journal.state, ship) ? orderInForce(journal.state, orders, ship) : undefined;
      return order ? [[ship, order]] : [];
    });
  const sail = (ship: Unit, path: Leg[]): void =>
    void (path.length > 0 && journal.play({ do: 'move', unit: ship.id, path }));

  for (const [ship, order] of waiting()) {
    if (order.is === 'course')
      sail(ship, plotToward(look(), staff, new Routes(journal.state, game.coast, ship), order).path);
  }
  for (let moved = true; moved;) {
    const units = waiting().flatMap(([ship, order]) => (order.is === 'captain' ? [ship.id] : []));
    const advice = units.length > 0 ? staff.advise(look(), { level: 'captain', seed, units }) : [];
    moved = advice.filter(({ order, reason }) => journal.play({ ...order, reason }).kind === 'done').length > 0;
  }
  const leaders = new Map(
    waiting().flatMap(([ship, order]) => (order.is === 'follow' ? [[ship.id, order.leader] as const] : [])),
  );
  while (leaders.size > 0) {
    // A leader moves before her follower. Where ships follow one another in a ring, any may go first.
    const [id, leader] = [...leaders].find(([, ahead]) => !leaders.has(ahead)) ?? ([...leaders][0] as [string, string]);
    leaders.delete(id);
    const [ship, track] = [
      unitOf(journal.state, id),
      tracksOf(journal.entries).get(leader) ?? [unitOf(journal.state, leader)],
    ];
    sail(ship, followWake(look(), game.coast, staff, ship, track));
  }
}
