import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { wilson } from '@/harbor/balance/interval';
import { lookalikes } from '@/harbor/balance/noise';
import { outcomeOf } from '@/harbor/balance/outcome';
import { countMargin, emptyTally } from '@/harbor/balance/tally';
import { verdictText } from '@/harbor/balance/words';
import { lineOf, solve, weighted } from '@/harbor/balance/zero-sum';
import { coinRunner, EVEN_TABLES, skirmish } from './cases';

const payoffs = (rows) => ({ rows: rows.length, columns: rows[0].length, cells: rows.flat() });
const scenario = skirmish();
const tossed = (chances, games, seed = '1') => measureBalance(coinRunner(chances), scenario, { games, seed });

it('the verdict hedges while a fair game is within the interval', () => {
  const verdict = (...shareInterval) => verdictText({ share: 0.41, shareInterval, draws: 0 }, scenario.sides);
  expect(verdict(0.34, 0.48)).toBe('It may favor the Confederacy');
  expect(verdict(0.39, 0.43)).toBe('The game favors the Confederacy');
});

describe('the zero-sum solution', () => {
  it('matches the closed form for two plans each', () => {
    const { value, mixes } = solve(
      payoffs([
        [3, -1],
        [-2, 1],
      ]),
    );
    expect(value).toBeCloseTo(1 / 7, 12);
    expect(mixes.flat()).toEqual([3 / 7, 4 / 7, 2 / 7, 5 / 7].map((share) => expect.closeTo(share, 12)));
  });

  it('leaves neither side a better plan, in tables full of ties too', () => {
    const size = fc.integer({ min: 1, max: 10 });
    const tables = fc.tuple(size, size, fc.constantFrom(1, 2, 1000)).chain(([rows, columns, max]) => {
      const cells = fc.array(fc.nat(max), { minLength: rows * columns, maxLength: rows * columns });
      return fc.record({ rows: fc.constant(rows), columns: fc.constant(columns), cells });
    });
    const holds = (table) => {
      const { value, mixes } = solve(table);
      const against = (side) => mixes[side].map((_, plan) => weighted(lineOf(table, side, plan), mixes[1 - side]));
      for (const mix of mixes) expect(mix.reduce((sum, share) => sum + Math.abs(share), 0)).toBeCloseTo(1, 8);
      expect(Math.max(...against(0))).toBeCloseTo(value, 5);
      expect(Math.min(...against(1))).toBeCloseTo(value, 5);
    };
    fc.assert(fc.property(tables, holds), { seed: 1, numRuns: 400 });
  });

  it('goes by the margin in a hopeless game, where one upset would otherwise pick the plan', () => {
    const tally = (...counts) => {
      const made = emptyTally();
      for (const [margin, games] of counts) countMargin(made, margin, { games, first: 0 });
      return made;
    };
    const mixOf = (...cells) => outcomeOf({ rows: 2, columns: 1, cells }).mixes[0];
    expect(mixOf(tally([150, 199], [-5, 1]), tally([60, 200]))).toEqual([1, 0]);
    expect(mixOf(tally([150, 180], [-5, 20]), tally([60, 182], [-5, 18]))).toEqual([0, 1]);
  });

  it('allows for rival plans that get the same share by more or fewer draws', () => {
    const tally = (wins, draws) => {
      const made = emptyTally();
      for (const [margin, games] of [
        [1, wins],
        [0, draws],
        [-1, 2000 - wins - draws],
      ])
        countMargin(made, margin, { games, first: 0 });
      return made;
    };
    const { wins, interval, shareInterval } = outcomeOf({
      rows: 2,
      columns: 1,
      cells: [tally(1005, 0), tally(400, 1200)],
    });
    expect(wins[0]).toBeCloseTo(0.5025);
    expect(interval[0]).toBeLessThan(0.21);
    expect(shareInterval[0]).toBeGreaterThan(0.45);
  });

  it('finds and names an exploit that the average of the table hides', async () => {
    const balance = await tossed(
      [
        [0.95, 0.94],
        [0.28, 0.28],
        [0.28, 0.28],
      ],
      6000,
    );
    expect(balance.games).toBe(6000);
    expect(balance.wins.union).toBeCloseTo(0.94, 1);
    expect(balance.dominant.text).toMatch(/^plan 0 wins 9[345]% whatever the Confederacy does$/);
    expect(balance.plans.union.map((plan) => plan.worthPlaying)).toEqual([true, false, false]);
    expect(balance.table[0][1].games).toBeGreaterThan(2 * balance.table[1][1].games);
  });

  it("names the second side's plan too, and none where each plan has an answer", async () => {
    expect(
      (
        await tossed(
          [
            [0.1, 0.6],
            [0.2, 0.5],
          ],
          1000,
        )
      ).dominant,
    ).toMatchObject({ side: 'confederate', plan: 0 });
    const circle = await tossed(EVEN_TABLES['rock, paper, scissors'], 6000);
    expect(circle).toMatchObject({ dominant: null, verdict: 'A fair game' });
  });

  it('claims nothing from a handful of games', async () => {
    expect(await tossed([[1]], 2)).toMatchObject({ dominant: null, verdict: 'Too few games to tell' });
  });
});

describe('the interval', () => {
  it("is Wilson's when there is no plan to pick", () => {
    // Newcombe's worked example: 81 of 263.
    expect(wilson(81 / 263, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  });

  it('is built from lookalikes as noisy as they should be', () => {
    const table = { rows: 3, columns: 3, cells: Array(9).fill(0), errors: Array(9).fill(1) };
    const sums = [...lookalikes(table, 10_000)].map(({ cells }) => cells.reduce((sum, cell) => sum + cell) / 3);
    expect(Math.hypot(...sums) / 100).toBeCloseTo(1, 1);
  });

  it('covers the truth where picking the best of six equal plans misleads a plain interval', async () => {
    const runs = [];
    for (let seed = 0; seed < 100; seed++)
      runs.push(await tossed(EVEN_TABLES['six equal best plans'], 2000, `${seed}`));
    const covered = (intervalOf) => runs.map(intervalOf).filter(([low, high]) => low <= 0.5 && 0.5 <= high).length;
    const plain = ({ table }) => {
      const best = table.map(([cell]) => cell).reduce((a, b) => (b.share > a.share ? b : a));
      return wilson(best.share, best.games);
    };
    expect(covered((run) => run.interval)).toBeGreaterThanOrEqual(92);
    expect(covered(plain)).toBeLessThan(covered((run) => run.interval));
  });
});
