import { wrap } from 'comlink';
import type { HarborSave } from '@/harbor/sequence/save';
import type { fight } from './battle.worker';
import { failureOf } from './worker-failure';

/** Has the computer fight both sides of a battle, in a worker so that the page never waits for it. */
export function fightInWorker(...given: Parameters<typeof fight>): Promise<HarborSave> {
  const worker = new Worker(new URL('./battle.worker.ts', import.meta.url), { type: 'module' });
  return Promise.race([failureOf(worker), wrap<typeof fight>(worker)(...given)]).finally(() => worker.terminate());
}
