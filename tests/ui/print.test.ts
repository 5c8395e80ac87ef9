import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { objectivePoints } from '@/harbor/combat/objectives';
import { chanceAt } from '@/harbor/combat/odds';
import { compileGun } from '@/harbor/model/guns';
import { compile } from '@/harbor/scenario/compile';
import { viewOf } from '@/harbor/sequence/view';
import { conditionText } from '@/harbor/words/standing';
import { bandsOf, gunsOf } from '@/ui/harbor/print/bands';
import { gaugesFor } from '@/ui/harbor/print/gauges';
import { stickPages } from '@/ui/harbor/print/stick';
import { gridOf, layOut, pitchFor } from '@/ui/harbor/sheets/grid-layout';
import { aimsOf, progressOf } from '@/ui/harbor/sheets/progress';
import { gunHead } from '@/ui/harbor/sheets/wording';
import { practice, warship } from '../support/battles';

function club(change) {
  const scenario = JSON.parse(readFileSync('tests/fixtures/club-battle.json', 'utf8'));
  change?.(scenario);
  return compile(scenario).opening;
}
const gun = (keys, id = 'gun') => compileGun(id, { dice: 2, bonus: 2, card: 2, ...keys });

describe('the print kit', () => {
  it.each([
    {},
    { band: 1 },
    { band: 1000 },
    { band: 0.333 },
    { band: 30, minRange: 20 },
    { maxRange: 20 },
    { bonus: 9 },
  ])('gives the die that the engine asks for at every range, for %o', (keys) => {
    const [battle, one] = [club(), gun(keys)];
    const bands = bandsOf(one, battle, 1);
    const ranges = Array.from({ length: 12_000 }, (_, hundredths) => hundredths / 100);
    const wrong = ranges.filter((range) => {
      const { needed, obstacle } = chanceAt(one, range, battle.rules, 1);
      const band = bands.find(({ from, to, inclusive }) => range >= from && (inclusive ? range <= to : range < to));
      return band?.needed !== (obstacle ? undefined : needed);
    });
    expect(wrong).toEqual([]);
  });

  it('tells only the umpire of a gun that only a hidden fort has', () => {
    const battle = club((scenario) => {
      scenario.gunTypes.secret = { dice: 6, bonus: 1, card: 1 };
      scenario.units.find(({ id }) => id === 'R').guns = ['secret'];
    });
    expect(gunsOf(viewOf(battle, 'public').units)).toEqual(gunsOf(viewOf(club(), 'public').units));
    expect(gunsOf(viewOf(battle, 'umpire').units).map(({ id }) => id)).toContain('secret');
  });

  it('keeps the sticks for a dozen guns of endless reach on their pages', () => {
    const guns = Array.from({ length: 12 }, (_, place) => gun({ band: 1000 }, `gun ${place}`));
    const strips = stickPages(guns, club()).flat();
    expect(strips).toHaveLength(14);
    expect(strips.filter(({ from }) => from === 0).flatMap(({ lanes }) => lanes)).toHaveLength(12);
    expect(Math.max(...strips.map(({ left, width }) => left + width))).toBeLessThan(6.7);
  });

  it('has a gauge for each turning run, and a bare angle for one too long to print', () => {
    const gauges = gaugesFor(club(({ classes }) => (classes.monitor.turn = 12)).units);
    expect(Object.fromEntries(gauges.map(({ run, ships }) => [ships.join(''), run]))).toStrictEqual({
      K: 4,
      A: undefined,
      BDN: 2,
      CL: 1,
    });
  });
});

describe('the sheets', () => {
  it("fold long columns, and leave Simon's alone", () => {
    const lanes = (boxes) => layOut(boxes, pitchFor('large', false)).columns.map((column) => column.lanes);
    expect(lanes([4, 4, 0, 4])).toEqual([1, 1, 1, 1]);
    expect(lanes([3, 3, 0, 3, 3, 3, 3, 12])).toEqual([1, 1, 1, 1, 1, 1, 1, 3]);
    expect(layOut(Array(10).fill(12), pitchFor('large', false)).rows).toBe(6);
  });

  it('draw bars where circles would be too small, but never on a sheet that is marked by hand or hidden', () => {
    const fort = { boxes: Array(8).fill(10), masked: false };
    expect(gridOf(fort, 'small')).toMatchObject({ hasBars: true, rows: 3, width: 8 * 17 });
    const others = [
      gridOf(fort, 'large'),
      gridOf(fort, 'medium', true),
      gridOf({ ...fort, masked: true }, 'small'),
      gridOf({ ...fort, boxes: [3, 3, 3, 3, 3, 3, 3, 12] }, 'small'),
    ];
    expect(others.filter(({ hasBars }) => hasBars)).toEqual([]);
  });

  it('list the exits that score among the objectives, each with the points that it really gave', () => {
    const exit = (edge, points, units) => ({ name: `the ${edge}`, side: 'union', edge, points, units });
    const game = practice(
      [...['A', 'B', 'C'].map((id, at) => warship(id, 2, [20, 20 + 9 * at], 90)), warship('K', 2, [90, 9], 0)],
      {
        version: 2,
        exits: [exit('top', 5, ['A']), exit('left', 5, ['B']), exit('right', 2), exit('bottom', 0)],
        objectives: [{ name: 'Live', side: 'confederate', points: 1, when: 'survives', units: ['K'] }],
      },
    );
    game.play({ do: 'leave', unit: 'A', edge: 'top' }, { do: 'leave', unit: 'B', edge: 'right' });
    const view = viewOf(game.journal.state, 'public');
    expect(aimsOf(view).map((aim) => [aim.name, aim.units.join(''), objectivePoints(view, aim)])).toEqual([
      ['Leave by the top or the left', 'A', 5],
      ['Leave by the right', 'BC', 2],
      ['Live', 'K', 0],
    ]);
  });

  it('follow an objective until it is scored', () => {
    const battle = club();
    const transport = battle.units.find(({ id }) => id === 'D');
    const told = (tracked = true) => progressOf(battle, battle.objectives[0], transport, tracked).text;
    expect(told()).toBe('not yet');
    Object.assign(transport, { x: 70, y: 50 });
    expect([told(), told(false)]).toEqual(['in place', 'for the umpire to say']);
    battle.phase = 'over';
    expect(told()).toBe('scored');
  });
});

it.each([
  ['Brooke rifle', 'Bro'],
  ['Brooke 6.4-inch rifle', '6.4″'],
  ['XV-inch Dahlgren', 'XV″'],
  ['Long 32 pdr', '32pr'],
  ['Light rifle', 'Light'],
  ['spar torpedo', 'Spar'],
  ['Type-2 gun', 'T2'],
])('heads the column of a %s with %s', (name, head) => {
  expect(gunHead({ name })).toBe(head);
});

it('does not count a spent spar among her guns, nor give a boat a turret', () => {
  const battle = club(({ classes }) => (classes.david.turret = true));
  const boat = { ...battle.units.find(({ id }) => id === 'L'), shotsFired: [1] };
  expect(conditionText(boat, battle, 'in')).toBe('speed 11 in, fires all round, 0 of 1 gun, 1 spent');
});
