import { describe, expect, it } from 'vitest';
import { measureBalance } from '@/harbor/balance/balance';
import { matchOf, transcriptOf } from '@/harbor/balance/exhibits';
import { Player } from '@/harbor/balance/player';
import { sidesOf } from '@/harbor/balance/reply';
import { inlineRunner } from '@/harbor/balance/runner';
import { Ideas } from '@/harbor/balance/search/ideas';
import { searchBalance } from '@/harbor/balance/search/search';
import { tuneAndCheck } from '@/harbor/balance/tune/checked';
import { scoreOf } from '@/harbor/combat/score';
import { plansAdded } from '@/harbor/design/plans';
import { editedFile } from '@/harbor/design/version';
import { readScenario } from '@/harbor/scenario/read';
import { bundled, scenarioOf } from '../../support/battles';
import { mirror, skirmish, stalemate } from './cases';

const player = new Player();
const runner = inlineRunner(player);

describe('doing nothing', () => {
  it('is measured for each side, and warned of when it serves an attacker', async () => {
    const balance = await measureBalance(runner, stalemate(), { games: 200, seed: '1' });
    expect(balance.games).toBe(200);
    expect(balance.doingNothing.union.share).toBe(1);
    expect(balance.dominant).toBeNull();
    expect(balance.warnings).toEqual(['The Union need not attack: it gets 100% by never moving']);
  });

  it('draws no warning where the attacker must come on', async () => {
    const { doingNothing, warnings } = await measureBalance(runner, stalemate(-1), { games: 100, seed: '1' });
    expect(doingNothing.union.share).toBe(0);
    expect(warnings).toEqual([]);
  });

  it('goes with a warning of common draws', async () => {
    const scenario = { ...mirror('union', false), clock: { start: '14:00', minutesPerBound: 20, bounds: 1 } };
    const { warnings } = await measureBalance(runner, scenario, { games: 60, seed: '1' });
    expect(warnings).toEqual([expect.stringMatching(/^Draws are common: \d+% of games$/)]);
  });
});

describe('the search', () => {
  const searched = searchBalance(runner, stalemate(), { games: 120, seed: '1' });

  it('finds that a side with a handicap in hand should keep out of the fight', async () => {
    const { search, plans, share } = await searched;
    const [trick] = search.tricks;
    expect(search.before.share).toBeLessThan(0.5);
    expect(trick.plan.side).toBe('union');
    expect(trick.answered.share).toBeGreaterThan(0.9);
    expect(plans.union.map(({ id }) => id)).toContain(trick.plan.id);
    expect(share).toBeGreaterThan(0.85);
  });

  it('replays a trick through the journal, to the end that the lab saw', async () => {
    const [{ plan, answered }] = (await searched).search.tricks;
    const game = { plans: sidesOf(0, plan.id, answered.reply.id), game: answered.typical, found: [plan] };
    const { state } = matchOf(stalemate(), transcriptOf(player, stalemate(), '1', game)).journal;
    expect(state.phase).toBe('over');
    expect(scoreOf(state, 0)).toBeGreaterThan(scoreOf(state, 1));
  });

  it('keeps its tricks in a file of version 1, and sets a note under that key aside', async () => {
    const found = (await searched).search.tricks.map(({ plan }) => plan);
    const bytes = new TextEncoder().encode(`// Mine\n${JSON.stringify({ ...stalemate(), plans: 'to do' })}`);
    const file = editedFile(bytes, plansAdded(readScenario(bytes).scenario, found));
    expect(readScenario(file).scenario).toMatchObject({ version: 2, plans: found, 'x-plans': 'to do' });
    expect(new TextDecoder().decode(file)).toContain('// Mine');
  });

  it('gives the same result however many play, in whatever order they finish', async () => {
    let turn = 0;
    const late = async (batch) => {
      for (let wait = (turn++ * 7) % 11; wait > 0; wait--) await null;
      return player.play(structuredClone(batch));
    };
    const again = await searchBalance({ ...runner, size: 3, play: late }, stalemate(), { games: 120, seed: '1' });
    expect(again).toEqual(await searched);
  });

  it('leaves a lopsided battle as it is', async () => {
    const sides = [{ id: 'union', name: 'Union', handicap: 500 }, skirmish().sides[1]];
    const { search } = await searchBalance(runner, skirmish({ sides }), { games: 30, seed: '1' });
    expect(search).toMatchObject({ tricks: [], settled: true, rounds: 1, gain: { union: 0, confederate: 0 } });
  });

  it('has only ideas that a file may hold', () => {
    const scenario = bundled('charleston');
    for (const [side, builtIn] of player.plans(scenario).entries()) {
      const ideas = new Ideas(scenario, side, builtIn, '1');
      let idea = ideas.fresh();
      const plans = Array.from({ length: 20 }, (_, id) => {
        for (let change = 0; change < 9; change++) idea = id % 4 ? ideas.varied(idea) : ideas.fresh();
        return { id: `${id}`, side: scenario.sides[side].id, orders: idea };
      });
      const { warnings } = readScenario(JSON.stringify(scenarioOf([], { ...scenario, version: 2, plans })));
      expect(warnings).toEqual([]);
    }
  });
});

it('tunes again when the search finds that a proposal is not fair', async () => {
  const locks = ['batteries', 'types', 'numbers', 'points', 'bounds', 'deck'];
  const tuning = await tuneAndCheck(runner, stalemate(), { seed: '1', games: 1200, locks });
  expect(tuning.checks).toHaveLength(2);
  expect(tuning.checks[0].fair).toBe(false);
  expect(tuning.checks[0].tricks.length).toBeGreaterThan(0);
  expect(tuning.verdict).toContain('It was tuned again for');
  expect(tuning.proposals[0].changes).not.toEqual(tuning.checks[0].changes);
});
