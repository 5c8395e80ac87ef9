import type { Solution } from '@/tour/adviser/advice';
import type { AdviserNews } from './adviser.worker';
import { failureOf } from './worker-failure';

/** Solves Tour of Duty in a worker that lasts only as long as the job. Steps solved before come from storage. */
export function solveInWorker(steps: number, onProgress: (share: number) => void): Promise<Solution> {
  const worker = new Worker(new URL('./adviser.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Solution>((resolve, reject) => {
    failureOf(worker).catch(reject);
    worker.addEventListener('message', ({ data }: MessageEvent<AdviserNews>) => {
      if ('share' in data) onProgress(data.share);
      else if ('layers' in data) resolve(data.layers);
      else reject(new Error(data.fault));
    });
    worker.postMessage(steps);
  }).finally(() => worker.terminate());
}
