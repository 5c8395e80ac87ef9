import { PLAINLY_APART } from '../geometry/hulls';
import type { Pose } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { barsRun, hasBerth, isAfloat } from '../movement/clearance';

/** The table is cut into strips, across and down. A ship is entered in her own, and in this many on either side. */
const BESIDE = 2;
const STRIPS = 72;
const LAST = STRIPS - 1 - BESIDE;
/** A set of ships has a bit for each unit, in as many words as that takes. */
const WORD = 32;
/** After one word's strips come the same word of each side's ships. */
const SIDES_AT = 2 * STRIPS;
const PAGE = SIDES_AT + 2;

function lowestBit(set: number): number {
  return WORD - 1 - Math.clz32(set & -set);
}

/**
 * Where the ships lie, so that a captain need put only the few that are near to the rules. Each strip has the set of
 * ships that could touch a hull in it, and the ships near a place are those in both of the strips that cross there.
 * It stays true for as long as each ship that moves is first lifted.
 */
export class Traffic {
  private readonly units: readonly Unit[];
  private readonly perInch: number;
  private readonly sets: Int32Array;
  private mover = -1;

  constructor({ units, table }: Battle) {
    this.units = units;
    this.perInch = Math.min(BESIDE / PLAINLY_APART, (LAST - BESIDE) / Math.max(table.width, table.height));
    this.sets = new Int32Array(PAGE * Math.ceil(units.length / WORD));
    for (let index = 0; index < units.length; index++) this.flip(index, units[index] as Unit);
  }

  /** Notes which ships are afloat. One that sinks later is only asked about for nothing. */
  muster(): this {
    const { sets, units } = this;
    for (let page = 0; page < sets.length; page += PAGE) sets[page + SIDES_AT] = sets[page + SIDES_AT + 1] = 0;
    for (let index = 0; index < units.length; index++) {
      const unit = units[index] as Unit;
      if (isAfloat(unit)) (sets[PAGE * (index >> 5) + SIDES_AT + unit.side] as number) |= 1 << index;
    }
    return this;
  }

  /** Takes a ship off the table while she tries her moves, and puts the one before her down where she ended. */
  lift(ship: Unit): void {
    if (this.mover >= 0) this.flip(this.mover, this.units[this.mover] as Unit);
    this.mover = this.units.indexOf(ship);
    if (this.mover >= 0) this.flip(this.mover, ship);
  }

  isRunClear(ship: Unit, from: Pose, to: Pose): boolean {
    const { sets, units } = this;
    const left = this.stripOf(Math.min(from.x, to.x));
    const right = this.stripOf(Math.max(from.x, to.x));
    const top = STRIPS + this.stripOf(Math.min(from.y, to.y));
    const bottom = STRIPS + this.stripOf(Math.max(from.y, to.y));
    for (let page = 0, first = 0; first < units.length; page += PAGE, first += WORD) {
      let near = sets[page + SIDES_AT + 1 - ship.side] as number;
      if (near !== 0) near &= this.between(page + left, page + right) & this.between(page + top, page + bottom);
      for (; near !== 0; near &= near - 1)
        if (barsRun(units[first + lowestBit(near)] as Unit, ship, from, to)) return false;
    }
    return true;
  }

  isBerthFree(ship: Unit, pose: Pose): boolean {
    const { sets, units } = this;
    const across = this.stripOf(pose.x);
    const down = STRIPS + this.stripOf(pose.y);
    for (let page = 0, first = 0; first < units.length; page += PAGE, first += WORD) {
      for (let near = (sets[page + across] as number) & (sets[page + down] as number) & this.afloat(page); near !== 0; near &= near - 1)
        if (hasBerth(units[first + lowestBit(near)] as Unit, ship, pose)) return false;
    }
    return true;
  }

  /** The other ships in the square that reaches about so far from her on each side. */
  countAbout({ x, y }: Unit, inches: number): number {
    const [left, right] = [this.stripOf(x - inches), this.stripOf(x + inches)];
    const [top, bottom] = [STRIPS + this.stripOf(y - inches), STRIPS + this.stripOf(y + inches)];
    let count = 0;
    for (let page = 0; page < this.sets.length; page += PAGE) {
      let near = this.afloat(page) & this.between(page + left, page + right) & this.between(page + top, page + bottom);
      for (; near !== 0; near &= near - 1) count++;
    }
    return count;
  }

  private afloat(page: number): number {
    return (this.sets[page + SIDES_AT] as number) | (this.sets[page + SIDES_AT + 1] as number);
  }

  /** The ships in any of these strips. Each is in several side by side, so few need be looked at. */
  private between(first: number, last: number): number {
    const { sets } = this;
    let ships = (sets[first] as number) | (sets[last] as number);
    for (let strip = first + 2 * BESIDE + 1; strip < last; strip += 2 * BESIDE + 1) ships |= sets[strip] as number;
    return ships;
  }

  private stripOf(inches: number): number {
    return Math.max(BESIDE, Math.min(LAST, BESIDE + ((inches * this.perInch) | 0)));
  }

  /** Enters a ship where she lies, or takes her out again. */
  private flip(index: number, { x, y }: Unit): void {
    const { sets } = this;
    const page = PAGE * (index >> 5);
    const across = page + this.stripOf(x);
    const down = page + STRIPS + this.stripOf(y);
    for (let step = -BESIDE; step <= BESIDE; step++) {
      (sets[across + step] as number) ^= 1 << index;
      (sets[down + step] as number) ^= 1 << index;
    }
  }
}
