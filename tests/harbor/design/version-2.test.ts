import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { afloat, entriesIn, launched } from '@/harbor/design/classes';
import { pasted } from '@/harbor/design/clipboard';
import { newObjective, scoredWhen } from '@/harbor/design/objectives';
import { added, piecesIn, shifted } from '@/harbor/design/pieces';
import { isPlayedBy, presetEdits, underHouseRules } from '@/harbor/design/presets';
import { removed, sideRenamed, unitRenamed } from '@/harbor/design/references';
import { rescaled } from '@/harbor/design/rescale';
import { reclassed, rekinded } from '@/harbor/design/units';
import { needsVersion2, raisedNotice, raisedText } from '@/harbor/design/version';
import { designWarningsOf } from '@/harbor/design/warnings';
import { compile } from '@/harbor/scenario/compile';
import { examineScenario, readScenario } from '@/harbor/scenario/read';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entriesOf, fleetsOf } from '@/harbor/shipyard/entries';
import { withEdits } from '@/kernel/reading/edit';
import { scenarioView } from '@/ui/harbor/game/scenario-view';
import { houseRulesAmong } from '@/ui/harbor/house-rules/house-rules';

const club = readScenario(readFileSync('tests/fixtures/club-battle.json')).scenario;
const reread = (file, edits) => readScenario(JSON.stringify(withEdits(file, edits))).scenario;
const set = (path, value) => ({
  path: path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
  value,
});
const unit = (id) => ({ list: 'units', index: club.units.findIndex((one) => one.id === id) });
// prettier-ignore
const square = (x, y, side = 4) => [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];

const NOTED = `{
  "format": "harbor-scenario", "name": "Notes", "version": 1,
  "table": { "width": 108, "height": 60 },
  "clock": { "start": "14:00", "minutesPerBound": 20, "bounds": 12 },
  "Objectives": [ // for the umpire
    "take the fort" ],
  "sides": [{ "id": "union", "name": "Union", "deploy": "anywhere" }, { "id": "confederate", "name": "Confederacy" }],
  "units": [
    { "id": "A", "kind": "warship", "side": "union", "name": "A", "type": 2, "at": [10, 20], "heading": 90, "class": "Passaic", "x-class": "mine", "guns": [3], "armor": 4 },
    { "id": "M", "kind": "merchantman", "side": "confederate", "name": "M", "at": [90, 20], "heading": 0, "speed": 9, "anchoredUntil": 4, "draught": "10 ft" }
  ],
  "rules": { "toHit": 3, "points": { "crippled": 1 } }
}`;
const noted = examineScenario(NOTED);
const battleOf = (scenario) => ({ ...compile(scenario).opening, rulesVersion: undefined });

describe('raising the version', () => {
  it('sets every note aside where it stands, and the battle is the same', () => {
    const text = raisedText(noted.file);
    const { scenario } = readScenario(text);
    expect([scenario.version, battleOf(scenario)]).toEqual([2, battleOf(noted.scenario)]);
    expect(text).toContain('"x-Objectives": [ // for the umpire');
    expect(text).toContain('"x-x-class": "Passaic", "x-class": "mine", "x-guns": [3], "x-armor": 4');
    expect(raisedNotice(noted.file.value)).toMatch(/"class".* are kept as .*"x-x-class"/);
  });

  it.each([
    [true, 'rules.striking', 4],
    [true, 'rules.toHit', 8],
    [true, 'rules.deck', [1, { name: 'Smoke' }]],
    [true, 'units.1.armor', 3],
    [true, 'units.1.berthed', false],
    [true, 'units.0.damage', { hull: 1 }],
    [true, 'objectives.0', {}],
    [true, 'sides.1.deploy', square(0, 0)],
    [false, 'rules.deck', [1, 'all']],
    [false, 'units.0.armor', 2],
    [false, 'units.0.at', [11, 20]],
    [false, 'units.2', noted.file.value.units[0]],
    [false, 'sides', noted.file.value.sides.toReversed()],
    [false, 'rules.striking', undefined],
  ])('is %s for %s', (needed, path, value) => expect(needsVersion2(noted.file.value, [set(path, value)])).toBe(needed));

  it('takes no note for a piece, or for a setting to rescale', () => {
    expect(piecesIn(noted.scenario).map(({ list }) => list)).toEqual(['units', 'units']);
    expect(rescaled(noted.scenario, 54, 30, true).map(({ path }) => path.at(-1))).not.toContain('anchoredUntil');
  });
});

