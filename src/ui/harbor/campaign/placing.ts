import type { MapPoint } from '@/harbor/campaign/map';
import type { Campaign } from '@/harbor/campaign/schema';
import type { Edit } from '@/kernel/reading/edit';

/** Something that waits to be put on the map. */
export interface Placing {
  /** What the user is asked to do. */
  prompt: string;
  /** With `fewest`, it is a line of at least so many taps, which the user finishes. Otherwise it is one tap. */
  fewest?: number | undefined;
  /** The battle's place in the list, if it is one. */
  battle?: number;
  /** Whether it can go on after another change has left the campaign like this. If not given, any change ends it. */
  outlasts?(campaign: Campaign): boolean;
  edits(taps: MapPoint[]): Edit[];
}
