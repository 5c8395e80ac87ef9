import assert from 'node:assert/strict';
import { saveMatch } from '@/harbor/sequence/save';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { FileRefusal } from '@/kernel/reading/fault';
import { readJson } from '@/kernel/reading/json';
import { backupFile, gameFile, savesIn } from '@/ui/library/game-file';
import { KINDS } from '@/ui/kinds';
import { checkSave, registerKinds } from '@/ui/library/kinds';
import { settingsOf } from '@/ui/harbor/game/settings';
import { fixture, practice, town, warship } from '../support/battles';
import { throughJson } from '../support/random-play';
import { mutateFile } from './mutate';
import { assertClear, assertPlain, strictly } from './oracles';
import { TOURS } from './tour';
import { WRITTEN } from './voyage';

registerKinds(KINDS);

// The games' own saves have their own trials, so here they are short, and what is kept beside them is whole.
const battle = practice([warship('A', 1, [9, 9], 0), town('U', [9, 30])]);
battle.play({ do: 'card' });
const settings = settingsOf({
  seats: ['person', 'admiral'],
  commanders: { A: 'Blue' },
  targets: { A: ['U'] },
  lessons: ['move'],
});
const draft = { ...JSON.parse(fixture('draft-1.json')), text: '{ "name": "Unfinished" }' };
const rules = JSON.parse(fixture('house-rules-1.json'));
const BACKUPS = [
  gameFile(saveMatch(battle), { title: 'Battle', settings }),
  gameFile(TOURS[0], { title: 'Tour', settings: { byHand: true, advice: false } }),
  { format: 'voyage-draft', version: 1, campaign: WRITTEN },
].map((game) => throughJson(backupFile([game, draft, rules], { theme: 'dark', measure: 'cm', animate: true })));

export const backup = {
  input: (random) => mutateFile(random.pick(BACKUPS), random),
  async check(bytes) {
    let found;
    try {
      found = await savesIn(readJson(bytes, SAVE_BYTES));
    } catch (thrown) {
      if (!(thrown instanceof FileRefusal)) throw thrown;
      for (const { message } of thrown.faults) assertClear(message);
      return 'refused';
    }
    const { games, faults } = found;
    const written = strictly(bytes);
    if (written?.format === 'harbor-backup')
      assert.equal(games.length + faults.length, written.games.length, 'A game is unaccounted for');
    faults.forEach(assertClear);
    for (const { label, save } of games) {
      assertPlain([label.title, label.summary]);
      // The database stores a structured clone, and the next backup must bring the same game back.
      const again = await checkSave(throughJson(gameFile(structuredClone(save), label)));
      assert.deepEqual(throughJson(again), throughJson({ label, save }));
    }
    return faults.length > 0 ? 'refused' : 'read';
  },
};
