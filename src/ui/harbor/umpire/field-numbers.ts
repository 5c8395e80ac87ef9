import type { View } from '@/harbor/sequence/view';
import { heartOf } from '../board/paint/areas';
import { tag } from '../board/paint/marks';
import type { Palette } from '../../kit/canvas/palette';
import { together, type Paint } from '../../kit/canvas/pen';

/** The numbers that /mine takes. Only the umpire's view has all the fields to count. */
export function fieldNumbers({ viewer, minefields = [] }: View, palette: Palette): Paint {
  const fields = viewer === 'umpire' ? minefields : [];
  return together(
    ...fields.map(({ outline }, place) => {
      // Above the field, clear of its own lettering, unless that would be off the table.
      const top = { x: heartOf(outline).x, y: Math.max(4, Math.min(...outline.map(([, y]) => y))) };
      return tag(`Field ${place + 1}`, top, palette.danger, palette, 8);
    }),
  );
}
