import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reportOf } from '@/harbor/sequence/report';
import { viewOf } from '@/harbor/sequence/view';
import { bulletinOf } from '@/harbor/umpire/bulletin';
import { readLine } from '@/harbor/umpire/line/read';
import { previewOf } from '@/harbor/umpire/preview';
import { entriesSeen } from '@/harbor/words/log';
import { storyOf } from '@/harbor/words/story';
import { correct } from '@/kernel/journal/correction';
import { sideViewFile } from '@/ui/game/game-file';
import { battleOf, fort, plainHarbor, practice, warship } from '../support/battles';
import { anySeed, quickly, randomPlayer } from '../support/random-play';

const withFort = (batteries) => {
  const scenario = plainHarbor();
  return {
    ...scenario,
    clock: { ...scenario.clock, bounds: 2 },
    units: scenario.units.map((unit) => (unit.id === 'S' ? { ...unit, batteries } : unit)),
  };
};

function whatOthersSee(match) {
  const { state, entries } = match.journal;
  const told = [0, 'public'].map((viewer) => {
    const view = viewOf(state, viewer);
    return [
      view,
      reportOf(view),
      entriesSeen(entries, view),
      storyOf(entriesSeen(entries, view), view, 'in'),
      sideViewFile(match, viewer),
    ];
  });
  return JSON.stringify([told, bulletinOf(state, entries)]);
}

describe("a hidden fort's strength", () => {
  it('changes no view, log, export or bulletin while it stays hidden, through undo too', () => {
    const strength = fc.constantFrom(1, 2, 3, 'dice');
    fc.assert(
      fc.property(anySeed, strength, strength, (seed, one, other) => {
        const games = [one, other].map((batteries) => battleOf(withFort(batteries), seed));
        const next = randomPlayer(seed, games[0].game.coast);
        const expectAlike = () => expect(whatOthersSee(games[0])).toBe(whatOthersSee(games[1]));
        while (games[0].journal.state.phase !== 'over') {
          const order = next(viewOf(games[0].journal.state, 'umpire'));
          const touchesFort = order.unit === 'S' || order.target === 'S';
          if (touchesFort && order.do === 'fire') {
            for (const { journal } of games)
              if (journal.play({ ...order, guns: undefined }).kind === 'done') journal.undo();
          } else if (!touchesFort) games.forEach((game) => game.play(order));
          expectAlike();
        }
        expect(games.map((game) => game.unit('S').hidden)).toEqual([true, true]);
      }),
      quickly(8),
    );
  });

  it('is a secret again once the volley that showed it is struck out', () => {
    const seen = [1, 3].map((batteries) => {
      const game = battleOf(withFort(batteries));
      game.play({ do: 'card', type: 2 }, { do: 'fire', unit: 'S', target: 'A', range: 20 });
      const shown = whatOthersSee(game);
      game.journal.commit(correct(game.journal, { at: 1, order: null, typed: [], answers: [], verdicts: {} }).step);
      return { shown, struck: whatOthersSee(game) };
    });
    expect(seen[0].shown).not.toBe(seen[1].shown);
    expect(seen[0].struck).toBe(seen[1].struck);
  });

  it.each([
    'SA20',
    'SA20x2',
    'SA20x3',
    'SA20 88',
    'SA20 888888',
    'CS20',
    'CS20 9999 22',
    'S/22*4',
    'SA/4444',
    '/mark S 3',
    '/sink S',
    'S-',
  ])('does not show in the preview of %s', (line) => {
    const previews = [1, 2, 3].map((batteries) => {
      const game = battleOf(withFort(batteries));
      game.play({ do: 'card', type: 2 });
      const battle = viewOf(game.journal.state, 'public');
      return previewOf(readLine(line, { battle, measure: 'in', tracking: false }), battle, game.game, 'in');
    });
    expect(previews[0].fault).toBe(false);
    expect(previews).toEqual([previews[0], previews[0], previews[0]]);
  });

  it('is known to its owner, and to all once the fort fires, is hit or takes a critical', () => {
    const after = (...orders) => {
      const game = practice([warship('A', 2, [10, 10], 90), fort('R', 2, [50, 10], { hidden: true })], {
        rules: { criticalsMustHit: false },
      });
      game.play({ do: 'card', type: 2 }, ...orders);
      return [0, 1].map((side) => 'damage' in reportOf(viewOf(game.journal.state, side)).units.R);
    };
    const shot = (dice) => ({ do: 'fire', unit: 'A', target: 'R', guns: 1, dice });
    expect(after({ do: 'aim', unit: 'R', target: 'A' }, shot([1, 2]))).toEqual([false, true]);
    expect(after({ do: 'fire', unit: 'R', target: 'A', dice: [1, 1, 1, 1] })).toEqual([true, true]);
    expect(after(shot([9, 1, 1]))).toEqual([true, true]);
    expect(after(shot([8, 8, 1]))).toEqual([true, true]);
  });

  it('is rolled on a d3 when diced, or set by the umpire in secret', () => {
    const rolled = Array.from({ length: 600 }, (_, seed) => battleOf(withFort('dice'), String(seed)).unit('S').guns);
    [0.3, 0.4, 0.3].forEach((share, i) =>
      expect(rolled.filter((guns) => guns === i + 1).length / 600).toBeCloseTo(share, 1),
    );
    const set = [1, 3].map((batteries) => {
      const game = battleOf(withFort('dice'));
      game.play({ do: 'batteries', unit: 'S', batteries, reason: `rolled ${batteries}` });
      expect(game.unit('S').guns).toBe(batteries);
      return whatOthersSee(game);
    });
    expect(set[0]).toBe(set[1]);
  });
});

it('keeps aims, however many and however forced, from the enemy', () => {
  const aims = [
    [],
    [
      { do: 'aim', unit: 'K', target: 'A', range: 5, guns: 1, reason: 'the flagship' },
      { do: 'aim', unit: 'K', target: 'B', override: true },
    ],
  ];
  const seen = aims.map((orders) => {
    const game = battleOf(plainHarbor());
    game.play({ do: 'card', type: 2 }, ...orders, { do: 'ready', side: 'confederate' });
    expect(viewOf(game.journal.state, 1).units.flatMap((unit) => unit.aims)).toHaveLength(orders.length);
    return whatOthersSee(game);
  });
  expect(seen[0]).toBe(seen[1]);
});
