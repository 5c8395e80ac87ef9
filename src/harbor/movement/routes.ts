import { clamp } from '@/kernel/clamp';
import { ramFault } from '../combat/ramming';
import type { Coast } from '../geometry/coast';
import { HALF_KEEL } from '../geometry/hulls';
import { cutAtContact, MOST_TURN, turnToHeading, type Leg } from '../geometry/path';
import {
  advanced,
  bearing,
  distance,
  gapBetween,
  normalHeading,
  RADIANS,
  turnBetween,
  type Point,
  type Pose,
} from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { canSteer, speedOf } from '../model/sheet';
import { called } from '../model/units';
import { obstacleAtRest, obstacleOnRun } from './clearance';
import { pathFault, rammingPathFault } from './move';
import { MOST_ASTERN } from './steering';

const TURNS = [0, -MOST_TURN, MOST_TURN, -20, 20];
/** Nearer than this counts as on the spot, so that a plain path wins over an exact and fussy one. */
const NEAR_ENOUGH = 0.2;
const MOST_TRIES = 80;

/** A place that she can reach, from which one more turn and run are legal if the water is clear. */
interface Waypoint extends Pose {
  from: Waypoint | undefined;
  turn: number;
  used: number;
  turns: number;
  mostTurn: number;
}

function pathThrough(end: Waypoint, turn: number, ahead: number): Leg[] {
  const hops = [{ turn, ahead }];
  for (let at = end; at.from; at = at.from) hops.unshift({ turn: at.turn, ahead: at.used - at.from.used });
  const path: Leg[] = [];
  for (const hop of hops.filter((one) => one.ahead > 0)) {
    const last = path.at(-1);
    if (hop.turn !== 0) path.push({ turn: hop.turn }, { ahead: hop.ahead });
    else if (last?.ahead === undefined) path.push({ ahead: hop.ahead });
    else last.ahead = Math.round((last.ahead + hop.ahead) * 1000) / 1000;
  }
  return path;
}

function costOf(miss: number, turns: number, length: number): number {
  return 4 * Math.max(0, miss - NEAR_ENOUGH) + 0.15 * turns + 0.1 * length;
}

function byCost(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}

function turnToward(at: Waypoint, goal: Point): number {
  return turnToHeading(at.heading, bearing(at, goal), at.mostTurn);
}

/** Finds legal paths for one ship's move. The movement rules pass every path that it gives. */
export class Routes {
  readonly speed: number;
  private readonly waypoints: Waypoint[];

  constructor(
    private readonly battle: Battle,
    private readonly coast: Coast,
    readonly ship: Unit,
  ) {
    this.speed = speedOf(ship, battle.rules);
    this.waypoints = this.survey();
  }

  /** The legal path that ends nearest to `goal`. It is empty if she can get no nearer than she is. */
  toward(goal: Point): Leg[] {
    const { ship, speed } = this;
    const runTo = (from: Pose, most: number): number => {
      const along =
        (goal.x - from.x) * Math.sin(from.heading * RADIANS) - (goal.y - from.y) * Math.cos(from.heading * RADIANS);
      return clamp(Math.round(along * 10) / 10, 0, most);
    };

    // Costs are worked out for every waypoint at each move of the pointer, so paths are built only for the best few.
    let runs: { cost: number; path: () => Leg[] }[] = [];
    let bar = Infinity;
    for (const at of this.waypoints) {
      const short = distance(at.x, at.y, goal.x, goal.y) - (speed - at.used);
      if (costOf(short, at.turns, at.used) >= bar) continue;
      const turn = turnToward(at, goal);
      const turned = { x: at.x, y: at.y, heading: at.heading + turn };
      const run = runTo(turned, speed - at.used);
      const cost = costOf(gapBetween(advanced(turned, run), goal), at.turns + (turn === 0 ? 0 : 1), at.used + run);
      if (cost >= bar || runs.push({ cost, path: () => pathThrough(at, turn, run) }) < 2 * MOST_TRIES) continue;
      runs = runs.sort(byCost).slice(0, MOST_TRIES);
      bar = runs.at(-1)?.cost ?? bar;
    }
    const astern = runTo({ x: ship.x, y: ship.y, heading: ship.heading + 180 }, Math.min(MOST_ASTERN, speed));
    if (astern > 0)
      runs.push({ cost: costOf(gapBetween(advanced(ship, -astern), goal), 0, astern), path: () => [{ astern }] });
    const isLegal = (one: { path: () => Leg[] }): boolean => !pathFault(this.battle, this.coast, ship, one.path());
    let best = runs.sort(byCost).find(isLegal);

    // Runs at a goal on land all fail alike, so the waypoints themselves are the fallback.
    for (const at of this.waypoints) {
      const cost = costOf(gapBetween(at, goal), at.turns, at.used);
      if (best && cost >= best.cost) continue;
      const stop = { cost, path: (): Leg[] => pathThrough(at, 0, 0) };
      if (isLegal(stop)) best = stop;
    }
    return best?.path() ?? [];
  }

