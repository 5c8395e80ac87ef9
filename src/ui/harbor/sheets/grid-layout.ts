import type { UnitView } from '@/harbor/sequence/view';
import type { SheetSize } from './sheet-size';

/** The pitch of rows, in the grid's own units. */
export const HIGH = 16;

/** The pitch of columns and of the lanes of a folded column, and the width of a column that has no boxes. */
interface Pitch {
  wide: number;
  lane: number;
  absent: number;
  /** What parts a folded column from its neighbours. */
  gutter: number;
  /** The depth of the columns' heads. */
  top: number;
  radius: number;
}

const FULL: Pitch = { wide: 20, lane: 14, absent: 20, gutter: 0, top: 21, radius: 6.3 };
const CLOSE: Pitch = { wide: 17, lane: 14.6, absent: 0, gutter: 5, top: 11, radius: 7 };

/** A sheet that is small or far off heads its columns with one letter, and has them close, so that its boxes are larger. */
export const isClose = (size: SheetSize): boolean => size === 'small' || size === 'distant';

/** A hidden fort shows no boxes, but keeps their room. */
export function pitchFor(size: SheetSize, isMasked: boolean): Pitch {
  return isClose(size) ? { ...CLOSE, absent: isMasked ? CLOSE.wide : 0 } : FULL;
}

/** A column of this many boxes is never folded. */
const FEWEST_ROWS = 4;
/** The width over the height of the room that a grid is usually given. */
const SHAPE = 2.8;

export interface GridLayout {
  width: number;
  rows: number;
  columns: { left: number; width: number; lanes: number }[];
}

function foldedAt(boxes: readonly number[], mostRows: number, { wide, lane, absent, gutter }: Pitch): GridLayout {
  const layout: GridLayout = { width: 0, rows: 0, columns: [] };
  for (const count of boxes) {
    const lanes = Math.max(1, Math.ceil(count / mostRows));
    const width = count === 0 ? absent : wide + (lanes - 1) * lane + (lanes > 1 ? gutter : 0);
    layout.columns.push({ left: layout.width, width, lanes });
    layout.width += width;
    layout.rows = Math.max(layout.rows, Math.ceil(count / lanes));
  }
  return layout;
}

/** Folds long columns into lanes side by side, as far as makes the boxes largest. */
export function layOut(boxes: readonly number[], pitch: Pitch): GridLayout {
  const span = ({ width, rows }: GridLayout): number => Math.max(width, rows * HIGH * SHAPE);
  let best = foldedAt(boxes, FEWEST_ROWS, pitch);
  for (let rows = FEWEST_ROWS + 1; rows <= Math.max(...boxes); rows++) {
    const layout = foldedAt(boxes, rows, pitch);
    if (span(layout) < span(best)) best = layout;
  }
  return best;
}

/** Any more circles than this are too small to count, unless the sheet is shown in full. */
const MOST_CIRCLES = 47;
const BAR_ROWS = 3;

export const boxCount = ({ boxes }: Pick<UnitView, 'boxes'>): number => boxes.reduce((sum, count) => sum + count, 0);

/** How a unit's boxes are drawn: as circles or, if they are too many and are not to be tapped, as a bar for each column. */
export function gridOf(
  unit: Pick<UnitView, 'boxes' | 'masked'>,
  size: SheetSize,
  isEditable = false,
): GridLayout & { pitch: Pitch; hasBars: boolean } {
  const pitch = pitchFor(size, unit.masked);
  const hasBars = size !== 'large' && !isEditable && !unit.masked && boxCount(unit) > MOST_CIRCLES;
  const boxes = hasBars ? unit.boxes.map((count) => count && BAR_ROWS) : unit.boxes;
  return { ...layOut(boxes, pitch), pitch, hasBars };
}
