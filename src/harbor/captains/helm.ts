import { CLEARANCE, landNear, landUnder } from '../geometry/hulls';
import { addRun, afterLeg, lengthOf, MOST_TURN, turnToHeading, type Leg } from '../geometry/path';
import {
  advance,
  advanced,
  cosine,
  normalHeading,
  poseOf,
  RADIANS,
  sine,
  type Point,
  type Pose,
} from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { crossesField } from '../model/optional-minefields';
import { canSteer, speedOf } from '../model/sheet';
import { isOnTable } from '../movement/clearance';
import { MOST_ASTERN } from '../movement/steering';
import { isLargeBattle } from './appraisal';
import { Lookout, Question } from './lookout';
import type { Navigator } from './navigator';
import type { Course } from './course';
import { Traffic } from './traffic';

/** Turns come in steps that a player can lay off with a protractor. */
const TURN_STEP = 15;

/** The tangents of the errors of heading from which she turns by one step, two and three. A small error is let ride. */
const STEP_FROM = [11, 22.5, 37.5].map((degrees) => Math.tan(degrees * RADIANS)) as [number, number, number];

export function turnToward({ x, y, heading }: Pose, mark: Point): number {
  const ahead = (mark.x - x) * sine(heading) - (mark.y - y) * cosine(heading);
  const abeam = (mark.x - x) * cosine(heading) + (mark.y - y) * sine(heading);
  const off = Math.abs(abeam);
  if (off <= ahead * STEP_FROM[0]) return 0;
  const turn = off < ahead * STEP_FROM[1] ? TURN_STEP : off < ahead * STEP_FROM[2] ? 2 * TURN_STEP : MOST_TURN;
  return abeam < 0 ? -turn : turn;
}

/** One ship about to move, and what the rules allow her. */
export class Helm {
  /** Her speed, cut to half inches. */
  readonly speed: number;
  readonly run: number;
  readonly steers: boolean;
  readonly start: Pose;
  /** How often she has asked whether the water is clear: the measure of a captain's work. */
  probes = 0;
  /** How many places her searches have met. */
  reaches = 0;
  /** Whether the minefields that she knows of are taken as closed to her. */
  shunsMines = false;
  readonly lookout: Lookout;

  constructor(
    readonly battle: Battle,
    readonly chart: Navigator,
    readonly ship: Unit,
    throttle = 1,
    traffic = new Traffic(battle).muster(),
  ) {
    const full = speedOf(ship, battle.rules);
    this.run = ship.turn;
    this.speed = Math.floor(Math.max(full * throttle, Math.min(full, 2 * this.run)) * 2) / 2;
    this.start = { x: ship.x, y: ship.y, heading: ship.heading };
    this.steers = canSteer(ship);
    this.lookout = new Lookout(battle, ship, this.speed + MOST_ASTERN, traffic);
  }

  /** Which way she turns when both are as good: toward the table's middle, as a fixed hand would tilt a mirror image. */
  get hand(): 1 | -1 {
    const { x, y, heading } = this.start;
    const { width, height } = this.battle.table;
    return (width / 2 - x) * cosine(heading) + (height / 2 - y) * sine(heading) < 0 ? -1 : 1;
  }

  mayRun(from: Pose, to: Pose): boolean {
    this.probes++;
    if (this.shunsMines === true && this.isMined([from, to])) return false;
    if (!isOnTable(this.battle, to) || landNear(this.chart.banks, from.x, from.y, to.x, to.y) !== undefined)
      return false;
    return this.lookout.ask(Question.run, from, to);
  }

  isMined(track: readonly Point[]): boolean {
    return this.chart.dangers.mined.some((field) => crossesField(field, track));
  }

  /** Whether nothing is in the way along a path that her helm allows. */
  mayFollow(path: readonly Leg[]): boolean {
    let pose = poseOf(this.start);
    for (const leg of path) {
      const next = afterLeg(pose, leg);
      if (!leg.turn && !this.mayRun(pose, next)) return false;
      pose = next;
    }
    return true;
  }

  mayRest(pose: Pose): boolean {
    this.probes++;
    return this.lookout.ask(Question.berth, pose, pose) && landUnder(this.chart.banks, pose) === undefined;
  }

  /** Whether her next move could begin with a run and a turn, and not have to be astern. */
  hasSeaRoom(pose: Pose): boolean {
    if (this.isOpenFor(pose, 2 * this.run + 1)) return true;
    if (!this.isOpenFor(pose, this.run)) return false;
    const turning = advanced(pose, this.run);
    return (
      this.isOpenFor(afterLeg(turning, { turn: MOST_TURN }), this.run + 1) ||
      this.isOpenFor(afterLeg(turning, { turn: -MOST_TURN }), this.run + 1)
    );
  }

