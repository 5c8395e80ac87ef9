import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compileGun, TYPE_GUNS } from '@/harbor/model/guns';
import { compile } from '@/harbor/scenario/compile';
import { asKind } from '@/harbor/shipyard/as-kind';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entriesOf, entryOf, fleetsOf } from '@/harbor/shipyard/entries';
import { readShipyard, shipyardFile } from '@/harbor/shipyard/file';
import { hitsByRange } from '@/harbor/shipyard/hits';
import { merged, standingAlone, usersOf } from '@/harbor/shipyard/merge';
import { rateGun, rateShip } from '@/harbor/shipyard/rating';
import { EMPTY_SHIPYARD, unitOf } from '@/harbor/shipyard/shipyard';
import { withEdits } from '@/kernel/reading/edit';
import { orRefusal } from '@/kernel/reading/fault';
import { SaveStore } from '@/platform/save-store';
import { synchronize } from '@/ui/harbor/shipyard/keeping';
import { fixture } from '../support/battles';
import { randomGame } from '../support/random-play';
import { editsToAdopt, scenarioWith } from '../support/shipyards';

const TEXT = fixture('shipyard-1.json');
const club = readShipyard(TEXT).shipyard;
const reread = (yard) => readShipyard(JSON.stringify(shipyardFile(yard)));
const set = (yard, path, value) => withEdits(yard, [{ path: path.split('/'), value }]);
const names = (table) => Object.values(table).map(({ name }) => name);

describe('the catalog', () => {
  it('is a sound shipyard, and its classes play as they are shown', () => {
    expect(reread(CATALOG).warnings).toEqual([]);
    const entries = entriesOf(CATALOG);
    const rated = ({ armament, boxes, armor, turn, fullSpeed, points }) => [
      armament.map((gun) => ({ ...gun, id: '' })),
      boxes,
      armor,
      turn,
      fullSpeed,
      points,
    ];
    const placed = compile(scenarioWith(entries)).opening.units.slice(0, entries.length);
    expect(placed.map(rated)).toEqual(entries.map((entry) => rated(unitOf(entry))));
  });

  it('keeps the keys that stored shipyards use', () => {
    const guns =
      '32-pounder 8-inch 9-inch 10-inch 11-inch 15-inch light-rifle 6.4-inch-rifle 7-inch-rifle 8-inch-rifle mortar spar';
    const classes = `monitor passaic canonicus milwaukee new-ironsides keokuk city timberclad ellet-ram steam-frigate screw-sloop
      ninety-day double-ender mortar-schooner virginia tennessee arkansas albemarle manassas cottonclad cottonclad-gunboat
      side-wheeler david blockade-runner transport masonry-fort earth-fort open-battery`;
    expect(Object.keys(CATALOG.gunTypes)).toEqual(expect.arrayContaining(guns.split(' ')));
    expect(Object.keys(CATALOG.classes)).toEqual(expect.arrayContaining(classes.split(/\s+/)));
  });

  it("has no armor that any of its guns, or Simon's, cannot hurt from as near as it may fire", () => {
    const thickest = Math.max(...Object.values(CATALOG.classes).map(({ armor = 0 }) => armor));
    const guns = [
      ...Object.entries(CATALOG.gunTypes).map(([id, type]) => compileGun(id, type)),
      ...Object.values(TYPE_GUNS),
    ];
    const harmless = guns.filter((gun) => hitsByRange([gun], [thickest]).every(({ hits }) => hits[0] === 0));
    expect(harmless).toEqual([]);
  });

  it('rates as the manual says', () => {
    expect(rateGun(7, true)).toEqual({ dice: 2, bonus: 2, card: 2, band: 15, pierce: 1 });
    expect(rateShip({ tons: 4000, length: 275, draught: 22, knots: 5, iron: 4 })).toEqual({
      armor: 3,
      speed: 8,
      turn: 4,
      draught: 'deep',
      boxes: { hull: 11 },
    });
    expect(rateShip({})).toEqual({ turn: 2 });
  });
});

