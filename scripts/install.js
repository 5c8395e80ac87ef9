// Installs the dependencies when they are missing, or are not the ones in the lock file.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = packagesIn('node_modules/.package-lock.json');
const lacking = Object.entries(packagesIn('package-lock.json')).some(
  ([path, wanted]) => path !== '' && !wanted.optional && installed[path]?.version !== wanted.version,
);

if (lacking) {
  console.error('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', 2, 2], shell: true });
  process.exit(status ?? 1);
}
