import type { Coast } from '@/harbor/geometry/coast';
import { advanced, RADIANS, type Point } from '@/harbor/geometry/points';
import { OUTWARD, type Edge } from '@/harbor/model/optional-exits';
import { counted, listed } from '@/kernel/words';
import type { Palette } from '../../../kit/canvas/palette';
import { fillAndStroke, letter, polyline, type Paint } from '../../../kit/canvas/pen';
import { noteSize } from './areas';
import { marginOf } from './furniture';
import { openingsOf, type Waters } from './layout';

/** A lone letter at the edge of a chart would be read as a point of the compass, so it is called a ship. */
function plateText(side: string, points: number, units: readonly string[] | undefined): string {
  const isOne = units?.length === 1;
  const who = units && units.length <= 4 ? `${isOne ? 'ship' : 'ships'} ${listed(units)}` : side;
  return `Exit for ${who}${points > 0 ? `: ${counted(points, 'point')}${isOne ? '' : ' a ship'}` : ''}`;
}

/** Chevrons along the open water of an edge. Who may leave is on a plate in the margin, where nothing else is drawn. */
export function paintExits(
  edge: Edge,
  { table, exits = [] }: Waters,
  sideNames: readonly string[],
  coast: Coast,
  palette: Palette,
): Paint | undefined {
  const plates = exits
    .filter((exit) => exit.edge === edge)
    .map(({ side, points, units }) => ({
      colour: palette.sides[side],
      text: plateText(sideNames[side] ?? '', points, units),
    }));
  if (plates.length === 0) return undefined;
  const [heading, openings, margin] = [OUTWARD[edge], openingsOf(edge, table, coast), marginOf(table)];
  const widest = openings.toSorted((a, b) => b.length - a.length)[0];
  const middle = widest?.[widest.length >> 1];
  const isLevel = edge === 'top' || edge === 'bottom';
  return (pen, pixel) => {
    const size = noteSize(pixel) * 0.95;
    const depth = size * 1.35;
    for (const [place, point] of openings.flat().entries()) {
      const tip = advanced({ ...point, heading }, Math.min(0, margin - depth));
      const barb = (turn: number): Point => advanced({ ...tip, heading: heading + turn }, -0.9);
      polyline(pen, [barb(50), tip, barb(-50)]);
      fillAndStroke(pen, null, plates[place % plates.length]?.colour, 1.6 * pixel);
    }
    if (!middle) return;
    const widths = plates.map(({ text }) => (text.length * 0.5 + 1) * size);
    const whole = widths.reduce((sum, width) => sum + width);
    const centred = (at: number, length: number): number => Math.max(whole / 2, Math.min(length - whole / 2, at));
    const { x, y } = advanced({ ...middle, heading }, 0.5 + Math.min(depth / 2, margin - depth / 2));
    pen.translate(isLevel ? centred(x, table.width) : x, isLevel ? y : centred(y, table.height));
    pen.rotate(isLevel ? 0 : heading * RADIANS);
    pen.translate(-whole / 2, 0);
    for (const [place, { text, colour }] of plates.entries()) {
      const width = widths[place] ?? 0;
      pen.beginPath();
      pen.roundRect(0, -depth / 2, width, depth, size / 5);
      fillAndStroke(pen, colour, palette.paper, pixel);
      letter(pen, text, width / 2, size * 0.05, { size, colour: palette.onSide, style: '600' });
      pen.translate(width, 0);
    }
  };
}
