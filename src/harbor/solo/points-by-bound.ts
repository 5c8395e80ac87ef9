import type { Battle } from '../model/battle';
import type { BattleEvent, EventThat } from '../model/events';
import type { ScoreItem } from '../combat/score';
import { SIDES } from '../model/units';

export type Source = ScoreItem['source'];

/** Each side's points by source, as they stood at the end of each bound from 1 to the battle's last. */
export function pointsByBound(
  entries: readonly { bound: number; events: readonly BattleEvent[] }[],
  { bound: last, sides }: Pick<Battle, 'bound' | 'sides'>,
): Map<Source, number>[][] {
  const scores = Array.from({ length: last }, (): EventThat<'score'>[] => []);
  for (const { bound, events } of entries)
    scores[Math.min(bound, last) - 1]?.push(...events.filter((event) => event.is === 'score'));
  return SIDES.map((side) => {
    const { handicap } = sides[side];
    const totals = new Map<Source, number>(handicap === 0 ? [] : [['handicap', handicap]]);
    return scores.map((events) => {
      for (const event of events) {
        if (event.side === side) totals.set(event.source, (totals.get(event.source) ?? 0) + event.points);
      }
      return new Map(totals);
    });
  });
}
