import { expect, it } from 'vitest';
import { reportOf } from '@/harbor/sequence/report';
import { viewOf } from '@/harbor/sequence/view';
import { practice, town, warship } from '../../support/battles';

const pair = [warship('A', 2, [10, 10], 90), warship('K', 2, [30, 10], 0)];
const half = [{ do: 'card' }, { do: 'next' }];
const report = (game) => reportOf(viewOf(game.journal.state, 'umpire'));
const cardsDrawn = (game, count) =>
  Array.from({ length: count }, () => (game.play(...half), game.journal.entries.at(-2).events[0].card));

it('runs from 2:00 PM to dark in 12 bounds, and draws on equal scores', () => {
  const game = practice(pair);
  cardsDrawn(game, 7);
  expect(report(game)).toMatchObject({ bound: 4, time: '15:00', mover: 'confederate', winner: null });
  cardsDrawn(game, 17);
  expect(report(game)).toMatchObject({ bound: 12, time: '18:00', phase: 'over', winner: 'draw' });
  expect(game.refusal({ do: 'card' })).toBe('The game is over.');
});

it('deals the whole deck before a reshuffle, unless set to reshuffle at every draw', () => {
  const drawn = cardsDrawn(practice(pair), 12);
  expect([drawn.slice(0, 6).sort().join(''), drawn.slice(6).sort().join('')]).toEqual(['112233', '112233']);
  const game = practice(pair, { rules: { deck: [1, 2], reshuffle: 'every-draw' } });
  game.play({ do: 'card', type: 1 }, { do: 'next' }, { do: 'card', type: 1 }, { do: 'next' });
  expect(game.refusal({ do: 'card', type: 3 })).toMatch(/No 3 card/);
});

it('ends with the bound in which a side has nothing in play, but a town is always in play', () => {
  const phases = [[], [town('U', [50, 50])]].map((more) => {
    const game = practice([...pair, ...more]);
    game.play({ do: 'sink', unit: 'K' }, ...half);
    expect(report(game).phase).toBe('move');
    game.play(...half);
    return report(game).phase;
  });
  expect(phases).toEqual(['over', 'move']);
});

it('scores a ship that burns out, adds the handicap, and itemises both', () => {
  const game = practice(pair, {
    sides: [
      { id: 'union', name: 'U' },
      { id: 'confederate', name: 'C', handicap: 10.5 },
    ],
  });
  game.play(
    { do: 'mark', unit: 'K', column: 'hull', marked: 2 },
    { do: 'burn', unit: 'K', burning: true },
    { do: 'burn', unit: 'A', burning: true },
  );
  game.play(...half, { do: 'card' }, { do: 'next', dice: [3, 4, 8] });
  expect(report(game)).toMatchObject({
    winner: 'confederate',
    points: {
      union: [{ source: 'warship', unit: 'K', points: 10 }],
      confederate: [{ source: 'handicap', points: 10.5 }],
    },
    units: { A: { burning: false }, K: { status: 'sunk', burning: false } },
  });
});

it('gives the game to the other side on a concession, whatever the score', () => {
  const game = practice(pair);
  game.play({ do: 'sink', unit: 'K' }, { do: 'concede', side: 'union' });
  expect(report(game)).toMatchObject({ phase: 'over', winner: 'confederate', conceded: 'union' });
});
