import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../../scripts/bundle.js';

export const RELEASE = '0df9d2c';

/**
 * Builds the first release from git's history, and gives the exports of these files under its `src`. It gives
 * undefined, and says why, in a copy that has no such history.
 */
export async function importReleased(...files) {
  // Beside the present packages, which the release's code then uses.
  mkdirSync('dist', { recursive: true });
  const folder = resolve(mkdtempSync(join('dist', 'released-')));
  try {
    const archive = spawnSync('git', ['archive', RELEASE, 'src'], { maxBuffer: 1e9 });
    if (archive.status !== 0) {
      console.log(`Commit ${RELEASE} is not in this copy's git history, so nothing is compared with it.`);
      return undefined;
    }
    spawnSync('tar', ['-x', '-f', '-'], { input: archive.stdout, cwd: folder });
    const entry = join(folder, 'entry.js');
    writeFileSync(entry, files.map((file) => `export * from '@/${file}';`).join('\n'));
    await bundle({ entry }, join(folder, 'out'), { '@': join(folder, 'src') });
    return await import(pathToFileURL(join(folder, 'out', 'entry.mjs')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
