// The objectives' names. They are drawn with the units, and not on the paper, so that they can keep out from under them.

import { Coast } from '@/harbor/geometry/coast';
import type { Point } from '@/harbor/geometry/points';
import type { Side } from '@/harbor/model/values';
import { counted, listed } from '@/kernel/words';
import type { Palette } from '../../../kit/canvas/palette';
import { letter, type Paint } from '../../../kit/canvas/pen';
import { heartOf, noteSize } from './areas';
import { clearest, isCaptionBelow, type Waters } from './layout';

interface Caption {
  side: Side;
  lines: string[];
  heart: Point;
  top: number;
  bottom: number;
  /** Where it goes if no ship is in the way. */
  isBelow: boolean;
}

export function captionsOf(waters: Waters): Caption[] {
  return (waters.objectives ?? []).flatMap(({ name, side, points, units, when, outline }) => {
    if (when !== 'holds' || !outline) return [];
    const [heart, ys] = [heartOf(outline), outline.map(([, y]) => y)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const whom = units.length > 4 ? 'a ship' : `${units.length > 1 ? 'each ' : ''}for ${listed(units)}`;
    const isBelow = isCaptionBelow(waters, new Coast(waters.land ?? []), heart.x, top, bottom);
    return { side, lines: [name, `${counted(points, 'point')} ${whom}`], heart, top, bottom, isBelow };
  });
}

/** Each goes over its area, under it or under its pennant, whichever the `units` leave clear. */
export function paintCaptions(
  captions: readonly Caption[],
  units: readonly Point[],
  table: Waters['table'],
  palette: Palette,
): Paint {
  const within = (at: number, margin: number, length: number): number =>
    Math.max(margin, Math.min(length - margin, at));
  return (pen, pixel) => {
    const size = noteSize(pixel);
    for (const { side, lines, heart, top, bottom, isBelow } of captions) {
      const half = Math.max(...lines.map(({ length }) => length)) * size * 0.26;
      const [above, below] = [top - 1.4 * size, bottom + 1.4 * size];
      const places = [...(isBelow ? [below, above] : [above, below]), heart.y + 2 * size].map((y) => ({
        x: within(heart.x, half, table.width),
        y: within(y, 1.3 * size, table.height),
      }));
      const { x, y } = clearest(places, half, size, units);
      for (const [row, text] of lines.entries()) {
        const how = { size, colour: palette.sides[side], halo: palette.paper, style: row === 0 ? '600' : '' };
        letter(pen, text, x, y + (row - 0.5) * size * 1.1, how);
      }
    }
  };
}
