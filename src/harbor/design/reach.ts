import { clamp } from '@/kernel/clamp';
import { Navigator } from '../captains/navigator';
import { gunsThatReach, reachOf } from '../combat/shot';
import { advanced, gapBetween, isInside, type Point } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { speedOf, unwreckedGuns } from '../model/sheet';
import { SIDES } from '../model/units';
import type { Side } from '../model/values';
import { isOnTable } from '../movement/clearance';
import { deployerFault } from '../movement/deploy';
import type { Scenario } from '../scenario/schema';
import { passageTimes, type Sailing } from './passage';
import { openingOf } from './sketch';

/** A unit at a place that it can hold from some bound on. */
export interface Station extends Point {
  unit: Unit;
  bound: number;
}

/** The bounds of steaming to each node of the water grid, which has a border one node wide. */
export interface FleetReach {
  columns: number;
  rows: number;
  cell: number;
  times: Float32Array;
}

/** All forts together are given about this many lines of sight. */
const SIGHT_LINES = 6000;

/** A deployment zone is tried at these shares of its width and depth. */
const ZONE_STEPS = Array.from({ length: 16 }, (_, step) => (step + 0.5) / 16);

const armamentKey = ({ armament }: Unit): string => [...new Set(armament.map(({ id }) => id))].sort().join();

/** Who can get where, and fire on what, by the captains' chart and the rules of gunnery. */
export class ReachMap {
  readonly battle: Battle;
  private readonly chart: Navigator;
  private readonly sailings: (Sailing & { unit: Unit })[];

  constructor(readonly scenario: Scenario) {
    const opening = openingOf(scenario);
    // Ships move, so where they begin screens nothing for long.
    this.battle = { ...opening, rules: { ...opening.rules, screening: false } };
    this.chart = new Navigator(scenario.table, scenario.land ?? [], scenario.shoals);
    this.sailings = this.battle.units.map((atStart) => {
      // As she will be once she has arrived, weighed anchor, and turned so that her guns bear.
      const unit: Unit = {
        ...atStart,
        status: 'active',
        anchored: atStart.anchored && !atStart.weighs,
        turret: true,
      };
      const delay = Math.max(unit.arrives ?? 1, unit.weighs ?? 1) - 1;
      return { unit, x: unit.x, y: unit.y, speed: speedOf(unit, this.battle.rules), delay };
    });
  }

  /** How far apart the water grid's nodes are. */
  get cell(): number {
    return this.chart.grid.cell;
  }

  /** Each unit where it begins, in the scenario's order. */
  get openings(): (Station & { moves: boolean })[] {
    return this.sailings.map(({ unit, x, y, speed }) => ({ unit, x, y, bound: unit.arrives ?? 1, moves: speed > 0 }));
  }

  /** Whether the rules allow the shot. */
  bears(firer: Station, target: Station): boolean {
    if (firer.unit.guns === 0 || gapBetween(firer, target) > this.longestReach(firer.unit)) return false;
    const placed = ({ unit, x, y }: Station): Unit => ({ ...unit, x, y });
    return gunsThatReach(this.battle, this.chart.coast, placed(firer), placed(target), unwreckedGuns(firer.unit)) !== 0;
  }

  private longestReach({ armament }: Unit): number {
    return armament.reduce((most, gun) => Math.max(most, reachOf(gun, this.battle.rules)), 0);
  }

  /** Places in a side's deployment zone, some way apart, at which a ship's centre could be. */
  berthsInZone(side: Side): Point[] {
    const { deploy = [] } = this.battle.sides[side];
    const [across = [], down = []] = [0, 1].map((axis) => {
      const inches = deploy.map((corner) => corner[axis] ?? 0);
      const [least, most] = [Math.min(...inches), Math.max(...inches)];
      return deploy.length > 0 ? ZONE_STEPS.map((share) => least + share * (most - least)) : [];
    });
    return across
      .flatMap((x) => down.map((y) => ({ x, y })))
      .filter((at) => isInside(at, deploy) && isOnTable(this.battle, at) && !this.chart.coast.landAt(at.x, at.y));
  }

