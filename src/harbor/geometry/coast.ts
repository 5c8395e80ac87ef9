import { distance, meeting, pointToSegment, segmentGap, type Outline } from './points';

/** Land or a shoal, as a scenario gives it. */
interface Area {
  name?: string | undefined;
  outline: Outline;
}

/** One polygon of land. */
export interface Shore {
  name: string;
  stretches: Stretch[];
}

interface Edge {
  shore: Shore;
  ax: number;
  ay: number;
  bx: number;
  by: number;
}

/** A few neighbouring edges and the box round them, which most questions need look no further than. */
interface Stretch {
  left: number;
  right: number;
  top: number;
  bottom: number;
  edges: Edge[];
}

const ON_THE_LINE = 1e-7;
/** The land and this much water round it are divided into about this many squares. */
const SURROUND = 20;
const SQUARES = 16_000;
/** An edge further than this from a line of sight cannot meet it. */
const GRAZE = 0.001;
/** Offings are kept in bytes, so as to stay in the processor's cache: 0 until measured, and then 1 more than this many to the inch. */
const PARTS = 8;
/** A run that is shorter than twice this looks only at the edges that come near the square at its middle. */
const NEARBY = 8;

function shoreOf({ name, outline }: Area): Shore {
  const shore: Shore = { name: name || 'the shore', stretches: [] };
  shore.stretches = stretchesOf(shore, outline);
  return shore;
}

function stretchesOf(shore: Shore, outline: Outline): Stretch[] {
  const edges = outline.map(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length] ?? [ax, ay];
    return { shore, ax, ay, bx, by };
  });
  const size = Math.ceil(Math.sqrt(edges.length) / 2);
  return Array.from({ length: Math.ceil(edges.length / size) }, (_, i) => {
    const part = edges.slice(i * size, (i + 1) * size);
    const [xs, ys] = [part.flatMap((edge) => [edge.ax, edge.bx]), part.flatMap((edge) => [edge.ay, edge.by])];
    return {
      left: Math.min(...xs),
      right: Math.max(...xs),
      top: Math.min(...ys),
      bottom: Math.max(...ys),
      edges: part,
    };
  });
}

function isOutside(stretch: Stretch, left: number, top: number, right: number, bottom: number): boolean {
  // One test of all four sides is quicker than four that the processor cannot foresee.
  return (+(stretch.left > right) | +(stretch.right < left) | +(stretch.top > bottom) | +(stretch.bottom < top)) !== 0;
}

/** Whether an edge lies wholly to one side of the line from a along d. `beam` is the margin times the length of d. */
function isAside(edge: Edge, ax: number, ay: number, dx: number, dy: number, beam: number): boolean {
  const first = (edge.ax - ax) * dy - (edge.ay - ay) * dx;
  const second = (edge.bx - ax) * dy - (edge.by - ay) * dx;
  return first > beam ? second > beam : first < -beam && second < -beam;
}

/** Whether a–b and an edge each have their ends well out on either side of the other, so that land lies on one side. */
function isPlainCrossing(edge: Edge, ax: number, ay: number, bx: number, by: number, beam: number): boolean {
  const first = (edge.ax - ax) * (by - ay) - (edge.ay - ay) * (bx - ax);
  const second = (edge.bx - ax) * (by - ay) - (edge.by - ay) * (bx - ax);
  const from = (ax - edge.ax) * (edge.by - edge.ay) - (ay - edge.ay) * (edge.bx - edge.ax);
  return (
    first * second < 0 &&
    Math.min(Math.abs(first), Math.abs(second), Math.abs(from), Math.abs(from - (second - first))) > beam
  );
}

/** Whether a point is inside the polygon, and not merely on its edge. */
function encloses(shore: Shore, x: number, y: number): boolean {
  let inside = false;
  for (const stretch of shore.stretches) {
    if (isOutside(stretch, x - ON_THE_LINE, y - ON_THE_LINE, Infinity, y + ON_THE_LINE)) continue;
    for (const { ax, ay, bx, by } of stretch.edges) {
      if (Math.min(ay, by) - ON_THE_LINE > y || Math.max(ay, by) + ON_THE_LINE < y) continue;
      if (pointToSegment(x, y, ax, ay, bx, by) < ON_THE_LINE) return false;
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    }
  }
  return inside;
}

/** A scenario's land, arranged for questions of distance and sight. It never changes during a battle. */
export class Coast {
  /** The coast as a deep-draught ship's movement finds it, with the shoals as land. */
  readonly deep: Coast;
  private readonly shores: Shore[];
  private readonly grid: { left: number; top: number; size: number; perInch: number; columns: number; rows: number };
  /** For each square, once it has been asked about, the open water that every point in it has on all sides. */
  private readonly offings: Uint8Array;
  /** For each square, once it has been asked about, where its list begins in `lists`. */
  private nearby: Int32Array | undefined = undefined;
  /** The edges within `NEARBY` of a square, the nearest first: the least gap to each, and its number. Infinity ends a list. */
  private readonly lists = [Infinity];
  private readonly edges: Edge[];