it('charts hits by range, with a least and a greatest range', () => {
  const gun = compileGun('g', { dice: 2, bonus: 1, card: 1, minRange: 15, maxRange: 25, pierce: 1, damage: 2 });
  expect(hitsByRange([gun], [0, 3])).toEqual([
    { from: 0, to: 15, hits: [0, 0], boxes: [0, 0] },
    { from: 15, to: 20, hits: [0.8, 0.4], boxes: [1.6, 0.8] },
    { from: 20, to: 25, hits: [0.6, 0.2], boxes: [1.2, 0.4] },
  ]);
});

it.each(['warship', 'merchantman', 'fort', 'town'])('makes any class a sound %s', (kind) => {
  const classes = Object.entries({ ...CATALOG.classes, ...club.classes }).map(([key, one]) => [key, asKind(one, kind)]);
  expect(reread({ ...club, classes: Object.fromEntries(classes) }).warnings).toEqual([]);
});

describe('adopting a class', () => {
  const ram = entryOf(club, 'club-ram');
  const adopted = withEdits({}, editsToAdopt({}, ram).edits);

  it('copies it with its own guns only, and only once', () => {
    expect(names(adopted.gunTypes)).toEqual(['Long Tom', '11-inch Dahlgren']);
    expect(adopted.classes['club-ram']).toEqual({ ...ram.unitClass, guns: ['long-tom', '11-inch-dahlgren', 2] });
    expect(editsToAdopt(adopted, ram)).toEqual({ edits: [], key: 'club-ram' });
  });

  it('numbers a changed one, and finds that copy the next time', () => {
    const changed = entryOf(set(club, 'gunTypes/long-tom/dice', 5), 'club-ram');
    const { edits, key } = editsToAdopt(adopted, changed);
    const both = withEdits(adopted, edits);
    expect(both).toMatchObject(adopted);
    expect(both.classes[key]).toMatchObject({ name: 'Club ram (2)', guns: ['long-tom-2', '11-inch-dahlgren', 2] });
    expect(editsToAdopt(both, changed)).toEqual({ edits: [], key });
  });

  it.each(['2', '__proto__', 'constructor', '⚓', 'Мортира', 'x'.repeat(60)])('copes with things called %s', (name) => {
    const named = (dice) =>
      entryOf(
        set(set(club, 'gunTypes/long-tom', { name, dice, bonus: 0, card: 1 }), 'classes/club-ram/name', name),
        'club-ram',
      );
    const { units } = compile(scenarioWith([named(5), named(6)])).opening;
    expect(units.slice(0, 2).map(({ armament }) => armament[0].dice)).toEqual([5, 6]);
  });
});

