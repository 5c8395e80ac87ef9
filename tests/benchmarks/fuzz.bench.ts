// 100,000 mutated inputs for each reader. `fuzz:save` tries one reader, and `fuzz:save:1:417` only its input 417.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chosenAmong } from '../../scripts/choices.js';
import { fuzz } from '../fuzz/fuzz';
import { TARGETS } from '../fuzz/targets';

const [only, count = 100_000, first = 0] = process.argv.slice(2);

let folder;
for (const name of chosenAmong(Object.keys(TARGETS), only ? [only] : [], 'reader')) {
  const start = performance.now();
  const { read, refused, slowest, failures } = await fuzz(TARGETS[name], Number(count), Number(first));
  const seconds = Math.round((performance.now() - start) / 1000);
  console.log(
    `  ${name}: ${read} read, ${refused} refused, ${failures.length} failed; slowest ${Math.round(slowest)} ms; ${seconds} s`,
  );
  const told = new Set();
  for (const { number, error, input } of failures) {
    process.exitCode = 1;
    const [message, ...rest] = String(error.stack).split('\n');
    const trace = rest
      .filter((line) => /^\s+at /.test(line))
      .slice(0, 4)
      .map((line) => line.trim().split(' ')[1]);
    const kind = `${message.replace(/\d+/g, '').slice(0, 50)} ${trace[0]}`;
    if (told.has(kind)) continue;
    told.add(kind);
    const file = join((folder ??= mkdtempSync(join(tmpdir(), 'harbor-fuzz-'))), `${name}-${number}`);
    writeFileSync(file, input);
    console.log(`    ${file}: ${message.slice(0, 240)}\n      in ${trace.join(' < ')}`);
  }
}
