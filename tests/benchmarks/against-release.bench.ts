// Games a second on one worker, now and at the first release, each as it is built for its users.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { bundle } from '../../scripts/bundle.js';
import { buildReleased, RELEASE } from './released';
import { inTurns } from './turns';
import { judge } from './verdict';

const GOAL = 1.6;
const GAMES = 6000;
const PACER = 'node_modules/.cache/bench/pacer';

const folders = [resolve('dist/cli'), await buildReleased()];
if (!folders[1]) process.exit(1);
const threads = ['lab-thread.cjs', 'lab-thread.js'].map((file, which) => join(folders[which], file));
await bundle({ pacer: 'tests/benchmarks/pacer.ts' }, PACER, { '@': resolve('src') });

/** Each has a process of its own. In one they would share V8's settings and object shapes, which can slow either severalfold. */
async function warmedUp(file, gamesAPair) {
  const pacers = threads.map((thread) => fork(join(PACER, 'pacer.mjs'), [thread, file, `${gamesAPair}`]));
  await Promise.all(pacers.map((pacer) => once(pacer, 'message')));
  const timerOf = (pacer) => async (seed) => {
    pacer.send(seed);
    return (await once(pacer, 'message'))[0];
  };
  const result = await inTurns(pacers.map(timerOf), 10, 31);
  for (const pacer of pacers) pacer.disconnect();
  return result;
}

/** The pace counts every game that the command says it played, those for doing nothing among them. */
function commandTimer(folder, file) {
  return (seed) => {
    const began = performance.now();
    const args = [join(folder, 'harbor.js'), 'balance', file, '--workers', '1', '--games', `${GAMES}`, '--seed', seed];
    const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return (1000 * Number(/(\d+) games in/.exec(stderr)[1])) / (performance.now() - began);
  };
}

function compare(name, { paces: [now, then], ratio }) {
  const finding = `${name}: ${now} a second, against ${then} at ${RELEASE}: ${ratio.toFixed(2)} times`;
  judge(finding, ratio >= GOAL, `${GOAL} or more`);
}

for (const [name, file, gamesAPair] of [
  ['Plain Harbor', 'tests/fixtures/plain-harbor.json', 10],
  ['Mobile Bay', 'scenarios/mobile-bay.json', 4],
]) {
  compare(`${name}, warmed up`, await warmedUp(file, gamesAPair));
  const whole = folders.map((folder) => commandTimer(folder, file));
  compare(`${name}, from start to exit`, await inTurns(whole, 0, 5));
}
