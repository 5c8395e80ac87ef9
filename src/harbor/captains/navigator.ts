import { clamp } from '@/kernel/clamp';
import { Coast } from '../geometry/coast';
import { pointToSegment, type Outline, type Point } from '../geometry/points';
import type { Battle } from '../model/battle';
import type { Edge } from '../model/optional-exits';
import type { Minefield } from '../model/optional-minefields';
import type { Shoal } from '../model/optional-shoals';
import { isShip } from '../model/units';
import type { Side } from '../model/values';
import type { Land } from '../scenario/schema';
import { Plugs } from './plugs';
import { Precedents } from './precedents';
import { Route, stepCosts, type Goal } from './route';
import { WaterGrid } from '../scenario/water-grid';

/** Routes are forgotten once they hold this many nodes in all: about 36 MB. */
const MOST_KEPT = 6_000_000;
/** Ships this many cells apart share a route. */
const SHARED_WITHIN = 6;
/** A route to something ashore ends where it can be seen from this near: half the reach of Simon's lightest gun. */
const SHELLING_RANGE = 25;
const HAVENS_ACROSS = 4;
/** A long stretch of open edge has a gate about every this many nodes. */
const GATE_SPAN = 16;
const MOST_VARIANTS = 16;

interface Gate {
  goal: Goal;
  route: Route;
}

/** What makes one ship's water differ from another's. */
interface Dangers {
  deep: boolean;
  mined: readonly Minefield[];
  /** The nodes that enemy ships close, and the chart that she would have without them. */
  plugged?: { closed: ReadonlySet<number>; open: Navigator };
}

function isSameOutline(one: Outline, other: Outline): boolean {
  const isSame = ([x, y]: Outline[number], i: number): boolean => x === other[i]?.[0] && y === other[i][1];
  return one === other || (one.length === other.length && one.every(isSame));
}

function areSameFields(some: readonly Minefield[], others: readonly Minefield[]): boolean {
  const isSame = ({ number, outline }: Minefield, i: number): boolean =>
    number === others[i]?.number && isSameOutline(outline, others[i].outline);
  return some.length === others.length && some.every(isSame);
}

/** What the captains know of the water. All that it keeps follows from the table, the land and its dangers alone. */
export class Navigator {
  readonly coast: Coast;
  /** What a ship that uses this chart must keep off. */
  readonly banks: Coast;
  readonly grid: WaterGrid;
  /** Tells this chart from the others of its table. */
  readonly serial: number;
  /** The middle of the open water at the table's edge: where a raid comes from. */
  readonly sea: Point;
  /** Roomy water in each part of the table, for a cripple to make for. */
  readonly havens: Goal[];
  private readonly routes = new Map<number, Route>();
  private readonly variants: Navigator[] = [];
  private readonly plugs: Plugs;
  private readonly detours = new Map<string, Navigator>();
  private nodesInDetours = 0;
  private steps: Float64Array | undefined = undefined;
  private made = 0;
  private steered: Precedents | undefined = undefined;
  private readonly gates: Partial<Record<Edge, Gate[]>> = {};

  constructor(
    table: Battle['table'],
    private readonly land: readonly Land[],
    private readonly shoals: readonly Shoal[] = [],
    readonly dangers: Dangers = { deep: false, mined: [] },
    private readonly plain?: Navigator,
  ) {
    this.serial = plain ? ++plain.made : 0;
    this.coast = plain?.coast ?? new Coast(land, shoals);
    this.banks = this.coast.for(dangers);
    const banks = dangers.deep ? [...land, ...shoals] : land;
    const open = dangers.plugged?.open;
    this.grid = open?.grid ?? new WaterGrid(table, banks, this.banks, dangers.mined);
    this.sea = open?.sea ?? this.findSea();
    this.havens = open?.havens ?? this.findHavens();
    this.plugs = open?.plugs ?? new Plugs(this.grid);
  }

  /** The moves that have been steered on this chart and its variants. */
  get precedents(): Precedents {
    return (this.steered ??= new Precedents());
  }

  /** The chart for a ship of this draught that knows of these minefields. */
  for(draught: boolean | undefined, mined: readonly Minefield[]): Navigator {
    const deep = draught === true && this.shoals.length > 0;
    if (!deep && mined.length === 0) return this;
    for (const chart of this.variants)
      if (chart.dangers.deep === deep && areSameFields(chart.dangers.mined, mined)) return chart;
    if (this.variants.length >= MOST_VARIANTS) this.variants.length = 0;
    const chart = new Navigator(this.grid.table, this.land, this.shoals, { deep, mined }, this);
    this.variants.push(chart);
    return chart;
  }

  /** This chart, or one whose routes go round the enemy's ships that close a channel. */
  round(battle: Pick<Battle, 'units'>, side: Side): Navigator {
    const places = this.plugs.facing(battle, side);
    if (places.length === 0) return this;
    const known = this.detours.get(places.join());
    if (known) return known;
    if ((this.nodesInDetours += this.grid.room.length) > MOST_KEPT) {
      this.detours.clear();
      this.nodesInDetours = 0;
    }
    const closed = new Set(places.flatMap((place) => this.plugs.closedBy(place)));
    const dangers = { ...this.dangers, plugged: { closed, open: this } };
    const chart = new Navigator(this.grid.table, this.land, this.shoals, dangers, this.plain ?? this);
    this.detours.set(places.join(), chart);
    return chart;
  }