describe('what names a unit or a side', () => {
  it('follows a new letter, and refuses one that is taken', () => {
    const { exits, objectives } = reread(club, unitRenamed(club, unit('N').index, ' z'));
    expect([exits[0].units, objectives[1].units]).toEqual([['Z'], ['Z']]);
    expect(() => unitRenamed(club, 0, 'n')).toThrow('Another unit is already N');
    expect(() => unitRenamed(club, 0, 'A1')).toThrow('one to three letters');
  });

  it("follows a side's new id", () => {
    const { objectives, rules } = reread(club, sideRenamed(club, 1, 'grey'));
    expect([objectives[1].side, rules.deck.at(-1).side]).toEqual(['grey', 'grey']);
  });

  it('loses a removed unit, and goes with its last', () => {
    const shared = reread(club, [set('objectives.0.units', ['A', 'D', 'B'])]);
    const pieces = [unit('A'), unit('N'), unit('B'), { list: 'objectives', index: 2 }, { list: 'sides', index: 0 }];
    const { edits, emptied } = removed(shared, pieces);
    const after = reread(shared, edits);
    expect(emptied).toEqual(['the objective “Run the blockade”', 'the exit by the open sea']);
    expect(after.objectives.map(({ units }) => units)).toEqual([['D'], ['R']]);
    expect([after.exits, after.sides.map(({ deploy }) => deploy?.length)]).toEqual([[], [undefined, 4]]);
  });
});

describe('copies', () => {
  const paste = (target, scenario, pieces, file = scenario) => {
    const { first, additions } = pasted(target, { scenario, file, pieces }, { x: 0, y: 4 });
    return reread(target, [...first, ...added(target, additions).edits]);
  };
  const bare = readScenario(raisedText(noted.file)).scenario;

  it('share their class, and have a copied objective for their own', () => {
    const after = paste(club, club, [unit('D'), { list: 'objectives', index: 0 }, { list: 'sides', index: 0 }]);
    expect([after.classes, after.gunTypes]).toEqual([club.classes, club.gunTypes]);
    expect([after.units.at(-1), after.objectives[0], after.objectives[4]]).toMatchObject([
      { id: 'E', class: 'transport' },
      { units: ['D'] },
      { units: ['E'] },
    ]);
  });

  it('bring their classes and guns to another draft, whose own of that name stay', () => {
    const target = reread(bare, [set('gunTypes.rifle', { dice: 1, bonus: 0, card: 1 })]);
    const after = paste(target, club, [unit('K'), unit('R')]);
    const guns = ({ armament }) => armament.map(({ name, dice }) => [name, dice]);
    const [originals, copies] = [compile(club).opening.units, compile(after).opening.units.slice(2)];
    expect(copies.map(guns)).toEqual([unit('K'), unit('R')].map(({ index }) => guns(originals[index])));
    expect(after.gunTypes.rifle).toEqual(target.gunTypes.rifle);
  });

  it("keep a version-1 unit's notes as notes", () => {
    const copy = paste(club, noted.scenario, [{ list: 'units', index: 0 }], noted.file.value);
    expect(compile(copy).opening.units.at(-1)).toMatchObject({ guns: 2, armor: undefined, className: undefined });
  });
});

describe('classes', () => {
  const place = (scenario, ships) => {
    const launch = launched(scenario, ships, 0, { x: 32, y: 30 });
    const units = afloat(launch, Infinity).map((value) => ({ list: 'units', value }));
    return readScenario(JSON.stringify(withEdits(scenario, [...launch.edits, ...added(scenario, units).edits])));
  };

  it.each(fleetsOf(CATALOG).map((fleet) => [fleet.name, fleet]))(
    '%s is placed whole, afloat and clear',
    (_, { ships }) => {
      const { scenario, warnings } = place(club, ships);
      expect([scenario.units.length, warnings]).toEqual([club.units.length + ships.length, []]);
    },
  );

  it('are copied in once, and not at all if they are its own', () => {
    const ships = [{ entry: entriesOf(CATALOG)[0] }];
    const once = place(club, ships).scenario;
    expect(place(once, ships).scenario.classes).toEqual(once.classes);
    expect(
      place(
        club,
        entriesIn(club).map((entry) => ({ entry })),
      ).scenario.classes,
    ).toEqual(club.classes);
  });

  it('are given, taken away and left with a change of kind, with the unit still sound', () => {
    const gunsAfter = (edits, id) => compile(reread(club, edits)).opening.units[unit(id).index].guns;
    expect(gunsAfter(reclassed(club, unit('B').index, 'casemate'), 'B')).toBe(5);
    expect(gunsAfter(reclassed(club, unit('K').index, undefined), 'K')).toBe(2);
    expect(gunsAfter(rekinded(club, unit('K').index, 'fort'), 'K')).toBe(2);
  });

  it('give a ship her draught and her arrival when the chart is rescaled', () => {
    const scenario = reread(club, [
      set('classes.monitor.draught', 'deep'),
      set('classes.monitor.arrives', 4),
      set('shoals', [{ outline: square(21, 26.6, 4) }]),
    ]);
    const small = reread(scenario, rescaled(scenario, 54, 30, true));
    expect([small.units[0].arrives, small.sides[0].deploy[0], small.objectives[0].outline[0]]).toEqual([
      2,
      [1, 7],
      [32, 22],
    ]);
    expect(small.units[0].at).not.toEqual([9, 13]);
  });

  it("may have a fort's batteries diced, which the opening view does not tell", () => {
    const scenario = reread(club, [
      set('classes.work', { batteries: 'dice' }),
      set('units.7', { ...club.units[7], guns: undefined, hidden: undefined, class: 'work' }),
    ]);
    expect(scenarioView(scenario).units[7].masked).toBe(true);
  });
});

