// Installs the last commit in each way that a user can, outside the checkout, and runs it: npm run check:install [-- WAY]
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { umpireWithPhone } from './club-night.js';
import { launchFirefox } from './firefox.js';
import { addressOf, quietlyAt } from './server.js';

const WINDOWS = process.platform === 'win32';

const PACKED = /^(package\.json|README\.md|LICENSE|(bin|campaigns|dist\/(app|cli|types)|docs|scenarios|schema)\/.*)$/;
const COMMANDS = [
  ['play simons-harbor --seed 1', ({ phase }) => phase === 'over'],
  ['balance first-command --games 100 --workers 2', ({ games }) => games === 100],
  ['tune first-command --games 2000 --workers 2', ({ proposals }) => proposals.length > 0],
  ['tour odds --markers 3+,3+,3+,3+,3+ --steps 1', ({ win }) => Math.abs(win - 0.8293) < 0.001],
  ['campaign play mississippi-1862 --seed 1', ({ battles }) => battles.length >= 4],
  ['voyage forecast --weeks 10', ({ encounters }) => encounters.length === 10],
];

// `npm run` passes on this checkout's folders, which would lead the installs back to it, and --silent, which would hide why one fails.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|config_((local_|global_)?prefix|loglevel))/i.test(name),
  ),
);
const scratch = mkdtempSync(join(tmpdir(), 'harbor-install-'));

/** On Windows npm and its commands are batch files, which only a shell can start. */
function call(command, args, options) {
  if (!WINDOWS) return [command, args, { env, ...options }];
  const line = [command, ...args].map((word) => (/[ ,]/.test(word) ? `"${word}"` : word)).join(' ');
  return [line, [], { env, shell: true, ...options }];
}

function run(cwd, command, ...args) {
  const { status, stdout, stderr, error } = spawnSync(...call(command, args, { cwd, encoding: 'utf8' }));
  assert.equal(status, 0, `${command} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}

/** The space in its name finds any path that is not quoted or decoded. */
function folder(name) {
  const path = join(scratch, `my ${name}`);
  mkdirSync(path, { recursive: true });
  return path;
}

function clone() {
  const path = join(scratch, 'clone');
  if (!existsSync(path)) run('.', 'git', 'clone', '--quiet', '.', path);
  return path;
}

let packed;
function tarball() {
  packed ??= JSON.parse(run(clone(), 'npm', 'pack', '--json', '--pack-destination', scratch))[0];
  const paths = packed.files.map(({ path }) => path);
  assert.deepEqual([paths.filter((path) => !PACKED.test(path)), paths.includes('LICENSE')], [[], true]);
  return join(scratch, packed.filename);
}

/** Every file that the service worker would keep must be there, and a game must be umpired with a phone. */
async function checkServer(cwd, command, ...args) {
  const child = spawn(...call(command, args, { cwd, detached: !WINDOWS, stdio: ['ignore', 'pipe', 'inherit'] }));
  const exited = once(child, 'exit');
  try {
    const url = await addressOf(child);
    const kept = [...(await (await fetch(`${url}sw.js`)).text()).matchAll(/url:"([^"]+)"/g)].map(([, path]) => path);
    for (const part of ['index.html', '.worker', '.woff2'])
      assert.ok(kept.join().includes(part), `The app has no ${part}.`);
    for (const path of [...kept, 'third-party-licenses.md'])
      assert.ok((await fetch(url + path, { method: 'HEAD' })).ok, `${path} is not served.`);
    const firefox = await launchFirefox();
    await umpireWithPhone(firefox, url).finally(() => firefox.close());
  } finally {
    // The server may be a grandchild.
    if (WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else if (child.exitCode === null) process.kill(-child.pid);
    await exited;
  }
}

/** Runs the manual's example against the installed package. */
function checkLibrary(home) {
  const root = join(home, 'node_modules/harbor-umpire');
  const manual = readFileSync(join(root, 'docs/library.md'), 'utf8');
  writeFileSync(join(home, 'example.mjs'), /```js\n(.*?)```/s.exec(manual)[1]);
  assert.match(run(home, process.execPath, 'example.mjs'), /^over/);
  assert.ok(existsSync(join(root, 'dist/types/index.d.ts')), 'The package has no types.');
}

async function checkInstall(name, source, ...flags) {
  const isGlobal = flags.includes('--global');
  const home = folder(name);
  if (!isGlobal) writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', '--no-audit', ...flags, ...(isGlobal ? ['--prefix', home] : []), source);
  const harbor = join(home, isGlobal ? (WINDOWS ? '' : 'bin') : 'node_modules/.bin', WINDOWS ? 'harbor.cmd' : 'harbor');
  await checkServer(folder('desk'), harbor, ...quietlyAt());
  for (const [line, isRight] of COMMANDS) {
    const answer = run(folder('desk'), harbor, ...line.split(' '), '--json');
    assert.ok(isRight(JSON.parse(answer)), `harbor ${line} gave:\n${answer}`);
  }
  if (!isGlobal) checkLibrary(home);
}

const gitUrl = () => `git+${pathToFileURL(clone())}`;
const WAYS = {
  async clone(name) {
    await checkServer(clone(), 'npm', 'start', '--silent', '--', ...quietlyAt());
    writeFileSync(join(folder(name), 'package.json'), '{}');
    run(folder(name), 'npm', 'install', '--no-audit', clone());
    checkLibrary(folder(name));
  },
  tarball: (name) => checkInstall(name, tarball()),
  'tarball-global': (name) => checkInstall(name, tarball(), '--global'),
  git: (name) => checkInstall(name, gitUrl()),
  'git-global': (name) => checkInstall(name, gitUrl(), '--global', '--install-links'),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS)) {
  try {
    assert.ok(Object.hasOwn(WAYS, name), `The ways are: ${Object.keys(WAYS).join(', ')}.`);
    await WAYS[name](name);
    console.log(`${name}: works`);
  } catch (thrown) {
    console.error(`${name}: FAILS. ${thrown.message}`);
    process.exitCode = 1;
  }
}
if (packed) console.log(`The tarball holds ${packed.entryCount} files in ${(packed.size / 1e6).toFixed(1)} MB.`);
rmSync(scratch, { recursive: true, force: true });
