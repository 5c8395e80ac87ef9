import { createEndpoint, proxy, transfer, wrap, type Remote } from 'comlink';
import type { Balance } from '@/harbor/balance/balance';
import type { GameNumber, Track, Transcript } from '@/harbor/balance/exhibits';
import type { QuickBattle, QuickNews } from '@/harbor/balance/quick/quick';
import type { QuickWishes } from '@/harbor/balance/quick/sizes';
import type { SearchedBalance, SearchNews, SearchWishes } from '@/harbor/balance/search/search';
import type { Tuning, TuningWishes } from '@/harbor/balance/tune/tune';
import type { Candidate } from '@/harbor/balance/worth/candidate';
import type { Worth } from '@/harbor/balance/worth/search';
import type { Scenario } from '@/harbor/scenario/schema';
import { clamp } from '@/kernel/clamp';
import type { LabScheduler } from './lab-scheduler';
import type { LabWorker } from './lab.worker';
import { failureOf } from './worker-failure';

/** Workers that take longer than this to drop their work, in milliseconds, are replaced. */
const PATIENCE = 1500;

/** How many workers to play on, if `spare` cores are to be left for the page. */
export function workersFor(spare: number): number {
  return clamp((navigator.hardwareConcurrency || 2) - spare, 1, 8);
}

class WorkerPool {
  private readonly workers: Worker[];
  readonly head: Remote<LabWorker>;
  readonly scheduler: Remote<LabScheduler>;
  readonly connected: Promise<void>;
  readonly broken: Promise<never>;

  constructor(size: number) {
    const start = (): Worker => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
    this.workers = Array.from({ length: size + 1 }, start);
    const [head, ...players] = this.workers.map((worker) => wrap<LabWorker>(worker));
    this.head = head as Remote<LabWorker>;
    this.scheduler = this.head.scheduler as unknown as Remote<LabScheduler>;
    this.connected = Promise.all(players.map((player) => player[createEndpoint]())).then((ports) =>
      this.scheduler.connect(transfer(ports, ports)),
    );
    this.broken = failureOf(...this.workers);
  }

  end(): void {
    for (const worker of this.workers) worker.terminate();
  }
}

/** The balance lab, in Web Workers. Work that is stopped tells no more news, and its promise never settles. */
export class Lab {
  private pool: WorkerPool | undefined;
  private stops = 0;
  private stopped: Promise<void> = Promise.resolve();

  constructor(private readonly size: number) {}

  balance(scenario: Scenario, games: number, seed: string, tell: (soFar: Balance) => void): Promise<Balance> {
    const news = this.untilStopped(tell);
    return this.ask(({ scheduler }) => scheduler.balance(scenario, games, seed, proxy(news)));
  }

  tune(
    scenario: Scenario,
    wishes: TuningWishes & { search: boolean },
    tell: (done: number, doing: string) => void,
  ): Promise<Tuning> {
    const news = this.untilStopped(tell);
    return this.ask(({ scheduler }) => scheduler.tune(scenario, wishes, proxy(news)));
  }

  search(scenario: Scenario, wishes: SearchWishes, tell: (news: SearchNews) => void): Promise<SearchedBalance> {
    const news = this.untilStopped(tell);
    return this.ask(({ scheduler }) => scheduler.search(scenario, wishes, proxy(news)));
  }

  /** Of a class, or of a list of ships as a fleet. */
  worth(subject: Candidate | Candidate[], seed: string, tell: (soFar: Worth, done: number) => void): Promise<Worth> {
    const news = this.untilStopped(tell);
    return this.ask(({ scheduler }) => scheduler.worth(subject, seed, proxy(news)));
  }

  quick(wishes: QuickWishes, tell: QuickNews): Promise<QuickBattle> {
    const news = this.untilStopped(tell);
    return this.ask(({ scheduler }) => scheduler.quick(wishes, proxy(news)));
  }

  transcript(scenario: Scenario, seed: string, game: GameNumber): Promise<Transcript> {
    return this.ask(({ head }) => head.transcript(scenario, seed, game));
  }

  tracks(scenario: Scenario, seed: string, games: GameNumber[]): Promise<Track[]> {
    return this.ask(({ head }) => head.tracks(scenario, seed, games));
  }

  /** Workers are kept if they can be, for they play much faster once warm. */
  stop(): void {
    this.stops++;
    const { pool } = this;
    if (!pool) return;
    this.stopped = new Promise((resolve) => {
      const timer = setTimeout(() => {
        pool.end();
        if (this.pool === pool) this.pool = undefined;
        resolve();
      }, PATIENCE);
      void pool.scheduler.stop().then(() => {
        clearTimeout(timer);
        resolve();
      });
    });
  }

  close(): void {
    this.stops++;
    this.pool?.end();
    this.pool = undefined;
  }

  private untilStopped<A extends unknown[]>(tell: (...news: A) => void): (...news: A) => void {
    const { stops } = this;
    return (...news) => void (stops === this.stops && tell(...news));
  }

  private ask<T>(job: (pool: WorkerPool) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = this.untilStopped(reject);
      const done = this.untilStopped(resolve);
      const send = this.untilStopped((pool: WorkerPool) => Promise.race([pool.broken, job(pool)]).then(done, fail));
      const begin = this.untilStopped(() => {
        const pool = (this.pool ??= new WorkerPool(this.size));
        Promise.race([pool.broken, pool.connected]).then(() => send(pool), fail);
      });
      void this.stopped.then(begin);
    });
  }
}
