// harbor balance --search on each battle of the library, against what the battle is meant to be.
// The variables GAMES and WORKERS are passed on as the command's flags.
import { FAIR_WITHIN } from '@/harbor/balance/outcome';
import { percent } from '@/kernel/words';
import { chosenAmong } from '../../scripts/choices.js';
import { bundled } from '../support/battles';
import { LIBRARY } from '../support/library';
import { harbor } from './lab';
import { judge } from './verdict';

// Tune on any other seed.
const SEED = 'battles';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const lost = ({ units }, side, kind) =>
  sum(units.filter((unit) => unit.side === side && unit.kind === kind).map((unit) => unit.lost));
const unitIn = ({ units }, name) => units.find((unit) => unit.name === name);
const objectiveIn = ({ objectives }, name) => objectives.find((objective) => objective.name === name);

const atMost = (what, found, most) => judge(`${what}: ${found.toFixed(2)}`, found <= most, `${most} or less`);
const over = (what, found, least) => judge(`${what}: ${found.toFixed(2)}`, found > least, `over ${least}`);

/** Who must attack, the most Union ships and forts that a mean game may lose, and what else should come of it. */
const GOALS = {
  'hampton-roads-1862': {
    attackers: ['confederate'],
    ships: 1,
    also(found) {
      for (const name of ['USS Monitor', 'CSS Virginia']) atMost(`${name} lost`, unitIn(found, name).lost, 0.25);
    },
  },
  'new-orleans-1862': {
    ships: 4,
    forts: 0.5,
    also(found, { units, exits }) {
      const fleet = units.filter(({ side }) => side === 'union');
      over('Ships that get through', found.points.union.exit / exits[0].points, fleet.length / 2);
    },
  },
  'memphis-1862': { ships: 2.5, also: (found) => over('Cottonclads lost', lost(found, 'confederate', 'warship'), 4) },
  'charleston-1863': {
    ships: 2.5,
    forts: 0.5,
    also(found) {
      const closing = sum(["Under Sumter's walls", 'Rebellion Road'].map((name) => objectiveIn(found, name).points));
      over("The part of the Union's score that is for closing", closing / sum(Object.values(found.points.union)), 0.5);
    },
  },
  'blockade-run-1864': { attackers: ['union', 'confederate'] },
  'mobile-bay-1864': {
    ships: 3,
    forts: 0.5,
    also(found) {
      const { lost, struck } = unitIn(found, 'CSS Tennessee');
      judge(
        `The Tennessee strikes in ${percent(struck)}, and sinks in ${percent(lost - struck)}`,
        struck > lost / 2,
        'more often striking',
      );
    },
  },
};

/** Where a plan sends its ships, and at whom. The built-in plans may all play alike, so they count as one. */
function courseOf(id, written) {
  const { orders = [] } = written.find((plan) => plan.id === id) ?? {};
  return JSON.stringify(orders.flatMap(({ goTo, attack }) => goTo ?? attack ?? []));
}

const names = chosenAmong(LIBRARY, process.argv.slice(2), 'battle');

const flags = ['games', 'workers'].flatMap((flag) => {
  const value = process.env[flag.toUpperCase()];
  return value ? [`--${flag}`, value] : [];
});

for (const name of names) {
  const scenario = bundled(name);
  const found = harbor('balance', name, '--search', '--seed', SEED, ...flags);
  const { share, shareInterval, wins, doingNothing, search } = found;
  const { attackers = ['union'], ships, forts, also } = GOALS[name] ?? {};
  console.log(`${name}: ${search.games} games in ${found.seconds.toFixed(0)} s`);
  for (const { text, plan } of search.tricks) console.log(`  A ${plan.side} trick: ${text}`);

  const interval = shareInterval.map((end) => percent(end)).join(' to ');
  judge(`Union share: ${percent(share)} (${interval})`, Math.abs(share - 0.5) <= FAIR_WITHIN, '45–55%');
  judge(`Drawn: ${percent(wins.draw)}`, wins.draw < 0.1, 'under 10%');
  atMost('Handicap', Math.max(...scenario.sides.map(({ handicap = 0 }) => Math.abs(handicap))), 5);
  for (const side of attackers)
    judge(
      `The ${side} side, never moving: ${percent(doingNothing[side].share)}`,
      doingNothing[side].share < 0.35,
      'under 35%',
    );

  const written = [...scenario.plans, ...search.tricks.map(({ plan }) => plan)];
  for (const { id: side } of scenario.sides) {
    const good = found.plans[side].filter(({ worthPlaying }) => worthPlaying).map(({ id }) => id);
    const courses = new Set(good.map((id) => courseOf(id, written))).size;
    judge(`Different ${side} plans worth playing: ${courses} (${good.join(', ')})`, courses >= 2, '2 or more');
  }

  if (ships) atMost('Union ships lost', lost(found, 'union', 'warship'), ships);
  if (forts) atMost('Forts silenced', lost(found, 'confederate', 'fort'), forts);
  also?.(found, scenario);
}
