import { existsSync } from 'node:fs';
import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { InvalidArgumentError } from 'commander';
import { EVERY_ADDRESS, LOOPBACK, networkAddresses } from './addresses';
import { Failure, note, say, sayJson } from './output';

interface Options {
  port: number;
  host: string;
  open: boolean;
  json?: boolean;
}

export function hostOf(text: string): string {
  const host = text.trim().toLowerCase() === 'localhost' ? LOOPBACK : text.trim();
  if (isIPv4(host)) return host;
  throw new InvalidArgumentError(`It must be an IPv4 address of this computer, or ${EVERY_ADDRESS} for them all.`);
}

/** Where to open the app: `url` on this computer, and `network` on other devices. */
export function addressesOf(
  host: string,
  port: number,
  interfaces = networkInterfaces,
): { url: string; network: string[] } {
  const urlAt = (address: string): string => `http://${address}:${port}/`;
  if (host !== EVERY_ADDRESS) return { url: urlAt(host), network: host.startsWith('127.') ? [] : [urlAt(host)] };
  return { url: urlAt(LOOPBACK), network: networkAddresses(interfaces).map(({ address }) => urlAt(address)) };
}

function refusalOf({ code, message }: NodeJS.ErrnoException, { host, port }: Options): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. If Harbor Umpire is already running, open ${addressesOf(host, port).url}. Otherwise choose another with --port, but note that the browser keeps each port's games apart.`;
  if (code === 'EADDRNOTAVAIL')
    return `${host} is not an address of this computer. --host ${EVERY_ADDRESS} listens on all that it has.`;
  return `Port ${port} cannot be used: ${message}. Choose another with --port.`;
}

export async function serve(options: Options): Promise<void> {
  const app = fileURLToPath(new URL('../app/', import.meta.url));
  if (!existsSync(`${app}index.html`))
    throw new Failure([{ message: 'The app has not been built. Run npm run build.' }]);
  // The other commands need not wait for the relay's library to load.
  const { serveApp } = await import('./app-server');
  const { address, port, servesLoopback } = await serveApp(app, options.host, options.port, networkInterfaces).catch(
    (thrown: NodeJS.ErrnoException) => {
      throw new Failure([{ message: refusalOf(thrown, options) }]);
    },
  );
  const local = addressesOf(LOOPBACK, port).url;
  if (!servesLoopback) note(`Another program has ${local}, so players cannot be invited.`);
  const { url, network } = addressesOf(address, port);
  if (options.json) sayJson({ url, network });
  else {
    say(`Harbor Umpire is at ${url}`);
    if (network.length > 0) say(`Other devices can open ${network.join(' or ')}\nEach keeps its own games.`);
    if (url !== local && servesLoopback) say(`To invite players' phones, open ${local}`);
    say('Press Ctrl+C to stop.');
  }
  if (!options.open) return;
  const tellInstead = (): void => note('No browser could be opened. Open that address yourself.');
  const { default: open } = await import('open');
  await open(url).then((browser) => browser.on('error', tellInstead), tellInstead);
}
