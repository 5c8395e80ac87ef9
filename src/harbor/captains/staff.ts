import type { Leg } from '../geometry/path';
import type { Point } from '../geometry/points';
import type { Shoal } from '../model/optional-shoals';
import type { Order } from '../model/orders';
import type { Side } from '../model/values';
import { moverFault } from '../movement/move';
import { plansBySide, type WrittenPlan } from '../scenario/plans';
import type { Land, Scenario } from '../scenario/schema';
import { viewOf, type View } from '../sequence/view';
import { aimGuns } from './aims';
import { freshMemory } from './memory';
import { plot, type CaptainContext } from './context';
import { Navigator } from './navigator';
import { Course } from './course';
import { deployFleet } from './deployment';
import { moveFleet } from './fleet';
import { Helm } from './helm';
import type { Level } from './levels';
import { bestPlan } from './look-ahead';
import { minesKnownTo, pilotAmongMines } from './mines';
import { pickPlan, plansFor, type Forces, type Plan } from './plans';
import { reasonFor } from './reasons';
import { OrderWriter } from './signals';
import { ARRIVED, planFrom } from './written-plans';

export interface Advice {
  order: Order;
  /** One short line for a player, which gives away no secret. */
  reason: string;
  /** The id of the unit that the reason names. */
  about?: string | undefined;
}

export interface Brief {
  level: Level;
  seed: string;
  /** Only these; by default all the side's. */
  units?: readonly string[] | undefined;
  /** The id of a plan to follow. One that is not open to the side is ignored. */
  plan?: string | undefined;
  /** Leaves the ships where they were deployed, as when a player has placed them. */
  deployed?: boolean | undefined;
}

/** The computer's officers for one table. They remember nothing of a battle between calls. */
export class Staff {
  readonly chart: Navigator;

  /** `written` has each side's own plans. */
  constructor(
    table: { width: number; height: number },
    land: readonly Land[],
    shoals: readonly Shoal[] = [],
    private readonly written: readonly (readonly WrittenPlan[])[] = [],
  ) {
    this.chart = new Navigator(table, land, shoals);
  }

  static for(scenario: Pick<Scenario, 'table' | 'land' | 'shoals'> & Partial<Scenario>): Staff {
    return new Staff(scenario.table, scenario.land ?? [], scenario.shoals, plansBySide(scenario));
  }

  /** The built-in plans, and then the scenario's own. */
  plans(view: Forces, side: Side, written = this.written[side] ?? []): Plan[] {
    const builtIn = plansFor(view, side, this.chart);
    return [...builtIn, ...written.map((plan) => planFrom(plan, builtIn))];
  }

  /** The next orders for the view's side, each legal after those before it. Apply them and ask again, until there are none. */
  advise(view: View, brief: Brief): Advice[] {
    const side = view.viewer;
    if (typeof side !== 'number') return [];
    const battle = viewOf(view, side);
    const advice: Advice[] = [];
    const signals = new OrderWriter((order, why, about) => {
      advice.push({ order, reason: reasonFor(why, about), about: about?.id });
      plot(battle, order, why);
    });
    const context: CaptainContext = {
      battle,
      side,
      navigator: this.chart,
      level: brief.level,
      only: brief.units,
      work: 0,
      memory: freshMemory(),
      signals,
    };
    if (view.deploying && !brief.deployed && deployFleet(context, brief.seed)) return advice;
    if (view.phase === 'fire') aimGuns(context);
    if (view.phase === 'move' && view.mover === side) {
      // A plan for the whole fleet is not for one who has only some ships, unless he is given it.
      const plans = brief.units && !brief.plan ? this.plans(view, side, []) : this.plans(view, side);
      const free = brief.level === 'admiral' && !plans.some((plan) => plan.id === brief.plan);
      moveFleet(context, free ? bestPlan(context, plans, brief.seed) : pickPlan(plans, side, brief.seed, brief.plan));
    }
    return advice;
  }

  /** This bound's move toward a point that may be several bounds away; undefined if she has arrived or cannot move. */
  steer(view: View, unit: string, to: Point): Leg[] | undefined {
    const ship = view.units.find((one) => one.id === unit);
    if (!ship || view.phase !== 'move' || moverFault(view, ship)) return undefined;
    const navigator = this.chart.for(ship.deep, minesKnownTo(view, ship.side)).round(view, ship.side);
    const helm = new Helm(view, navigator, ship);
    const course = new Course(navigator, helm.start, { kind: 'warship', x: to.x, y: to.y }, ARRIVED, false);
    const path = pilotAmongMines(helm, course);
    return path.length > 0 ? path : undefined;
  }
}
