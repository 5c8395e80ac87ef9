import type { Point } from '@/harbor/geometry/points';
import type { Objective } from '@/harbor/model/battle';
import type { Minefield } from '@/harbor/model/optional-minefields';
import type { Shoal } from '@/harbor/model/optional-shoals';
import type { Side } from '@/harbor/model/values';
import type { Palette } from '../../../kit/canvas/palette';
import {
  circle,
  FACES,
  fillAndStroke,
  letter,
  polyline,
  scatter,
  together,
  type Paint,
  type Pen,
} from '../../../kit/canvas/pen';

type Outline = Shoal['outline'];
/** However large an area is, it gets no more than about this many dots or mines. */
const MOST_MARKS = 2500;

function trace(pen: Pen, outline: Outline): void {
  polyline(
    pen,
    outline.map(([x, y]) => ({ x, y })),
  );
  pen.closePath();
}

/** Staggered points over the box round an outline, for drawing under a clip. */
function lattice(outline: Outline, least: number): Point[] {
  const [xs, ys] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const step = Math.max(
    least,
    Math.sqrt(((right - left) * (bottom - top)) / MOST_MARKS),
    (right - left + bottom - top) / MOST_MARKS,
  );
  const points: Point[] = [];
  for (let row = 0, y = top + step / 2; y < bottom; row++, y += step) {
    for (let x = left + (row % 2 ? step : step / 2); x < right; x += step) points.push({ x, y });
  }
  return points;
}

/** The middle of the widest stretch across an outline, at about half its height: inside it, even if it is a crescent. */
export function heartOf(outline: Outline): Point {
  const ys = outline.map(([, y]) => y);
  const y = (Math.min(...ys) + Math.max(...ys)) / 2;
  const cuts = outline
    .flatMap(([x1, y1], place) => {
      const [x0, y0] = outline.at(place - 1) ?? [x1, y1];
      return y0 < y === y1 < y ? [] : [x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)];
    })
    .sort((a, b) => a - b);
  let [x, widest] = [outline[0]?.[0] ?? 0, 0];
  for (let cut = 0; cut + 1 < cuts.length; cut += 2) {
    const [from = 0, to = 0] = cuts.slice(cut, cut + 2);
    if (to - from > widest) [x, widest] = [(from + to) / 2, to - from];
  }
  return { x, y };
}

/** A chart's own notes shrink with it once it is small. */
export const noteSize = (pixel: number): number => Math.min(12 * pixel, 2.2);

/** Stippled shallows inside a dotted line, as charts of the time show a bank. `isNamed` if it is lettered already. */
export function paintShoal({ outline }: Shoal, isNamed: boolean, palette: Palette): Paint {
  const [sand, heart] = [lattice(outline, 0.7), heartOf(outline)];
  return together(
    (pen, pixel) => {
      trace(pen, outline);
      pen.lineCap = 'round';
      pen.setLineDash([0.01, Math.max(0.4, 3.5 * pixel)]);
      fillAndStroke(pen, palette.bank, palette.faintInk, Math.max(0.15, 1.6 * pixel));
      pen.clip();
      pen.fillStyle = palette.stipple;
      for (const { x, y } of sand) pen.fillRect(x + scatter(x, y) * 0.6, y + scatter(y, x) * 0.6, 0.11, 0.11);
    },
    !isNamed &&
      ((pen) =>
        letter(pen, 'Shoal', heart.x, heart.y, {
          size: 1.5,
          colour: palette.faintInk,
          face: FACES.names,
          style: 'italic',
          spacing: 2,
        })),
  );
}

export function paintMinefield({ outline, side, number, hidden, dummy }: Minefield, palette: Palette): Paint {
  const [mines, heart, colour] = [lattice(outline, 1.7), heartOf(outline), palette.sides[side]];
  const lines = [hidden ? 'Hidden mines' : 'Mines', dummy ? 'dummies' : number === 1 ? 'on a 1' : `on 1–${number}`];
  const xs = outline.map(([x]) => x);
  // A narrow field's words keep off its neighbour's.
  const largest = Math.max(1.3, (Math.max(...xs) - Math.min(...xs)) / (hidden ? 7 : 4.4));
  return (pen, pixel) => {
    const size = Math.min(largest, noteSize(pixel));
    pen.save();
    trace(pen, outline);
    pen.setLineDash(hidden ? [2 * pixel, 4 * pixel] : [6 * pixel, 3 * pixel]);
    pen.strokeStyle = pen.fillStyle = colour;
    pen.lineWidth = 1.2 * pixel;
    pen.stroke();
    pen.clip();
    pen.globalAlpha = 0.08;
    pen.fill();
    pen.globalAlpha = hidden ? 0.4 : 0.7;
    for (const { x, y } of mines) {
      if (Math.abs(y - heart.y) < size * 1.3 && Math.abs(x - heart.x) < size * (hidden ? 3.4 : 2)) continue;
      circle(pen, x, y, 0.2);
      pen.rect(x - 0.34, y - 0.035, 0.68, 0.07);
      pen.rect(x - 0.035, y - 0.34, 0.07, 0.68);
      pen.fill();
    }
    pen.restore();
    for (const [row, text] of lines.entries()) {
      const how = { size, colour, halo: palette.water, style: row === 0 ? '600' : '' };
      letter(pen, text, heart.x, heart.y + (row - 0.5) * size * 1.1, how);
    }
  };
}

export interface DeploymentZone {
  side: Side;
  outline: Outline;
}

/** A tinted area, lettered along its top so that the ships in it hide nothing. */
export function paintDeploymentZone({ side, outline }: DeploymentZone, whose: string, palette: Palette): Paint {
  const [colour, { x }, top] = [palette.sides[side], heartOf(outline), Math.min(...outline.map(([, y]) => y))];
  return (pen, pixel) => {
    const size = noteSize(pixel);
    trace(pen, outline);
    pen.fillStyle = colour;
    pen.globalAlpha = 0.06;
    pen.fill();
    pen.globalAlpha = 1;
    pen.setLineDash([9, 3, 2, 3].map((length) => length * pixel));
    fillAndStroke(pen, null, colour, 1.2 * pixel);
    pen.setLineDash([]);
    const y = top > 1.6 * size ? top - 0.8 * size : top + size;
    letter(pen, `${whose} deploys here`, x, y, { size, colour, halo: palette.water, style: 'italic' });
  };
}

const PENNANT = [
  [-0.3, 0.65],
  [-0.3, -0.65],
  [0.7, -0.3],
  [-0.3, 0.05],
] as const;

/** The water that an objective's units must hold: a bordered area, with a pennant. */
export function paintObjective({ side, when, outline }: Objective, palette: Palette): Paint | undefined {
  if (when !== 'holds' || !outline) return undefined;
  const [heart, colour] = [heartOf(outline), palette.sides[side]];
  return together(
    (pen, pixel) => {
      trace(pen, outline);
      fillAndStroke(pen, null, colour, 1.4 * pixel);
      pen.clip();
      pen.globalAlpha = 0.16;
      fillAndStroke(pen, null, colour, 11 * pixel);
    },
    (pen, pixel) => {
      const size = noteSize(pixel);
      polyline(
        pen,
        PENNANT.map(([x, y]) => ({ x: heart.x + x * size, y: heart.y + y * size })),
      );
      fillAndStroke(pen, colour, colour, size / 10);
    },
  );
}
