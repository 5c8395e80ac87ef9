import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { added, turned } from '@/harbor/design/pieces';
import { rekinded } from '@/harbor/design/units';
import { designWarningsOf } from '@/harbor/design/warnings';
import { scenarioText } from '@/harbor/design/layout';
import { drawnOutline, otherSide, pulled, simplified, smoothed } from '@/harbor/design/outline';
import { pasted } from '@/harbor/design/clipboard';
import { sideRenamed } from '@/harbor/design/references';
import { isPlayedBy, presetEdits } from '@/harbor/design/presets';
import { rescaled } from '@/harbor/design/rescale';
import { openingOf, sketchOf } from '@/harbor/design/sketch';
import { generateStart, STARTS } from '@/harbor/design/starts';
import { ReachMap } from '@/harbor/design/reach';
import { Coast } from '@/harbor/geometry/coast';
import { areaOf } from '@/harbor/scenario/generate-outlines';
import { examineScenario, readScenario } from '@/harbor/scenario/read';
import { withEdits } from '@/kernel/reading/edit';
import { box, bundled, fort, merchantman, practice, scenarioOf, town, warship } from '../../support/battles';
import { TYPED } from '../../support/typed-scenarios';

const TABLE = { width: 100, height: 60 };
const stroke = (...points) => points.map(([x, y]) => ({ x, y }));
const reread = (scenario, edits) => readScenario(scenarioText(withEdits(scenario, edits)));
const units = (...places) => places.map((index) => ({ list: 'units', index }));
const clock = (bounds) => ({ start: '14:00', minutesPerBound: 20, bounds });

describe('outlines', () => {
  it.each([
    ['a loop is an island', stroke([20, 20], [30, 20], [30, 30], [20, 30]), [25, 25], [5, 5]],
    ['a line between two edges cuts off the corner', stroke([70, 1], [80, 15], [99, 20]), [98, 2], [50, 30]],
    ['drawn the other way, it is the same corner', stroke([99, 20], [80, 15], [70, 1]), [98, 2], [50, 30]],
    ['a line right across takes the smaller side', stroke([-5, 45], [50, 40], [105, 45]), [1, 59], [50, 10]],
    ['a line back to the same edge is a headland', stroke([30, 0], [40, 20], [50, 0]), [40, 5], [5, 5]],
  ])('%s', (_, drawn, land, water) => {
    const coast = new Coast([{ outline: drawnOutline(drawn, TABLE, 0.1) }]);
    expect([land, water].map((at) => coast.landAt(...at) !== undefined)).toEqual([true, false]);
  });

  it('fills the other side of a shore, and back again, but not of an island', () => {
    const shore = drawnOutline(stroke([70, 0], [80, 15], [100, 20]), TABLE, 0.1);
    const other = otherSide(shore, TABLE);
    expect(Math.abs(areaOf(shore)) + Math.abs(areaOf(other))).toBe(6000);
    expect([otherSide(other, TABLE), otherSide(box(5, 5, 9, 9).outline, TABLE)]).toEqual([shore, undefined]);
  });

  it('makes nothing of a straight scratch', () =>
    expect(drawnOutline(stroke([20, 20], [25, 25], [30, 30]), TABLE, 0.1)).toBeUndefined());

  it("rounds corners but not those on the table's edge, and simplifying thins them again", () => {
    const { outline } = box(0, 10, 20, 30);
    const round = smoothed(smoothed(outline, TABLE), TABLE);
    expect(round).toEqual(expect.arrayContaining([outline[0], outline[3]]));
    expect(round).not.toContainEqual([20, 10]);
    expect(areaOf(round) / 400).toBeGreaterThan(0.9);
    expect(simplified(round, 3).length).toBeLessThan(round.length);
  });

  it('pulls near corners along, and leaves far ones', () => {
    const outline = [...Array.from({ length: 11 }, (_, x) => [10 + x, 20]), [20, 30], [10, 30]];
    const heights = pulled(outline, 5, { x: 15, y: 16 }, 4, TABLE).map(([, y]) => y);
    expect(heights).toEqual([20, 20, 19.4, 18, 16.6, 16, 16.6, 18, 19.4, 20, 20, 30, 30]);
  });
});

