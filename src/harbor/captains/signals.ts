import type { Shot } from '../combat/shot';
import type { Leg } from '../geometry/path';
import type { Unit } from '../model/battle';
import type { Column } from '../model/columns';
import { gunCount, gunNumbers, type GunSet } from '../model/gun-set';
import type { Order, OrderTo } from '../model/orders';
import type { RamRun } from './ram-run';
import type { Why } from './reasons';

/** Where a captain's decisions go. A move that is not a ram must show in the battle at once, for the next ship keeps clear of it. */
export interface Signals {
  deploy(order: OrderTo<'deploy'>): void;
  move(ship: Unit, path: Leg[], why: Why, about: Unit | undefined): void;
  /** `boxes` are those that she gives up, where the rules let her choose. */
  ram(ship: Unit, run: RamRun, boxes: Column[] | undefined): void;
  /** With `areFirst` the guns are the first that have no target, and so need not be named. */
  aim(shot: Shot, guns: GunSet, areFirst: boolean, why: Why): void;
}

export type Give = (order: Order, why: Why, about?: Unit) => void;

/** Writes each decision as the order that a player would give. */
export class OrderWriter implements Signals {
  constructor(private readonly give: Give) {}

  deploy(order: OrderTo<'deploy'>): void {
    this.give(order, 'deploy');
  }

  move(ship: Unit, path: Leg[], why: Why, about: Unit | undefined): void {
    this.give({ do: 'move', unit: ship.id, path }, why, about);
  }

  ram(ship: Unit, { target, path }: RamRun, boxes: Column[] | undefined): void {
    this.give({ do: 'move', unit: ship.id, path, ram: target.id, ...(boxes && { boxes }) }, 'ram', target);
  }

  aim({ firer, target }: Shot, set: GunSet, areFirst: boolean, why: Why): void {
    const guns = areFirst ? gunCount(set) : gunNumbers(set);
    this.give({ do: 'aim', unit: firer.id, target: target.id, guns }, why, target);
  }
}
