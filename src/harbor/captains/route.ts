import { landBetween } from '../combat/shot';
import type { Coast } from '../geometry/coast';
import { distance } from '../geometry/points';
import type { Unit } from '../model/battle';
import type { WaterGrid } from '../scenario/water-grid';

/** A place to make for. Its kind says whether land beside it blocks the view of it. */
export type Goal = Pick<Unit, 'kind' | 'x' | 'y'>;

/** An inch nearer the goal is worth this many inches of steaming. */
const NEARNESS = 3;
/** Ending out of sight of the goal is the last resort. */
const BLIND = 5000;
/** Routes keep this far from land where they can, so that a ship has room to turn. */
const OFFING = 4;
/** How many nodes along the route a helmsman looks for a mark to steer by. */
const LOOK_AHEAD = 24;
/** What an inch of water costs where an enemy closes it. With no way round at that price, she goes up to him. */
const PLUGGED = 40;

/** What it costs to cross each node, where enemy ships may have `closed` some. */
export function stepCosts({ cell, room, risk }: WaterGrid, closed: Iterable<number> = []): Float64Array {
  const steps = new Float64Array(room.length);
  const costOf = (node: number, danger: number): number =>
    cell * (1 + Math.max(0, OFFING - (room[node] as number)) * 0.3 + danger);
  for (let node = 0; node < room.length; node++) steps[node] = costOf(node, risk?.[node] ?? 0);
  for (const node of closed) steps[node] = costOf(node, PLUGGED);
  return steps;
}

/** The way to one goal from every wet node: to the nearest water in sight of it, or failing that the nearest water. */
export class Route {
  private readonly costs: Float32Array;
  /** Each node's mark, found when first asked for; 0 until then. */
  private readonly marks: Uint16Array;

  constructor(
    private readonly grid: WaterGrid,
    coast: Coast,
    goal: Goal,
    sight: number,
    private readonly steps: Float64Array,
  ) {
    const { room } = grid;
    this.marks = new Uint16Array(room.length);
    this.costs = new Float32Array(room.length).fill(Infinity);
    const ship: Goal = { kind: 'warship', x: 0, y: 0 };
    for (let node = 0; node < room.length; node++) {
      if (!room[node]) continue;
      ship.x = grid.xOf(node);
      ship.y = grid.yOf(node);
      const range = distance(ship.x, ship.y, goal.x, goal.y);
      this.costs[node] = NEARNESS * range + (range <= sight && !landBetween(coast, ship, goal) ? 0 : BLIND);
    }
    for (let changed = true; changed;) changed = this.sweep(1) + this.sweep(-1) > 0;
  }

  /** Roughly the inches still to steam, but never 0: only differences mean anything. */
  costAt(x: number, y: number): number {
    return this.costOf(this.grid.nodeAt(x, y));
  }

  costOf(node: number): number {
    return node < 0 ? Infinity : (this.costs[node] as number);
  }

  /** The furthest node of the route that can be steered for directly from a wet node; at its end, that node itself. */
  markAfter(node: number): number {
    return (this.marks[node] ||= this.findMark(node));
  }

  /** Relaxes each node from the four neighbours already passed, and counts the changes. */
  private sweep(way: 1 | -1): number {
    const { costs } = this;
    const { room, columns } = this.grid;
    const back = way * columns;
    let changes = 0;
    for (let node = way > 0 ? 0 : room.length - 1; node >= 0 && node < room.length; node += way) {
      if (!room[node]) continue;
      const step = this.steps[node] as number;
      const square = Math.min(costs[node - way] as number, costs[node - back] as number) + step;
      const slant = Math.min(costs[node - back - 1] as number, costs[node - back + 1] as number) + step * Math.SQRT2;
      const cost = Math.min(square, slant);
      if (cost > (costs[node] as number) - 0.01) continue;
      costs[node] = cost;
      changes++;
    }
    return changes;
  }

  private downhill(node: number): number {
    const { columns } = this.grid;
    const step = this.steps[node] as number;
    let best = node;
    let least = (this.costs[node] as number) + 0.05;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const next = node + down * columns + across;
        const cost = (this.costs[next] as number) + (down && across ? step * Math.SQRT2 : step);
        if (cost >= least) continue;
        best = next;
        least = cost;
      }
    }
    return best;
  }

  private findMark(start: number): number {
    const { grid } = this;
    const { x, y } = grid.pointOf(start);
    let margin = Math.min(OFFING - 1, grid.room[start] as number);
    let mark = this.downhill(start);
    for (let node = mark, steps = 1; steps < LOOK_AHEAD; steps++) {
      const next = this.downhill(node);
      if (next === node) break;
      node = next;
      margin = Math.min(margin, grid.room[node] as number);
      if (grid.fairway(x, y, grid.xOf(node), grid.yOf(node), Math.max(1, margin - 0.5)) < Infinity) break;
      mark = node;
    }
    return mark;
  }
}
