import { contours } from 'd3-contour';
import { advanced, bearing, distance, RADIANS, type Point, type Pose } from '@/harbor/geometry/points';
import type { Routes } from '@/harbor/movement/routes';
import type { UnitView } from '@/harbor/sequence/view';
import type { Palette } from '../../../kit/canvas/palette';
import { circle, fillAndStroke, letter, polyline, together, type Paint } from '../../../kit/canvas/pen';
import { paintBody } from './units';

/** A tag is a little smaller on a small chart, of which it would hide too much. */
export const tagSize = (pixel: number): number => Math.max(10 * pixel, Math.min(13 * pixel, 2.6));

export function tag(text: string, at: Point, colour: string, palette: Palette, above = 0): Paint {
  return (pen, pixel) =>
    letter(pen, text, at.x, at.y - above * pixel, { size: tagSize(pixel), colour, halo: palette.paper, style: '600' });
}

export function line(points: readonly Point[], colour: string, width: number, dash: number[] = []): Paint {
  return (pen, pixel) => {
    pen.lineCap = pen.lineJoin = 'round';
    pen.setLineDash(dash.map((length) => length * pixel));
    polyline(pen, points);
    fillAndStroke(pen, null, colour, width * pixel);
  };
}

export function ring(at: Point, radius: number, colour: string, width: number, dash: number[] = []): Paint {
  return (pen, pixel) => {
    pen.setLineDash(dash.map((length) => length * pixel));
    circle(pen, at.x, at.y, radius);
    fillAndStroke(pen, null, colour, width * pixel);
  };
}

/** A glow under a unit that waits for orders. */
export function halo(at: Point, palette: Palette): Paint {
  return (pen) => {
    circle(pen, at.x, at.y, 2.4);
    fillAndStroke(pen, palette.reach);
  };
}

export function arrow(from: Point, to: Point, colour: string, width: number, dash: number[] = []): Paint {
  const short = Math.min(1.6, distance(from.x, from.y, to.x, to.y) / 3);
  const tip = advanced({ ...to, heading: bearing(from, to) }, -short);
  return together(line([from, tip], colour, width, dash), (pen, pixel) => {
    const barb = (turn: number): Point => advanced({ ...tip, heading: tip.heading + turn }, -9 * pixel);
    polyline(pen, [barb(-22), tip, barb(22)]);
    fillAndStroke(pen, colour);
  });
}

/** Shades the water in which the ship can end her move. */
export function reach(routes: Routes, palette: Palette): Paint {
  const { ship, speed } = routes;
  const CELLS = 53;
  const cell = (2 * speed) / (CELLS - 5);
  const inches = (place: number): number => (place - CELLS / 2) * cell;
  const open = Array.from({ length: CELLS * CELLS }, (_, i) =>
    Number(routes.reaches({ x: ship.x + inches((i % CELLS) + 0.5), y: ship.y + inches(Math.floor(i / CELLS) + 0.5) })),
  );
  const softened = open.map((own, i) =>
    [-CELLS - 1, -CELLS, -CELLS + 1, -1, 1, CELLS - 1, CELLS, CELLS + 1].reduce(
      (sum, step) => sum + (open[i + step] ?? 0),
      2 * own,
    ),
  );
  const outline = new Path2D();
  for (const loop of contours().size([CELLS, CELLS]).contour(softened, 4.5).coordinates.flat()) {
    for (const [i, [x = 0, y = 0]] of loop.entries())
      outline[i === 0 ? 'moveTo' : 'lineTo'](ship.x + inches(x), ship.y + inches(y));
  }
  return (pen, pixel) => {
    pen.fillStyle = palette.reach;
    pen.fill(outline, 'evenodd');
    pen.strokeStyle = `${palette.brass}99`;
    pen.lineWidth = pixel;
    pen.stroke(outline);
  };
}

/** A move as it would be made: the track, a dot at each turn, and the ship at its end. */
export function plottedMove(ship: UnitView, poses: readonly Pose[], palette: Palette): Paint {
  const end = poses.at(-1) ?? ship;
  const colour = palette.sides[ship.side];
  return together(
    line(poses, colour, 2),
    ...poses.slice(1, -1).map((at): Paint => (pen, pixel) => {
      circle(pen, at.x, at.y, 2.6 * pixel);
      fillAndStroke(pen, colour);
    }),
    (pen, pixel) => {
      pen.globalAlpha = 0.8;
      paintBody({ ...ship, burning: false }, end, palette)(pen, pixel);
    },
  );
}

export function measuringTape(from: Point, to: Point, text: string, palette: Palette): Paint {
  const across = (bearing(from, to) + 90) * RADIANS;
  const stop =
    (at: Point): Paint =>
    (pen, pixel) => {
      const [dx, dy] = [Math.sin(across) * 6 * pixel, -Math.cos(across) * 6 * pixel];
      line(
        [
          { x: at.x - dx, y: at.y - dy },
          { x: at.x + dx, y: at.y + dy },
        ],
        palette.ink,
        1.5,
      )(pen, pixel);
    };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  return together(
    line([from, to], palette.ink, 1.5),
    stop(from),
    stop(to),
    tag(text, middle, palette.ink, palette, 12),
  );
}

/** Each ship's track, with a dot where it began. The second side's are dashed. */
export function paintTracks(
  tracks: ReadonlyMap<string, readonly Pose[]>,
  units: readonly UnitView[],
  palette: Palette,
): Paint {
  return together(
    ...units.flatMap(({ id, side }) => {
      const [track = [], colour] = [tracks.get(id), palette.sides[side]];
      const faint: Paint = (pen, pixel) => {
        pen.globalAlpha = 0.55;
        line(track, colour, 1.4, side === 0 ? [] : [5, 4])(pen, pixel);
      };
      return track[0] ? [faint, ring(track[0], 0.25, colour, 1.5)] : [];
    }),
  );
}
