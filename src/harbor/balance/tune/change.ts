import type { Edit } from '@/kernel/reading/edit';
import { LIMITS } from '../../model/values';
import type { ChangeKind } from './locks';

/** One small change to a scenario. */
export interface Change {
  kind: ChangeKind;
  text: string;
  /** How much a designer would mind it. Losing a gunboat is about 1. */
  size: number;
  /** Changes that should do much the same, such as to sister ships, share this. */
  like: string;
  /** Two changes that touch the same thing cannot both be made. */
  touches: string[];
  /** Paths are into the scenario as it was given. */
  edits: Edit[];
}

/** Units come and go last, from the bottom of the list up, so that every path still leads where it did. */
export function editsOf(changes: readonly Change[]): Edit[] {
  const order = ({ path, insert }: Edit): number =>
    path[0] === 'units' && path.length === 2 ? 2 * (LIMITS.units - Number(path[1])) + (insert ? 2 : 1) : 0;
  return changes.flatMap(({ edits }) => edits).sort((a, b) => order(a) - order(b));
}
