import { describe, expect, it } from 'vitest';
import { inlineRunner } from '@/harbor/balance/runner';
import { countMargin, emptyTally } from '@/harbor/balance/tally';
import { essentialsOf, whyUnmeasurable } from '@/harbor/balance/worth/candidate';
import { calibrate } from '@/harbor/balance/worth/calibrate';
import { forTheTable } from '@/harbor/balance/worth/search';
import { scenarioOf } from '@/harbor/balance/worth/trial';
import { MOST_FORTS, MOST_SHIPS, WATERS } from '@/harbor/balance/worth/waters';
import { doubtText, figureText } from '@/harbor/balance/worth/words';
import { measureFleet, measureWorth } from '@/harbor/balance/worth/worth';
import { Random } from '@/harbor/scenario/random';
import { readScenario } from '@/harbor/scenario/read';

const ship = (unitClass, gunTypes = {}) => ({ kind: 'warship', unitClass, gunTypes });
const MARKED = { type: 1, speed: 99 };

/** Tosses coins for games. A marked unit is truly worth `truth`, and `quirk` is how much one match-up may lean. */
function coins(truth, quirk = 0.25, seen = [], tosses = 1) {
  const play = async ({ scenario, seed, runs }) => {
    seen.push(scenario);
    const [first, second] = scenario.sides.map(({ id }) =>
      scenario.units
        .filter(({ side }) => side === id)
        .reduce((sum, unit) => sum + (unit.speed === 99 || unit.kind === 'fort' ? truth : unit.points), 0),
    );
    const lean = new Random(JSON.stringify(scenario.units), 'lean').between(-quirk, quirk);
    const lead = Math.log(first / second) + (scenario.sides[0].id === 'west' ? lean : -lean);
    const [random, tally] = [new Random(seed, 'coins'), emptyTally()];
    for (let game = 0; game < runs[0].to * tosses; game++)
      countMargin(tally, random.between(0, 1) < 1 / (1 + Math.exp(0.3 - 7 * lead)) ? 1 : -1, { games: 1, first: 0 });
    return [tally];
  };
  return { size: 1, play };
}

describe('a worth that is known', { timeout: 300_000 }, () => {
  it.each([2, 12, 90])('is found when it is %d, by figures that narrow', async (truth) => {
    const widths = [];
    const onProgress = ({ interval }) => widths.push(interval[1] - interval[0]);
    const { estimate, interval, beyond } = await measureWorth(coins(truth), ship(MARKED), { seed: 'a', onProgress });
    expect(Math.abs(estimate / truth - 1)).toBeLessThan(0.07);
    expect(interval[1] - interval[0]).toBeLessThan(widths[0] / 2);
    expect(beyond).toBeNull();
  });

  it('lies in about 95% of intervals, though each match-up leans its own way', async () => {
    let covered = 0;
    for (let seed = 0; seed < 60; seed++) {
      const { interval } = await measureWorth(coins(20, 0.5), ship(MARKED), { seed: `${seed}`, games: 480 });
      covered += Number(interval[0] <= 20 && 20 <= interval[1]);
    }
    expect(covered).toBeGreaterThanOrEqual(53);
  });

  it("is shared among a fort's batteries", async () => {
    const fort = { kind: 'fort', unitClass: { guns: [2, 2, 3, 3] }, gunTypes: {} };
    expect(await measureWorth(coins(24), fort, { seed: 'a', games: 3000 })).toMatchObject({
      points: 6,
      per: 'battery',
    });
  });

  it.each([
    [0.01, 'Under 1', 'Too weak'],
    [2000, 'Over 150', 'Too strong'],
  ])('is said to be off the scale at %d', async (truth, figure, doubt) => {
    const worth = await measureWorth(coins(truth), ship(MARKED), { seed: 'a', games: 3000 });
    expect(figureText(worth)).toBe(figure);
    expect(doubtText(worth)).toContain(doubt);
  });
});

describe('a fleet', { timeout: 300_000 }, () => {
  it("is worth what it wins against, whatever its ships' points", async () => {
    const fleet = Array(4).fill(ship({ ...MARKED, points: 14 }));
    const { estimate, per } = await measureFleet(coins(20), fleet, { seed: 'a', games: 1500 });
    expect(Math.abs(estimate / 80 - 1)).toBeLessThan(0.05);
    expect(per).toBe('fleet');
  });

  it('keeps apart two guns that have one key', async () => {
    const [seen, armed] = [[], (dice) => ship({ guns: ['a'] }, { a: { dice, bonus: 2, card: 2 } })];
    await measureFleet(coins(1, 0, seen), [armed(1), armed(5)], { seed: 'a', games: 24 });
    const [{ units, gunTypes }] = seen;
    const dice = units.filter(({ side }) => side === 'west').map(({ guns }) => gunTypes[guns[0]].dice);
    expect(dice.sort()).toEqual([1, 5]);
  });

  it.each([
    [1, 'needs two warships'],
    [17, 'over 16 warships'],
  ])('of %i is refused', (count, fault) =>
    expect(measureFleet(coins(1), Array(count).fill(ship(MARKED)), { seed: 'a' })).rejects.toThrow(fault),
  );
});

