import type { Random } from './random';
import { WaterGrid } from './water-grid';
import { Coast } from '../geometry/coast';
import { landUnder } from '../geometry/hulls';
import { advanced, bearing, distance, normalHeading, type Point, type Pose } from '../geometry/points';
import type { Land } from './schema';

/** Water with less room than this is not counted on to join one part of the harbor to another. */
const NAVIGABLE = 1.5;
const SHIP_SPACING = 4.5;

function apart(a: Point, b: Point): number {
  return distance(a.x, a.y, b.x, b.y);
}

function cheapestFirst<T>(places: readonly T[], cost: (place: T) => number): T[] {
  const costed = places.map((place) => ({ place, cost: cost(place) }));
  return costed.sort((a, b) => a.cost - b.cost).map(({ place }) => place);
}

/** Places for units, all on or beside water that can be reached from the sea. Each is given out once. */
export class Sites {
  private readonly coast: Coast;
  private readonly grid: WaterGrid;
  private readonly water: (Point & { room: number })[] = [];
  private readonly ships: Point[] = [];
  private readonly works: Point[] = [];

  constructor(
    private readonly random: Random,
    table: { width: number; height: number },
    land: readonly Land[],
  ) {
    this.coast = new Coast(land);
    const grid = (this.grid = new WaterGrid(table, land, this.coast));
    const reached = new Set([grid.nodeAt(1, table.height / 2)]);
    for (const node of reached) {
      this.water.push({ x: grid.xOf(node), y: grid.yOf(node), room: grid.room[node] as number });
      for (const next of [node - 1, node + 1, node - grid.columns, node + grid.columns]) {
        if ((grid.room[next] ?? 0) >= NAVIGABLE) reached.add(next);
      }
    }
  }

  /** Dry ground by the water, as near to `wish` as keeps it away from the forts and towns already placed. */
  ashore(wish: Point): Point | undefined {
    const crowding = (place: Point): number =>
      this.works.reduce((sum, one) => sum + Math.max(0, 18 - apart(one, place)) * 3, 0);
    for (const beach of this.beaches((place) => apart(place, wish) + crowding(place))) {
      const inland = this.inlandFrom(beach);
      const site = inland && advanced(inland, beach.room + 1.4);
      if (!site || !this.isFirm(site) || this.works.some((one) => apart(one, site) < 4)) continue;
      this.works.push(site);
      return site;
    }
    return undefined;
  }

  /** A berth along the shore near `wish`. */
  berth(wish: Point): Pose | undefined {
    for (const beach of this.beaches((place) => Math.abs(apart(place, wish) - 6))) {
      const inland = this.isFree(beach) ? this.inlandFrom(beach) : undefined;
      const pose = inland && { ...inland, heading: normalHeading(inland.heading + this.random.pick([90, -90])) };
      if (!pose || landUnder(this.coast, pose)) continue;
      this.ships.push(pose);
      return pose;
    }
    return undefined;
  }

  /** Open water for up to `count` ships round `wish`, each with a clear run ahead, facing `toward` if she can. */
  anchorage(wish: Point, toward: Point, count: number): Pose[] {
    const { grid } = this;
    const course = Math.round(bearing(wish, toward) / 45) * 45;
    const poses: Pose[] = [];
    const open = this.water.filter((place) => place.room >= 3 && this.isWellOnTable(place, 3));
    for (const place of cheapestFirst(open, (one) => apart(one, wish))) {
      if (poses.length === count) break;
      if (!this.isFree(place)) continue;
      const pose = [0, 45, -45, 90, -90]
        .map((turn) => ({ x: place.x, y: place.y, heading: normalHeading(course + turn) }))
        .find((one) => {
          const ahead = advanced(one, 7);
          return grid.fairway(one.x, one.y, ahead.x, ahead.y, 2) === Infinity;
        });
      if (!pose) continue;
      poses.push(pose);
      this.ships.push(pose);
    }
    return poses;
  }

  private beaches(cost: (place: Point) => number): (Point & { room: number })[] {
    const inshore = this.water.filter((place) => place.room < NAVIGABLE + this.grid.cell);
    return cheapestFirst(inshore, cost);
  }

  /** The beach, facing the middle of the land beside it. */
  private inlandFrom({ x, y, room }: Point & { room: number }): Pose | undefined {
    const dry = Array.from({ length: 12 }, (_, step) => advanced({ x: 0, y: 0, heading: step * 30 }, room + 1)).filter(
      (way) => this.coast.landAt(x + way.x, y + way.y),
    );
    const sum = dry.reduce((all, way) => ({ x: all.x + way.x, y: all.y + way.y }), { x: 0, y: 0 });
    return dry.length === 0 ? undefined : { x, y, heading: Math.round(bearing({ x: 0, y: 0 }, sum) / 15) * 15 };
  }

  private isFirm({ x, y }: Point): boolean {
    return this.isWellOnTable({ x, y }, 1) && !!this.coast.landAt(x, y) && !this.coast.landWithin(x, y, x, y, 0.8);
  }

  private isWellOnTable({ x, y }: Point, margin: number): boolean {
    const { width, height } = this.grid.table;
    return Math.min(x, y, width - x, height - y) >= margin;
  }

  private isFree(place: Point): boolean {
    return this.ships.every((ship) => apart(ship, place) >= SHIP_SPACING);
  }
}
