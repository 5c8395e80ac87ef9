import { Refusal } from '@/kernel/game';
import { takeHits } from '../combat/damage';
import { areBowToBow, ram, ramFault } from '../combat/ramming';
import type { Coast } from '../geometry/coast';
import { CLEARANCE, HAIR } from '../geometry/hulls';
import { afterLeg, cutAtContact, endOf, finalRun, posesAlong, type Leg } from '../geometry/path';
import { poseOf, type Pose } from '../geometry/points';
import { toHundredths } from '../geometry/range';
import type { Battle, Unit } from '../model/battle';
import type { Column } from '../model/columns';
import { refuseIf, type RuleContext } from '../model/context';
import { cutAtExit, exitNamed, leave } from '../model/optional-exits';
import { MOVE_LIMITS } from '../model/optional-rules';
import { checkMines } from '../model/optional-minefields';
import type { OrderTo } from '../model/orders';
import { speedOf } from '../model/sheet';
import { absenceOf, called, isShip, unitOf } from '../model/units';
import { obstacleAtRest, obstacleOnRun, type Obstacle } from './clearance';
import { helmFault } from './steering';

/** Why this unit may not move now, along any path. An umpire can waive all but the phase. */
export function moverFault(battle: Battle, ship: Unit, forced = false): string | undefined {
  if (!isShip(ship)) return `${called(ship)} is a ${ship.kind}, and cannot move.`;
  if (ship.side !== battle.mover)
    return `${called(ship)} cannot move now: this is the move of ${battle.sides[battle.mover].name}.`;
  if (forced) return undefined;
  if (ship.status !== 'active') return absenceOf(ship);
  if (ship.berthed) return `${called(ship)} cannot move: her crew is ashore.`;
  for (const limit of MOVE_LIMITS) {
    const fault = limit(ship);
    if (fault) return fault;
  }
  return ship.moved ? `${called(ship)} has already moved in this phase.` : undefined;
}

function named(obstacle: Obstacle): string {
  if (obstacle.what === 'edge') return 'the edge of the table';
  return obstacle.what === 'land' ? `land (${obstacle.shore.name})` : called(obstacle.ship);
}

export function berthFault(battle: Battle, coast: Coast, ship: Unit, pose: Pose): string | undefined {
  const obstacle = obstacleAtRest(battle, coast, ship, pose);
  return obstacle && `${called(ship)} would end with her hull on ${named(obstacle)}.`;
}

export function pathFault(battle: Battle, coast: Coast, ship: Unit, path: readonly Leg[]): string | undefined {
  const fault = helmFault(ship, speedOf(ship, battle.rules), path);
  if (fault) return fault;
  const leaving = cutAtExit(battle, ship, path);
  let pose = poseOf(ship);
  for (const leg of leaving?.path ?? path) {
    const next = afterLeg(pose, leg);
    const obstacle = leg.ahead || leg.astern ? obstacleOnRun(battle, coast, ship, pose, next) : undefined;
    if (obstacle?.what === 'edge') return `${called(ship)} would leave the table.`;
    if (obstacle) return `${called(ship)} would pass within ${CLEARANCE} in of ${named(obstacle)}.`;
    pose = next;
  }
  return path.length === 0 || leaving ? undefined : berthFault(battle, coast, ship, pose);
}

/** Why a path that has been cut at contact is no ram. */
export function rammingPathFault(battle: Battle, coast: Coast, ship: Unit, cut: readonly Leg[]): string | undefined {
  const run = finalRun(cut);
  if (cutAtExit(battle, ship, cut)) return `${called(ship)} would leave the table.`;
  if (run >= ship.turn - HAIR) return pathFault(battle, coast, ship, cut);
  return `${called(ship)} needs a straight run of ${ship.turn} in to ram, and would strike after ${toHundredths(run)}.`;
}

function rammingPath(
  battle: Battle,
  context: RuleContext,
  ship: Unit,
  target: Unit,
  order: OrderTo<'move'>,
): readonly Leg[] {
  refuseIf(ramFault(ship, target, battle.rules, order.override));
  const cut = cutAtContact(ship, order.path, target);
  if (order.override || context.vetted) return cut ?? order.path;
  if (!cut) throw new Refusal(`The bow of ${called(ship)} does not touch ${called(target)} along this path.`);
  refuseIf(rammingPathFault(battle, context.coast, ship, cut));
  return cut;
}

export function move(battle: Battle, order: OrderTo<'move'>, context: RuleContext): void {
  const ship = unitOf(battle, order.unit);
  const target = order.ram === undefined ? undefined : unitOf(battle, order.ram);
  refuseIf(moverFault(battle, ship, order.override));
  if (!target && !order.override && !context.vetted) refuseIf(pathFault(battle, context.coast, ship, order.path));
  const path = target ? rammingPath(battle, context, ship, target, order) : order.path;
  makeMove(battle, ship, path, context, target, order.boxes);
}

/** What follows from a move that is allowed. A ram's path has been cut where she strikes her `target`. */
export function makeMove(
  battle: Battle,
  ship: Unit,
  allowed: readonly Leg[],
  context: RuleContext,
  target?: Unit,
  boxes?: readonly Column[],
): void {
  const leaving = target === undefined ? cutAtExit(battle, ship, allowed) : undefined;
  const path = leaving?.path ?? allowed;
  const track = battle.minefields === undefined ? undefined : posesAlong(ship, path);

  context.log?.({ is: 'move', unit: ship.id, from: poseOf(ship), path: [...path] });
  const end = endOf(ship, path);
  ship.x = end.x;
  ship.y = end.y;
  ship.heading = end.heading;
  ship.moved = true;
  if (target) ram(battle, ship, target, areBowToBow(ship.heading, target.heading), boxes, context);
  if (track) checkMines(battle, ship, track, context, takeHits);
  if (leaving && ship.status === 'active') leave(ship, leaving.exit, context);
}

/** A ram that the umpire has judged on the table: positions are neither checked nor changed. */
export function declareRam(battle: Battle, order: OrderTo<'ram'>, context: RuleContext): void {
  const [ship, target] = [unitOf(battle, order.unit), unitOf(battle, order.target)];
  refuseIf(moverFault(battle, ship, order.override) ?? ramFault(ship, target, battle.rules, order.override));
  ship.moved = true;
  ram(battle, ship, target, order.headOn === true, order.boxes, context);
}

/** A ship's leaving that the umpire has judged on the table. It may follow the move that took her to the edge. */
export function declareLeave(battle: Battle, order: OrderTo<'leave'>, context: RuleContext): void {
  const ship = unitOf(battle, order.unit);
  refuseIf(absenceOf(ship) ?? moverFault(battle, { ...ship, moved: false }, order.override));
  if (!order.override && speedOf(ship, battle.rules) === 0) throw new Refusal(`${called(ship)} has no speed left.`);
  ship.moved = true;
  leave(ship, exitNamed(battle, ship, order.edge), context);
}
