import { describe, expect, it } from 'vitest';
import { luckOf } from '@/harbor/solo/luck';
import { captureText } from '@/harbor/model/names';
import { box, merchantman, practice, warship } from '../../support/battles';
import { armed, club } from '../../support/version-2';

const pair = (rules, more = {}, scenario = {}) =>
  club(
    [warship('A', 2, [10, 10], 90), armed('K', [2], [30, 10], { points: 9, ...more }), warship('L', 1, [60, 60], 0)],
    { rules, ...scenario },
  );
const mark = (column, marked) => ({ do: 'mark', unit: 'K', column, marked });
const union = (game) => game.report().score.union;
const scoresAfter = (game, ...orders) => orders.map((order) => (game.play(order), union(game)));

describe('a cripple', () => {
  it('gives her share, then the rest when lost, and rulings take each back', () =>
    expect(
      scoresAfter(
        pair({ points: { crippled: 0.25 } }),
        mark('gun1', 3),
        { do: 'sink', unit: 'K' },
        { do: 'refloat', unit: 'K' },
        mark('gun1', 2),
      ),
    ).toEqual([2.25, 9, 2.25, 0]));

  it('that began so earns no share, but her whole value when lost', () =>
    expect(
      scoresAfter(pair({ points: { crippled: 0.5 } }, { damage: { engines: 3 } }), mark('gun1', 3), {
        do: 'strike',
        unit: 'K',
      }),
    ).toEqual([0, 9]));

  it('rolls to strike only in a bound in which she is hurt, and after the fire checks', () => {
    const game = pair({ striking: 4 }, { damage: { engines: 3 } });
    expect(game.endBound().rolls).toEqual([]);
    game.play({ do: 'burn', unit: 'K', burning: true });
    expect(game.endBound([9, 4, 4]).rolls.map(({ label }) => label)).toEqual(['fire-check', 'column', 'striking']);
    expect(game.report()).toMatchObject({
      score: { union: 9 },
      units: { K: { status: 'struck', speed: 0, burning: false } },
    });
  });
});

it('a ship that strikes in a fire phase still fires on that card', () => {
  const game = pair();
  game.play({ do: 'card' }, { do: 'strike', unit: 'K' }, { do: 'fire', unit: 'K', target: 'A', dice: [1, 1] });
  expect(scoresAfter(game, { do: 'next' }, { do: 'refloat', unit: 'K' })).toEqual([9, 0]);
});

it('a prize is scored once, fires no more on that card, and fights for her captor', () => {
  const game = pair();
  game.play(
    { do: 'card' },
    { do: 'aim', unit: 'A', target: 'K' },
    { do: 'capture', unit: 'K' },
    { do: 'change-card', type: 2 },
  );
  expect(game.report()).toMatchObject({ score: { union: 9 }, units: { K: { status: 'active', side: 'union' } } });
  expect(game.refusal({ do: 'fire', unit: 'K', target: 'L', range: 9 })).toMatch(/not firing/);
  game.play({ do: 'next' }, { do: 'card' }, { do: 'fire', unit: 'K', target: 'L', range: 9, dice: [1, 1] });
  game.play({ do: 'capture', unit: 'K' }, { do: 'sink', unit: 'K' });
  expect(game.report().score).toEqual({ union: 9, confederate: 0 });
});

it('a prize that is captured back is told as retaken', () => {
  const game = pair();
  const told = [1, 2].map(() => {
    game.play({ do: 'capture', unit: 'K' });
    return captureText(game.journal.state.units.find(({ id }) => id === 'K'));
  });
  expect(told).toEqual(['a prize', 'retaken']);
});

it("a prize's dice count in the luck of whoever had her then", () => {
  const game = pair();
  const volley = (target, dice) => ({ do: 'fire', unit: 'K', target, range: 9, dice });
  game.play(
    { do: 'card' },
    volley('A', [1, 1]),
    { do: 'capture', unit: 'K' },
    { do: 'next' },
    { do: 'card' },
    volley('L', [2, 2]),
  );
  const events = game.journal.entries.flatMap((entry) => entry.events);
  expect([0, 1].map((side) => luckOf(events, game.journal.state, side).faces.slice(0, 2))).toEqual([
    [0, 2],
    [2, 0],
  ]);
});