  /** Whether any of these units can be at a place that `isThere` accepts, before the game ends. */
  canGetTo(ids: readonly string[], isThere: (at: Point) => boolean): boolean {
    if (this.sailings.some((one) => ids.includes(one.unit.id) && isThere(one))) return true;
    const { times } = this.reachOfShips((unit) => ids.includes(unit.id));
    return times.some((time, node) => time <= this.battle.clock.bounds && isThere(this.chart.grid.pointOf(node)));
  }

  fleetReach(side: Side, armament?: string): FleetReach {
    return this.reachOfShips(
      (unit) => unit.side === side && (armament === undefined || armamentKey(unit) === armament),
    );
  }

  private reachOfShips(isChosen: (unit: Unit) => boolean): FleetReach {
    const zones = SIDES.map((side) => this.berthsInZone(side));
    const ships = this.sailings.flatMap((ship, index) => {
      if (ship.speed === 0 || !isChosen(ship.unit)) return [];
      const zone = deployerFault(this.battle, this.battle.units[index] as Unit) ? [] : (zones[ship.unit.side] ?? []);
      return [ship, ...zone.map((at) => ({ ...ship, ...at }))];
    });
    const timesOf = (deep: boolean): Float32Array =>
      passageTimes(
        this.chart.for(deep, []).grid,
        ships.filter((ship) => !!ship.unit.deep === deep),
      );
    const [shallow, deep] = [timesOf(false), timesOf(true)];
    const { columns, rows, cell } = this.chart.grid;
    return { columns, rows, cell, times: shallow.map((time, node) => Math.min(time, deep[node] as number)) };
  }

  /** All the water that a side's ships of each armament can steam to, the soonest first. */
  cruise(side: Side): Station[] {
    const stations: Station[] = [];
    const { width, height } = this.battle.table;
    // A shot along the very edge of the table grazes past any land that ends there.
    const inset = (inches: number, most: number): number => clamp(inches, 0.1, most - 0.1);
    const fleet = this.openings.filter((one) => one.moves && one.unit.side === side);
    for (const armament of [...new Set(fleet.map(({ unit }) => armamentKey(unit)))].sort()) {
      const ships = fleet.filter(({ unit }) => armamentKey(unit) === armament);
      const unit = ships.sort((a, b) => (a.unit.armor ?? 0) - (b.unit.armor ?? 0))[0]?.unit;
      if (!unit) continue;
      for (const [node, time] of this.fleetReach(side, armament).times.entries()) {
        if (time === Infinity) continue;
        const { x, y } = this.chart.grid.pointOf(node);
        stations.push({ unit, x: inset(x, width), y: inset(y, height), bound: Math.max(1, Math.ceil(time - 0.01)) });
      }
    }
    return stations.sort((a, b) => a.bound - b.bound);
  }

  /** For each fort, the outline of the water in which it can hit an unarmored ship. */
  fortReach(): { side: Side; outline: Point[] }[] {
    const forts = this.openings.filter(({ unit }) => unit.kind === 'fort');
    const lines = clamp(Math.round(SIGHT_LINES / forts.length), 24, 360);
    return forts.map((fort) => {
      const ship: Unit = { ...fort.unit, kind: 'warship', armor: undefined };
      const outline = Array.from({ length: lines }, (_, line) => {
        const at = (range: number): Point => advanced({ ...fort, heading: (360 * line) / lines }, range);
        let [near, far] = [Math.min(...fort.unit.armament.map((gun) => gun.minRange)), this.longestReach(fort.unit)];
        while (far - near > 0.1) {
          const range = (near + far) / 2;
          if (this.bears(fort, { ...at(range), unit: ship, bound: 1 })) near = range;
          else far = range;
        }
        return at(near);
      });
      return { side: fort.unit.side, outline };
    });
  }
}