describe('pieces', () => {
  const line = scenarioOf([warship('A', 2, [10, 20], 90), warship('B', 2, [20, 20], 90), fort('R', 2, [60, 20])]);

  it('turns a line of ships as one', () =>
    expect(reread(line, turned(line, units(0, 1), 270)).scenario.units).toMatchObject([
      { at: [15, 25], heading: 0 },
      { at: [15, 15], heading: 0 },
      { at: [60, 20] },
    ]));

  it('gives copies their own letters and clear water, and keeps their unknown keys', () => {
    const { scenario, file } = examineScenario(TYPED);
    const { edits } = added(
      scenario,
      pasted(scenario, { scenario, file: file.value, pieces: units(0, 0) }, { x: 0, y: 0 }).additions,
    );
    const after = reread(file.value, edits);
    expect(after.scenario.units.slice(4)).toMatchObject([{ id: 'C', 'painted by': 'Tom' }, { id: 'D' }]);
    expect(after.warnings.filter(({ message }) => !/unknown/.test(message))).toEqual([]);
  });

  it.each(['merchantman', 'fort', 'town'])('makes a warship a %s and back, with no stray key', (kind) => {
    const there = reread(line, rekinded(line, 0, kind));
    const back = reread(there.scenario, rekinded(there.scenario, 0, 'warship'));
    expect([there.scenario.units[0].kind, there.warnings, back.warnings]).toEqual([kind, [], []]);
  });

  const fileOf = (scenario) => examineScenario(scenarioText(scenario)).file.value;
  const sidesAfter = (scenario, side, id) =>
    reread(scenario, sideRenamed(fileOf(scenario), side, id)).scenario.units.map((unit) => unit.side);

  it('renames a side with its units, and says why not to a word that is taken', () => {
    expect(sidesAfter(line, 0, 'Blue')).toEqual(['blue', 'blue', 'confederate']);
    expect(() => sidesAfter(line, 0, 'Confederate')).toThrow('The other side already goes by "confederate"');
    expect(() => sidesAfter(line, 1, ' Draw')).toThrow('"draw" names a drawn game');
    expect(() => sidesAfter(line, 1, ' ')).toThrow('needs a word');
  });

  it('leaves each side its own units when one was typed as "draw"', () => {
    const typed = JSON.parse(JSON.stringify(line).replaceAll('"confederate"', '"draw"'));
    const renamed = withEdits(typed, sideRenamed(fileOf(typed), 0, 'blue'));
    expect(sidesAfter(renamed, 1, 'grey')).toEqual(['blue', 'blue', 'grey']);
  });
});

it('rescales to a smaller table with every ship afloat and clear', () => {
  const scenario = bundled('simons-harbor');
  const { scenario: small, warnings } = reread(scenario, rescaled(scenario, 54, 30, true));
  expect([small.table, small.clock.bounds, warnings]).toEqual([{ width: 54, height: 30 }, 6, []]);
  expect(areaOf(small.land[2].outline)).toBeCloseTo(areaOf(scenario.land[2].outline) / 4, 1);
});

it('applies a preset as the least change', () => {
  const [played, corrected] = ['simons-harbor', 'simons-harbor-corrected'].map(bundled);
  const edits = presetEdits(played.rules, corrected);
  expect(edits.map(({ path }) => path.join('.'))).toEqual([
    'rules.rammerDamage',
    'rules.headOn',
    'rules.points.townHit',
  ]);
  expect([played, reread(played, edits).scenario].map(({ rules }) => isPlayedBy(rules, corrected))).toEqual([
    false,
    true,
  ]);
  expect(presetEdits({ visibility: 30, broadsideArcs: false }, { rules: {} })).toEqual([
    { path: ['rules', 'visibility'] },
  ]);
});

it('sketches what is sound in a faulty file, each unit in its place', () => {
  const text = TYPED.replace('"type": "3"', '"type": 4')
    .replace('"fort"', '"castle"')
    .replace('"Width": 72', '"Width": "wide"');
  const sketch = sketchOf(examineScenario(text).file.value);
  expect(sketch.table).toEqual({ width: 108, height: 48 });
  expect(openingOf(sketch).units.map(({ id, x }) => `${id}${x}`)).toEqual(['A6', 'B6', 'P60', 'R35']);
  for (const value of [null, [], { units: [3, {}], sides: 'two', land: [{ outline: 1 }], rules: { deck: [] } }])
    expect(new ReachMap(sketchOf(value)).battle.rules.deck).toHaveLength(6);
});

