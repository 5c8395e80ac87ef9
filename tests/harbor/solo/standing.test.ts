import { describe, expect, it } from 'vitest';
import { Staff } from '@/harbor/captains/staff';
import { distance } from '@/harbor/geometry/points';
import { viewOf } from '@/harbor/sequence/view';
import { holdUps } from '@/harbor/solo/hold-ups';
import { lineAhead } from '@/harbor/solo/line-ahead';
import { luckOf, luckVerdict } from '@/harbor/solo/luck';
import { pointsByBound } from '@/harbor/solo/points-by-bound';
import { carryOutStandingOrders, orderInForce, shipsToSteer } from '@/harbor/solo/standing';
import { replayed, rewound, withOrders } from '@/harbor/solo/standing-history';
import { aimOrders, HOLD, firePlans } from '@/harbor/solo/targets';
import { tracksOf } from '@/harbor/solo/tracks';
import { entriesSeen } from '@/harbor/words/log';
import { battleOf, box, bundled, practice, town, warship } from '../../support/battles';

const staffOf = ({ game: { scenario } }) => new Staff(scenario.table, scenario.land ?? []);
const gap = (a, b) => distance(a.x, a.y, b.x, b.y);

function sail(game, orders, bounds) {
  const staff = staffOf(game);
  for (let bound = 0; bound < bounds; bound++) {
    carryOutStandingOrders(game, staff, orders, '1');
    game.play({ do: 'card' }, { do: 'next' }, { do: 'card' }, { do: 'next' });
  }
}

describe('standing orders', () => {
  it('to the whole fleet are also for ships that have yet to arrive or to weigh anchor', () => {
    const late = [warship('B', 2, [20, 20], 90, { arrives: 3 }), warship('C', 2, [20, 30], 90, { anchoredUntil: 3 })];
    const ships = ['A', 'D'].map((id, place) => warship(id, 2, [40, 20 + 10 * place], 90));
    const game = practice([...ships, ...late, warship('K', 2, [90, 40], 0), town('U', [110, 5])], { version: 2 });
    game.play({ do: 'sink', unit: 'D' });
    expect(shipsToSteer(viewOf(game.journal.state, 0), 0).map(({ id }) => id)).toEqual(['A', 'B', 'C']);
  });

  it('take a ship round land over several bounds, and stop when she arrives', () => {
    const game = practice([warship('A', 2, [20, 40], 90), town('U', [110, 5])], { land: [box(35, 25, 45, 55)] });
    const orders = { A: { is: 'course', x: 60, y: 40 } };
    sail(game, orders, 7);
    expect(gap(game.unit('A'), orders.A)).toBeLessThan(3);
    expect(orderInForce(game.journal.state, orders, game.unit('A'))).toBeUndefined();
  });

  it("form Simon's eight ships into one line behind their leader", () => {
    const game = battleOf(bundled('simons-harbor'));
    const followers = lineAhead(game.journal.state, game.unit('A'));
    sail(game, { ...followers, A: { is: 'course', x: 88, y: 14 } }, 10);
    expect(Object.keys(followers)).toHaveLength(7);
    // Nobody circles or backs while waiting for her place.
    const poses = [...tracksOf(game.journal.entries).values()].flat();
    expect(poses.filter(({ heading }) => heading > 180)).toEqual([]);
    for (const [id, { leader }] of Object.entries(followers)) {
      expect(gap(game.unit(id), game.unit(leader))).toBeLessThan(8);
      expect(game.unit(id).x).toBeLessThan(game.unit(leader).x - 3);
    }
  });

  it('pass to the next in line when the leader sinks, and survive ships that follow one another in a ring', () => {
    const game = practice([warship('A', 2, [30, 40], 90), warship('B', 2, [24, 40], 90), town('U', [110, 5])]);
    sail(game, { A: { is: 'follow', leader: 'B' }, B: { is: 'follow', leader: 'A' } }, 1);
    game.play({ do: 'sink', unit: 'A' });
    sail(game, { A: { is: 'course', x: 55, y: 40 }, B: { is: 'follow', leader: 'A' } }, 6);
    expect(gap(game.unit('B'), { x: 55, y: 40 })).toBeLessThan(3);
  });

  it('leave alone a ship moved by hand, and one with no order', () => {
    const game = battleOf(bundled('simons-harbor'));
    game.play({ do: 'move', unit: 'A', path: [{ ahead: 1 }] });
    sail(game, { A: { is: 'captain' }, B: { is: 'captain' } }, 1);
    expect(['A', 'B', 'C'].map((id) => game.unit(id).x > 15)).toEqual([false, true, false]);
  });
});

