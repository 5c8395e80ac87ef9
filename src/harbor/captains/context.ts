import { endOf } from '../geometry/path';
import type { Battle } from '../model/battle';
import type { Order } from '../model/orders';
import { unitOf } from '../model/units';
import type { Side } from '../model/values';
import type { Memory } from './memory';
import type { Navigator } from './navigator';
import type { Level } from './levels';
import type { Why } from './reasons';
import type { Signals } from './signals';

/** What a side's commander has to hand while giving orders. */
export interface CaptainContext {
  battle: Battle;
  side: Side;
  navigator: Navigator;
  level: Level;
  /** The units under command, if not all the side's. */
  only: readonly string[] | undefined;
  /** A running count of the work done in moving ships, which is the same on any machine. */
  work: number;
  memory: Memory;
  signals: Signals;
}

/** Shows an order's move on the commander's own copy of the battle, without its dice. */
export function plot(battle: Battle, order: Order, why: Why): void {
  if (order.do === 'deploy')
    Object.assign(unitOf(battle, order.unit), { x: order.at[0], y: order.at[1], heading: order.heading });
  if (order.do !== 'move') return;
  const ship = unitOf(battle, order.unit);
  if (why === 'leave') ship.status = 'left';
  Object.assign(ship, endOf(ship, order.path), { moved: true });
}
