import assert from 'node:assert/strict';
import { entriesOf, fleetsOf } from '@/harbor/shipyard/entries';
import { readShipyard, shipyardFile } from '@/harbor/shipyard/file';
import { hitsByRange } from '@/harbor/shipyard/hits';
import { merged, standingAlone } from '@/harbor/shipyard/merge';
import { EMPTY_SHIPYARD, unitOf } from '@/harbor/shipyard/shipyard';
import { classText, fleetText } from '@/harbor/shipyard/words';
import { battleOf, fixture } from '../support/battles';
import { scenarioWith } from '../support/shipyards';
import { mutateFile } from './mutate';
import { assertAgrees, assertPlain, strictly, verdictOn } from './oracles';

const WRITTEN = JSON.parse(fixture('shipyard-1.json'));
const reread = (yard) => readShipyard(JSON.stringify(shipyardFile(yard))).shipyard;
/** Without names and keys, which may be made anew. */
const ratingsIn = (yard) =>
  new Set(
    entriesOf(yard).map((entry) =>
      JSON.stringify(unitOf(entry), (key, value) => (/^(id|name|className)$/.test(key) ? '' : value)),
    ),
  );

export const shipyard = {
  input: (random) => mutateFile(WRITTEN, random),
  check: (bytes) =>
    verdictOn(
      () => readShipyard(bytes),
      ({ shipyard: read }) => {
        assertAgrees(strictly(bytes), read);
        const own = reread(merged(EMPTY_SHIPYARD, read).shipyard);
        assert.deepEqual(ratingsIn(own), ratingsIn(read), 'A class was lost or changed');
        assert.deepEqual(merged(own, reread(standingAlone(own))).added, []);
        const entries = entriesOf(own);
        assertPlain([entries.map(classText), fleetsOf(own).map(fleetText)]);
        assertPlain(entries.map((entry) => hitsByRange(unitOf(entry).armament, [0, 3])));
        battleOf(scenarioWith(entries)).play({ do: 'card' });
      },
      { lines: true },
    ),
};