describe('objectives', () => {
  const zone = box(0, 0, 20, 20).outline;
  const objective = (when, units, points) => ({ name: when, side: 'union', points, when, units, outline: zone });
  const landing = () =>
    club(
      [
        warship('A', 2, [10, 10], 270),
        merchantman('B', [50, 50], 0),
        warship('C', 1, [3, 40], 270),
        warship('K', 2, [90, 10], 0),
      ],
      {
        exits: [{ side: 'union', edge: 'left', points: 0, units: ['C'] }],
        objectives: [
          objective('holds', ['A', 'B'], 100),
          objective('left', ['C'], 10),
          objective('survives', ['B', 'C'], 1),
        ],
      },
    );
  const concede = { do: 'concede', side: 'confederate' };

  it('score a leaving at once, the rest at the end, and reopening takes those back', () => {
    const game = landing();
    expect(game.refusal({ do: 'leave', unit: 'A' })).toMatch(/has no exit/);
    expect(
      scoresAfter(game, { do: 'move', unit: 'C', path: [{ ahead: 5 }] }, concede, { do: 'clock', bounds: 12 }),
    ).toEqual([10, 112, 10]);
    const logged = game.journal.entries.flatMap(({ events }) => events.filter(({ is }) => is === 'score'));
    expect(logged.reduce((sum, { points }) => sum + points, 0)).toBe(10);
  });

  it('without positions, are held only as the umpire says, even after the end', () =>
    expect(
      scoresAfter(landing(), { ...concede, untracked: true }, { do: 'holds', objective: 1, units: ['B'] }),
    ).toEqual([2, 102]));

  it('count a prize as lost', () =>
    expect(scoresAfter(landing(), { do: 'capture', unit: 'B' }, concede).at(-1)).toBe(101));

  it.each([
    [{ objective: 2, units: [] }, /not one that is held/],
    [{ objective: 1, units: ['C'] }, /only A and B can/],
  ])('refuse the answer %j', (answer, reason) => expect(landing().refusal({ do: 'holds', ...answer })).toMatch(reason));
});

it('a conceded game is reopened where it stopped', () => {
  const game = practice([warship('A', 2, [10, 10], 90), warship('K', 2, [30, 10], 0)]);
  game.play({ do: 'card', type: 2 }, { do: 'fire', unit: 'A', target: 'K', guns: 1 });
  const before = game.journal.state;
  game.play({ do: 'concede', side: 'union' }, { do: 'clock', bounds: 12 });
  expect(game.journal.state).toEqual(before);
});

describe("the umpire's free hand", () => {
  it("keeps a side's note from the other, and logs plain dice", () => {
    const game = pair();
    game.play(
      { do: 'note', text: 'F tows K' },
      { do: 'note', text: 'Low on coal', side: 'union' },
      { do: 'roll', count: 2, sides: 20, dice: [17, 3] },
    );
    expect([0, 1].map((side) => game.report(side).notes.length)).toEqual([2, 1]);
    expect(game.report(1).rolls).toEqual([{ bound: 1, sides: 20, dice: [17, 3] }]);
    expect(game.refusal({ do: 'roll', sides: 6, dice: [7] })).toMatch(/d6 cannot show 7/);
  });

  it('replaces a tag of the same name, and refuses what a tag cannot be', () => {
    const game = pair();
    game.play({ do: 'card' }, { do: 'tag', name: 'smoke', firing: -3 }, { do: 'tag', name: 'Smoke', firing: -1 });
    expect(game.play({ do: 'fire', unit: 'A', target: 'K' }).events[0].guns[0].needed).toBe(8);
    expect(game.refusal({ do: 'tag', name: 'fog', firedAt: -1 })).toMatch(/whole table/);
    expect(game.refusal({ do: 'untag', unit: 'A', name: 'smoke' })).toMatch(/no tag/);
  });

  it('changes her full speed', () => {
    const game = pair({}, { damage: { port: 1 } });
    game.play({ do: 'speed', unit: 'K', speed: 6 });
    expect(game.report().units.K.speed).toBe(5);
  });
});
