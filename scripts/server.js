import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const CLI = 'bin/harbor.js';

/** The flags that have `harbor serve` open no browser, and print its address for `addressOf`. */
export const quietlyAt = (port = '0') => ['--no-open', '--json', '--port', port];

/** Waits for a server that was started with those flags. */
export async function addressOf(child) {
  const [output] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  if (!Buffer.isBuffer(output)) throw new Error('The server did not start.');
  const { url, errors } = JSON.parse(output);
  if (errors) throw new Error(`The server did not start. ${errors[0].message}`);
  return url;
}

/** The built app, served by the real command on loopback. */
export async function startServer(cli = CLI, port = '0') {
  const child = spawn(process.execPath, [cli, 'serve', ...quietlyAt(port)], { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  return {
    url: await addressOf(child),
    stop: () => (child.kill(), exited),
    kill: () => (child.kill('SIGKILL'), exited),
  };
}
