// Games a second on one worker, now and at the first release, each as it is built for its users.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readScenario } from '@/harbor/scenario/read';
import { buildReleased, RELEASE } from './released';
import { inTurns, timerFor } from './turns';
import { judge } from './verdict';

const GOAL = 1.6;
const GAMES = 6000;

const folders = [resolve('dist/cli'), await buildReleased()];
if (!folders[1]) process.exit(1);
const threads = await Promise.all(
  ['lab-thread.cjs', 'lab-thread.js'].map((file, which) => import(pathToFileURL(join(folders[which], file)).href)),
);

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
  const { scenario } = readScenario(readFileSync(file, 'utf8'));
  const warm = threads.map((thread) => timerFor(thread, scenario, gamesAPair, true));
  compare(`${name}, warmed up`, inTurns(warm, 10, 31));
  const whole = folders.map((folder) => commandTimer(folder, file));
  compare(`${name}, from start to exit`, inTurns(whole, 0, 3));
}
