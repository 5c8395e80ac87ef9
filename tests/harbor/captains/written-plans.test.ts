import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { Player } from '@/harbor/balance/player';
import { inlineRunner } from '@/harbor/balance/runner';
import { Staff } from '@/harbor/captains/staff';
import { withOrder } from '@/harbor/design/plans';
import { removed, sideRenamed, unitRenamed } from '@/harbor/design/references';
import { rescaled } from '@/harbor/design/rescale';
import { endOf } from '@/harbor/geometry/path';
import { gapBetween } from '@/harbor/geometry/points';
import { compile } from '@/harbor/scenario/compile';
import { examineScenario } from '@/harbor/scenario/read';
import { beginMatch } from '@/harbor/sequence/save';
import { viewOf } from '@/harbor/sequence/view';
import { planText } from '@/harbor/words/plans';
import { withEdits } from '@/kernel/reading/edit';
import { box, merchantman, ram, scenarioOf, town, warship } from '../../support/battles';

const player = new Player();

/** The enemy has no gun, so nothing but the plan decides where the Union goes. */
function planned(orders, more = {}) {
  const enemy = [merchantman('N', [70, 8], 0), merchantman('P', [70, 50], 0), town('U', [96, 30])];
  const units = [warship('A', 2, [8, 20], 90), warship('B', 2, [8, 30], 90), ram('C', 1, [8, 40], 90), ...enemy];
  return scenarioOf(units, {
    version: 2,
    table: { width: 100, height: 60 },
    clock: { start: '14:00', minutesPerBound: 20, bounds: 10 },
    land: [box(90, 0, 100, 60), box(30, 0, 44, 8)],
    plans: [{ id: 'mine', name: 'My plan', side: 'union', orders }],
    ...more,
  });
}

/** It is logged, so that every order is checked by the rules. */
function played(scenario, id = 'mine') {
  const [own, enemy] = player.plans(scenario);
  const [moves, orders] = [[], []];
  let bound = 1;
  const log = (event) => {
    if (event.is === 'phase') bound = event.bound;
    if (event.is === 'move' && event.path.length > 0)
      moves.push({ bound, unit: event.unit, to: endOf(event.from, event.path) });
  };
  const pair = [own.find((plan) => plan.id === id), enemy[0]];
  const { units } = player.watch(scenario, pair, '1', { log, given: (order) => orders.push(order) });
  return { moves, orders, unit: (letter) => units.find((unit) => unit.id === letter) };
}

describe('a written plan', () => {
  it('has each ship obey the first order that takes her in', () => {
    const { moves } = played(
      planned([{ units: ['A'], from: 2, until: 2, goTo: [20, 20] }, { until: 3, hold: true }, { follow: 'raid' }]),
    );
    expect(moves.filter(({ bound }) => bound <= 3).map(({ bound, unit }) => [bound, unit])).toEqual([[2, 'A']]);
    expect(moves.filter(({ bound }) => bound === 4)).toHaveLength(3);
  });

  it('is the same game as a built-in plan that it only follows, or falls back on', () => {
    expect(played(planned([{ follow: 'raid' }])).orders).toEqual(played(planned([]), 'raid').orders);
    const first = player.plans(planned([]))[0][0].id;
    expect(played(planned([{ follow: 'forts' }])).orders).toEqual(played(planned([]), first).orders);
  });

  it('gathers ships at a point and leaves them there, even if it is on land', () => {
    for (const [x, y, nearest] of [
      [50, 30, 1.5],
      [37, 2, 10],
    ]) {
      const { moves, unit } = played(planned([{ goTo: [x, y] }]));
      const gaps = ['A', 'B', 'C'].map((id) => gapBetween(unit(id), { x, y }));
      expect(Math.min(...gaps)).toBeLessThanOrEqual(nearest);
      expect(Math.max(...gaps)).toBeLessThan(nearest + 9);
      if (y === 30) expect(moves.filter(({ bound }) => bound > 7)).toEqual([]);
    }
  });

  it('rams the unit named, and skips the order once she is gone', () => {
    const units = planned([]).units.map((unit) => (unit.id === 'P' ? { ...unit, at: [30, 50] } : unit));
    const orders = [{ units: ['C'], attack: 'P' }, { units: ['C'], goTo: [20, 52] }, { hold: true }];
    const clock = { start: '14:00', minutesPerBound: 20, bounds: 20 };
    const game = played(planned(orders, { units, clock }));
    expect(new Set(game.orders.flatMap((order) => order.ram ?? []))).toEqual(new Set(['P']));
    expect(game.unit('P').status).toBe('sunk');
    expect(gapBetween(game.unit('C'), { x: 20, y: 52 })).toBeLessThan(3);
  });

  it('still fires its guns while it lies still', () => {
    const units = planned([]).units.map((unit) => (unit.id === 'N' ? { ...unit, at: [20, 14] } : unit));
    const { moves, orders } = played(planned([{ hold: true }], { units }));
    expect(moves).toEqual([]);
    expect(orders.some((order) => order.do === 'fire' && order.target === 'N')).toBe(true);
  });

  it("joins the lab's table, but not in version 1", async () => {
    const idsIn = async (scenario) =>
      (await measureBalance(inlineRunner(player), scenario, { games: 1, seed: '1' })).plans.union.map(({ id }) => id);
    const scenario = planned([{ hold: true }]);
    expect((await idsIn(scenario)).at(-1)).toBe('mine');
    expect(await idsIn({ ...scenario, version: 1 })).not.toContain('mine');
  });

  it.each(['midshipman', 'captain', 'admiral'])('is obeyed at the level of %s', (level) => {
    const scenario = planned([{ hold: true }]);
    const view = viewOf(beginMatch(scenario, '1').journal.state, 0);
    const advice = Staff.for(scenario).advise(view, { level, seed: '1', plan: 'mine' });
    expect(advice.map(({ order }) => order.path)).toEqual([[], [], []]);
  });
});

