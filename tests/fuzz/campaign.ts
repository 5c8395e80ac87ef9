import assert from 'node:assert/strict';
import { restored } from '@/harbor/campaign/corrections';
import { sitesOf } from '@/harbor/campaign/map';
import { readCampaign } from '@/harbor/campaign/read';
import { resultOf } from '@/harbor/campaign/result';
import { openWar } from '@/harbor/campaign/save';
import { beginWar, conclude, engage, standingOf } from '@/harbor/campaign/war';
import { fateText, lossesText, preparationsText, recordText, standingText } from '@/harbor/campaign/words';
import { beginMatch } from '@/harbor/sequence/save';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { readJson } from '@/kernel/reading/json';
import { fixture } from '../support/battles';
import { throughJson } from '../support/random-play';
import { mutateFile } from './mutate';
import { assertAgrees, assertPlain, strictly, verdictOn } from './oracles';

const [FILE, SAVE] = ['campaign-1.json', 'campaign-save-1.json'].map((name) => JSON.parse(fixture(name)));

/** Fights it to its end by rulings, and then describes it and opens it again. */
function playOn(war, { pick }) {
  while (standingOf(war).eve) {
    const next = engage(war);
    const [match, { ships }] = [beginMatch(next.scenario, next.seed), next.war.engagements.at(-1)];
    for (const { id } of ships) match.journal.play({ do: pick(['sink', 'strike', 'capture', 'reveal']), unit: id });
    match.journal.play({ do: 'concede', side: pick(next.scenario.sides).id });
    war = conclude(next.war, resultOf(war.campaign, ships, match));
  }
  const standing = standingOf(war);
  assertPlain([
    standingText(war.campaign, standing),
    standing.chapters.map((chapter) => [preparationsText(chapter), lossesText(chapter)]),
    standing.fleet.map((ship) => [fateText(ship), recordText(ship)]),
    sitesOf(war.campaign, standing).map(({ at }) => at),
  ]);
  assert.deepEqual(standingOf(openWar(throughJson(war))).points, standing.points);
}

export const linked = {
  input: (random) => mutateFile(FILE, random),
  check: (bytes, random) =>
    verdictOn(
      () => readCampaign(bytes, new Map()),
      ({ campaign }) => {
        // A scenario is raised to version 2, and `next` is spelt out.
        assertAgrees(strictly(bytes), campaign, ['version', 'next', 'start']);
        playOn(beginWar(campaign, ''), random);
      },
      { lines: true },
    ),
};

export const war = {
  input: (random) => mutateFile(SAVE, random),
  check: (bytes, random) =>
    verdictOn(
      () => openWar(readJson(bytes, SAVE_BYTES)),
      (opened) => {
        assertAgrees(strictly(bytes), opened, ['start']);
        playOn(random.oneIn(3) ? restored(opened, 0) : opened, random);
      },
    ),
};