  constructor(land: readonly Area[], shoals: readonly Area[] = []) {
    const banks = shoals.map(({ name, outline }) => ({ name: `${name || 'a shoal'}, too shallow for her`, outline }));
    this.deep = banks.length > 0 ? new Coast([...land, ...banks]) : this;
    this.shores = land.map(shoreOf);
    const stretches = this.shores.flatMap((shore) => shore.stretches);
    this.edges = stretches.flatMap(({ edges }) => edges);
    const left = stretches.reduce((least, one) => Math.min(least, one.left), 0) - SURROUND;
    const top = stretches.reduce((least, one) => Math.min(least, one.top), 0) - SURROUND;
    const width = stretches.reduce((most, one) => Math.max(most, one.right), 0) + SURROUND - left;
    const height = stretches.reduce((most, one) => Math.max(most, one.bottom), 0) + SURROUND - top;
    const size = Math.sqrt((width * height) / SQUARES);
    const [columns, rows] = [Math.ceil(width / size), Math.ceil(height / size)];
    this.grid = { left, top, size, perInch: 1 / size, columns, rows };
    this.offings = new Uint8Array(columns * rows);
  }

  /** What counts as land for this ship's movement. */
  for(ship: { deep?: boolean | undefined }): Coast {
    return ship.deep ? this.deep : this;
  }

  landAt(x: number, y: number): Shore | undefined {
    const square = this.squareAt(x, y);
    // A square's offing is not measured for this, since measuring it asks the same question.
    const isAfloat = square >= 0 && (this.offings[square] as number) > 1;
    return isAfloat ? undefined : this.shores.find((shore) => encloses(shore, x, y));
  }

  /** Land whose edge is nearer than `margin` to the segment a–b. */
  landWithin(ax: number, ay: number, bx: number, by: number, margin: number): Shore | undefined {
    const length = distance(ax, ay, bx, by);
    const square = this.squareAt((ax + bx) / 2, (ay + by) / 2);
    const reach = length / 2 + margin;
    if (this.offingOf(square) > reach) return undefined;
    if (square < 0 || reach > NEARBY) return this.edgeWithin(ax, ay, bx, by, length, margin);
    const { lists, edges } = this;
    const beam = (margin + ON_THE_LINE) * length;
    for (let at = this.nearby?.[square] || this.findNearby(square); (lists[at] as number) <= reach; at += 2) {
      const edge = edges[(lists[at + 1] as number) | 0] as Edge;
      if (isAside(edge, ax, ay, bx - ax, by - ay, beam)) continue;
      if (segmentGap(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by) < margin) return edge.shore;
    }
    return undefined;
  }

  private edgeWithin(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    length: number,
    margin: number,
  ): Shore | undefined {
    const beam = (margin + ON_THE_LINE) * length;
    const left = (ax < bx ? ax : bx) - margin;
    const right = (ax < bx ? bx : ax) + margin;
    const top = (ay < by ? ay : by) - margin;
    const bottom = (ay < by ? by : ay) + margin;
    for (const shore of this.shores) {
      for (const stretch of shore.stretches) {
        if (isOutside(stretch, left, top, right, bottom)) continue;
        for (const edge of stretch.edges) {
          if (isAside(edge, ax, ay, bx - ax, by - ay, beam)) continue;
          if (segmentGap(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by) < margin) return shore;
        }
      }
    }
    return undefined;
  }

  /** Land that the segment a–b passes over. Grazing a corner or running along an edge does not count. */
  landAcross(ax: number, ay: number, bx: number, by: number): Shore | undefined {
    const length = distance(ax, ay, bx, by);
    const square = this.squareAt((ax + bx) / 2, (ay + by) / 2);
    const offing = this.offingOf(square);
    if (2 * offing > length) return undefined;
    if (offing > 0 && length < 2 * NEARBY && this.passesAllNearby(square, ax, ay, bx - ax, by - ay, length))
      return undefined;
    return this.shoreAcross(ax, ay, bx, by, length, offing > 0);
  }

  /** Whether every edge that a short line from a along d might reach lies to one side of it. */
  private passesAllNearby(square: number, ax: number, ay: number, dx: number, dy: number, length: number): boolean {
    const { lists, edges } = this;
    for (let at = this.nearby?.[square] || this.findNearby(square); 2 * (lists[at] as number) <= length; at += 2)
      if (!isAside(edges[(lists[at + 1] as number) | 0] as Edge, ax, ay, dx, dy, GRAZE * length)) return false;
    return true;
  }