  /** Whether a straight course keeps `margin` from land, and from any ship that closes a channel. */
  isOpen(from: Point, x: number, y: number, margin: number): boolean {
    const { grid } = this;
    const closed = this.dangers.plugged?.closed;
    if (grid.fairway(from.x, from.y, x, y, margin) < Infinity) return false;
    if (!closed) return true;
    return [...closed].every((node) => pointToSegment(grid.xOf(node), grid.yOf(node), from.x, from.y, x, y) >= margin);
  }

  /** The middles of the open water along an edge, to leave by. */
  gatesOn(edge: Edge): Gate[] {
    if (this.dangers.plugged) return this.dangers.plugged.open.gatesOn(edge);
    return (this.gates[edge] ??= this.findGates(edge).map((goal) => ({ goal, route: this.routeTo(goal, false) })));
  }

  /** A goal that is `roving` gets the route to some water near it, which will serve again when it has moved. */
  routeTo(goal: Goal, roving: boolean): Route {
    const { grid } = this;
    const node = roving ? this.sharedNode(goal) : -1;
    if (node >= 0)
      return this.routes.get(-1 - node) ?? this.plot(-1 - node, { kind: 'warship', ...grid.pointOf(node) });
    // The route is plotted to the rounded place, so that it is the same whoever asked first.
    const across = Math.round(clamp(goal.x, 0, grid.table.width) * 4);
    const down = Math.round(clamp(goal.y, 0, grid.table.height) * 4);
    const key = (across * 4096 + down) * 2 + (isShip(goal) ? 0 : 1);
    return this.routes.get(key) ?? this.plot(key, { kind: goal.kind, x: across / 4, y: down / 4 });
  }

  private plot(key: number, goal: Goal): Route {
    const { grid, routes } = this;
    const { plugged } = this.dangers;
    if (routes.size * grid.room.length > MOST_KEPT) routes.clear();
    const sight = isShip(goal) ? 4 * grid.cell : SHELLING_RANGE;
    const route = new Route(grid, this.coast, goal, sight, (this.steps ??= stepCosts(grid, plugged?.closed)));
    if (plugged) plugged.open.nodesInDetours += grid.room.length;
    routes.set(key, route);
    return route;
  }

  private sharedNode({ x, y }: Point): number {
    const { grid } = this;
    for (let span = SHARED_WITHIN * grid.cell; span > grid.cell; span /= 2) {
      const nearX = Math.round(x / span) * span;
      const nearY = Math.round(y / span) * span;
      if (grid.fairway(x, y, nearX, nearY, 1) === Infinity) return grid.nodeAt(nearX, nearY);
    }
    return grid.nodeAt(x, y);
  }

  private findGates(edge: Edge): Goal[] {
    const { grid } = this;
    const { columns, rows, room } = grid;
    const level = edge === 'top' || edge === 'bottom';
    const first = edge === 'bottom' ? (rows - 2) * columns : edge === 'right' ? columns - 2 : level ? columns : 1;
    const [step, count] = level ? [1, columns] : [columns, rows];
    const gates: Goal[] = [];
    for (let place = 0, open = 0; place < count; place++) {
      if (room[first + place * step] && ++open < GATE_SPAN) continue;
      if (open > 1) gates.push({ kind: 'warship', ...grid.pointOf(first + (place - (open >> 1) - 1) * step) });
      open = 0;
    }
    return gates;
  }

  private findSea(): Point {
    const { grid } = this;
    const { columns, rows, room, table } = grid;
    const sum = { x: 0, y: 0, nodes: 0 };
    for (let node = 0; node < room.length; node++) {
      const [column, row] = [node % columns, Math.floor(node / columns)];
      if (!room[node] || (column > 1 && row > 1 && column < columns - 2 && row < rows - 2)) continue;
      sum.x += grid.xOf(node);
      sum.y += grid.yOf(node);
      sum.nodes++;
    }
    return sum.nodes ? { x: sum.x / sum.nodes, y: sum.y / sum.nodes } : { x: table.width / 2, y: table.height / 2 };
  }

  private findHavens(): Goal[] {
    const { grid } = this;
    const { room, table } = grid;
    const best = new Map<number, { node: number; merit: number }>();
    for (let node = 0; node < room.length; node++) {
      if ((room[node] as number) < 2) continue;
      const [across, down] = [grid.xOf(node) / table.width, grid.yOf(node) / table.height];
      const edge = Math.min(Math.min(across, 1 - across) * table.width, Math.min(down, 1 - down) * table.height);
      const part = Math.floor(across * HAVENS_ACROSS * 0.999) + HAVENS_ACROSS * Math.floor(down * 2.999);
      const merit = Math.min(4, room[node] as number, edge) + Math.abs(across - 0.5) + Math.abs(down - 0.5);
      if (merit > (best.get(part)?.merit ?? 0)) best.set(part, { node, merit });
    }
    return [...best.values()].map(({ node }) => ({ kind: 'warship', ...grid.pointOf(node) }));
  }
}