it.each(STARTS)('starts a %s that is sound and not foolish', (start) => {
  for (const seed of ['1', '2', '3']) {
    const { scenario, warnings } = readScenario(scenarioText(generateStart(start, seed)), designWarningsOf);
    expect(warnings).toEqual([]);
    expect(new Set(scenario.units.map((unit) => unit.kind)).size).toBe(4);
  }
});

describe('what is legal and foolish', () => {
  const [raider, guard] = [warship('A', 1, [5, 40], 90), warship('K', 1, [40, 40], 270)];
  const wall = box(50, 0, 70, 80);
  it.each([
    ['a gun type with no card', [raider, guard], { rules: { deck: [2, 3] } }, /no card for Type-1 guns, so A and K/],
    ['a side with no guns', [raider, merchantman('N', [40, 40], 0)], {}, /Confederacy has no guns/],
    ['a fort far inland', [raider, guard, fort('R', 2, [60, 40])], { land: [wall] }, /bear on nowhere/],
    ['fog', [raider, guard, town('U', [53, 40])], { land: [wall], rules: { visibility: 3 } }, /can ever bear on it/],
    ['a shoal and no deep ship', [raider, guard], { shoals: [box(20, 5, 30, 15)] }, /shoals hinder nobody/],
    ['a town at sea', [raider, guard, town('U', [20, 20])], { land: [wall] }, /open water/],
    ['a target behind land', [raider, guard, merchantman('N', [90, 40], 0)], { land: [wall] }, /can ever bear on it/],
    [
      'a target too far',
      [raider, guard, merchantman('N', [115, 40], 0)],
      { clock: clock(3) },
      /before bound 6, .* bound 3/,
    ],
    ['too few bounds', [raider, { ...guard, at: [115, 40] }], { clock: clock(2) }, /too few bounds .* about bound 3/],
    ['fleets walled apart', [raider, { ...guard, at: [115, 40] }], { land: [wall] }, /never come within shot/],
    [
      'a shoal that bars a deep ship',
      [{ ...raider, draught: 'deep' }, guard, merchantman('N', [115, 40], 0)],
      { shoals: [wall] },
      /can ever bear on it/,
    ],
    [
      'an exit behind land',
      [raider, guard],
      { land: [wall], exits: [{ side: 'union', edge: 'right', points: 5 }] },
      /right edge/,
    ],
  ])('%s', (_, forces, more, warning) =>
    expect(designWarningsOf(scenarioOf(forces, more)).map(({ message }) => message)).toEqual([
      expect.stringMatching(warning),
    ]),
  );

  it.each(readdirSync('scenarios'))('is not found in %s', (file) =>
    expect(designWarningsOf(bundled(file.replace('.json', '')))).toEqual([]),
  );
});

describe('the overlays agree with play', () => {
  const forces = [warship('A', 1, [10, 40], 90), fort('R', 2, [60, 40])];
  const more = { land: [box(56, 36, 64, 44), box(75, 30, 80, 50)], rules: { deck: [2] } };

  it("ends a fort's reach where a shot is first refused", () => {
    const [{ outline }] = new ReachMap(scenarioOf(forces, more)).fortReach();
    const [east, west] = [outline[90], outline[270]];
    expect([east.x, west.x].map(Math.round)).toEqual([75, 0]);
    const shotAt = (x) => {
      const battle = practice([{ ...forces[0], at: [x, 40], heading: 0 }, forces[1]], more);
      battle.play({ do: 'card' });
      return battle.journal.play({ do: 'fire', unit: 'R', target: 'A' }).kind;
    };
    expect([west.x, 0, east.x - 1.1, 82].map(shotAt)).toEqual(['done', 'refused', 'done', 'refused']);
  });

  it('gives a fleet its speed each bound, after any wait, and the long way round land', () => {
    const timeTo = (x, changes) => {
      const { times, columns } = new ReachMap(scenarioOf([{ ...forces[0], ...changes }, forces[1]], more)).fleetReach(
        0,
      );
      return times[41 * columns + x + 1];
    };
    expect(
      [timeTo(34), timeTo(34, { speed: 6 }), timeTo(34, { anchoredUntil: 3 })].map((time) => +time.toFixed(2)),
    ).toEqual([2, 4, 4]);
    expect([timeTo(60), timeTo(34, { anchored: true })]).toEqual([Infinity, Infinity]);
    expect(timeTo(82)).toBeGreaterThan(6.5);
  });
});
