import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { inlineRunner } from '@/harbor/balance/runner';
import { matchOf, tracksIn, transcriptOf } from '@/harbor/balance/exhibits';
import { Player } from '@/harbor/balance/player';
import { scoreOf } from '@/harbor/combat/score';
import { csvOf } from '@/ui/harbor/lab/csv';
import { box, bundled, fort, merchantman, plainHarbor, scenarioOf, town, warship } from '../../support/battles';
import { correctedPlainHarbor, lostOf, meanMargin, mirror, skirmish } from './cases';

const player = new Player();
const runner = inlineRunner(player);
const measured = (scenario, games, seed = '1') => measureBalance(runner, scenario, { games, seed });
const sum = (values) => values.reduce((all, one) => all + one, 0);
const diced = () => {
  const scenario = skirmish();
  return {
    ...scenario,
    units: scenario.units.map((unit) => (unit.id === 'R' ? { ...unit, batteries: 'dice' } : unit)),
  };
};

describe("Simon's findings", () => {
  it.each([
    ['simons-harbor', bundled('simons-harbor'), bundled('simons-harbor-corrected')],
    ['plain-harbor', plainHarbor(), correctedPlainHarbor()],
  ])('come out of %s', async (_, played, corrected) => {
    const [before, after] = [await measured(played, 240), await measured(corrected, 240)];
    expect(before.verdict).toBe('The Union wins heavily');
    expect(before.wins.union).toBeGreaterThan(0.9);
    expect(lostOf(before, 'warship')).toBeGreaterThan(2.3);
    expect(lostOf(before, 'fort')).toBeGreaterThan(1.5);
    expect(meanMargin(after)).toBeLessThan(meanMargin(before) / 2);
  });
});

describe('a mirror image', () => {
  it('comes out the same whichever side has the first move', async () => {
    const [one, other] = [await measured(mirror('union'), 2500), await measured(mirror('confederate'), 2500, '2')];
    expect(Math.abs(one.share - other.share)).toBeLessThan(0.1);
    expect(Math.abs(one.share - 0.5)).toBeLessThan(0.15);
  });

  it('has intervals that cover the long run', async () => {
    const scenario = mirror('union', false);
    const { wins } = await measured(scenario, 4000, 'long');
    let [covered, width] = [0, 0];
    for (let seed = 0; seed < 100; seed++) {
      const [low, high] = (await measured(scenario, 200, `${seed}`)).interval;
      width += (high - low) / 100;
      if (low <= wins.union && wins.union <= high) covered++;
    }
    // Three standard errors under 95.
    expect(covered).toBeGreaterThanOrEqual(89);
    // Covering is no merit in an interval that says nothing.
    expect(width).toBeLessThan(0.33);
  });
});

describe('the tallies', () => {
  it('agree with one another', async () => {
    const balance = await measured(diced(), 900);
    const { points, units, margins, wins, fortRolls, wrecks, table } = balance;
    const total = (side) => sum(Object.values(points[side]));
    const ofSide = (side, key) => sum(units.filter((unit) => unit.side === side).map((unit) => unit[key]));
    expect(sum(table.flat().map((cell) => cell.games))).toBe(900);
    expect(sum(Object.values(wins))).toBeCloseTo(1, 9);
    expect(sum(margins.filter(({ margin }) => margin > 0).map(({ chance }) => chance))).toBeCloseTo(wins.union, 9);
    expect(meanMargin(balance)).toBeCloseTo(total('union') - total('confederate'), 6);
    expect(ofSide('union', 'earned')).toBeCloseTo(total('union'), 6);
    expect(ofSide('confederate', 'gave')).toBeCloseTo(total('union'), 6);
    expect(sum(wrecks.map(({ chance }) => chance))).toBeCloseTo(
      lostOf(balance, 'warship') + lostOf(balance, 'warship', 'union'),
      9,
    );
    expect(sum(fortRolls.map(({ chance, share }) => chance * share))).toBeCloseTo(balance.share, 9);
    expect(fortRolls.map(({ chance }) => chance)).toEqual([0.3, 0.4, 0.3].map((one) => expect.closeTo(one, 0.7)));
  });

  it('credit only those who did the harm', async () => {
    const units = [
      warship('A', 3, [5, 5], 90),
      fort('B', 3, [118, 78]),
      merchantman('N', [12, 5], 0),
      town('U', [9, 9]),
    ];
    const { units: results } = await measured(scenarioOf(units), 60);
    expect(results.filter(({ earned }) => earned > 0).map(({ id }) => id)).toEqual(['A']);
  });

  it('count a ship that leaves as earning for her side, and not as lost', async () => {
    const units = [warship('A', 1, [5, 40], 270), town('U', [118, 2])];
    const exits = [{ side: 'union', edge: 'left', points: 500 }];
    const balance = await measured(scenarioOf(units, { exits, land: [box(110, 0, 120, 6)] }), 60);
    expect(balance.points.union).toEqual({ exit: 500 });
    expect(balance.units[0]).toMatchObject({ lost: 0, earned: 500 });
  });

  it('are the same in whatever order a runner of any size finishes its batches', async () => {
    const scenario = skirmish({ rules: { points: { warshipPerType: 0.7 } } });
    let turn = 0;
    const late = (batch) => new Promise((done) => setTimeout(() => done(new Player().play(batch)), (turn++ * 7) % 11));
    const shuffled = await measureBalance({ ...runner, size: 5, play: late }, scenario, { games: 900, seed: '1' });
    expect(shuffled).toEqual(await measured(scenario, 900));
  });

  it('come from the same dice in a variant', async () => {
    const handicapped = skirmish();
    handicapped.sides[1].handicap = 3;
    const margins = async (scenario) => (await measured(scenario, 1)).table.flat().map(({ margin }) => margin);
    expect(await margins(handicapped)).toEqual((await margins(skirmish())).map((margin) => margin - 3));
  });
});

describe('a typical game', () => {
  it.each([
    ['diced forts', diced()],
    ["Simon's ramming rules", bundled('simons-harbor')],
  ])('ends in the journal as it did in the lab, with %s', async (_, scenario) => {
    const { table } = await measured(scenario, 100);
    for (const { plans, typical } of [table[0][0], table.at(-2).at(-1)]) {
      const game = { plans, game: typical.game };
      const { state } = matchOf(scenario, transcriptOf(player, scenario, '1', game)).journal;
      expect([state.phase, scoreOf(state, 0) - scoreOf(state, 1)]).toEqual(['over', typical.margin]);
      const [track] = tracksIn(player, scenario, '1', [game]);
      expect(track.points.at(-1)).toMatchObject({
        x: expect.closeTo(state.units[0].x),
        y: expect.closeTo(state.units[0].y),
      });
    }
  });
});

describe('the CSV', () => {
  it('keeps names as text and figures as numbers', async () => {
    const scenario = skirmish({ name: '290' });
    scenario.units[0].name = '=SUM(1,"2")';
    scenario.sides[1].name = 'March 3';
    const balance = await measured(scenario, 200);
    const lines = csvOf([balance]).split('\r\n');
    expect(lines[0]).toBe('\uFEFFScenario,Table,Side,Name,Against,Measure,Value');
    expect(lines).toContain(`'290,Units,Union,"'=SUM(1,""2"") (A)",,lost,${Number(balance.losses.A.toFixed(6))}`);
    expect(lines.filter((line) => line.startsWith("'290,Result,'March 3,,,wins,"))).toHaveLength(1);
    expect(csvOf([{ ...balance, margins: [{ margin: -4, chance: 1 }] }])).toContain(',Margins,Union,-4,,chance,1\r\n');
  });
});
