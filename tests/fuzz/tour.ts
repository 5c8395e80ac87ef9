import assert from 'node:assert/strict';
import { openSave, SAVE_BYTES, saveOf } from '@/kernel/journal/save';
import { readJson } from '@/kernel/reading/json';
import { choicesOf } from '@/tour/game';
import { beginTour, TOUR_SAVE } from '@/tour/save';
import { storyOf } from '@/tour/story';
import { lengthText, standingText } from '@/tour/words';
import { throughJson } from '../support/random-play';
import { forgeSave, randomOf, mutateFile } from './mutate';
import { assertAgrees, assertPlain, assertTravels, replayed, strictly, verdictOn } from './oracles';

function playOn(journal, orders, { below }) {
  for (; orders > 0 && journal.state.phase !== 'over'; orders--) {
    const { length } = choicesOf(journal.state);
    const order = length > 0 ? { do: 'choose', choice: below(length) } : { do: journal.state.phase };
    assert.equal(journal.play(order).kind, 'done');
  }
}

export const TOURS = [4, 9, 40].map((orders) => {
  const { setup, journal } = beginTour(2 + (orders % 3), `${orders}`);
  playOn(journal, orders, randomOf(orders));
  if (orders === 4) journal.enter({ order: { do: 'roll' }, answers: [3], byHand: true });
  if (orders === 9) journal.undo();
  return throughJson(saveOf(TOUR_SAVE, setup, journal));
});

function useTour({ setup, journal }, random) {
  const describe = () =>
    assertPlain([
      lengthText(journal.state.length),
      standingText(journal.state),
      storyOf(journal.entries, journal.state),
    ]);
  describe();
  if (journal.history.pending) journal.preview(journal.history.pending);
  assertTravels(journal, TOUR_SAVE.state, () => random.oneIn(5) && describe());
  playOn(journal, 6, random);
  describe();
  assert.deepEqual(openSave(TOUR_SAVE, throughJson(saveOf(TOUR_SAVE, setup, journal))).journal.state, journal.state);
}

export const tour = {
  input: (random) => (random.oneIn(8) ? forgeSave : mutateFile)(random.pick(TOURS), random),
  check: (bytes, random) =>
    verdictOn(
      () => openSave(TOUR_SAVE, readJson(bytes, SAVE_BYTES)),
      (opened) => {
        const written = strictly(bytes);
        if (written) assertAgrees(replayed(written), opened.journal.state);
        useTour(opened, random);
      },
    ),
};
