import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { SimulationRunner } from '@/harbor/balance/runner';

/** Each thread has a heap of its own, so more than this would cost much memory for little. */
export const USUAL_WORKERS = Math.min(8, availableParallelism());

/** Lends worker threads for one piece of work. `script` is the built `lab.thread.ts`. */
export async function withThreads<T>(
  script: URL,
  size: number,
  work: (runner: SimulationRunner) => Promise<T>,
): Promise<T> {
  const pool = new Piscina({
    filename: script.href,
    minThreads: size,
    maxThreads: size,
    // With a second batch in hand, a thread never waits for the main one.
    concurrentTasksPerWorker: 2,
    // Node would otherwise let each thread's garbage grow with the machine's memory.
    resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 },
  });
  try {
    return await work({
      size,
      plans: (scenario) => pool.run(scenario, { name: 'plans' }),
      play: (batch) => pool.run(batch, { name: 'play' }),
    });
  } finally {
    await pool.destroy();
  }
}
