// A simulation that nobody watches writes no orders. It must be the same game as one that does.
import { expect, it } from 'vitest';
import { pickPlan } from '@/harbor/captains/plans';
import { playWithoutOrders } from '@/harbor/captains/playout';
import { simulate } from '@/harbor/captains/simulate';
import { harmTo } from '@/harbor/model/sheet';
import { applyOrder } from '@/harbor/sequence/game';
import { bundled, plainHarbor } from '../../support/battles';
import { diceFor, staffFor, startOf, tenfold } from './trials';

function contestOf(scenario, seed) {
  const [battle, staff] = [startOf(scenario, seed), staffFor(scenario)];
  const commands = [0, 1].map((side) => ({ level: 'captain', plan: pickPlan(staff.plans(battle, side), side, seed) }));
  return { battle, navigator: staff.chart, commands, dice: diceFor(seed) };
}

const playOn = ({ battle, navigator, commands, dice }, cards, watch) =>
  simulate(battle, navigator, commands, dice, cards, watch);
const inTurn = (scenario) => ({ ...scenario, units: scenario.units.toSorted((a, b) => a.at[1] - b.at[1]) });

it.each([
  ['a large battle', tenfold(plainHarbor()), 10, () => {}],
  ['a file that lists the two sides mixed together', inTurn(bundled('mobile-bay-1864')), 30, () => {}],
  ['a battle with a one-shot bonus waiting', bundled('hampton-roads'), 12, ({ battle }) => (battle.modifier = 3)],
  [
    'a battle taken over with a card showing',
    plainHarbor(),
    5,
    (contest) => {
      playOn(contest, 6);
      applyOrder(contest.battle, { do: 'card' }, { coast: contest.navigator.coast, dice: contest.dice });
    },
  ],
])('plays %s as its checked orders do, for the same work', (_, scenario, cards, prepare) => {
  const [direct, ordered] = [undefined, { log: () => {} }].map((watch) => {
    const contest = contestOf(scenario, '1');
    prepare(contest);
    return { work: playOn(contest, cards, watch), battle: contest.battle, dice: contest.dice.state };
  });
  expect(direct.battle.units.some((unit) => harmTo(unit) > 0)).toBe(true);
  expect(direct).toEqual(ordered);
});

it.each([0, 1, 5])('stops after %i cards', (cards) => {
  const contest = contestOf(plainHarbor(), '1');
  playOn(contest, cards);
  expect(contest.battle).toMatchObject({ phase: 'move', bound: 1 + (cards >> 1), mover: cards % 2 });
});

it('blames an enemy for all the harm that guns and rams do', () => {
  const contest = contestOf(plainHarbor(), '1');
  const { units, rules } = contest.battle;
  // Nobody is blamed for a fire, so here no critical starts one.
  const ship = rules.criticalCharts.ship.map(() => 'one-gun');
  contest.battle.rules = { ...rules, criticalCharts: { ship, fort: ship } };
  const blows = [];
  playWithoutOrders(contest, Infinity, { note: (victim, by, harm) => blows.push({ victim, by, harm }) });
  const takenBy = (unit) => blows.reduce((sum, { victim, harm }) => sum + (victim === unit ? harm : 0), 0);
  expect(blows.length).toBeGreaterThan(20);
  expect(blows.filter(({ victim, by }) => by.side === victim.side)).toEqual([]);
  expect(units.map(takenBy)).toEqual(units.map(harmTo));
});
