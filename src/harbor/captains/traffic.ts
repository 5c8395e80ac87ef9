import { PLAINLY_APART } from '../geometry/hulls';
import type { Point, Pose } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { isShip } from '../model/units';
import { barsRun, hasBerth } from '../movement/clearance';

/** The table is cut into strips, across and down. A ship is entered in her own, and in this many on either side. */
const BESIDE = 2;
const SPAN = 2 * BESIDE + 1;
const STRIPS = 72;
const LAST = STRIPS - 1 - BESIDE;
/** A set of ships has a bit for each, in as many words as that takes. */
const WORD = 32;
/** A page has the same word of every set: of each strip across, of each down, and of each side's ships afloat. */
const AFLOAT = 2 * STRIPS;
const PAGE = AFLOAT + 2;

function lowestBit(set: number): number {
  return WORD - 1 - Math.clz32(set & -set);
}

/**
 * Where the ships lie, so that a captain need put only the few that are near to the rules. Each strip has the set of
 * ships that could touch a hull in it, and the ships near a place are those in both of the strips that cross there.
 * It stays true for as long as each ship that moves is first lifted.
 */
export class Traffic {
  /** One side's and then the other's, so that a large fleet has most of its words to itself. */
  private readonly ships: Unit[] = [];
  private readonly perInch: number;
  private readonly sets: Int32Array;
  private mover = -1;
  /** The ship that last had a berth, and so most likely has the next that is asked about. */
  private holder: Unit | undefined = undefined;

  constructor({ units, table }: Battle) {
    const { ships } = this;
    for (let side = 0; side < 2; side++)
      for (const unit of units) if (unit.side === side && isShip(unit)) ships.push(unit);
    this.perInch = Math.min(BESIDE / PLAINLY_APART, (LAST - BESIDE) / Math.max(table.width, table.height));
    this.sets = new Int32Array(PAGE * Math.ceil(ships.length / WORD));
    for (let index = 0; index < ships.length; index++) this.flip(index);
  }

  /** Notes which ships are afloat. One that sinks later is only asked about for nothing. */
  muster(): this {
    const { sets, ships } = this;
    for (let page = 0; page < sets.length; page += PAGE) sets[page + AFLOAT] = sets[page + AFLOAT + 1] = 0;
    for (let index = 0; index < ships.length; index++) {
      const ship = ships[index] as Unit;
      if (ship.status === 'active') (sets[PAGE * (index >> 5) + AFLOAT + ship.side] as number) |= 1 << index;
    }
    return this;
  }

  /** Takes a ship off the table while she tries her moves, and puts the one before her down where she ended. */
  lift(ship: Unit): void {
    if (this.mover >= 0) this.flip(this.mover);
    this.mover = this.ships.indexOf(ship);
    if (this.mover >= 0) this.flip(this.mover);
    this.holder = undefined;
  }

  isRunClear(ship: Unit, from: Pose, to: Pose): boolean {
    const { sets, ships } = this;
    const fromAcross = this.stripOf(from.x);
    const toAcross = this.stripOf(to.x);
    const fromDown = STRIPS + this.stripOf(from.y);
    const toDown = STRIPS + this.stripOf(to.y);
    for (let page = 0, first = 0; first < ships.length; page += PAGE, first += WORD) {
      let near = sets[page + AFLOAT + 1 - ship.side] as number;
      if (near !== 0) near &= this.between(page + fromAcross, page + toAcross);
      if (near !== 0) near &= this.between(page + fromDown, page + toDown);
      for (; near !== 0; near &= near - 1)
        if (barsRun(ships[first + lowestBit(near)] as Unit, ship, from, to)) return false;
    }
    return true;
  }

  isBerthFree(ship: Unit, pose: Pose): boolean {
    const { sets, ships, holder } = this;
    if (holder !== undefined && hasBerth(holder, ship, pose)) return false;
    const across = this.stripOf(pose.x);
    const down = STRIPS + this.stripOf(pose.y);
    for (let page = 0, first = 0; first < ships.length; page += PAGE, first += WORD) {
      let near = (sets[page + across] as number) & (sets[page + down] as number);
      if (near !== 0) near &= this.afloat(page);
      for (; near !== 0; near &= near - 1) {
        const other = ships[first + lowestBit(near)] as Unit;
        if (other === holder || !hasBerth(other, ship, pose)) continue;
        this.holder = other;
        return false;
      }
    }
    return true;
  }

  /** Whether there are more than so many other ships in the square that reaches about this far on each side. */
  hasMoreThan(most: number, { x, y }: Point, inches: number): boolean {
    if (this.ships.length <= most) return false;
    const [left, right] = [this.stripOf(x - inches), this.stripOf(x + inches)];
    const [top, bottom] = [STRIPS + this.stripOf(y - inches), STRIPS + this.stripOf(y + inches)];
    let count = 0;
    for (let page = 0; page < this.sets.length && count <= most; page += PAGE) {
      let near = this.afloat(page) & this.between(page + left, page + right) & this.between(page + top, page + bottom);
      for (; near !== 0; near &= near - 1) count++;
    }
    return count > most;
  }

  private afloat(page: number): number {
    return (this.sets[page + AFLOAT] as number) | (this.sets[page + AFLOAT + 1] as number);
  }

  /** The ships in any of these strips. Each is in several side by side, so few need be looked at. */
  private between(one: number, other: number): number {
    const { sets } = this;
    let ships = (sets[one] as number) | (sets[other] as number);
    if (Math.abs(one - other) <= SPAN) return ships;
    for (let strip = Math.min(one, other) + SPAN; strip < Math.max(one, other); strip += SPAN)
      ships |= sets[strip] as number;
    return ships;
  }

  private stripOf(inches: number): number {
    const strip = (inches * this.perInch) | 0;
    return BESIDE + (strip < 0 ? 0 : strip > LAST - BESIDE ? LAST - BESIDE : strip);
  }

  /** Enters a ship where she lies, or takes her out again. */
  private flip(index: number): void {
    const { sets } = this;
    const { x, y } = this.ships[index] as Unit;
    const page = PAGE * (index >> 5);
    const across = page + this.stripOf(x);
    const down = page + STRIPS + this.stripOf(y);
    for (let step = -BESIDE; step <= BESIDE; step++) {
      (sets[across + step] as number) ^= 1 << index;
      (sets[down + step] as number) ^= 1 << index;
    }
  }
}
