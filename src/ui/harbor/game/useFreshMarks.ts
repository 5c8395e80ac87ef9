import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import type { BattleEvent } from '@/harbor/model/events';
import { marksOf, type Marks } from '../sheets/marks';
import type { Snapshot } from './open-game';

/** The events that one snapshot adds to the one before; none after an undo or a correction. */
export function eventsAdded(now: Snapshot, before: Snapshot): BattleEvent[] {
  const count = before.entries.length;
  return now.entries[count - 1] === before.entries[count - 1]
    ? now.entries.slice(count).flatMap((entry) => entry.events)
    : [];
}

/** Each sheet as it was before the latest damage, so that the new marks can be picked out. */
export function useFreshMarks(shown: Readonly<Ref<Snapshot>>): ShallowRef<Marks> {
  const marks = shallowRef<Marks>(new Map());
  watch(shown, (now, before) => {
    const added = eventsAdded(now, before);
    if (added.some((event) => event.is === 'hit' || event.is === 'critical')) {
      const hurt = before.state.units.filter(
        (unit, place) => String(unit.marks) !== String(now.state.units[place]?.marks),
      );
      marks.value = marksOf({ units: hurt });
    } else if (marks.value.size > 0 && (added.length === 0 || added.some((event) => event.is === 'volley'))) {
      marks.value = new Map();
    }
  });
  return marks;
}
