// Runs each *.bench.ts in tests/benchmarks, or those named: npm run bench -- captains
// What follows a colon is passed to the benchmark: npm run bench -- fuzz:scenario
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { bundle } from './bundle.js';
import { chosenAmong } from './choices.js';

const SUFFIX = '.bench.ts';
const OUT = 'node_modules/.cache/bench';
const all = readdirSync('tests/benchmarks')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const runs = (process.argv.length > 2 ? process.argv.slice(2) : all).map((word) => word.split(':'));
chosenAmong(
  all,
  runs.map(([name]) => name),
  'benchmark',
);

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const [name, ...parts] of runs) {
  await bundle({ run: `tests/benchmarks/${name}${SUFFIX}` }, `${OUT}/${name}`);
  console.log(`\n${name}`);
  const { status } = spawnSync(process.execPath, [`${OUT}/${name}/run.mjs`, ...parts], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
