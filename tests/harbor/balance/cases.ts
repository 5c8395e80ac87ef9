import { countMargin, emptyTally } from '@/harbor/balance/tally';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import { box, fort, plainHarbor, ram, scenarioOf, town, warship } from '../../support/battles';

/** Each side is the other's reflection in the middle of the table. `first` moves first. */
export function mirror(first = 'union', ashore = true) {
  const sides = [
    { id: 'union', name: 'Union' },
    { id: 'confederate', name: 'Confederacy' },
  ];
  const half = ([a, b, c, d], x, heading) => [
    warship(a, 2, [x(14), 17], heading),
    ram(b, 1, [x(14), 24], heading),
    ...(ashore ? [fort(c, 1, [x(2), 12]), town(d, [x(2), 28])] : []),
  ];
  return scenarioOf([...half('ABCD', (x) => x, 90), ...half('JKLM', (x) => 70 - x, 270)], {
    table: { width: 70, height: 40 },
    clock: { start: '14:00', minutesPerBound: 20, bounds: 6 },
    sides: first === 'union' ? sides : sides.toReversed(),
    land: ashore ? [box(0, 0, 4, 40), box(66, 0, 70, 40)] : [],
  });
}

/** Three ships against two in open water: quick to play, and plainly unfair. */
export function skirmish(more = {}) {
  const units = [
    warship('A', 2, [10, 10], 90),
    warship('B', 2, [10, 15], 90),
    warship('C', 2, [10, 20], 90),
    warship('J', 2, [36, 12], 270),
    warship('K', 1, [36, 18], 270),
    fort('R', 1, [44, 15], { hidden: true }),
  ];
  const clock = { start: '14:00', minutesPerBound: 20, bounds: 4 };
  return scenarioOf(units, { name: 'Skirmish', table: { width: 48, height: 30 }, clock, ...more });
}

/** Every fort with three batteries, and 1 point for a hit on a town. */
export function correctedPlainHarbor() {
  const scenario = plainHarbor();
  const units = scenario.units.map((unit) => (unit.kind === 'fort' ? { ...unit, batteries: 3 } : unit));
  return { ...scenario, units, rules: {} };
}

export function lostOf({ units }, kind, side = 'confederate') {
  return units.filter((unit) => unit.kind === kind && unit.side === side).reduce((sum, unit) => sum + unit.lost, 0);
}

export const meanMargin = ({ margins }) => margins.reduce((sum, { margin, chance }) => sum + margin * chance, 0);

/** A runner whose games are tosses of a bent coin, so that the table's true value is known. Doing nothing loses. */
export function coinRunner(chances) {
  const plans = [chances, chances[0]].map((line) => line.map((_, id) => ({ id, name: `plan ${id}` })));
  const toss = (seed, { pair: [row, column], from, to }) => {
    const [dice, tally] = [new SeededDice(generatorFor(seed, `${row.id} ${column.id} ${from}`)), emptyTally()];
    for (let first = from; first < to; first++)
      countMargin(
        tally,
        dice.face(1000) <= 1000 * (chances[row.id]?.[column.id] ?? (chances[row.id] ? 1 : 0)) ? 1 : -1,
        { games: 1, first },
      );
    return tally;
  };
  return { size: 1, plans: async () => plans, play: async ({ seed, runs }) => runs.map((run) => toss(seed, run)) };
}

const table = (chance) => [0, 1, 2, 3, 4, 5].map((row) => [0, 1, 2, 3].map((column) => chance(row, column)));

/** Tables of the first side's chances, each worth exactly a half to it. */
export const EVEN_TABLES = {
  'one best plan each': table((row, column) => 0.5 - 0.09 * row + 0.12 * column),
  'two equal best plans': table((row, column) => 0.5 - (row < 2 ? 0 : 0.2) + 0.1 * column),
  'six equal best plans': table((_, column) => 0.5 + 0.15 * column),
  'every plan equal': table(() => 0.5),
  'one plan for two equal replies': table(
    (row, column) => (row === 5 ? 0.5 : 0.42 - 0.1 * (column % 2)) + (column > 1 ? 0.15 : 0),
  ),
  'rock, paper, scissors': [
    [0.5, 0.3, 0.7],
    [0.7, 0.5, 0.3],
    [0.3, 0.7, 0.5],
  ],
};

/** The Union has a handicap in hand, and nothing can reach it unless it comes to the forts, as all its plans do. */
export function stalemate(handicap = 1) {
  const units = [
    warship('A', 1, [6, 15], 90),
    ...['R', 'S', 'T'].map((id, place) => fort(id, 3, [77, 10 + 5 * place])),
  ];
  return scenarioOf(units, {
    name: 'Stalemate',
    table: { width: 80, height: 30 },
    clock: { start: '14:00', minutesPerBound: 20, bounds: 8 },
    sides: [
      { id: 'union', name: 'Union', handicap },
      { id: 'confederate', name: 'Confederacy' },
    ],
  });
}
