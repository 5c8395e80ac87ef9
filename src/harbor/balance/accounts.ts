import { scoreItems } from '../combat/score';
import type { Battle, Unit } from '../model/battle';
import { isLost, isShip, placeOf, SIDES } from '../model/units';
import type { Credit } from './credit';
import { addTo, KEY, WRECK_SQUARE, type Tally } from './tally';

function zeros(count: number): number[] {
  return Array<number>(count).fill(0);
}

/** Where the points of a run of games came from, and who was lost. A tally's names are slow to make, so they are made once, at the end. */
export class Accounts {
  /** By each unit's place in the battle. */
  private readonly earned: number[];
  private readonly gave: number[];
  private readonly lost: number[];
  /** By side, and then by source. */
  private readonly points = [new Map<string, number>(), new Map<string, number>()] as const;

  constructor(
    private readonly tally: Tally,
    private readonly units: readonly Pick<Unit, 'id'>[],
  ) {
    this.earned = zeros(units.length);
    this.gave = zeros(units.length);
    this.lost = zeros(units.length);
  }

  enter(battle: Battle, credit: Credit): void {
    const gave = this.enterPoints(battle);
    credit.share(gave, this.earned);
    for (let place = 0; place < gave.length; place++) {
      const unit = battle.units[place] as Unit;
      (this.gave[place] as number) += gave[place] as number;
      if (!isLost(unit)) continue;
      (this.lost[place] as number)++;
      if (!isShip(unit)) continue;
      const square = `${Math.floor(unit.x / WRECK_SQUARE)} ${Math.floor(unit.y / WRECK_SQUARE)}`;
      addTo(this.tally.sums, KEY.wreck(unit.side, square), 1);
    }
  }

  close(): void {
    const { sums } = this.tally;
    for (const side of SIDES)
      for (const [source, points] of this.points[side]) sums.set(KEY.points(side, source), points);
    for (const [place, { id }] of this.units.entries()) {
      addTo(sums, KEY.earned(id), this.earned[place] as number);
      addTo(sums, KEY.gave(id), this.gave[place] as number);
      addTo(sums, KEY.lost(id), this.lost[place] as number);
    }
  }

  /** Gives the points that each unit gave the enemy. */
  private enterPoints(battle: Battle): number[] {
    const gave = zeros(this.units.length);
    for (const side of SIDES) {
      for (const { source, unit: id, points } of scoreItems(battle, side)) {
        const place = id === undefined ? undefined : placeOf(battle, id);
        const unit = place === undefined ? undefined : battle.units[place];
        addTo(this.points[side], source === 'warship' && unit?.status === 'struck' ? 'struck' : source, points);
        if (place !== undefined) ((unit?.side === side ? this.earned : gave)[place] as number) += points;
      }
    }
    return gave;
  }
}