describe('a shipyard file', () => {
  it('of version 1 reads as written, and its classes play to the end', () => {
    expect([shipyardFile(club), readShipyard(TEXT).warnings]).toEqual([JSON.parse(TEXT), []]);
    expect(fleetsOf(club)[0].ships.map(({ entry }) => entry.name)).toEqual(['Club ram', 'Packet', 'Monitor']);
    expect(
      randomGame({ ...scenarioWith(entriesOf(club)), clock: { start: '14:00', minutesPerBound: 20, bounds: 2 } }, '1')
        .journal.state.phase,
    ).toBe('over');
  });

  it('is as the manual shows it', () => {
    const [, example] = /```json\n([^`]+)/.exec(readFileSync('docs/shipyard.md', 'utf8'));
    expect(names(readShipyard(example).shipyard.classes)).toEqual(['Club monitor']);
  });

  it('may be typed loosely', () => {
    const typed = `// Ours\n${TEXT.replace('"gunTypes"', '"Gun Types"').replace('"dice": 2', '"Dice": "2"').replace('"warship"', '"Warship"').replace('"points": 25', '"points": 25,')}`;
    expect(readShipyard(typed).shipyard).toEqual(club);
  });

  it.each([
    ['"version": 1', '"version": 2', '"version"', /version 2.*newer release/],
    ['["long-tom"', '["long-tim"', '"guns"', /^Class "club-ram": There is no gun type "long-tim".*"long-tom"/],
    ['"maxRange": 80', '"maxRange": 8', '"minRange"', /^Gun type "bomb".*could never fire/],
    ['["bomb", 1]', '[]', '"guns": []', /^Class "redoubt": It has 0 guns, and a fort may have 1 to 9/],
    ['"kind": "town",', '', '"depot"', /^Class "depot": "kind" is missing/],
    ['"class": "packet"', '"class": "pocket"', '"pocket"', /^Fleet "tuesday": There is no class "pocket"/],
    ['"depot":', '"__proto__":', '"__proto__"', /cannot be a key/],
  ])('with %s as %s is refused by its line', (from, to, near, message) => {
    const text = TEXT.replace(from, to);
    const line = text.split('\n').findIndex((one) => one.includes(near)) + 1;
    expect(orRefusal(() => readShipyard(text)).faults).toEqual([{ line, message: expect.stringMatching(message) }]);
  });

  it('is refused past its limits', () => {
    const classes = Object.fromEntries(Array.from({ length: 501 }, (_, place) => [`c${place}`, { kind: 'town' }]));
    expect(() => reread({ ...EMPTY_SHIPYARD, classes })).toThrow('There are 501 classes, and the limit is 500.');
  });

  it('carries all that a shared fleet uses, and adds nothing when it comes home', () => {
    const shared = reread(standingAlone(club, [{ table: 'fleets', key: 'tuesday' }])).shipyard;
    expect([names(shared.classes), names(shared.gunTypes)]).toEqual([
      ['Club ram', 'Packet', 'Monitor'],
      ['Long Tom', '11-inch Dahlgren'],
    ]);
    expect(merged(club, shared).added).toEqual([]);
  });

  it('never replaces a different thing of the same name', () => {
    const { shipyard, renamed } = merged(club, set(club, 'gunTypes/long-tom/dice', 5));
    expect(shipyard).toMatchObject(club);
    expect(renamed.map(({ to }) => to)).toEqual(['Long Tom (2)', 'Club ram (2)', 'Tuesday squadron (2)']);
    expect(usersOf(shipyard, { table: 'gunTypes', key: 'long-tom-2' })).toEqual([
      { table: 'classes', key: 'club-ram-2' },
    ]);
  });
});

describe('two tabs that store at once', () => {
  async function afterBoth(one, other) {
    const saves = new SaveStore(expect.getState().currentTestName);
    await synchronize(saves, EMPTY_SHIPYARD, club);
    await Promise.all([synchronize(saves, club, one), synchronize(saves, club, other)]);
    return (await synchronize(saves, EMPTY_SHIPYARD, EMPTY_SHIPYARD)).kept;
  }

  it('keep changes to different things', async () => {
    const kept = await afterBoth(set(club, 'classes/depot', undefined), set(club, 'classes/packet/speed', 3));
    expect(kept).toEqual(set(set(club, 'classes/depot', undefined), 'classes/packet/speed', 3));
  });

  it('keep both versions of one class', async () => {
    const { classes } = await afterBoth(set(club, 'classes/depot/points', 7), set(club, 'classes/depot/points', 8));
    const depots = Object.values(classes).filter(({ kind }) => kind === 'town');
    expect([names(depots).sort(), depots.map(({ points }) => points).sort()]).toEqual([
      ['Depot', 'Depot (2)'],
      [7, 8],
    ]);
  });

  it.each([
    [0, 1],
    [1, 0],
  ])('keep a gun type that one deletes as the other takes it up (%i first)', async (...order) => {
    const tabs = [
      set(set(club, 'classes/redoubt', undefined), 'gunTypes/bomb', undefined),
      set(club, 'classes/club-ram/guns', ['bomb']),
    ];
    const kept = await afterBoth(...order.map((tab) => tabs[tab]));
    expect([kept.gunTypes.bomb, kept.classes.redoubt]).toEqual([club.gunTypes.bomb, undefined]);
  });
});