  /** With `isAfloat`, some of the segment is known to be over water. */
  private shoreAcross(
    ax: number,
    ay: number,
    bx: number,
    by: number,
    length: number,
    isAfloat: boolean,
  ): Shore | undefined {
    const left = (ax < bx ? ax : bx) - ON_THE_LINE;
    const right = (ax < bx ? bx : ax) + ON_THE_LINE;
    const top = (ay < by ? ay : by) - ON_THE_LINE;
    const bottom = (ay < by ? by : ay) + ON_THE_LINE;
    for (const shore of this.shores) {
      let cuts: number[] | undefined;
      for (const stretch of shore.stretches) {
        if (isOutside(stretch, left, top, right, bottom)) continue;
        for (const edge of stretch.edges) {
          if (isAside(edge, ax, ay, bx - ax, by - ay, GRAZE * length)) continue;
          const along = meeting(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by);
          if (along < 0) continue;
          if (isPlainCrossing(edge, ax, ay, bx, by, GRAZE * length)) return shore;
          (cuts ??= [1]).push(along);
        }
      }
      if (cuts === undefined && isAfloat) continue;
      // Between one cut and the next the segment is all land or all water.
      let last = 0;
      for (const cut of cuts?.sort((a, b) => a - b) ?? [1]) {
        const middle = (last + cut) / 2;
        if (encloses(shore, ax + (bx - ax) * middle, ay + (by - ay) * middle)) return shore;
        last = cut;
      }
    }
    return undefined;
  }

  /** Whether a point is afloat, with no land within `margin` of it. */
  isOffshore(x: number, y: number, margin: number): boolean {
    return !this.landAt(x, y) && !this.landWithin(x, y, x, y, margin);
  }

  /** No land is nearer to this point than this. It is 0 on land, beside it, and far outside the grid. */
  offingAt(x: number, y: number): number {
    return this.offingOf(this.squareAt(x, y));
  }

  /** -1 outside the grid. */
  private squareAt(x: number, y: number): number {
    const { left, top, perInch, columns, rows } = this.grid;
    const across = (x - left) * perInch;
    const down = (y - top) * perInch;
    return across >= 0 && down >= 0 && across < columns && down < rows ? (down | 0) * columns + (across | 0) : -1;
  }

  private offingOf(square: number): number {
    if (square < 0) return 0;
    return ((this.offings[square] || this.measureOffing(square)) - 1) / PARTS;
  }

  /** The middle of a square, and a distance that takes in all of it. */
  private circleRound(square: number): { x: number; y: number; radius: number } {
    const { left, top, size, columns } = this.grid;
    const [column, row] = [square % columns, Math.floor(square / columns)];
    // Half a square's diagonal is just under three quarters of its side.
    return { x: left + (column + 0.5) * size, y: top + (row + 0.5) * size, radius: 0.75 * size };
  }

  private measureOffing(square: number): number {
    const { x, y, radius } = this.circleRound(square);
    this.offings[square] = 1 + PARTS * Math.max(0, this.distanceFrom(x, y) - radius);
    return this.offings[square] as number;
  }

  private findNearby(square: number): number {
    const { x, y, radius } = this.circleRound(square);
    const within = NEARBY + radius;
    const near: { number: number; gap: number }[] = [];
    let number = 0;
    for (const stretch of this.shores.flatMap(({ stretches }) => stretches)) {
      if (isOutside(stretch, x - within, y - within, x + within, y + within)) {
        number += stretch.edges.length;
        continue;
      }
      for (const edge of stretch.edges) {
        const gap = pointToSegment(x, y, edge.ax, edge.ay, edge.bx, edge.by) - radius;
        if (gap <= NEARBY) near.push({ number, gap });
        number++;
      }
    }
    const first = this.lists.length;
    for (const { gap, number } of near.sort((a, b) => a.gap - b.gap)) this.lists.push(gap, number);
    this.lists.push(Infinity);
    this.nearby ??= new Int32Array(this.grid.columns * this.grid.rows);
    return (this.nearby[square] = first);
  }

  private distanceFrom(x: number, y: number): number {
    if (this.landAt(x, y)) return 0;
    let least = SURROUND;
    for (const shore of this.shores) {
      for (const stretch of shore.stretches) {
        if (isOutside(stretch, x - least, y - least, x + least, y + least)) continue;
        for (const { ax, ay, bx, by } of stretch.edges) least = Math.min(least, pointToSegment(x, y, ax, ay, bx, by));
      }
    }
    return least;
  }
}
