import type { Battle } from '@/harbor/model/battle';

/** The boxes marked on each sheet, by id. Against an earlier battle's, fresh damage stands out. */
export type Marks = ReadonlyMap<string, readonly number[]>;

export function marksOf({ units }: Pick<Battle, 'units'>): Marks {
  return new Map(units.map(({ id, marks }) => [id, marks]));
}