it('rounds to halves under 10 points, and to wholes above', () => {
  expect([0.1, 8.7, 10.4].map(forTheTable)).toEqual([0.5, 8.5, 10]);
});

it('mends a yardstick that is wrongly priced, and holds a Type 2 at 10', async () => {
  const yardsticks = [
    { key: '2', kind: 'warship', design: { type: 2, points: 10 } },
    { key: '3', kind: 'warship', design: { type: 3, points: 19 } },
    { key: 'marked', kind: 'warship', design: { ...MARKED, points: 12 } },
  ];
  const [two, three, marked] = (await calibrate(coins(15, 0, [], 200), yardsticks, 'a', 800)).map(
    ({ design }) => design.points,
  );
  expect(two).toBeCloseTo(10);
  expect(Math.abs(three - 19)).toBeLessThan(0.7);
  expect(Math.abs(marked - 15)).toBeLessThan(0.7);
}, 300_000);

describe('the trials', () => {
  it('set equal points against one another, hers included', async () => {
    const seen = [];
    await measureWorth(coins(7, 0, seen), ship({ ...MARKED, points: 500 }), { seed: 'a', games: 240 });
    expect(seen).toHaveLength(80);
    for (const { units } of seen)
      expect(units.reduce((sum, { side, points }) => sum + (side === 'west' ? points : -points), 0)).toBeCloseTo(0);
  });

  it.each(WATERS)('make a sound scenario of the largest fleets on $name', (water) => {
    const fleet = Array(MOST_SHIPS).fill({ kind: 'warship', design: { type: 3, draught: 'deep' } });
    const forts = Array(MOST_FORTS).fill({ kind: 'fort', design: { batteries: 3 } });
    const scenario = scenarioOf({ water, gunTypes: {}, fleets: [[...fleet, ...forts], fleet] }, 0);
    expect(readScenario(JSON.stringify(scenario)).warnings).toEqual([]);
  });

  it('find on the real rules that a Type 2 is about 10, and a Type 3 more', async () => {
    const runner = inlineRunner();
    const worthOf = (unitClass) => measureWorth(runner, ship(unitClass), { seed: 'real', games: 480 });
    const [plain, heavy] = [await worthOf({ type: 2 }), await worthOf({ type: 3 })];
    expect(Math.abs(plain.estimate - 10)).toBeLessThan(1.5);
    expect(heavy.interval[0]).toBeGreaterThan(plain.interval[1]);
  }, 300_000);
});

describe('a candidate', () => {
  const rifle = { dice: 2, bonus: 2, card: 2 };

  it('is the same whatever her names, points, drawing and unused guns', () => {
    const plain = ship({ guns: ['a', 2] }, { a: rifle });
    const dressed = ship(
      { name: 'X', model: 'screw', points: 9, guns: ['11 Inch', 2] },
      { '11-inch': { ...rifle, name: 'Rifle' }, spare: rifle },
    );
    expect(essentialsOf(dressed)).toEqual(essentialsOf(plain));
    expect(essentialsOf(essentialsOf(plain))).toEqual(essentialsOf(plain));
    expect(essentialsOf(ship({ guns: ['a', 2] }, { a: { ...rifle, pierce: 1 } }))).not.toEqual(essentialsOf(plain));
  });

  it('is refused if she cannot fight', async () => {
    expect(whyUnmeasurable(ship({ guns: [], ram: true }))).toBeUndefined();
    expect(whyUnmeasurable({ ...ship({ berthed: false, ram: true }), kind: 'merchantman' })).toContain('neither guns');
    expect(whyUnmeasurable({ ...ship({}), kind: 'town' })).toContain('does not fight');
    expect(whyUnmeasurable({ ...ship({ batteries: 'dice' }), kind: 'fort' })).toContain('diced');
    await expect(measureWorth(coins(1), ship({ guns: [] }), { seed: 'a' })).rejects.toThrow('neither guns');
  });
});
