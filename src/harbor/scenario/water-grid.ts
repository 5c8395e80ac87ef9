import { Coast } from '../geometry/coast';
import { CLEARANCE } from '../geometry/hulls';
import { distance, pointToSegment, type Point } from '../geometry/points';
import type { Battle } from '../model/battle';
import type { Minefield } from '../model/optional-minefields';
import type { Land } from './schema';

/** Nodes are an inch apart, or as much wider as keeps a large table to this many. */
const MOST_NODES = 24_000;
/** Land further off than this many cells makes no difference to a course. */
const OPEN_SEA = 8;

/** A grid of the distance to land. It only guides: whether a move is legal is for the rules to say. */
export class WaterGrid {
  readonly cell: number;
  /** The grid has a dry border one node wide, so every wet node has eight neighbours. */
  readonly columns: number;
  readonly rows: number;
  /** Inches to land, or 0 where no ship can be. */
  readonly room: Float32Array;
  private readonly perInch: number;
  /** What an inch of each node's water costs beyond the steaming, where there are mines. */
  readonly risk: Float32Array | undefined;

  constructor(
    readonly table: Battle['table'],
    land: readonly Land[],
    coast: Coast,
    mined: readonly Minefield[] = [],
  ) {
    this.cell = Math.max(1, Math.sqrt((table.width * table.height) / MOST_NODES));
    this.perInch = 1 / this.cell;
    this.columns = Math.floor(table.width / this.cell) + 3;
    this.rows = Math.floor(table.height / this.cell) + 3;
    this.room = new Float32Array(this.columns * this.rows).fill(OPEN_SEA * this.cell);
    for (const { outline } of land) this.soundOutline(outline, 0);
    this.dryOut(coast);
    this.risk = mined.length > 0 ? this.layMines(mined) : undefined;
  }

  xOf(node: number): number {
    return ((node % this.columns) - 1) * this.cell;
  }

  yOf(node: number): number {
    return (((node / this.columns) | 0) - 1) * this.cell;
  }

  pointOf(node: number): Point {
    return { x: this.xOf(node), y: this.yOf(node) };
  }

  roomAt(x: number, y: number): number {
    return this.room[this.nearest(x, y)] as number;
  }

  /** The wet node that stands for a point, or -1 if there is none beside it. */
  nodeAt(x: number, y: number): number {
    const node = this.nearest(x, y);
    if (this.room[node]) return node;
    const across = x < this.xOf(node) ? -1 : 1;
    const down = y < this.yOf(node) ? -this.columns : this.columns;
    if (this.room[node + across]) return node + across;
    if (this.room[node + down]) return node + down;
    return this.room[node + across + down] ? node + across + down : -1;
  }

  /** How far from a toward b the water keeps `margin` from land; Infinity if all the way. */
  fairway(ax: number, ay: number, bx: number, by: number, margin: number): number {
    const length = distance(ax, ay, bx, by);
    const dx = length > 0 ? (bx - ax) / length : 0;
    const dy = length > 0 ? (by - ay) / length : 0;
    for (let run = Math.min(this.cell, length); ;) {
      const spare = this.roomAt(ax + dx * run, ay + dy * run) - margin;
      if (spare < 0) return run;
      if (run + spare >= length) return Infinity;
      run = Math.min(length, run + Math.max(spare, this.cell * 0.7));
    }
  }

  private nearest(x: number, y: number): number {
    const column = Math.max(1, Math.min(this.columns - 2, (x * this.perInch + 1.5) | 0));
    const row = Math.max(1, Math.min(this.rows - 2, (y * this.perInch + 1.5) | 0));
    return row * this.columns + column;
  }

  /** A minefield is sounded as the narrowest water: a course keeps wide of it if it can, and through it if it must. */
  private layMines(mined: readonly Minefield[]): Float32Array {
    const risk = new Float32Array(this.room.length);
    for (const field of mined) {
      const area = new Coast([field]);
      this.soundOutline(field.outline, CLEARANCE);
      for (let node = 0; node < risk.length; node++) {
        if (!this.room[node] || !area.landAt(this.xOf(node), this.yOf(node))) continue;
        this.room[node] = CLEARANCE;
        risk[node] = field.number;
      }
    }
    return risk;
  }

  private soundOutline(outline: Land['outline'], least: number): void {
    for (const [i, [ax, ay]] of outline.entries()) {
      const [bx, by] = outline[(i + 1) % outline.length] ?? [ax, ay];
      this.soundEdge(ax, ay, bx, by, least);
    }
  }

  private soundEdge(ax: number, ay: number, bx: number, by: number, least: number): void {
    const { cell, columns, room } = this;
    const first = this.nearest(Math.min(ax, bx) - OPEN_SEA * cell, Math.min(ay, by) - OPEN_SEA * cell);
    const last = this.nearest(Math.max(ax, bx) + OPEN_SEA * cell, Math.max(ay, by) + OPEN_SEA * cell);
    const width = (last - first) % columns;
    for (let start = first; start <= last; start += columns) {
      const [left, y] = [this.xOf(start), this.yOf(start)];
      for (let i = 0; i <= width; i++) {
        const gap = Math.max(least, pointToSegment(left + i * cell, y, ax, ay, bx, by));
        room[start + i] = Math.min(room[start + i] as number, gap);
      }
    }
  }

  private dryOut(coast: Coast): void {
    const { cell, columns, rows, room } = this;
    // With this much room, no land can lie between two neighbouring nodes.
    const least = Math.max(CLEARANCE, cell * 0.71);
    let ashore: boolean | undefined;
    for (let node = 0; node < room.length; node++) {
      const [column, row] = [node % columns, Math.floor(node / columns)];
      const border = column === 0 || row === 0 || column === columns - 1 || row === rows - 1;
      if (border || (room[node] as number) < least) ashore = undefined;
      else ashore ??= coast.landAt(this.xOf(node), this.yOf(node)) !== undefined;
      if (ashore !== false) room[node] = 0;
    }
  }
}
