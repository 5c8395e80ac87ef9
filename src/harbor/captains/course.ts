import { landBetween } from '../combat/range';
import { distance, type Point } from '../movement/geometry';
import type { Chart } from './chart';
import type { Goal, Route } from './route';

/** A straight course is taken only with this much water on either hand. */
const WIDE_BERTH = 2.5;
/** Water too narrow for the soundings costs more than any route, so that a ship in it makes for wider. */
const UNCHARTED = 9000;

/** One ship's way to within some range of a goal, and in sight of it. */
export class Course {
  /** Undefined where she can steer straight there. */
  private readonly route: Route | undefined;

  constructor(
    private readonly chart: Chart,
    from: Point,
    readonly goal: Goal,
    readonly within: number,
    roving: boolean,
  ) {
    const range = distance(from.x, from.y, goal.x, goal.y);
    const part = Math.max(0, 1 - within / range) || 0;
    const x = from.x + (goal.x - from.x) * part;
    const y = from.y + (goal.y - from.y) * part;
    const open = part === 0 || chart.soundings.fairway(from.x, from.y, x, y, WIDE_BERTH) === Infinity;
    this.route = open && this.isInSight(x, y) ? undefined : chart.routeTo(goal, roving);
  }

  /** Whether the goal is a spot to be hit, rather than a range to come within. */
  get isSmall(): boolean {
    return this.within < 3;
  }

  /** What to steer for from here, or undefined if she has arrived or can get no nearer. */
  markFrom(x: number, y: number): Point | undefined {
    if (this.hasArrived(x, y)) return undefined;
    return this.route && this.isCharted(x, y) ? this.route.markFrom(x, y) : this.goal;
  }

  /** Inches to run straight for the mark before it is worth looking again. */
  runFor(mark: Point, x: number, y: number): number {
    const toGoal = distance(x, y, this.goal.x, this.goal.y) - this.within;
    return this.route ? Math.min(distance(x, y, mark.x, mark.y) * 0.7, Math.max(2, toGoal)) : toGoal;
  }

  /** Falls by about one for each inch made good, and no further once she has arrived. */
  costAt(x: number, y: number): number {
    const range = distance(x, y, this.goal.x, this.goal.y);
    if (!this.route) return Math.max(0, range - this.within);
    if (this.hasArrived(x, y)) return 0;
    return this.isCharted(x, y) ? this.route.costAt(x, y) : UNCHARTED + range;
  }

  private isCharted(x: number, y: number): boolean {
    return this.chart.soundings.nodeAt(x, y) >= 0;
  }

  private hasArrived(x: number, y: number): boolean {
    return distance(x, y, this.goal.x, this.goal.y) <= this.within && (!this.route || this.isInSight(x, y));
  }

  private isInSight(x: number, y: number): boolean {
    return !landBetween(this.chart.coast, { kind: 'warship', x, y }, this.goal);
  }
}
