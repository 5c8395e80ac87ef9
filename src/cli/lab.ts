import { SingleBar } from 'cli-progress';
import type { SimulationRunner } from '@/harbor/balance/runner';
import { counted } from '@/kernel/words';
import { withThreads } from '@/platform/lab-threads';
import { note } from './output';

export interface LabOptions {
  json?: boolean;
  seed: string;
  workers: number;
}

/** Does the work on worker threads, under a progress bar. Without a terminal the bar is a line every few seconds. */
export async function inLab<T extends { games: number }>(
  workers: number,
  work: (runner: SimulationRunner, show: (done: number, doing: string) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: '[{bar}] {percentage}%  {doing}',
    barsize: 30,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    clearOnComplete: process.stderr.isTTY,
    // Left alone, it would switch off the terminal's line wrapping, and Ctrl+C would leave it off.
    linewrap: true,
  });
  const began = performance.now();
  bar.start(1, 0, { doing: 'starting' });
  const script = new URL(/* @vite-ignore */ './lab-thread.cjs', import.meta.url);
  const result = await withThreads(script, workers, (runner) =>
    work(runner, (done, doing) => bar.update(done, { doing })),
  ).finally(() => bar.stop());
  const seconds = (performance.now() - began) / 1000;
  const pace = `${Math.round(result.games / seconds)} a second on ${counted(workers, 'worker')}`;
  note(`${counted(result.games, 'game')} in ${seconds.toFixed(1)} s: ${pace}.`);
  return result;
}