it('draws an objective for the transports, and moves it and a zone', () => {
  expect(newObjective(club, 0, square(30, 30))).toMatchObject({ side: 'union', when: 'holds', units: ['D'] });
  const pieces = piecesIn(club, ['objectives', 'sides']);
  const moved = reread(club, shifted(club, pieces, { x: 1, y: 0 }));
  expect([moved.objectives[0].outline[0], moved.sides[0].deploy[0]].flat()).toEqual([65, 44, 3, 14]);
  const changed = reread(club, [...scoredWhen(club, 0, 'survives'), ...scoredWhen(club, 2, 'holds')]);
  expect(changed.objectives.map(({ outline }) => outline?.length)).toEqual([undefined, undefined, 8, undefined]);
});

describe('warnings', () => {
  const told = (...edits) => designWarningsOf(reread(club, edits)).map(({ message }) => message);

  it('are none for a sound battle', () => expect(told()).toEqual([]));

  it.each([
    [/no card for Type-1 guns, so K and R can never fire them/, set('rules.deck', [2, 3])],
    [/lets their side fire, so L/, set('rules.deck', [{ name: 'Ours', fires: 'all', side: 'union' }])],
    [/13-inch mortar would need more than 10/, set('gunTypes.mortar.bonus', -5)],
    [/zone of Union is on land/, set('sides.0.deploy', square(90, 1))],
    [/“Land the troops” is out of reach/, set('objectives.0.outline', square(90, 1))],
    [/“Land the troops” is out of reach/, set('classes.transport.speed', 3)],
    [/“Land the troops” is out of reach/, set('classes.transport.berthed', true)],
    [/“Run the blockade” needs an exit for N/, set('exits', [])],
    [/N cannot reach the left edge/, set('classes.runner.speed', 5)],
    [/N cannot leave by the left edge/, set('units.6.side', 'union')],
    [/rewards Union for losing its own A/, set('objectives.3.units', ['A'])],
  ])('tell %s', (words, edit) => expect(told(edit)).toContainEqual(expect.stringMatching(words)));

  it('allow for deploying nearer', () => {
    const slow = set('classes.transport.speed', 5);
    expect([told(slow).length, told(slow, set('sides.0.deploy', undefined)).length]).toEqual([0, 1]);
  });
});

describe('house rules', () => {
  const listed = (digest) => houseRulesAmong([{ kind: 'house-rules', title: 'Ours', digest }])[0].rules;

  it('of version 1 mean what they did, whatever their notes', () => {
    const rules = listed({ speed: 10, toHit: 3, striking: 'ask Tom', version: 2, points: { crippled: 'half' } });
    expect(compile(underHouseRules(club, rules)).opening.rules).toMatchObject({ speed: 10, toHit: 7, striking: 4 });
    expect(underHouseRules(noted.scenario, rules).version).toBe(1);
  });

  it('of version 2 raise the battle that they are laid over, and wake none of its notes', () => {
    const { rules, units, rulesVersion } = compile(underHouseRules(noted.scenario, listed([2, club.rules]))).opening;
    expect([rulesVersion, units]).toEqual([2, compile(noted.scenario).opening.units]);
    expect(rules).toEqual(compile(club).opening.rules);
  });

  it('differ by what a named card does', () => {
    const other = { rules: withEdits(club.rules, [set('deck.5.modifier', -2)]) };
    expect(isPlayedBy(club.rules, other)).toBe(false);
    expect(reread(club, presetEdits(club.rules, other)).rules).toEqual(other.rules);
  });

  it('name a card whose side the battle lacks', () =>
    expect(() => underHouseRules(reread(club, sideRenamed(club, 1, 'grey')), club.rules)).toThrow(
      'The card “Ranging stakes” is for the side "confederate", and this battle\'s sides are "union" and "grey".',
    ));
});
