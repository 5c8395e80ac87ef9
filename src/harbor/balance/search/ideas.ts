// Plans that a player might think of: wait, go there first, attack that, and send these ships apart.

import { clamp } from '@/kernel/clamp';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import type { Plan } from '../../captains/plans';
import { Coast } from '../../geometry/coast';
import { CLEARANCE } from '../../geometry/hulls';
import { advanced, centreOf } from '../../geometry/points';
import type { Unit } from '../../model/battle';
import { isShip } from '../../model/units';
import type { Side } from '../../model/values';
import { compile } from '../../scenario/compile';
import type { PlanOrder } from '../../scenario/plans';
import type { Scenario } from '../../scenario/schema';

/** The orders of some ships that are sent apart, and then the fleet's, one after another. */
export type Idea = PlanOrder[];

const MOST_STAGES = 3;
const TRIES_FOR_WATER = 30;
/** Inches from the middle of the fleet to the mark for a detour of one bound. */
const DETOUR = 20;
const FACES = 2 ** 20;

/** Orders with their bounds in order, none that changes nothing, and the last with no end. */
function tidied(idea: Idea, bounds: number): Idea {
  const act = (order: PlanOrder | undefined): string => JSON.stringify({ ...order, until: undefined });
  const stages: Idea = [];
  let passed = 0;
  for (const { until, ...order } of idea.filter(({ units }) => !units)) {
    if (until !== undefined && until <= passed) continue;
    if (act(stages.at(-1)) === act(order)) stages.pop();
    stages.push(until !== undefined && until < bounds ? { until, ...order } : order);
    passed = until ?? passed;
    if ((until ?? bounds) >= bounds && !order.attack) break;
  }
  return [...idea.filter(({ units }) => units), ...stages];
}

/** One side's stock of ideas. It knows nothing of a battle but its chart and its forces. */
export class Ideas {
  private readonly dice: SeededDice;
  private readonly coast: Coast;
  private readonly units: Unit[];
  private readonly ships: Unit[];
  private readonly bounds: number;

  constructor(
    private readonly scenario: Scenario,
    private readonly side: Side,
    private readonly builtIn: readonly Plan[],
    seed: string,
  ) {
    this.dice = new SeededDice(generatorFor(seed, `ideas ${side}`));
    this.coast = new Coast(scenario.land ?? []);
    this.units = compile(scenario).opening.units;
    this.ships = this.units.filter((unit) => unit.side === side && isShip(unit) && !unit.berthed);
    this.bounds = scenario.clock.bounds;
  }

  get hasShips(): boolean {
    return this.ships.length > 0;
  }

  /** The plainest: never to move, and to wait some part of the battle before each built-in plan. */
  waits(): Idea[] {
    const untils = new Set([0.15, 0.35, 0.55, 0.75].map((part) => Math.ceil(part * this.bounds)));
    const waits = [...untils].flatMap((until) =>
      this.builtIn.map(({ id }) => tidied([{ until, hold: true }, { follow: id } as PlanOrder], this.bounds)),
    );
    return [[{ hold: true }], ...waits];
  }

  /** A short way in each direction first, which changes where and how the fleets meet. */
  detours(): Idea[] {
    return [0, 45, 90, 135, 180, 225, 270, 315].flatMap((heading) =>
      [1, 1, 2, 2, 4].map((until) => {
        const { x, y } = advanced({ ...centreOf(this.ships), heading }, DETOUR * Math.sqrt(until));
        return this.finished([{ until, ...this.going([x, y]) }]);
      }),
    );
  }

  fresh(): Idea {
    const stages = this.pick<() => Idea>([
      () => [{ until: this.bound(), ...this.going() }, this.following()],
      () => [{ until: this.bound(this.bound() + 1), ...this.going() }, this.following()],
      () => [this.going()],
      () => [{ until: this.bound(), ...this.following() }, this.act()],
      () => [this.attacking(), this.following()],
      () => [{ until: this.bound(), hold: true }, this.act()],
      () => [this.detachment(), this.following()],
    ])();
    return this.finished(stages);
  }

