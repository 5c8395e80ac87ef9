import type { MapPoint } from '@/harbor/campaign/map';
import type { Edit } from '@/kernel/reading/edit';

/** Something that waits to be put on the map. */
export interface Placing {
  /** What the user is asked to do. */
  prompt: string;
  /** With `fewest`, it is a line of at least so many taps, which the user finishes. Otherwise it is one tap. */
  fewest?: number | undefined;
  /** The battle's place in the list, if it is one. */
  battle?: number;
  edits(taps: MapPoint[]): Edit[];
}
