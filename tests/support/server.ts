import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const CLI = 'bin/harbor.js';

/** The built app, served by the real command on a free loopback port. */
export async function startServer(cli = CLI) {
  const child = spawn(process.execPath, [cli, 'serve', '--no-open', '--json', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [output] = await once(child.stdout, 'data');
  return { url: JSON.parse(output).url, stop: () => (child.kill(), exited) };
}
