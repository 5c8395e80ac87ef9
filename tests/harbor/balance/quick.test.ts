import { expect, it } from 'vitest';
import { quickBattle } from '@/harbor/balance/quick/quick';
import { Raids } from '@/harbor/balance/quick/raid';
import { SIZES } from '@/harbor/balance/quick/sizes';
import { inlineRunner } from '@/harbor/balance/runner';
import { countMargin, emptyTally } from '@/harbor/balance/tally';
import { readScenario } from '@/harbor/scenario/read';

const strengthOf = ({ units }, side) =>
  units
    .filter((unit) => unit.side === side)
    .reduce((sum, { type, batteries }) => sum + (type ?? (batteries === 'dice' ? 2 : batteries) ?? 0), 0);
const edgeIn = (scenario) => strengthOf(scenario, 'union') - strengthOf(scenario, 'confederate');

it.each(SIZES)('each step of a %s raid helps the attacker, and leaves a sound file', (size) => {
  const raids = new Raids({ size, seed: 'a' }, 'a');
  const ladder = [-7, -6, -3, -1, 0, 1, 3, 6].map((steps) => raids.on({ steps, prize: 5 }));
  const edges = ladder.map(edgeIn);
  expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
  for (const scenario of [ladder[0], ladder.at(-1)])
    expect(readScenario(JSON.stringify(scenario)).warnings).toEqual([]);
});

/** Stands in for the captains with a known answer: margins spread evenly round `leadIn`. */
function reckoner(size, leadIn, idleLeadIn = () => -100) {
  const play = async ({ scenario, runs }) =>
    runs.map(({ pair, from, to }) => {
      const [tally, lead] = [emptyTally(), (pair[0].id === 'doing nothing' ? idleLeadIn : leadIn)(scenario)];
      for (let game = from; game < to; game++)
        countMargin(tally, lead + ((game * 8) % 21) - 10, { games: 1, first: game });
      return tally;
    });
  const plans = async (scenario) => (await inlineRunner().plans(scenario)).map((own) => own.slice(0, 1));
  return { size, plans, play };
}
const leadWith = (bias) => (scenario) => 8 * edgeIn(scenario) - 2 * scenario.objectives[0].points + bias;
const handicapsIn = ({ sides }) => sides.map(({ handicap = 0 }) => handicap);

it.each([-10, 44])('evens a bias of %i by forces and the prize, alike on any number of workers', async (bias) => {
  const news = [];
  const found = await quickBattle(reckoner(1, leadWith(bias)), { size: 'small', seed: 'red sky' }, (done) =>
    news.push(done),
  );
  expect([leadWith(bias)(found.scenario), handicapsIn(found.scenario)]).toEqual([0, [0, 0]]);
  expect([found.games, news.at(-1)]).toEqual([14_000, 1]);
  expect(await quickBattle(reckoner(7, leadWith(bias)), { size: 'small', seed: ' Red  Sky' })).toEqual(found);
});

it('gives a handicap for what forces and the prize cannot mend', async () => {
  const { scenario, share } = await quickBattle(
    reckoner(1, () => 3),
    { size: 'small', seed: 'a' },
  );
  expect(handicapsIn(scenario)).toEqual([0, 3]);
  expect(share).toBeCloseTo(0.5, 1);
});

it('passes over a harbor in which the attacker need not attack', async () => {
  const wishes = { size: 'small', seed: 'a' };
  const landOf = ({ land }) => JSON.stringify(land);
  const first = landOf(
    (
      await quickBattle(
        reckoner(1, () => 0),
        wishes,
      )
    ).scenario,
  );
  const idle = (scenario) => (landOf(scenario) === first ? 0 : -100);
  expect(
    landOf(
      (
        await quickBattle(
          reckoner(1, () => 0, idle),
          wishes,
        )
      ).scenario,
    ),
  ).not.toBe(first);
});
