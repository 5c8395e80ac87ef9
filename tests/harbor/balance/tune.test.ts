import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { inlineRunner } from '@/harbor/balance/runner';
import { editsOf } from '@/harbor/balance/tune/change';
import { forceChanges } from '@/harbor/balance/tune/forces';
import { handicapChange } from '@/harbor/balance/tune/handicap';
import { KINDS } from '@/harbor/balance/tune/locks';
import { settingChanges } from '@/harbor/balance/tune/settings';
import { tune } from '@/harbor/balance/tune/tune';
import { shareText } from '@/harbor/balance/words';
import { editedFile } from '@/harbor/design/version';
import { readScenario } from '@/harbor/scenario/read';
import { withEdits } from '@/kernel/reading/edit';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { plainHarbor } from '../../support/battles';
import { LIBRARY } from '../../support/library';
import { coinRunner, skirmish } from './cases';

const runner = inlineRunner();
const allBut = (...kinds) => KINDS.filter((kind) => !kinds.includes(kind));
const kindsIn = ({ proposals }) => [...new Set(proposals.flatMap(({ changes }) => changes.map(({ kind }) => kind)))];

describe('the changes on offer', () => {
  // One battle of the library is enough, since each takes seconds.
  it.each([...BUNDLED_SCENARIOS].filter(([name]) => name === 'charleston-1863' || !LIBRARY.includes(name)))(
    'each leave %s a sound file that says what was tried',
    (_, text) => {
      const { scenario, warnings } = readScenario(text);
      const offered = [0, 1].flatMap((side) => [
        ...forceChanges(scenario, side, []),
        ...settingChanges(scenario, side),
      ]);
      for (const { edits } of new Map(offered.map((change) => [`${change.kind} ${change.size}`, change])).values()) {
        const read = readScenario(editedFile(Buffer.from(text), edits));
        expect(read.scenario).toEqual(withEdits(scenario, edits));
        expect(read.scenario).not.toEqual(scenario);
        expect(read.warnings).toHaveLength(warnings.length);
      }
    },
  );

  it('reach the right units when ships come and go together', () => {
    const scenario = plainHarbor();
    const offered = forceChanges(scenario, 1, []);
    const texts = [/Alder .* left out/, /Type-3 warship, joins/, /Hickory .* left out/, /Brattle has 3/, /Laurel is/];
    const { units } = withEdits(scenario, editsOf(texts.map((text) => offered.find((one) => text.test(one.text)))));
    expect(units.map(({ id }) => id).join('')).toMatch(/^BCDEFGJKLM[A-Z]NPQRSTUVW$/);
    expect(units.filter(({ id }) => 'LT'.includes(id))).toMatchObject([{ type: 3 }, { batteries: 3 }]);
  });

  it('leave a locked unit alone', () => {
    const touched = forceChanges(plainHarbor(), 1, ['A', 'R']).flatMap(({ touches }) => touches);
    expect(['A', 'B', 'R', 'T'].filter((id) => touched.includes(id))).toEqual(['B', 'T']);
  });

  it("take away one side's handicap before giving the other any", () => {
    const scenario = skirmish();
    scenario.sides[0].handicap = 4;
    expect(withEdits(scenario, handicapChange(scenario, -10, 5).edits).sides.map((side) => side.handicap)).toEqual([
      undefined,
      6,
    ]);
  });
});

describe('tuning', () => {
  it('offers different changes to the battle, and the best is fair on other dice', async () => {
    const scenario = skirmish();
    const tuning = await tune(runner, scenario, { seed: '1', games: 24_000 });
    const [best] = tuning.proposals;
    expect(tuning.before.share).toBeGreaterThan(0.7);
    expect(tuning.suffices).toBe(true);
    expect(best.changes.some(({ kind }) => kind !== 'handicap')).toBe(true);
    expect(new Set(tuning.proposals.map(({ edits }) => JSON.stringify(edits))).size).toBeGreaterThanOrEqual(3);
    const { share } = await measureBalance(runner, withEdits(scenario, best.edits), { games: 4000, seed: 'other' });
    expect(Math.abs(share - 0.5)).toBeLessThan(0.05);
  });

  it('keeps to what is unlocked, and says so when that is not enough', async () => {
    const scenario = skirmish();
    scenario.sides[0].handicap = 200;
    const tuning = await tune(runner, scenario, { seed: '1', games: 2000, locks: allBut('deck') });
    expect(tuning).toMatchObject({ suffices: false, verdict: 'No small change makes it fair. These come nearest.' });
    expect(kindsIn(tuning)).toEqual(['deck']);

    const bare = await tune(runner, scenario, { seed: '1', games: 20_000, locks: allBut('handicap') });
    expect(bare).toMatchObject({ suffices: false, proposals: [{ small: false }] });
    expect(Math.abs(bare.proposals[0].share - 0.5)).toBeLessThan(0.1);
    expect(await tune(runner, scenario, { seed: '1', games: 1, locks: KINDS })).toMatchObject({ proposals: [] });
  });

  it('does not call a game fair that a handicap has turned into a draw', async () => {
    const { scenario } = readScenario(readFileSync('tests/fixtures/tuned-to-a-draw.json'));
    // Alone, the Union's ship does best to leave at once, so every game ends with the same score.
    scenario.units.splice(1, 1);
    scenario.exits[0].points = 2;
    scenario.rules.points = { warshipPerType: 8 };
    const { proposals, suffices } = await tune(runner, scenario, { seed: '1', games: 3000, locks: allBut('handicap') });
    expect(proposals[0].wins.draw).toBeGreaterThan(0.9);
    expect([proposals[0].fair, suffices]).toEqual([false, false]);
    expect(shareText('Union', proposals[0])).toMatch(/but \d+% of games are drawn/);
  });

  it('does not leave alone a game that is always drawn', async () => {
    const scenario = skirmish({ table: { width: 400, height: 30 } });
    for (const unit of scenario.units.slice(3)) unit.at[0] += 350;
    const tuning = await tune(runner, scenario, { seed: '1', games: 1000, locks: allBut('deck') });
    expect(tuning).toMatchObject({ before: { wins: { draw: expect.closeTo(1) } }, suffices: false });
    expect(tuning.verdict).toBe('No small change makes it fair. These come nearest.');
  });

  it('leaves a fair game alone', async () => {
    const tuning = await tune(coinRunner([[0.5]]), skirmish(), { seed: '1' });
    expect(tuning).toMatchObject({ suffices: true, verdict: 'It is a fair game already.', proposals: [{ edits: [] }] });
  });
});