describe('the plans in a file', () => {
  const faultsOf = (change) => {
    const plan = { id: 'mine', side: 'union', orders: [], ...change };
    const { faults, warnings } = examineScenario(JSON.stringify({ ...planned([]), plans: [plan] }));
    return [...faults, ...warnings].map(({ path, message }) => `${path.slice(2).join('.')}: ${message}`);
  };

  it.each([
    [{ id: 'hunt' }, /^id: A built-in plan has the id "hunt"/],
    [{ side: 'onion' }, /^side: .*"union"/],
    [{ orders: [{ until: 2 }] }, /^orders.0: This order says nothing to do/],
    [{ orders: [{ hold: true, attack: 'N' }] }, /^orders.0: This order has "hold" and "attack"/],
    [{ orders: [{ from: 4, until: 2, hold: true }] }, /^orders.0.from: "from" is 4, which is after/],
    [{ orders: [{ from: 40, hold: true }] }, /^orders.0.from: .* never holds/],
    [{ orders: [{ units: ['N'], hold: true }] }, /^orders.0.units.0: Unit N is the enemy's/],
    [{ orders: [{ units: ['Z'], hold: true }] }, /^orders.0.units.0: There is no unit Z/],
    [{ orders: [{ attack: 'A' }] }, /^orders.0.attack: Unit A is on this plan's own side/],
    [{ orders: [{ follow: 'radi' }] }, /^orders.0.follow: .*"raid"/],
    [{ orders: [{ goTo: [200, 5] }] }, /^orders.0.goTo: "goTo" is off the table/],
  ])('are checked: %j', (change, fault) => {
    expect(faultsOf(change)).toEqual([expect.stringMatching(fault)]);
  });

  it("follow the editor's changes to units, sides and the table", () => {
    const file = planned([
      { units: ['A', 'B'], attack: 'N' },
      { units: ['A'], hold: true },
      { until: 2, goTo: [50, 30] },
    ]);
    const after = (edits) => withEdits(file, edits).plans[0];
    expect(after(unitRenamed(file, 3, 'Z')).orders[0].attack).toBe('Z');
    expect(after(unitRenamed(file, 0, 'Z')).orders[0].units).toEqual(['Z', 'B']);
    expect(after(sideRenamed(file, 0, 'north')).side).toBe('north');
    expect(after(removed(file, [{ list: 'units', index: 0 }]).edits).orders).toEqual([
      { units: ['B'], attack: 'N' },
      { until: 2, goTo: [50, 30] },
    ]);
    expect(after(removed(file, [{ list: 'units', index: 3 }]).edits).orders).toHaveLength(2);
    expect(after(rescaled(file, 200, 120, true)).orders[2]).toEqual({ until: 4, goTo: [100, 60] });
  });

  it('are drawn leg by leg, and told in sentences', () => {
    const scenario = planned([]);
    const acts = [{ hold: true }, { goTo: [50, 30] }, { units: ['C'], attack: 'P' }];
    const orders = acts.reduce((was, act) => withOrder(was, act, compile(scenario).opening, 0), [{ follow: 'raid' }]);
    expect(planText(orders, { scenario, side: 'union', builtIn: player.plans(scenario)[0] })).toBe(
      'Warship C attacks merchantman P, then does as the rest. The rest lie still for 2 bounds, ' +
        'then make for the middle of the table until bound 6, then follow “Straight for the towns”.',
    );
  });
});
