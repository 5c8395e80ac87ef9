// Enemy ships that close a channel. A ship may pass through her friends, so only the enemy's count.

import { CLEARANCE, HALF_KEEL, squareToKeel } from '../geometry/hulls';
import { cosine, sine } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { isShip } from '../model/units';
import type { Side } from '../model/values';
import type { WaterGrid } from '../scenario/water-grid';

/** A hull is the same end for end, so this many headings serve. */
const HEADINGS = 4;
/** The water is looked at for this many soundings round her. */
const AROUND = 5;
/** A gap must leave this much more than the rules' clearance, for a helmsman to find it. */
const SPARE = 0.3;
/** With more water than this on every hand, she closes nothing. */
const WIDEST = HALF_KEEL + 2 * CLEARANCE + SPARE;
const [UNKNOWN, OPEN, PLUG] = [0, 1, 2];

/** A place is a node of the grid and one of the headings. */
export class Plugs {
  private readonly known: Uint8Array;

  constructor(private readonly grid: WaterGrid) {
    this.known = new Uint8Array(HEADINGS * grid.room.length);
  }

  /** The places of the enemy's ships that each close a channel. */
  facing({ units }: Pick<Battle, 'units'>, side: Side): number[] {
    const places: number[] = [];
    for (let i = 0; i < units.length; i++) {
      const unit = units[i] as Unit;
      if (unit.side === side || unit.status !== 'active' || !isShip(unit)) continue;
      if (this.grid.roomAt(unit.x, unit.y) > WIDEST) continue;
      const node = this.grid.nodeAt(unit.x, unit.y);
      if (node < 0) continue;
      const place = HEADINGS * node + (Math.round((unit.heading * HEADINGS) / 180) % HEADINGS);
      if (this.known[place] === UNKNOWN) this.known[place] = this.dividesWater(place) ? PLUG : OPEN;
      if (this.known[place] === PLUG) places.push(place);
    }
    return places;
  }

  /** The nodes that a ship at this place keeps others from. */
  closedBy(place: number): number[] {
    const { grid } = this;
    const { x, y } = grid.pointOf(Math.floor(place / HEADINGS));
    const heading = ((place % HEADINGS) * 180) / HEADINGS;
    const [sin, cos] = [sine(heading), cosine(heading)];
    return this.waterRound(place).filter((node) => {
      const [dx, dy] = [grid.xOf(node) - x, grid.yOf(node) - y];
      return squareToKeel(dx * sin - dy * cos, dx * cos + dy * sin) < (CLEARANCE + SPARE) ** 2;
    });
  }

  private waterRound(place: number): number[] {
    const { columns, room } = this.grid;
    const middle = Math.floor(place / HEADINGS);
    const nodes: number[] = [];
    for (let down = -AROUND; down <= AROUND; down++) {
      for (let across = -AROUND; across <= AROUND; across++) {
        const [column, node] = [(middle % columns) + across, middle + down * columns + across];
        if (column >= 0 && column < columns && room[node]) nodes.push(node);
      }
    }
    return nodes;
  }

  /** Whether two stretches of water that lead away from her meet only where she lies. */
  private dividesWater(place: number): boolean {
    const { columns } = this.grid;
    const middle = Math.floor(place / HEADINGS);
    const closed = this.closedBy(place);
    const left = new Set(this.waterRound(place));
    for (const node of closed) left.delete(node);
    const steps = [-1, 1, -columns, columns, -columns - 1, -columns + 1, columns - 1, columns + 1];
    const isFar = (node: number): boolean =>
      Math.abs((node % columns) - (middle % columns)) === AROUND ||
      Math.abs(Math.floor(node / columns) - Math.floor(middle / columns)) === AROUND;
    let ways = 0;
    for (const start of left) {
      if (!steps.some((step) => closed.includes(start + step))) continue;
      left.delete(start);
      const stretch = [start];
      for (const node of stretch) for (const step of steps) if (left.delete(node + step)) stretch.push(node + step);
      if (stretch.some(isFar)) ways++;
    }
    return ways > 1;
  }
}
