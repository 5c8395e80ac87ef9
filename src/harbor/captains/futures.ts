// The admiral's playouts: the battle as his side sees it, played on under the real rules with dice of his own.

import type { Dice } from '@/kernel/dice/dice';
import { branchOf, generatorFor, SeededDice, type GeneratorState } from '@/kernel/dice/seeded';
import { scoreOf } from '../combat/score';
import type { Battle } from '../model/battle';
import { d3, rollD10 } from '../model/d10';
import { rollForDummy } from '../model/optional-minefields';
import type { Order } from '../model/orders';
import { setBatteries } from '../model/ruleset';
import { enemyOf } from '../model/units';
import type { Side } from '../model/values';
import { applyOrder } from '../sequence/game';
import { viewOf } from '../sequence/view';
import { appraise } from './appraisal';
import { freshMemory } from './memory';
import { plot, type CaptainContext } from './context';
import { moveFleet } from './fleet';
import type { Plan } from './plans';
import { OrderWriter } from './signals';
import { simulate, type Command } from './simulate';

/** `simulate` counts only steering. Each card is one more unit of work for each unit, and a future's set-up this many. */
const SET_UP = 3;

/** One future's luck. Each unit has fresh dice on each card, so that rival plans meet much the same luck throughout. */
function luckOf(luck: GeneratorState, places: ReadonlyMap<string, number>): Dice {
  const cards = new SeededDice(luck);
  let [drawn, streams] = [0, [] as SeededDice[]];
  return {
    draw(label, pile) {
      [drawn, streams] = [drawn + 1, []];
      return cards.draw(label, pile);
    },
    roll(label, sides, count, about) {
      const stream = 2 * (places.get(about) ?? places.size) + Number(label === 'hit');
      const dice = (streams[stream] ??= new SeededDice(branchOf(luck, drawn * 2 * (places.size + 1) + stream)));
      return dice.roll(label, sides, count);
    },
  };
}

/** The side's lead, and in a game that is not over, part of what is left to be won. */
function leadOf(battle: Battle, side: Side): number {
  let lead = scoreOf(battle, side) - scoreOf(battle, enemyOf(side));
  if (battle.phase === 'over') return lead;
  const { own, enemy } = appraise(battle, side);
  for (const rating of own) lead += rating.menace / 2;
  for (const rating of enemy) lead -= rating.menace / 2;
  return lead;
}

export class Futures {
  /** The work done so far, which is the same on any machine. */
  work = 0;
  played = 0;
  private readonly luck: GeneratorState;
  private readonly places: Map<string, number>;
  private readonly openings = new Map<Plan, Order[]>();

  constructor(
    private readonly context: CaptainContext,
    seed: string,
    /** How many cards ahead each future goes. */
    public cards: number,
  ) {
    this.luck = generatorFor(seed, `look-ahead ${context.battle.bound}`);
    this.places = new Map(context.battle.units.map(({ id }, place) => [id, place]));
  }

  /** Plays a first future, and looks no further ahead from now on than that gets for this much work. */
  keepWithin(work: number, plan: Plan, against: Plan): void {
    const { playOn } = this.begin(plan, against, -1);
    let cards = 0;
    for (const most = this.work + work; cards < this.cards && this.work < most; cards++) playOn(1);
    this.cards = cards;
  }

  /** His lead at the end of the future with this number. */
  lead(plan: Plan, against: Plan, future: number): number {
    const { battle, playOn } = this.begin(plan, against, future);
    playOn(this.cards);
    return leadOf(battle, this.context.side);
  }

  /** The orders that he would give now, as far as the first ram. After these his ships are left to their captains. */
  private openingOf(plan: Plan): Order[] {
    const known = this.openings.get(plan);
    if (known) return known;
    const orders: Order[] = [];
    const battle = viewOf(this.context.battle, this.context.side);
    const signals = new OrderWriter((order, why) => {
      orders.push(order);
      plot(battle, order, why);
    });
    const context = { ...this.context, battle, signals, work: 0, memory: freshMemory() };
    moveFleet(context, plan);
    // He weighs each place that he probes, which takes as long again.
    this.work += 2 * context.work;
    this.openings.set(plan, orders);
    return orders;
  }

  private begin(plan: Plan, against: Plan, future: number): { battle: Battle; playOn: (cards: number) => void } {
    const { side, navigator } = this.context;
    const battle = viewOf(this.context.battle, side);
    const dice = luckOf(branchOf(this.luck, future), this.places);
    for (const unit of battle.units) if (unit.masked) setBatteries(unit, d3(rollD10(dice, 'batteries', unit.id)));
    for (const field of battle.minefields ?? []) if (field.dummy === undefined) rollForDummy(field, dice);
    battle.deploying = undefined;
    for (const order of this.openingOf(plan)) applyOrder(battle, order, { coast: navigator.coast, dice, vetted: true });
    const [own, enemy]: [Command, Command] = [
      { level: 'captain', plan },
      { level: 'captain', plan: against },
    ];
    const { length } = battle.units;
    this.played++;
    this.work += SET_UP * length;
    const playOn = (cards: number): void => {
      this.work += simulate(battle, navigator, side === 0 ? [own, enemy] : [enemy, own], dice, cards);
      this.work += length * cards;
    };
    return { battle, playOn };
  }
}
