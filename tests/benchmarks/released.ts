import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { bundle } from '../../scripts/bundle.js';

export const RELEASE = '0df9d2c';

/** The first release's files from git's history, until the process ends. Without that history it says so, and gives undefined. */
function unpackRelease() {
  const archive = spawnSync('git', ['archive', RELEASE], { maxBuffer: 1e9 });
  if (archive.status !== 0) {
    console.log(`Commit ${RELEASE} is not in this copy's git history, so nothing is compared with it.`);
    return undefined;
  }
  // Beside the present packages, which the release's code then uses.
  mkdirSync('dist', { recursive: true });
  const folder = resolve(mkdtempSync(join('dist', 'released-')));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  spawnSync('tar', ['-x', '-f', '-'], { input: archive.stdout, cwd: folder });
  return folder;
}

/** The exports of these files under the release's `src`. */
export async function importReleased(...files) {
  const folder = unpackRelease();
  if (!folder) return undefined;
  const entry = join(folder, 'entry.js');
  writeFileSync(entry, files.map((file) => `export * from '@/${file}';`).join('\n'));
  await bundle({ entry }, join(folder, 'out'), { '@': join(folder, 'src') });
  return import(pathToFileURL(join(folder, 'out', 'entry.mjs')).href);
}

/** Builds the release's command by its own settings, and gives the folder that it lies in. */
export async function buildReleased() {
  const root = unpackRelease();
  if (root) await build({ root, configFile: join(root, 'vite.cli.config.ts'), logLevel: 'warn' });
  return root && join(root, 'dist/cli');
}
