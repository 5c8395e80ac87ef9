import { wrap, type Remote } from 'comlink';
import { balanceOf, measureBalance, type Balance } from '@/harbor/balance/balance';
import { quickBattle, type QuickBattle, type QuickNews } from '@/harbor/balance/quick/quick';
import type { QuickWishes } from '@/harbor/balance/quick/sizes';
import type { SimulationRunner } from '@/harbor/balance/runner';
import type { Player } from '@/harbor/balance/player';
import {
  searchBalance,
  type SearchedBalance,
  type SearchNews,
  type SearchWishes,
} from '@/harbor/balance/search/search';
import { tuneAndCheck } from '@/harbor/balance/tune/checked';
import { tune, type Tuning, type TuningWishes } from '@/harbor/balance/tune/tune';
import type { Candidate } from '@/harbor/balance/worth/candidate';
import type { Worth } from '@/harbor/balance/worth/search';
import { measureFleet, measureWorth } from '@/harbor/balance/worth/worth';
import type { Scenario } from '@/harbor/scenario/schema';

type RemotePlayer = Remote<Player>;

/** News is sent no oftener than this, in milliseconds, since summing up takes time from play. */
const NEWS_EVERY = 300;

function throttled<A extends unknown[]>(tell: (...news: A) => void): (...news: A) => void {
  let last = performance.now();
  return (...news) => {
    if (performance.now() - last < NEWS_EVERY) return;
    tell(...news);
    last = performance.now();
  };
}

/** Hands out batches and sums them up. It has a worker of its own, so that the page does nothing but draw. */
export class LabScheduler {
  private size = 0;
  private readonly idle: RemotePlayer[] = [];
  private waiting: ((player: RemotePlayer) => void)[] = [];
  private readonly busy = new Set<Promise<unknown>>();
  private stops = 0;

  connect(ports: MessagePort[]): void {
    this.size = ports.length;
    this.idle.push(...ports.map((port) => wrap<{ player: Player }>(port).player as unknown as RemotePlayer));
  }

  balance(scenario: Scenario, games: number, seed: string, tell: (soFar: Balance) => void): Promise<Balance> {
    const news = throttled((trials: Parameters<typeof balanceOf>[0]) => trials.isWhole && tell(balanceOf(trials)));
    return measureBalance(this.runner(), scenario, { games, seed, onProgress: news });
  }

  tune(
    scenario: Scenario,
    wishes: TuningWishes & { search: boolean },
    tell: (done: number, doing: string) => void,
  ): Promise<Tuning> {
    return (wishes.search ? tuneAndCheck : tune)(this.runner(), scenario, { ...wishes, onProgress: throttled(tell) });
  }

  search(scenario: Scenario, wishes: SearchWishes, tell: (news: SearchNews) => void): Promise<SearchedBalance> {
    return searchBalance(this.runner(), scenario, { ...wishes, onProgress: throttled(tell) });
  }

  worth(subject: Candidate | Candidate[], seed: string, tell: (soFar: Worth, done: number) => void): Promise<Worth> {
    const [runner, wishes] = [this.runner(), { seed, onProgress: tell }];
    return Array.isArray(subject) ? measureFleet(runner, subject, wishes) : measureWorth(runner, subject, wishes);
  }

  quick(wishes: QuickWishes, tell: QuickNews): Promise<QuickBattle> {
    return quickBattle(this.runner(), wishes, throttled(tell));
  }

  /** Drops all work, whose promises then never settle. Resolves when the players are free. */
  async stop(): Promise<void> {
    this.stops++;
    this.waiting = [];
    await Promise.allSettled(this.busy);
  }

  private runner(): SimulationRunner {
    const { stops } = this;
    const ask = <T>(job: (player: RemotePlayer) => Promise<T>): Promise<T> =>
      new Promise((resolve, reject) => {
        if (stops !== this.stops) return;
        this.waiting.push((player) => {
          const work = job(player).finally(() => {
            this.busy.delete(work);
            this.idle.push(player);
            this.dispatch();
          });
          this.busy.add(work);
          work.then((result) => stops === this.stops && resolve(result), reject);
        });
        this.dispatch();
      });
    return {
      size: this.size,
      plans: (scenario) => ask((player) => player.plans(scenario)),
      play: (batch) => ask((player) => player.play(batch)),
    };
  }

  private dispatch(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) this.waiting.shift()?.(this.idle.pop() as RemotePlayer);
  }
}
