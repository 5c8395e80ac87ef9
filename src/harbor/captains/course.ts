import { landBetween } from '../combat/shot';
import { distance, type Point, type Pose } from '../geometry/points';
import type { Navigator } from './navigator';
import type { Goal, Route } from './route';

/** A straight course is taken only with this much water on either hand. */
const WIDE_BERTH = 2.5;
/** Water too narrow for the soundings costs more than any route, so that a ship in it makes for wider. */
const UNCHARTED = 9000;

/**
 * One ship's way to within some range of a goal, and in sight of it. Its marks are poses, though their headings mean
 * nothing: the helm's arithmetic runs about twice as fast on objects of one shape.
 */
export class Course {
  readonly goal: Pose;
  /** Whether she is there already. */
  readonly isOver: boolean;
  /** Undefined where she can steer straight there. */
  private readonly route: Route | undefined;
  private readonly mark: Pose;
  /** The last place asked about, since a search asks about each on several headings; and what is known of it. */
  private x = NaN;
  private y = NaN;
  private range = NaN;
  private hasArrived = false;
  private node = -1;
  private next: Pose | undefined = undefined;

  constructor(
    private readonly chart: Navigator,
    from: Point,
    private readonly target: Goal,
    readonly within: number,
    roving: boolean,
  ) {
    const goal = (this.goal = { x: target.x, y: target.y, heading: 0 });
    const part = 1 - within / distance(from.x, from.y, goal.x, goal.y);
    const x = part > 0 ? from.x + (goal.x - from.x) * part : from.x;
    const y = part > 0 ? from.y + (goal.y - from.y) * part : from.y;
    const open = !(part > 0) || chart.isOpen(from, x, y, WIDE_BERTH);
    this.route = open && this.isInSight(x, y) ? undefined : chart.routeTo(target, roving);
    this.mark = this.route ? { x: goal.x, y: goal.y, heading: 0 } : goal;
    this.isOver = !(part > 0) && !this.route;
  }

  /** Whether the goal is a spot to be hit, rather than a range to come within. */
  get isSmall(): boolean {
    return this.within < 3;
  }

  /** What to steer for from here, good until the next call; or undefined if she has arrived or can get no nearer. */
  markFor(at: Pose): Pose | undefined {
    this.lookFrom(at);
    return this.next;
  }

  /** Whole inches to run straight for the mark before it is worth looking again. */
  runToward(mark: Point, at: Pose): number {
    this.lookFrom(at);
    const toGoal = this.range - this.within;
    return Math.ceil(this.route ? Math.min(distance(at.x, at.y, mark.x, mark.y) * 0.7, Math.max(2, toGoal)) : toGoal);
  }

  /** Falls by about one for each inch made good, and no further once she has arrived. */
  costFrom(at: Pose): number {
    this.lookFrom(at);
    if (this.hasArrived === true) return 0;
    if (this.route === undefined) return this.range - this.within;
    const cost = this.route.costOf(this.node);
    return cost < Infinity ? cost : UNCHARTED + this.range;
  }

  private lookFrom(at: Pose): void {
    if (at.x !== this.x || at.y !== this.y) this.moveTo(at);
  }

  private moveTo({ x, y }: Pose): void {
    this.x = x;
    this.y = y;
    this.range = distance(x, y, this.goal.x, this.goal.y);
    const { route } = this;
    this.hasArrived = this.range <= this.within && (route === undefined || this.isInSight(x, y));
    this.next = this.hasArrived === true ? undefined : route === undefined ? this.goal : this.markOn(route, x, y);
  }

  private markOn(route: Route, x: number, y: number): Pose | undefined {
    const { grid } = this.chart;
    const node = (this.node = grid.nodeAt(x, y));
    if (node < 0) return this.goal;
    const next = route.markAfter(node);
    if (next === node) return undefined;
    this.mark.x = grid.xOf(next);
    this.mark.y = grid.yOf(next);
    return this.mark;
  }

  private isInSight(x: number, y: number): boolean {
    return !landBetween(this.chart.coast, { kind: 'warship', x, y }, this.target);
  }
}
