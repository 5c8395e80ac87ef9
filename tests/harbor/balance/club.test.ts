import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { matchOf, transcriptOf } from '@/harbor/balance/exhibits';
import { Player } from '@/harbor/balance/player';
import { inlineRunner } from '@/harbor/balance/runner';
import { objectiveRows, unitRows } from '@/harbor/balance/tables';
import { editsOf } from '@/harbor/balance/tune/change';
import { forceChanges } from '@/harbor/balance/tune/forces';
import { openChanges } from '@/harbor/balance/tune/search';
import { settingChanges } from '@/harbor/balance/tune/settings';
import { scoreOf } from '@/harbor/combat/score';
import { editedFile } from '@/harbor/design/version';
import { readScenario } from '@/harbor/scenario/read';
import { withEdits } from '@/kernel/reading/edit';
import { csvOf } from '@/ui/harbor/lab/csv';
import { dicedVariant } from '@/ui/harbor/lab/variants';
import { fixture } from '../../support/battles';
import { club } from '../captains/club';
import { skirmish } from './cases';

const read = (file) => readScenario(JSON.stringify(file)).scenario;
const sum = (values) => values.reduce((all, one) => all + one, 0);
const offeredFor = (scenario, locks = []) =>
  [0, 1].flatMap((side) => [...forceChanges(scenario, side, locks), ...settingChanges(scenario, side)]);

describe("the lab, on a club's battle", () => {
  const player = new Player();
  const measured = (scenario) => measureBalance(inlineRunner(player), scenario, { games: 120, seed: '1' });

  it('counts cripples, striking and objectives, and replays a game with its deployment', async () => {
    const scenario = read(club());
    const balance = await measured(scenario);
    const { units, objectives, points } = balance;
    const warships = units.filter(({ kind }) => kind === 'warship');
    expect(sum(warships.map(({ struck }) => struck))).toBeGreaterThan(0);
    for (const { struck, crippled, lost } of warships)
      expect(struck).toBeLessThanOrEqual(Math.min(crippled, lost) + 1e-9);
    for (const side of ['union', 'confederate']) {
      const own = objectives.filter((one) => one.side === side);
      expect(sum(own.map((one) => one.points))).toBeCloseTo(points[side].objective ?? 0);
    }
    expect(objectives[2].met).toBeCloseTo(1 - balance.losses.K);
    expect(Object.values(points).flatMap(Object.keys)).toEqual(expect.arrayContaining(['crippled', 'struck']));

    expect(unitRows(balance)[0]).toEqual(['', 'Unit', 'Lost', 'Crippled', 'Struck', 'Earns', 'Gives']);
    expect(objectiveRows(balance)[1].slice(0, 2)).toEqual(['Land the troops', 'Union']);
    expect(csvOf([balance])).toMatch(/Units,Union,USS Anvil \(A\),,struck,[\d.]+\r/);
    expect(csvOf([balance])).toMatch(/Objectives,Confederacy,Keep the ram,,met,[\d.]+\r/);

    const { plans, typical } = balance.table[0][0];
    const transcript = transcriptOf(player, scenario, '1', { plans, game: typical.game });
    const { state } = matchOf(scenario, transcript).journal;
    expect(transcript.orders[0].do).toBe('deploy');
    expect(scoreOf(state, 0) - scoreOf(state, 1)).toBeCloseTo(typical.margin);
  });

  it('shows none of that for notes in a version-1 file', async () => {
    const balance = await measured(read({ ...skirmish(), objectives: club().objectives, rules: { striking: 4 } }));
    expect(JSON.stringify(balance) + csvOf([balance])).not.toMatch(/objective|struck|crippled/i);
  });

  it('dices for a fort that its class hides, and not for one that lists its guns', () => {
    const file = club();
    expect(dicedVariant(read(file))).toBeUndefined();
    file.classes.work = { hidden: true, batteries: 2 };
    file.units.push({ id: 'S', kind: 'fort', class: 'work', side: 'confederate', name: 'Work', at: [60, 57] });
    expect(dicedVariant(read(file)).scenario.units.at(-1).batteries).toBe('dice');
    file.classes.work.batteries = 'dice';
    expect(dicedVariant(read(file))).toBeUndefined();
  });
});

describe("the tuner's changes to a club's battle", () => {
  const text = fixture('club-battle.json')
    .replace('1, 2, 2, 3, 3,', '1, 2, 2, 3, 3, // the plain cards\n')
    .replace('["rifle", 3, 2, 1]', '["rifle", /* the old gun */ 3, 2, 1]')
    .replace('"striking": 4,', '"striking": 4, // as at our club');
  const { scenario, warnings } = readScenario(text);
  const offered = offeredFor(scenario);

  it('take in all that the file has', () => {
    const texts = offered.map((change) => change.text);
    expect(texts).toEqual(
      expect.arrayContaining([
        'The objective "Land the troops" scores 30, not 20',
        'USS Anvil is of the class Casemate ram, not Monitor',
        'Fort Rush has one 7-inch rifle more',
        'Fort Rush has one Type-1 gun fewer',
        'A cripple gives 75% of her value, not 50%',
        'A cripple strikes on 6 or less, not 4',
        'The fire deck gains a "Smoke" card',
      ]),
    );
    expect(texts.join('\n')).not.toMatch(
      /class (Troop|Blockade)|A merchantman scores|A fort battery scores|loses a "Smoke"/,
    );
    expect(offeredFor(scenario, ['A', 'R']).flatMap(({ touches }) => touches)).not.toContain('R');
  });

  it('each leave a sound file with its comments, and so do all that can be made together', () => {
    const together = offered.reduce((made, one) => [...made, ...openChanges([one], made)], []);
    for (const changes of [...openChanges(offered, []).map((one) => [one]), together]) {
      const bytes = editedFile(Buffer.from(text), editsOf(changes));
      const after = readScenario(bytes);
      expect(after.scenario, changes[0].text).toEqual(withEdits(scenario, editsOf(changes)));
      expect(after.warnings, changes[0].text).toHaveLength(warnings.length);
      expect(Buffer.from(bytes).toString(), changes[0].text).toMatch(
        /the old gun[^]*the plain cards[^]*as at our club/,
      );
    }
  });

  it('leave out a class or a list of guns that cannot bear the damage that a unit begins with', () => {
    const file = club();
    file.units[4].damage = { gun3: 1 };
    file.units[7].damage = { gun4: 1 };
    const texts = offeredFor(read(file)).map((change) => change.text);
    expect(texts.join('\n')).not.toMatch(/Kestrel is of the class|Rush has one .* fewer/);
  });

  it('put no key of version 2 in a version-1 file, whatever notes it keeps', () => {
    const { classes, objectives } = club();
    const file = { ...skirmish(), classes, objectives, rules: { striking: 4, points: { crippled: 0.5 } } };
    for (const unit of file.units) Object.assign(unit, { class: 'monitor', guns: [1, 2] });
    const paths = offeredFor(read(file)).flatMap(({ edits }) => edits.map(({ path }) => path.join('.')));
    expect(paths).toContain('rules.deck');
    expect(paths.join('\n')).not.toMatch(/class|guns|objectives|striking|crippled/);
  });
});
