import { describe, expect, it } from 'vitest';
import { Staff } from '@/harbor/captains/staff';
import { distance } from '@/harbor/movement/geometry';
import { viewOf } from '@/harbor/sequence/view';
import { luckOf, luckVerdict, pointsByBound } from '@/harbor/solo/luck';
import { lineAhead } from '@/harbor/solo/line-ahead';
import { carryOutStandingOrders, orderInForce } from '@/harbor/solo/standing';
import { aimOrders, HOLD, layGuns } from '@/harbor/solo/targets';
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

it('lays guns on standing targets while they can be hit, and otherwise as the captain would', () => {
  const game = practice([
    warship('A', 2, [10, 10], 90),
    warship('K', 2, [20, 10], 0),
    warship('L', 2, [60, 10], 0),
    warship('M', 2, [90, 10], 0),
  ]);
  game.play({ do: 'card', type: 2 });
  const aims = (standing) =>
    layGuns(viewOf(game.journal.state, 0), 0, game.game.coast, staffOf(game), { A: standing })
      .flatMap(aimOrders)
      .map(({ target, guns }) => target + guns);
  expect([aims([]), aims(['L']), aims(['M']), aims(['L', HOLD]), aims([HOLD])]).toEqual([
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
  expect(pointsByBound(entries, 2)[0].map((points) => Object.fromEntries(points))).toEqual([
    { town: 5 },
    { town: 5, warship: 5 },
  ]);
});
