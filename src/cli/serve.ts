import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import open from 'open';
import sirv from 'sirv';
import { Failure, note, say, sayJson } from './output';

const HOST = '127.0.0.1';

export async function serve(options: { port: number; open: boolean; json?: boolean }): Promise<void> {
  const app = fileURLToPath(new URL('../app/', import.meta.url));
  if (!existsSync(`${app}index.html`))
    throw new Failure([{ message: 'The app has not been built. Run npm run build.' }]);
  // `dev` looks files up on each request, so that a rebuilt app is served without a restart.
  const server = createServer(sirv(app, { dev: true, etag: true }));
  try {
    await once(server.listen(options.port, HOST), 'listening');
  } catch (thrown) {
    const { code, message: cause } = thrown as NodeJS.ErrnoException;
    const message =
      code === 'EADDRINUSE'
        ? `Port ${options.port} is in use. If Harbor Umpire is already running, open http://${HOST}:${options.port}/. Otherwise choose another with --port, but note that the browser keeps each port's games apart.`
        : `Port ${options.port} cannot be used: ${cause}`;
    throw new Failure([{ message }]);
  }
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  if (options.json) sayJson({ url });
  else say(`Harbor Umpire is at ${url}\nPress Ctrl+C to stop.`);
  if (!options.open) return;
  const tellInstead = (): void => note('No browser could be opened. Open that address yourself.');
  await open(url).then((browser) => browser.on('error', tellInstead), tellInstead);
}
