import { readdirSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { normalizePath, build } from 'vite';
import { expect, it } from 'vitest';
import { dependencies } from '../package.json';
import commandConfig from '../vite.cli.config';
import config from '../vite.config';

const builtIn = commandConfig.resolve.noExternal;

it('declares just the packages that the built command imports or has built in', () => {
  const code = readdirSync('dist/cli').map((file) => readFileSync(`dist/cli/${file}`, 'utf8'));
  const imports = code.join('\n').matchAll(/(?:^import (?:.* from )?|\bimport\()"(?!\.|node:)((?:@[^/]+\/)?[^/"]+)/gm);
  const imported = new Set([...imports].map(([, name]) => name));
  expect([...imported, ...builtIn].sort()).toEqual(Object.keys(dependencies).sort());
});

it('ships the licences of the typefaces and libraries with the app', () => {
  const licences = readFileSync('dist/app/third-party-licenses.md', 'utf8');
  for (const name of ['im-fell-english', 'im-fell-english-sc', 'source-serif-4', 'konva', 'runtime-core', ...builtIn])
    expect(licences).toContain(`${name} - `);
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  expect(readFileSync('dist/app/workbox-license.txt', 'utf8')).toContain(
    readFileSync('node_modules/workbox-core/LICENSE', 'utf8'),
  );
});

it('keeps the lab, the editor, the other games and the library of battles out of the first screen', async () => {
  const plugins = config.plugins.flat().filter(({ name }) => !name.includes('pwa'));
  const { output } = await build({
    ...config,
    plugins,
    configFile: false,
    logLevel: 'silent',
    build: { write: false },
  });
  const chunks = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of chunks) for (const name of imports) chunks.add(output.find((one) => one.fileName === name));
  const modulesOf = (some) =>
    some.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => normalizePath(relative('.', id.split('?')[0]))));
  // The list of stored games needs each kind's name and address, and nothing more.
  const isSignpost = (path) => /^src\/(ui\/.+\/(kinds?|digest)|harbor\/(campaign|shipyard)\/format)\.ts$/.test(path);
  const [first, all] = [modulesOf([...chunks]).filter((path) => !isSignpost(path)), modulesOf(output)];

  for (const part of [
    /^src\/(ui\/harbor\/lab|harbor\/balance|platform\/lab)/,
    /^src\/(ui\/harbor\/editor|harbor\/design)/,
    /^src\/(ui\/)?harbor\/shipyard/,
    /^src\/(ui\/)?harbor\/campaign/,
    /^src\/(ui\/)?tour/,
    /^(src\/(ui\/)?voyage|campaigns)/,
    /^scenarios\/(?!simons-harbor\.json|first-command\.json)/,
    /node_modules\/(konva|@codemirror)/,
  ]) {
    const isPart = (path) => part.test(path);
    expect([all.some(isPart), first.filter(isPart)], String(part)).toEqual([true, []]);
  }
});
