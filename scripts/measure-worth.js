// Measures the worth of Simon's Types and of each class in the shipyard's catalog, and writes their points.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.js';
import { writeFormatted } from './generated.js';

const POINTS = 'src/harbor/shipyard/points.ts';
const TYPE_POINTS = 'src/harbor/balance/worth/types.json';
const BUILT = 'node_modules/.cache/worth';
// A ship's points are also what the enemy scores for her, so a first pass brings them near before the long one.
const PASSES = [12_000, 48_000];
// Dearer, she costs her side more when sunk, and is found to be worth less. So a whole step would overshoot.
const STEP = 0.65;
const SINGLE_GAMES = 2400;

async function load(...sources) {
  const input = Object.fromEntries(sources.map((source, place) => [place, `src/harbor/${source}.ts`]));
  await bundle(input, BUILT);
  const modules = sources.map((_, place) => import(pathToFileURL(resolve(BUILT, `${place}.mjs`)).href));
  return Object.assign({}, ...(await Promise.all(modules)));
}

const { calibrate, YARDSTICKS, measureWorth, forTheTable, inlineRunner, CATALOG, entriesOf } = await load(
  ...['calibrate', 'yardsticks', 'search', 'worth'].map((name) => `balance/worth/${name}`),
  'balance/runner',
  'shipyard/catalog',
  'shipyard/entries',
);
const runner = inlineRunner();

let yardsticks = YARDSTICKS;
for (const games of PASSES) {
  const fitted = await calibrate(runner, yardsticks, `catalog ${games}`, games);
  yardsticks = yardsticks.map(({ design, ...ship }, place) => ({
    ...ship,
    design: { ...design, points: design.points + STEP * (fitted[place].design.points - design.points) },
  }));
  console.log(
    `After ${games} games: ${yardsticks.map(({ key, design }) => `${key} ${design.points.toFixed(1)}`).join(', ')}`,
  );
}

const [types, points] = [{}, {}];
for (const { key, design } of yardsticks) (key in CATALOG.classes ? points : types)[key] = forTheTable(design.points);
for (const entry of entriesOf(CATALOG).filter(({ key, kind }) => kind !== 'merchantman' && !(key in points))) {
  const worth = await measureWorth(runner, entry, { seed: 'catalog', games: SINGLE_GAMES, yardsticks });
  console.log(`${entry.key}: ${worth.estimate} (${worth.interval.join(' to ')})`);
  points[entry.key] = worth.points;
}

await writeFormatted(TYPE_POINTS, JSON.stringify(types));
await writeFormatted(
  POINTS,
  `// Written by scripts/measure-worth.js.

/** What each class of the catalog is worth to the enemy. One that is not here has the rules' own value. */
export const POINTS: Record<string, number> = ${JSON.stringify(points)};`,
);
