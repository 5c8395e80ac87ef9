import { describe, expect, it } from 'vitest';
import { modelsOf, playersText, playingTimeText } from '@/harbor/words/needs';
import { digestFor } from '@/ui/harbor/game/digest';
import { bundledCards } from '@/ui/harbor/game/gallery';
import { bestBeaten, recordOf } from '@/ui/harbor/start/record';
import { battleOf, bundled, practice, warship } from '../support/battles';

const SIMONS = bundled('simons-harbor-balanced');

it("offers Simon's battles on one card, and a replaced battle only when it is asked for", () => {
  const keysFor = (asked) => bundledCards(asked).map((card) => card.map(({ key }) => key));
  expect(keysFor('')[0]).toEqual(['simons-harbor-balanced', 'simons-harbor-corrected', 'simons-harbor']);
  expect(keysFor('').flat()).not.toContain('memphis');
  expect(keysFor('memphis')).toEqual([...keysFor(''), ['memphis']]);
  for (const asked of ['simons-harbor', 'atlantis']) expect(keysFor(asked)).toEqual(keysFor(''));
});

it('works out what a battle needs', () => {
  const needs = ({ journal: { state } }) => [
    playersText(state),
    ...['table', 'screen'].map((where) => playingTimeText(state, where)),
    modelsOf(state, 1).join(', '),
  ];
  expect(needs(battleOf(SIMONS))).toEqual([
    ...['2–6 players', '2 h', '25 min'],
    '3 casemate ironclads, 1 paddle steamer, 3 merchantmen, 3 forts, 4 towns',
  ]);
  const duel = practice([warship('A', 2, [9, 9], 0), warship('K', 2, [30, 9], 0, { model: 'monitor' })]);
  expect(needs(duel)).toEqual(['2 players', '50 min', '10 min', '1 monitor']);
});

describe('the record', () => {
  let updated = 0;
  function game(seed, loser, settings = {}, { scenario = SIMONS, undo, ...more } = {}) {
    const match = battleOf(scenario, seed);
    match.play({ do: 'concede', side: loser });
    if (undo) match.journal.undo();
    const seats = ['person', 'captain'];
    return { updated: updated++, digest: digestFor(match), settings: { seats, glimpses: 0, ...settings }, ...more };
  }
  const tally = (...games) => recordOf(games, SIMONS).map((one) => Object.values(one).join(' '));

  it('goes by level, whichever side was played', () => {
    const games = [
      game('1', 'confederate'),
      game('2', 'union'),
      game('3', 'union', { seats: ['captain', 'person'] }),
      game('4', 'confederate', { seats: ['person', 'admiral'], glimpses: 1 }),
      game('5', 'confederate', {}, { scenario: { ...SIMONS, rules: { speed: 9 } } }),
    ];
    expect(tally(...games)).toEqual(['captain 3 0 1 0', 'admiral 1 0 0 1']);
    expect(bestBeaten(recordOf(games, SIMONS))).toBe('captain');
  });

  it('counts only the first game on the same dice', () =>
    expect(tally(game('1', 'union'), game('1', 'confederate'))).toEqual(['captain 0 0 1 0']));

  it.each([
    ['undone', {}, { undo: true }],
    ['deleted', {}, { deleted: 1 }],
    ['of another battle', {}, { scenario: bundled('simons-harbor') }],
    ['between two people', { seats: ['person', 'person'] }],
    ['only watched', { seats: ['captain', 'captain'] }],
    ['part of a campaign', { campaign: 'ticket' }],
    ['at a table', { screen: 'console' }],
    ['begun on the other side', { firstSeats: ['captain', 'person'] }],
    ['played on from a replay', { firstSeats: null }],
  ])('leaves out a game that was %s', (_, settings, more) =>
    expect(tally(game('1', 'confederate', settings, more))).toEqual([]),
  );
});