  /** The shortest path found that rams the target, cut where she strikes. */
  toRam(target: Unit): Leg[] | undefined {
    const { battle, coast, ship, speed } = this;
    if (ramFault(ship, target, battle.rules)) return undefined;
    const marks = [0, -0.5, 0.5, -1, 1].map((part) => advanced(target, part * HALF_KEEL));
    for (const at of this.waypoints) {
      if (distance(at.x, at.y, target.x, target.y) > speed - at.used + 2 * HALF_KEEL + 1) continue;
      for (const mark of marks) {
        const cut = cutAtContact(ship, pathThrough(at, turnToward(at, mark), speed - at.used), target);
        if (cut && !rammingPathFault(battle, coast, ship, cut)) return cut;
      }
    }
    return undefined;
  }

  /** Why `toRam` finds no path. */
  whyNoRam(target: Unit): string {
    const { battle, coast, ship, speed } = this;
    const fault = ramFault(ship, target, battle.rules);
    if (fault) return fault;
    if (gapBetween(ship, target) > speed + HALF_KEEL) return `${called(target)} is too far off to ram in this bound.`;
    const cut = cutAtContact(ship, [{ ahead: speed }], target);
    const straight = cut && rammingPathFault(battle, coast, ship, cut);
    return straight
      ? `${straight} Back her off, and ram in the next bound.`
      : `${called(ship)} has no room to bring her bow on to ${called(target)} with a straight run in this bound.`;
  }

  /** Whether a move ahead can end at the point. For shading, so a few failures are taken as no. */
  reaches(point: Point): boolean {
    const { battle, coast, ship, speed } = this;
    if (distance(ship.x, ship.y, point.x, point.y) > speed) return false;
    let failures = 0;
    for (const at of this.waypoints) {
      if (distance(at.x, at.y, point.x, point.y) > speed - at.used) continue;
      const heading = bearing(at, point);
      if (Math.abs(turnBetween(at.heading, heading)) > Math.max(at.mostTurn, 5)) continue;
      const blocked =
        obstacleOnRun(battle, coast, ship, at, point) ?? obstacleAtRest(battle, coast, ship, { ...point, heading });
      if (!blocked) return true;
      if (++failures > 12) return false;
    }
    return false;
  }

  /** Spreads out from the ship, shortest paths first, keeping one waypoint for each small square and heading. */
  private survey(): Waypoint[] {
    const { battle, coast, ship, speed } = this;
    const step = Math.max(1, Math.round(speed / 12));
    const run = Math.max(step, ship.turn);
    const mostTurn = canSteer(ship) ? MOST_TURN : 0;
    const start = {
      x: ship.x,
      y: ship.y,
      heading: ship.heading,
      from: undefined,
      turn: 0,
      used: 0,
      turns: 0,
      mostTurn: 0,
    };
    const byInchesUsed: Waypoint[][] = [[start]];
    const seen = new Set<string>();
    const found: Waypoint[] = [];
    for (let used = 0; used <= speed; used++) {
      for (const at of byInchesUsed[used]?.sort((a, b) => a.turns - b.turns) ?? []) {
        const square = `${Math.round((at.x - ship.x) / step)},${Math.round((at.y - ship.y) / step)},${Math.round(at.heading / 30)}`;
        if (at.turns > 0 && seen.has(square)) continue;
        seen.add(square);
        if (at.from && obstacleOnRun(battle, coast, ship, at.from, at)) continue;
        found.push(at);
        for (const turn of TURNS.filter((one) => Math.abs(one) <= at.mostTurn)) {
          const length = turn === 0 && at.from ? step : run;
          if (used + length > speed) continue;
          const pose = advanced({ x: at.x, y: at.y, heading: normalHeading(at.heading + turn) }, length);
          const turns = at.turns + (turn === 0 ? 0 : 1);
          (byInchesUsed[used + length] ??= []).push({ ...pose, from: at, turn, used: used + length, turns, mostTurn });
        }
      }
    }
    return found;
  }
}
