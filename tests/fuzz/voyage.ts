import assert from 'node:assert/strict';
import { openSave, SAVE_BYTES, saveOf } from '@/kernel/journal/save';
import { readJson } from '@/kernel/reading/json';
import { readCampaign } from '@/voyage/campaign/read';
import { refereesChart } from '@/voyage/dispatch/chart';
import { beginVoyage, VOYAGE_SAVE } from '@/voyage/save';
import { throughJson } from '../support/random-play';
import { at, randomReferee, vehicle } from '../support/voyages';
import { forgeSave, mutateFile } from './mutate';
import { assertAgrees, assertClear, assertPlain, assertTravels, replayed, strictly, verdictOn } from './oracles';

const stores = { rooms: { engine: 1, battery: 1, storage: 3 }, supply: 9, ammunition: 4, parts: 4 };
export const WRITTEN = {
  format: 'voyage-campaign',
  version: 1,
  name: 'Short',
  briefing: 'Go west.',
  map: { columns: 10, rows: 3, city: '1002', terrain: ['..........', '...+......', '..+~+.....'] },
  vehicles: [
    vehicle('A', { ...stores, at: '0902', course: ['0601'], recon: [{ id: 'AR', name: 'Scout', supply: 2 }] }),
    vehicle('B', { ...stores, at: '0901', kind: 'flying', officers: [{ name: 'Elm' }] }),
  ],
};
/** With every default written out, so that each can be mutated. Only the first rows of the long tables are kept. */
const CAMPAIGN = throughJson(readCampaign(JSON.stringify(WRITTEN)).campaign);
for (const [name, rows] of Object.entries(CAMPAIGN.tables))
  if (Array.isArray(rows)) CAMPAIGN.tables[name] = rows.filter((_, place) => place % 5 === 0);

function playOn(campaign, journal, orders, seed) {
  const next = randomReferee(campaign, String(seed));
  for (const order of [{ do: 'day' }, ...Array(orders)]) {
    const outcome = journal.play(order ?? next(journal.state));
    if (outcome.kind !== 'done') assertClear(outcome.reason);
  }
}

const VOYAGES = [1, 2, 3].map((seed) => {
  const journal = beginVoyage(CAMPAIGN, String(seed));
  const { play } = at(journal);
  play({ do: 'day' });
  play({ do: 'launch', unit: 'AR', leader: 'Birch', crew: 5, commander: 'Sub' });
  if (seed === 1) play({ do: 'glider', unit: 'AR', override: true });
  play({ do: 'encounter', unit: 'A', encounter: { kind: ['behemoth', 'locusts', 'artefact'][seed - 1] } });
  if (seed === 2) journal.enter({ order: { do: 'check', unit: 'B', officer: 'Elm' }, answers: [], byHand: true });
  if (seed === 3) playOn(CAMPAIGN, journal, 3, seed);
  if (seed === 3) journal.undo();
  return throughJson(saveOf(VOYAGE_SAVE, CAMPAIGN, journal));
});

function describe(journal, { pick }) {
  const { world, text } = at(journal);
  assertPlain([refereesChart(world).tokens.map(({ name }) => `${name}`), text(pick(Object.keys(journal.state.units)))]);
}

function assertReopens(setup, journal) {
  const reopened = openSave(VOYAGE_SAVE, throughJson(saveOf(VOYAGE_SAVE, setup, journal)));
  assert.deepEqual(reopened.journal.state, journal.state);
}

export const campaign = {
  input: (random) => mutateFile(random.oneIn(2) ? WRITTEN : CAMPAIGN, random),
  check: (bytes, random) =>
    verdictOn(
      () => readCampaign(bytes),
      ({ campaign }) => {
        assertAgrees(strictly(bytes), campaign, ['at', 'city', 'course']);
        const journal = beginVoyage(campaign, String(random.below(1000)));
        playOn(campaign, journal, 4, random.below(1000));
        describe(journal, random);
        assertReopens(campaign, journal);
      },
      { lines: true },
    ),
};

function useVoyage({ setup, journal }, random) {
  describe(journal, random);
  if (journal.history.pending) journal.preview(journal.history.pending);
  assertTravels(journal, VOYAGE_SAVE.state, () => random.oneIn(10) && describe(journal, random));
  playOn(setup, journal, 3, random.below(1000));
  describe(journal, random);
  if (random.oneIn(3)) assertReopens(setup, journal);
}

export const voyage = {
  input: (random) => (random.oneIn(8) ? forgeSave : mutateFile)(random.pick(VOYAGES), random),
  check: (bytes, random) =>
    verdictOn(
      () => openSave(VOYAGE_SAVE, readJson(bytes, SAVE_BYTES)),
      (opened) => {
        const written = strictly(bytes);
        if (written) assertAgrees(replayed(written), opened.journal.state, ['at', 'course']);
        useVoyage(opened, random);
      },
    ),
};
