import { onUnmounted, shallowReactive } from 'vue';
import { messageOf } from '@/kernel/words';
import { Lab, workersFor } from '@/platform/lab';

type Tell = (done: number, doing: string) => void;

export interface LongJob {
  /** While it runs. `done` is from 0 to 1. */
  progress: { done: number; doing: string } | undefined;
  fault: string;
  start(): Promise<void>;
  stop(): void;
}

/** A search or a tuning, on workers of its own. `failure` begins the message if it cannot be done. */
export function useLongJob(failure: string, work: (lab: Lab, tell: Tell) => Promise<void>): LongJob {
  const lab = new Lab(workersFor(0));
  const job = shallowReactive<LongJob>({ progress: undefined, fault: '', start, stop });

  function stop(): void {
    lab.close();
    job.progress = undefined;
  }

  async function start(): Promise<void> {
    [job.progress, job.fault] = [{ done: 0, doing: 'Starting' }, ''];
    try {
      await work(lab, (done, doing) => (job.progress &&= { done, doing }));
    } catch (thrown) {
      job.fault = `${failure}: ${messageOf(thrown)}`;
    }
    stop();
  }

  onUnmounted(stop);
  return job;
}