  /** Whether she could neither go on from here nor back far enough to matter, and so might never leave. */
  isTrap(pose: Pose): boolean {
    if (this.hasSeaRoom(pose)) return false;
    const astern = -Math.min(2, this.run);
    return !this.isOpenFor(pose, astern) || landUnder(this.chart.banks, advanced(pose, astern)) !== undefined;
  }

  /**
   * Steers for each mark in turn, after standing on for `opening` inches or sheering off by `sheer` degrees.
   * Undefined if that runs her into trouble.
   */
  follow(course: Course, sheer = 0, opening = 0): Leg[] | undefined {
    if (!isLargeBattle(this.battle)) return this.trace(course, sheer, opening, true);
    // Among many ships most tries fail for want of a berth, so the way there is looked at last.
    const path = this.trace(course, sheer, opening, false);
    return path && this.mayFollow(path) ? path : undefined;
  }

  private trace(course: Course, sheer: number, opening: number, looksAhead: boolean): Leg[] | undefined {
    const path: Leg[] = [];
    const pose = poseOf(this.start);
    let from = this.start;
    let mark = course.markFor(pose);
    let straight = 0;
    for (let left = this.speed; mark !== undefined; mark = course.markFor(pose)) {
      let turn = this.steers === true && this.speed - left >= opening ? turnToward(pose, mark) : 0;
      const sheering = sheer !== 0 && straight >= this.run;
      if (sheering) {
        turn = turnToHeading(0, turn + sheer);
        sheer = 0;
      }
      if (turn !== 0 && straight >= this.run) {
        if (looksAhead && !this.mayRun(from, pose)) return undefined;
        path.push({ turn });
        pose.heading = normalHeading(pose.heading + turn);
        if (looksAhead) from = poseOf(pose);
        straight = 0;
        turn = sheering ? 0 : turnToward(pose, mark);
      }
      if (left <= 0) break;
      const wanted = turn || sheer ? this.run - straight : sheering ? 5 : course.runToward(mark, pose);
      // A small goal is easily overrun, so she feels her way to it an inch at a time.
      const inches = Math.min(left, course.isSmall && !sheering && wanted < 6 ? 1 : Math.max(1, wanted));
      addRun(path, inches);
      advance(pose, inches);
      straight += inches;
      left -= inches;
    }
    if (path.length === 0) return path;
    if (looksAhead && straight > 0 && !this.mayRun(from, pose)) return undefined;
    if (this.mayRest(pose)) return !mark || this.hasSeaRoom(pose) ? path : undefined;
    return mark ? this.shortened(path, pose) : this.lengthened(path, pose);
  }

  /** Stands on and then turns toward a mark that is too near to steer for, so as to face it with room for a run. */
  comeRound(mark: Point): Leg[] | undefined {
    if (!this.steers) return undefined;
    const path: Leg[] = [];
    let pose = poseOf(this.start);
    let best: Leg[] | undefined;
    for (let left = this.speed, inches = this.run + 2; inches <= left && path.length < 8; inches = this.run) {
      const next = advanced(pose, inches);
      if (!this.mayRun(pose, next)) break;
      const turn = turnToward(next, mark);
      left -= inches;
      addRun(path, inches);
      if (turn) path.push({ turn });
      pose = afterLeg(next, { turn });
      if (this.mayRest(pose)) best = [...path];
      if (Math.abs(turn) < MOST_TURN) break;
    }
    return best;
  }

  /** Drops her in astern of whatever has her berth. */
  private shortened(path: Leg[], end: Pose): Leg[] | undefined {
    const last = path[path.length - 1]?.ahead ?? 0;
    for (let less = 1; less <= 4 && less < last; less++) {
      const pose = advanced(end, -less);
      if (!this.mayRest(pose)) continue;
      addRun(path, -less);
      return this.hasSeaRoom(pose) ? path : undefined;
    }
    return undefined;
  }

  /** Carries her past whatever has her berth, since stopping short would leave her out of range. */
  private lengthened(path: Leg[], end: Pose): Leg[] | undefined {
    const left = this.speed - lengthOf(path);
    for (let more = 1; more <= 5 && more <= left; more++) {
      const pose = advanced(end, more);
      if (!this.mayRest(pose)) continue;
      addRun(path, more);
      return this.mayRun(end, pose) ? path : undefined;
    }
    return undefined;
  }

  private isOpenFor(pose: Pose, inches: number): boolean {
    const to = advanced(pose, inches);
    if (!isOnTable(this.battle, to)) return false;
    const { grid, banks } = this.chart;
    if (grid.roomAt(pose.x, pose.y) > Math.abs(inches) + CLEARANCE + grid.cell) return true;
    return !landNear(banks, pose.x, pose.y, to.x, to.y);
  }
}