  /** The same with one thing changed. */
  varied(idea: Idea): Idea {
    const place = this.dice.face(idea.length) - 1;
    const order = idea[place] as PlanOrder;
    const { units, until, goTo } = order;
    const kept = { ...(units && { units }), ...(until && { until }) };
    const stages = idea.filter((one) => !one.units);
    const apart = idea.filter((one) => one.units);
    const ways: (() => Idea)[] = [
      () => idea.with(place, { ...kept, ...this.act() }),
      () => [this.detachment(), ...stages],
    ];
    const sooner = (): Idea => idea.with(place, { ...order, until: this.near(until ?? 1) });
    const aside = (): Idea => idea.with(place, { ...order, ...this.going(goTo) });
    if (until) ways.push(sooner, sooner, sooner);
    if (goTo) ways.push(aside, aside, aside);
    if (order.follow) ways.push(() => idea.with(place, { ...kept, ...this.following() }));
    if (idea.length > 1) ways.push(() => idea.toSpliced(place, 1));
    if (stages.length < MOST_STAGES) {
      const last = { until: this.bound(), ...stages.at(-1) };
      ways.push(
        () => [...apart, { until: this.bound(stages[0]?.until), ...this.act() }, ...stages],
        () => [...apart, ...stages.slice(0, -1), last, this.act()],
      );
    }
    return this.finished(this.pick(ways)());
  }

  /** It says what the fleet does to the end, and does not leave that to the order of the built-in plans. */
  private finished(idea: Idea): Idea {
    const orders = tidied(idea, this.bounds);
    const last = orders.at(-1);
    const isOpen = !last || last.units || last.until || last.attack;
    return isOpen ? tidied([...orders, this.following()], this.bounds) : orders;
  }

  private act(): PlanOrder {
    return this.pick<() => PlanOrder>([
      () => ({ hold: true }),
      () => this.going(),
      () => this.going(),
      () => this.attacking(),
      () => this.following(),
      () => this.following(),
    ])();
  }

  private following(): PlanOrder {
    return { follow: this.pick(this.builtIn).id } as PlanOrder;
  }

  private attacking(): PlanOrder {
    const enemy = this.units.filter((unit) => unit.side !== this.side);
    return enemy.length > 0 ? { attack: this.pick(enemy).id } : this.following();
  }

  /** To water near `about`; or else anywhere, though as often as not near some unit. */
  private going(about?: readonly [number, number]): PlanOrder {
    const { width, height } = this.scenario.table;
    const unit = this.part() < 0.5 ? this.pick(this.units) : undefined;
    const [x, y] = about ?? (unit ? [unit.x, unit.y] : [width / 2, height / 2]);
    const reach = Math.sqrt(width * height) * (about ? 0.12 : 0.25);
    const [across, down] = about || unit ? [reach, reach] : [width / 2, height / 2];
    const inset = (inches: number, most: number): number => Math.round(clamp(inches, 2, most - 2));
    for (let tries = 0; tries < TRIES_FOR_WATER; tries++) {
      const goTo: [number, number] = [
        inset(x + across * (2 * this.part() - 1), width),
        inset(y + down * (2 * this.part() - 1), height),
      ];
      if (this.coast.isOffshore(...goTo, 2 * CLEARANCE)) return { goTo };
    }
    return { hold: true };
  }

  /** One ship, or she and all that are like her in some way, with something else to do. */
  private detachment(): PlanOrder {
    const ship = this.pick(this.ships);
    const trait = this.pick<(unit: Unit) => unknown>([
      ({ id }) => id,
      ({ ram }) => ram,
      ({ armor }) => armor,
      ({ kind, className, guns }) => `${kind} ${className} ${guns}`,
    ]);
    const alike = this.ships.filter((one) => trait(one) === trait(ship));
    const units = (alike.length < this.ships.length ? alike : [ship]).map(({ id }) => id);
    return { units, ...(this.part() < 0.4 && { until: this.bound() }), ...this.act() };
  }

  private bound(before = this.bounds): number {
    return this.dice.face(Math.max(1, before - 1));
  }

  private near(bound: number): number {
    const step = this.dice.face(Math.ceil(this.bounds / 6));
    return Math.max(1, bound + this.pick([-step, step]));
  }

  private part(): number {
    return (this.dice.face(FACES) - 0.5) / FACES;
  }

  private pick<T>(items: readonly T[]): T {
    return items[this.dice.face(items.length) - 1] as T;
  }
}
