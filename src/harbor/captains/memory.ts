import type { Rating } from './appraisal';
import type { Outlook } from './outlook';
import type { Traffic } from './traffic';

/** What one phase leaves for the next, for either side, in a battle that is only ever played forward. */
export interface Memory {
  ratings: Rating[];
  /** Each side's ratings of the units in play, as its enemy has them and as it does itself. */
  lists: (readonly Rating[] | undefined)[];
  /** By side: its enemies as it last ranked them, and the list that they came from. */
  rankings: ({ of: readonly Rating[]; ranked: Rating[] } | undefined)[];
  outlook: Outlook | undefined;
  traffic: Traffic | undefined;
}

export function freshMemory(): Memory {
  return {
    ratings: [],
    lists: [undefined, undefined, undefined, undefined],
    rankings: [undefined, undefined],
    outlook: undefined,
    traffic: undefined,
  };
}
