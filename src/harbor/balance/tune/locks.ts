/** What the tuner may change, and so what a designer may lock. */
export const KINDS = ['batteries', 'types', 'numbers', 'points', 'bounds', 'deck', 'striking', 'handicap'] as const;
export type ChangeKind = (typeof KINDS)[number];

export const KIND_NAMES: Record<ChangeKind, string> = {
  batteries: 'Fort batteries',
  types: 'Ship types',
  numbers: 'Ship numbers',
  points: 'Point values',
  bounds: 'Bounds',
  deck: 'Fire deck',
  striking: 'Striking',
  handicap: 'Handicap',
};

/** Kinds of change, and the ids of units, to be left alone. Ids are capitals, so the two cannot be confused. */
export type Locks = readonly string[];
