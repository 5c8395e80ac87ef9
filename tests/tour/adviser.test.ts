import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, it } from 'vitest';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import { chanceAt, chanceOf, meanChance } from '@/tour/adviser/advice';
import { reviewOf } from '@/tour/adviser/review';
import { solve } from '@/tour/adviser/solve';
import { ROLLS } from '@/tour/events';
import { tourGame } from '@/tour/game';
import { beginTour } from '@/tour/save';
import { advisedOrder, followAdviser } from '../support/adviser';
import { CLI } from '../support/server';
import { allAt, markersOf, setUpDice } from '../support/tours';

const progress = [];
let solution;
beforeAll(() => void (solution = solve(6, (share) => progress.push(share))), 120_000);

const diceFor = (seed) => new SeededDice(generatorFor(seed, 'play'));
const atStart = (markers, length) => ({ length, turn: 1, phase: 'roll', markers, roll: null });

it.each([
  ['6+', [0.9754, 0.7516, 0.4457]],
  ['3+', [0.8293, 0.3602, 0.1597]],
  ['1-', [0.0393, 0.0111, 0.0038]],
  ['their mean', [0.6363, 0.2745, 0.128]],
])('gives the known chances with all markers at %s, to the last figure', (marker, chances) => {
  const found = [1, 3, 5].map((steps) =>
    marker.length > 2 ? meanChance(solution, steps) : chanceAt(solution, allAt(marker), steps),
  );
  expect(found).toEqual(chances.map((chance) => expect.closeTo(chance, 4)));
});

it('reports progress that only rises, and ends at one', () => {
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect([progress[0] < 0.1, progress.at(-1)]).toEqual([true, 1]);
});

it('agrees with the rules of play: a turn is worth the mean of its 36 events', () => {
  const dice = diceFor('positions');
  for (let trial = 0; trial < 300; trial++) {
    const game = tourGame(2 + (trial % 5));
    const tour = game.start(dice);
    game.apply(tour, { do: 'set-up' }, dice);
    const sum = ROLLS.reduce((total, roll) => total + chanceOf(solution, { ...tour, phase: 'event', roll }), 0);
    expect(sum / 36).toBeCloseTo(chanceOf(solution, tour), 5);
  }
});

it.each([
  ['all 3+, 5 steps', () => atStart(allAt('3+'), 6)],
  ['all 6+, 3 steps', () => atStart(allAt('6+'), 4)],
  ['the set-up of a long tour', () => tourGame(6).start()],
])('wins at its own rate from %s', (name, start) => {
  const [games, dice, chance] = [10_000, diceFor(name), chanceOf(solution, start())];
  let wins = 0;
  for (let game = 0; game < games; game++) wins += Number(followAdviser(solution, start(), dice));
  expect(Math.abs(wins / games - chance)).toBeLessThan(3.3 * Math.sqrt((chance * (1 - chance)) / games));
});

describe('the review', () => {
  const review = (journal) => reviewOf(solution, journal.history.opening, journal.entries);

  it('finds no fault with its own advice', () => {
    const { journal } = beginTour(4, '6');
    while (journal.state.phase !== 'over') journal.play(advisedOrder(solution, journal.state));
    const { mistakes, decisions, chances } = review(journal);
    expect([mistakes, decisions > 5, chances.length, chances.at(-1)]).toEqual([
      [],
      true,
      journal.entries.length + 1,
      1,
    ]);
  });

  it('puts the dearest decision first, with the better choice', () => {
    const { journal } = beginTour(4, 'slips');
    journal.play({ do: 'set-up', dice: setUpDice('1+ 5+ 5+ 5+ 1- 5+') });
    journal.play({ do: 'roll', dice: [4, 3] });
    for (const choice of [0, 2]) journal.play({ do: 'choose', choice });
    journal.play({ do: 'roll', dice: [3, 4] });
    journal.play({ do: 'choose', choice: 1 });
    expect(review(journal)).toMatchObject({
      decisions: 2,
      mistakes: [
        { turn: 2, title: 'Smoke Break', chosen: 'Take cover', better: 'Dress him down', to: 0 },
        { turn: 1, chosen: 'Go to bed', better: 'Work on the hull' },
      ],
    });
  });
});

describe('harbor tour odds', () => {
  const odds = (...args) => spawnSync(process.execPath, [CLI, 'tour', ...args], { encoding: 'utf8' });

  it('gives the adviser’s figure, with the markers in their order however they are spaced', () => {
    const { stdout } = odds('odds', '--markers', '2+, 5−,3 + 1-,6+', '--steps', '2', '--json');
    expect(JSON.parse(stdout).win).toBeCloseTo(chanceAt(solution, markersOf('1+ 2+ 5- 3+ 1- 6+'), 2), 5);
    expect(odds('odds', '--steps', '1').stdout).toContain('63.63%');
  });

  it.each([
    [['odds', '--markers', '3+,3+'], /five markers/],
    [['odds', '--markers', '3+,7+,3+,3+,3+'], /ENGR is "7\+"/],
    [['odds', '--steps', '0'], /from 1 to 30/],
    [['odds', '--step', '3'], /unknown option/],
    [[], /harbor tour odds/],
  ])('refuses %j', (args, message) => {
    const { status, stdout } = odds(...args, '--json');
    expect([status, JSON.parse(stdout).errors[0].message]).toEqual([2, expect.stringMatching(message)]);
  });
});
