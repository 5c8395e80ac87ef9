import type { Battle, Unit } from '../model/battle';
import type { Order } from '../model/orders';
import { unitOf } from '../model/units';
import { addTo } from './tally';

function harmTo({ hits, marks }: Unit): number {
  return marks.reduce((harm, marked) => harm + marked, hits);
}

/** Who did what harm in one game, so that a loss is credited to all who had a hand in it, and not to the last shot. */
export class Credit {
  /** For each unit harmed, the harm by whom it was done; by nobody, if she struck a mine. */
  private readonly harm = new Map<string, Map<string | undefined, number>>();
  private readonly exposed: { unit: Unit; before: number; by: string | undefined }[] = [];

  constructor(private readonly battle: Battle) {}

  /** Hears each order before it is carried out. A game ends on `next`, so nothing is left unsettled. */
  readonly given = (order: Order): void => {
    if (this.exposed.length > 0) this.settle();
    if (order.do === 'fire') this.expose(order.target, order.unit);
    if (order.do !== 'move' || (order.ram === undefined && !this.battle.minefields)) return;
    this.expose(order.unit, order.ram);
    if (order.ram !== undefined) this.expose(order.ram, order.unit);
  };

  /** Shares out the points that a unit gave. A fire's work goes with the rest. */
  share(victim: string, points: number, earn: (unit: string, points: number) => void): void {
    const shares = [...(this.harm.get(victim) ?? [])];
    const whole = shares.reduce((sum, [, harm]) => sum + harm, 0);
    for (const [by, harm] of shares) if (by !== undefined) earn(by, (points * harm) / whole);
  }

  private expose(id: string, by: string | undefined): void {
    const unit = unitOf(this.battle, id);
    this.exposed.push({ unit, before: harmTo(unit), by });
  }

  private settle(): void {
    for (let blow = this.exposed.pop(); blow; blow = this.exposed.pop()) {
      const { unit, before, by } = blow;
      const harm = harmTo(unit) - before;
      if (harm === 0) continue;
      const shares = this.harm.get(unit.id) ?? new Map<string | undefined, number>();
      this.harm.set(unit.id, shares);
      addTo(shares, by, harm);
    }
  }
}
