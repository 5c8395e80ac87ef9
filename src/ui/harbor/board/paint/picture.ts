import type { UnitView } from '@/harbor/sequence/view';
import type { Measure } from '@/harbor/model/measure';
import { captionsOf, paintCaptions } from './captions';
import { paintChart, type ChartDrawing } from './chart';
import { marginOf } from './furniture';
import { paintLabels } from './labels';
import type { Palette } from '../../../kit/canvas/palette';
import { together, type Paint } from '../../../kit/canvas/pen';
import { inDrawingOrder, paintBody } from './units';

const SHARPNESS = 2;

interface Picture {
  chart: ChartDrawing;
  units: readonly UnitView[];
  palette: Palette;
  measure: Measure;
  width: number;
  under?: Paint | undefined;
  over?: Paint | undefined;
}

export function drawPicture(
  canvas: HTMLCanvasElement,
  { chart, units, palette, measure, width, under, over }: Picture,
): void {
  const { table } = chart;
  const margin = marginOf(table);
  const scale = width / (Math.max(table.width, table.height) + 2 * margin);
  canvas.width = Math.ceil((table.width + 2 * margin) * scale * SHARPNESS);
  canvas.height = Math.ceil((table.height + 2 * margin) * scale * SHARPNESS);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  pen.scale(scale * SHARPNESS, scale * SHARPNESS);
  pen.translate(margin, margin);
  together(
    paintChart(chart, palette, measure),
    under,
    paintCaptions(captionsOf(chart), inDrawingOrder(units), table, palette),
    ...inDrawingOrder(units).map((unit) => paintBody(unit, unit, palette)),
    paintLabels(inDrawingOrder(units), new Map(), table, palette),
    over,
  )(pen, 1 / scale);
}
