// Measures the balance of each bundled scenario, or of those named, for the picker to show.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createBuilder } from 'vite';
import { chosenAmong } from './choices.js';
import { writeFormatted } from './generated.js';

const OUT = 'src/platform/bundled-balance.json';
// Tune on any other seed, or the figures will flatter the tuning.
const SEED = 'library';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '6000' }, workers: { type: 'string' } },
});

const all = readdirSync('scenarios').map((file) => file.replace(/\.json$/, ''));
const names = chosenAmong(all, positionals, 'bundled scenario');

const rounded = (chance) => Number(chance.toFixed(4));

function measure(name) {
  const file = `scenarios/${name}.json`;
  const given = Object.entries(flags).flatMap(([flag, value]) => [`--${flag}`, value]);
  const command = ['dist/cli/harbor.js', 'balance', file, '--json', '--seed', SEED, ...given];
  const found = JSON.parse(execFileSync(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] }));
  return {
    sha256: createHash('sha256').update(readFileSync(file)).digest('hex'),
    seed: found.seed,
    games: found.games,
    share: rounded(found.share),
    shareInterval: found.shareInterval.map(rounded),
    draws: rounded(found.wins.draw),
    // A game for each of the first side's plans. A test plays them again, to notice new rules or captains.
    samples: found.table
      .map((row, place) => row[place % row.length])
      .map(({ plans, typical }) => ({ plans, ...typical })),
  };
}

await (await createBuilder({ configFile: 'vite.cli.config.ts', logLevel: 'warn' })).buildApp();
const measured = existsSync(OUT) ? JSON.parse(readFileSync(OUT, 'utf8')) : {};
for (const name of names) {
  const { share, shareInterval, draws } = (measured[name] = measure(name));
  console.log(`${name}: share ${share} (${shareInterval.join(' to ')}), drawn ${draws}`);
}
const kept = Object.fromEntries(all.map((name) => [name, measured[name]]));
await writeFormatted(OUT, JSON.stringify(kept));
