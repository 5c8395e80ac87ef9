import { wrap, type Remote } from 'comlink';
import type { Advice, Brief } from '@/harbor/captains/staff';
import { plansBySide } from '@/harbor/scenario/plans';
import type { Scenario } from '@/harbor/scenario/schema';
import type { View } from '@/harbor/sequence/view';
import type { RemoteStaff } from './staff.worker';
import { failureOf } from './worker-failure';

/** The computer's captains, thinking in a worker so that the page never waits for them. */
export class CaptainWorker {
  private readonly worker = new Worker(new URL('./staff.worker.ts', import.meta.url), { type: 'module' });
  private readonly staff: Promise<Remote<RemoteStaff>>;
  private readonly broken = failureOf(this.worker);

  constructor(scenario: Scenario) {
    const { table, land = [], shoals } = scenario;

    this.staff = new (wrap<typeof RemoteStaff>(this.worker))(table, land, shoals, plansBySide(scenario));
  }

  advise(view: View, brief: Brief): Promise<Advice[]> {
    return Promise.race([this.broken, this.staff.then((staff) => staff.advise(view, brief))]);
  }

  close(): void {
    this.worker.terminate();
  }
}