describe('a line ahead', () => {
  it('gets Brooklyn round a hulk that she lies bow-on to', () => {
    const scenario = bundled('forts-jackson-and-st-philip');
    const berths = { A: { at: [75, 31] }, J: { at: [73.2, 37.8], heading: 323 } };
    const units = scenario.units
      .filter(({ id }) => ['A', 'J', 'FP'].includes(id))
      .map((unit) => ({ ...unit, ...berths[unit.id] }));
    const game = battleOf({ ...scenario, units }, 'f1');
    expect(game.refusal({ do: 'move', unit: 'J', path: [{ ahead: 3 }] })).toContain('A hulk');
    sail(game, { A: { is: 'course', x: 50, y: 19 }, J: { is: 'follow', leader: 'A' } }, 7);
    expect(gap(game.unit('J'), game.unit('A'))).toBeLessThan(8);
  });

  it('does not pause when its leader leaves the table', () => {
    const game = practice(
      [
        warship('A', 3, [5, 40], 270),
        warship('B', 3, [10, 40], 270),
        warship('C', 3, [20, 40], 270),
        town('U', [110, 5]),
      ],
      {
        exits: [{ side: 'union', edge: 'left', points: 1 }],
      },
    );
    sail(game, { ...lineAhead(game.journal.state, game.unit('A')), A: { is: 'course', x: -1, y: 40 } }, 1);
    expect(['A', 'B'].map((id) => game.unit(id).status)).toEqual(['left', 'left']);
    expect(game.unit('C').x).toBeLessThan(10);
  });

  it('says which ships cannot go on, and why', () => {
    const game = practice([warship('A', 3, [60, 40], 90), warship('B', 3, [20, 40], 90), town('U', [110, 5])], {
      land: [box(22.2, 30, 25, 50), box(15, 30, 17.8, 50)],
    });
    const reasons = (orders) => holdUps(viewOf(game.journal.state, 0), staffOf(game), orders).map(({ why }) => why);
    const [course, follow] = [
      { is: 'course', x: 90, y: 40 },
      { is: 'follow', leader: 'A' },
    ];
    expect(reasons({ A: course })).toEqual([]);
    expect(reasons({ A: course, B: follow })).toEqual([
      'warship B (B) cannot follow her leader. She would pass within 1 in of land (Rock).',
    ]);
    expect(reasons({ B: course })).toEqual([expect.stringContaining('cannot hold her course')]);
    expect(reasons({ A: { is: 'follow', leader: 'B' }, B: follow })).toEqual(
      Array(2).fill(expect.stringContaining('one of them must lead')),
    );
  });
});

describe('the history of standing orders', () => {
  const [east, west] = [90, 10].map((x) => ({ is: 'course', x, y: 40 }));
  const given = withOrders(
    withOrders(withOrders({ standing: {} }, { A: east }, 1), { A: west, B: east }, 4),
    { B: null },
    4,
  );

  it('follows undo and redo', () => {
    const once = rewound(given, 3, false);
    const twice = rewound(once, 0, true);
    expect([once, twice, replayed(twice, 1)].map(({ standing }) => standing)).toEqual([{ A: east }, {}, { A: east }]);
    expect(replayed(replayed(twice, 1), 4)).toEqual(given);
  });

  it('forgets the orders of a future that was abandoned', () => {
    expect(replayed(rewound(rewound(given, 3, false), 3, false), 4).standing).toEqual({ A: east });
  });

  it('is worked out for a game that was stored without one', () => {
    const standing = { A: { ...east, since: 1 }, B: { ...west, since: 5 } };
    const undone = rewound({ standing }, 3, false);
    expect([undone.standing, replayed(undone, 5).standing]).toEqual([{ A: standing.A }, standing]);
  });
});

it('counts a handicap among the points of every bound', () => {
  const { state } = battleOf(bundled('forts-jackson-and-st-philip')).journal;
  expect(pointsByBound([], { ...state, bound: 2 })[1].map((points) => points.get('handicap'))).toEqual([45, 45]);
});

it('lays guns on standing targets while they can be hit, and otherwise as the captain would', () => {
  const game = practice([
    warship('A', 2, [10, 10], 90),
    warship('K', 2, [20, 10], 0),
    warship('L', 2, [60, 10], 0),
    warship('M', 2, [90, 10], 0),
  ]);
  game.play({ do: 'card', type: 2 });
  const aims = (standing) =>
    firePlans(viewOf(game.journal.state, 0), 0, game.game.coast, staffOf(game), { A: standing })
      .flatMap(aimOrders)
      .map(({ target, guns }) => target + guns.length);
  expect([aims([]), aims(['L', 'L']), aims(['M', 'M']), aims(['L', HOLD]), aims([HOLD, HOLD])]).toEqual([
    ['K2'],
    ['L2'],
    ['K2'],
    ['L1'],
    [],
  ]);
});

it('reports luck against the exact odds, and points by bound and source', () => {
  const game = practice([warship('A', 3, [10, 10], 90), town('U', [20, 10]), warship('K', 1, [50, 50], 0)]);
  game.play(
    { do: 'card', type: 3 },
    { do: 'fire', unit: 'A', target: 'U', range: 57, dice: [9, 10, 9, 10, 9, 1, 2, 3, 4] },
  );
  game.play({ do: 'next' }, { do: 'card' }, { do: 'next' }, { do: 'sink', unit: 'K' });
  const view = viewOf(game.journal.state, 'public');
  const entries = entriesSeen(game.journal.entries, view);
  const luck = luckOf(
    entries.flatMap((entry) => entry.events),
    view,
    0,
  );
  expect(luck).toEqual({
    dice: 9,
    hits: 5,
    expected: expect.closeTo(1.8),
    spread: expect.closeTo(1.2),
    faces: [1, 1, 1, 1, 0, 0, 0, 0, 3, 2],
  });
  expect(luckVerdict(luck)).toBe('Very lucky');
  expect(pointsByBound(entries, view)[0].map((points) => Object.fromEntries(points))).toEqual([
    { town: 5 },
    { town: 5, warship: 5 },
  ]);
});
