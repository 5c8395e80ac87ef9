// Time, memory and save size at ten times the usual units and bounds, each as a cost for one entry of the log.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { playOut } from '@/harbor/captains/play';
import { beginMatch, openMatch, saveMatch } from '@/harbor/sequence/save';
import { viewOf } from '@/harbor/sequence/view';
import { pointsByBound } from '@/harbor/solo/points-by-bound';
import { entriesSeen, lineOf } from '@/harbor/words/log';
import { storyOf } from '@/harbor/words/story';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { readJson } from '@/kernel/reading/json';
import { plainHarbor } from '../support/battles';
import { drill, fleets } from '../support/drill';
import { correct } from '../support/corrections';

const [UNITS, BOUNDS] = [20, 12];
/** An order may look at every unit. Nothing else about an entry should cost more in a larger game. */
const MOST_GROWTH = 2.5;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const heap = () => (collectGarbage(), process.memoryUsage().heapUsed);

/** Milliseconds of processor time, so that a busy machine changes little. Short work is repeated. */
function timed(work) {
  const start = process.cpuUsage();
  for (let runs = 1; ; runs++) {
    const result = work();
    const { user, system } = process.cpuUsage(start);
    if (user + system > 300_000) return [(user + system) / 1000 / runs, result];
  }
}

function describe({ journal }) {
  const view = viewOf(journal.state, 'public');
  const seen = entriesSeen(journal.entries, view);
  return [seen.map((entry) => lineOf(entry, view, 'in')), storyOf(seen, view, 'in'), pointsByBound(seen, view)];
}

function measure(units, bounds) {
  const [play, match] = timed(() => drill(beginMatch(fleets(units, bounds), 'scale')));
  const { journal } = match;
  const text = JSON.stringify(saveMatch(match));
  const [open] = timed(() => void openMatch(readJson(text, SAVE_BYTES)));
  const [report] = timed(() => void describe(match));
  const [undo] = timed(() => (journal.undo(), journal.redo()));
  const strike = (at) => correct(journal, { at, order: null, typed: [], answers: [], verdicts: {} }).kind;
  const shots = journal.entries.flatMap(({ order }, at) => (order.do === 'fire' ? [at] : []));
  const [[early, first], [late, last]] = [shots[0], shots.at(-1)].map((at) => timed(() => strike(at)));
  if (first !== 'ready' || last !== 'ready') throw new Error('A correction stopped short.');
  const before = heap();
  const copies = Array.from({ length: Math.ceil(5e6 / text.length) }, () => openMatch(JSON.parse(text)));
  const memory = (heap() - before) / copies.length;
  const entries = journal.entries.length;
  return { units, bounds, entries, play, open, report, undo, early, late, size: text.length, memory };
}

measure(UNITS, BOUNDS);
const rows = [1, 10].flatMap((wide) => [1, 10].map((long) => measure(UNITS * wide, BOUNDS * long)));
const short = (value) => Number(value.toPrecision(3));
console.table(
  rows.map((row) => ({
    units: row.units,
    bounds: row.bounds,
    entries: row.entries,
    'an order, ms': short(row.play / row.entries),
    'open, ms': short(row.open),
    'log and story, ms': short(row.report),
    'undo and redo, ms': short(row.undo),
    'correct last, ms': short(row.late),
    'correct first, ms': short(row.early),
    'save, MB': short(row.size / 1e6),
    'memory, MB': short(row.memory / 1e6),
  })),
);

const [usual, largest] = [rows[0], rows.at(-1)];
for (const [key, what, allowed] of [
  ['play', 'an order', 10],
  ['early', 'correcting the first volley', 10],
  ['open', 'opening', 1],
  ['report', 'the log and story', 1],
  ['size', 'the save', 1],
  ['memory', 'memory', 1],
]) {
  const growth = largest[key] / largest.entries / (usual[key] / usual.entries);
  const within = growth <= allowed * MOST_GROWTH;
  console.log(
    `  ${what}: ${growth.toFixed(1)} times as much for each entry; ${within ? 'within' : 'MISSES'} ${allowed * MOST_GROWTH}`,
  );
  if (!within) process.exitCode = 1;
}

const idle = beginMatch(fleets(500, BOUNDS), 'scale');
const sizeAfterCard = () => {
  for (const order of [{ do: 'card', type: 3, override: true }, { do: 'next' }]) idle.journal.play(order);
  return JSON.stringify(saveMatch(idle)).length;
};
const [one, two] = [sizeAfterCard(), sizeAfterCard()];
console.log(`  a card that names none of 500 units adds ${two - one} bytes to the save`);

const harbor = plainHarbor();
let seed = 0;
const games = (count) =>
  Array.from({ length: count }, () => playOut(beginMatch(harbor, `${seed++}`), ['captain', 'captain']));
games(10);
console.log(`  two captains play ${short(20_000 / timed(() => games(20))[0])} games a second through the journal`);
