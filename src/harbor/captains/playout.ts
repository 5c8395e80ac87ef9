import { drawCard } from '../combat/deck';
import { fireVolley, type Volley } from '../combat/gunnery';
import type { Shot } from '../combat/shot';
import type { Leg } from '../geometry/path';
import type { Battle, Unit } from '../model/battle';
import type { Column } from '../model/columns';
import type { RuleContext } from '../model/context';
import type { GunSet } from '../model/gun-set';
import type { OrderTo } from '../model/orders';
import { harmTo } from '../model/sheet';
import { enemyOf } from '../model/units';
import { deploy } from '../movement/deploy';
import { makeMove } from '../movement/move';
import { endFirePhase } from '../sequence/bound';
import { Captains, type Contest } from './captains';
import type { RamRun } from './ram-run';
import type { Signals } from './signals';

/** Hears of the harm that each volley, ram and mine does. A mine's is done by nobody. */
export interface Blame {
  note(victim: Unit, by: Unit | undefined, harm: number): void;
}

/** Takes the captains' decisions straight to the rules that carry them out. */
class Playout implements Signals {
  private volleys: Volley[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly rules: RuleContext,
    private readonly blame: Blame | undefined,
  ) {}

  deploy(order: OrderTo<'deploy'>): void {
    deploy(this.battle, order, this.rules);
  }

  move(ship: Unit, path: Leg[]): void {
    if (this.battle.minefields === undefined) return makeMove(this.battle, ship, path, this.rules);
    const before = harmTo(ship);
    makeMove(this.battle, ship, path, this.rules);
    this.account(ship, undefined, before);
  }

  ram(ship: Unit, { target, cut }: RamRun, boxes: Column[] | undefined): void {
    const own = harmTo(ship);
    const other = harmTo(target);
    makeMove(this.battle, ship, cut, this.rules, target, boxes);
    this.account(target, ship, other);
    this.account(ship, target, own);
  }

  /** A unit names all its targets before the next one does. Its guns on one target are one volley. */
  aim(shot: Shot, guns: GunSet): void {
    const { firer, target } = shot;
    const { volleys } = this;
    for (let place = volleys.length - 1; place >= 0; place--) {
      const volley = volleys[place] as Volley;
      if (volley.firer !== firer) break;
      if (volley.target !== target) continue;
      volley.guns |= guns;
      return;
    }
    // A one-shot modifier goes to whichever volley is first.
    volleys.push({ firer, target, guns, released: 0, shot: this.battle.modifier === 0 ? shot : undefined });
  }

  /** Fires all that has been aimed. */
  fire(): void {
    const { volleys } = this;
    for (let place = 0; place < volleys.length; place++) {
      const volley = volleys[place] as Volley;
      const before = harmTo(volley.target);
      fireVolley(this.battle, volley, undefined, this.rules);
      this.account(volley.target, volley.firer, before);
    }
    if (volleys.length > 0) this.volleys = [];
  }

  private account(victim: Unit, by: Unit | undefined, before: number): void {
    const harm = this.blame === undefined ? 0 : harmTo(victim) - before;
    if (harm > 0) this.blame?.note(victim, by, harm);
  }
}

const CARD = { do: 'card' } as const;
const NEXT = { do: 'next' } as const;

/**
 * Plays on from a move phase for so many cards, and returns the work done. It is the very game that the captains' orders
 * would give, but none is written, looked up or checked.
 */
export function playWithoutOrders(contest: Contest, cards: number, blame?: Blame): number {
  const { battle, navigator, dice } = contest;
  const rules = { coast: navigator.coast, dice, log: undefined };
  const playout = new Playout(battle, rules, blame);
  const captains = new Captains(contest, playout);
  for (let card = 0; card < cards && battle.phase === 'move'; card++) {
    if (battle.deploying === true) captains.command(enemyOf(battle.mover));
    captains.command(battle.mover);
    if (battle.deploying === true) battle.deploying = undefined;
    drawCard(battle, CARD, rules);
    captains.aim();
    playout.fire();
    endFirePhase(battle, NEXT, rules);
  }
  return captains.work;
}
