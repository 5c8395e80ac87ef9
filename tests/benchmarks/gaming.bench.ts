// Hunts for a plan that beats the admiral himself, in battles that the search calls fair: gaming:NAME:NAME for some.
import { wilson } from '@/harbor/balance/interval';
import { isFair } from '@/harbor/balance/outcome';
import { sidesOf } from '@/harbor/balance/reply';
import { inlineRunner } from '@/harbor/balance/runner';
import { Ideas } from '@/harbor/balance/search/ideas';
import { searchBalance } from '@/harbor/balance/search/search';
import { shareOf } from '@/harbor/balance/tally';
import { Staff } from '@/harbor/captains/staff';
import { generateHarbor } from '@/harbor/scenario/generate';
import { plansBySide } from '@/harbor/scenario/plans';
import { planText } from '@/harbor/words/plans';
import { percent } from '@/kernel/words';
import { fight, marginOf, startOf } from '../harbor/captains/trials';
import { bundled } from '../support/battles';
import { evenedBy } from './admirals';
import { judge, mean } from './verdict';

const BATTLES = ['harbor-1', 'harbor-3', 'hampton-roads-1862', 'charleston-1863', 'blockade-run-1864'];
const SMALL = { width: 84, height: 54, attackers: 4, defenders: 3, forts: 2, towns: 2, merchantmen: 1 };
const [BOUNDS, MOST_TUNINGS] = [9, 6];
const MOST = 0.55;
const SEED = 'gaming';
/** A game against him costs as much as a thousand between captains, so the lab's search picks the field. */
const [SEARCH_GAMES, FROM_THE_LAB, VARIED] = [2000, 5, 2];
/** The plans that go on to each heat, and the games that each has had by its end. */
const HEATS = [
  [Infinity, 3],
  [3, 6],
  [2, 12],
];
/** The winner plays fresh games in lots of this many, until its 95% interval is clear of the goal. */
const [LOT, MOST_FRESH] = [20, 80];

function fieldFor(scenario, side, { plans, search }) {
  const { id } = scenario.sides[side];
  const written = [...plansBySide(scenario)[side], ...search.tricks.map(({ plan }) => plan)];
  const ordersOf = (plan) =>
    written.find((one) => one.id === plan.id && one.side === id)?.orders ?? [{ follow: plan.id }];
  const best = plans[id]
    .toSorted((a, b) => b.share + b.worst - a.share - a.worst)
    .slice(0, FROM_THE_LAB)
    .map(ordersOf);
  return [...best, [{ hold: true }]].map((orders) => ({ orders, leads: [] }));
}

function hunt(name, scenario, side, found) {
  const admiral = Staff.for(scenario);
  const builtIn = admiral.plans(startOf(scenario), side, []);
  const { id } = scenario.sides[side];
  const leadWith = (orders, seed) => {
    const written = sidesOf(side, [{ id: 'tried', side: id, orders }], []);
    // It shares his soundings, which are slow to take, but he is not told of the plan.
    const staff = Object.assign(Object.create(admiral), { written });
    const briefs = sidesOf(side, { level: 'captain', plan: 'tried', staff }, { level: 'admiral' });
    return marginOf(fight(scenario, briefs, `${SEED} ${seed}`, { staff: admiral })) * (side === 0 ? 1 : -1);
  };

  let field = fieldFor(scenario, side, found);
  const ideas = new Ideas(scenario, side, builtIn, SEED);
  for (const [heat, [count, games]] of HEATS.entries()) {
    field = field.slice(0, count);
    if (heat === 1)
      for (const { orders } of field.slice(0, VARIED)) field.push({ orders: ideas.varied(orders), leads: [] });
    for (const { orders, leads } of field) while (leads.length < games) leads.push(leadWith(orders, leads.length));
    // A near thing counts as part of a win, which takes fewer games to measure.
    const spread = mean(field.flatMap(({ leads }) => leads.map(Math.abs))) || 1;
    const merit = ({ leads }) => mean(leads.map((lead) => shareOf(lead) + 1 / (1 + Math.exp((-3 * lead) / spread))));
    field.sort((a, b) => merit(b) - merit(a));
  }

  const [{ orders }] = field;
  const shares = [];
  const interval = () => wilson(mean(shares), shares.length);
  do for (let game = 0; game < LOT; game++) shares.push(shareOf(leadWith(orders, `fresh ${shares.length}`)));
  while (shares.length < MOST_FRESH && interval()[0] < MOST && interval()[1] > MOST);
  const figures = `${percent(mean(shares))} of ${shares.length} fresh games (${interval()
    .map((end) => percent(end))
    .join(' to ')})`;
  judge(
    `${name}, ${id}: "${planText(orders, { scenario, side: id, builtIn })}" wins ${figures}`,
    mean(shares) <= MOST,
    percent(MOST),
  );
}

const isEven = ({ share, wins }) => isFair({ share, draws: wins.draw });

/** A generated harbor is given a handicap, the median lead that the search leaves, until the search calls it fair. */
async function searched(name) {
  const isGenerated = name.startsWith('harbor-');
  let scenario = isGenerated ? generateHarbor(`${SEED} ${name}`, SMALL) : bundled(name);
  if (isGenerated) scenario.clock.bounds = BOUNDS;
  for (let tunings = 0; ; tunings++) {
    const found = await searchBalance(inlineRunner(), scenario, { seed: SEED, games: SEARCH_GAMES });
    if (!isGenerated || isEven(found) || tunings === MOST_TUNINGS) return { scenario, found };
    scenario = evenedBy(found, scenario);
  }
}

for (const name of process.argv.length > 2 ? process.argv.slice(2) : BATTLES) {
  const { scenario, found } = await searched(name);
  const handicap = scenario.sides[1].handicap ?? 0;
  const findings = `the search gives ${percent(found.share)}, with a handicap of ${handicap}`;
  judge(`${name}: ${findings}`, isEven(found), 'the goal of a fair game');
  for (const side of [0, 1]) hunt(name, scenario, side, found);
}
