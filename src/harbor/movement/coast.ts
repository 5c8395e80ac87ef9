import type { Land } from '../scenario/schema';
import { meeting, pointToSegment, segmentGap } from './geometry';

/** One polygon of land. */
export interface Shore {
  name: string;
  stretches: Stretch[];
}

interface Edge {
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

function stretchesOf(outline: Land['outline']): Stretch[] {
  const edges = outline.map(([ax, ay], i) => {
    const [bx, by] = outline[(i + 1) % outline.length] ?? [ax, ay];
    return { ax, ay, bx, by };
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

function isBeyond(stretch: Stretch, ax: number, ay: number, bx: number, by: number, margin: number): boolean {
  return (
    stretch.left - margin > Math.max(ax, bx) ||
    stretch.right + margin < Math.min(ax, bx) ||
    stretch.top - margin > Math.max(ay, by) ||
    stretch.bottom + margin < Math.min(ay, by)
  );
}

/** Whether a point is inside the polygon, and not merely on its edge. */
function encloses(shore: Shore, x: number, y: number): boolean {
  let inside = false;
  for (const stretch of shore.stretches) {
    if (isBeyond(stretch, x, y, Infinity, y, ON_THE_LINE)) continue;
    for (const { ax, ay, bx, by } of stretch.edges) {
      if (pointToSegment(x, y, ax, ay, bx, by) < ON_THE_LINE) return false;
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
    }
  }
  return inside;
}

/** A scenario's land, arranged for questions of distance and sight. It never changes during a battle. */
export class Coast {
  private readonly shores: Shore[];

  constructor(land: readonly Land[]) {
    this.shores = land.map((one) => ({ name: one.name || 'the shore', stretches: stretchesOf(one.outline) }));
  }

  landAt(x: number, y: number): Shore | undefined {
    return this.shores.find((shore) => encloses(shore, x, y));
  }

  /** Land whose edge is nearer than `margin` to the segment a–b. */
  landWithin(ax: number, ay: number, bx: number, by: number, margin: number): Shore | undefined {
    for (const shore of this.shores) {
      for (const stretch of shore.stretches) {
        if (isBeyond(stretch, ax, ay, bx, by, margin)) continue;
        for (const edge of stretch.edges) {
          if (segmentGap(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by) < margin) return shore;
        }
      }
    }
    return undefined;
  }

  /** Land that the segment a–b passes over. Grazing a corner or running along an edge does not count. */
  landAcross(ax: number, ay: number, bx: number, by: number): Shore | undefined {
    for (const shore of this.shores) {
      const cuts = [1];
      for (const stretch of shore.stretches) {
        if (isBeyond(stretch, ax, ay, bx, by, ON_THE_LINE)) continue;
        for (const edge of stretch.edges) {
          const along = meeting(ax, ay, bx, by, edge.ax, edge.ay, edge.bx, edge.by);
          if (along >= 0) cuts.push(along);
        }
      }
      // Between one cut and the next the segment is all land or all water.
      let last = 0;
      for (const cut of cuts.sort((a, b) => a - b)) {
        const middle = (last + cut) / 2;
        if (encloses(shore, ax + (bx - ax) * middle, ay + (by - ay) * middle)) return shore;
        last = cut;
      }
    }
    return undefined;
  }
}
