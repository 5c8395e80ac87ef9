import { modifierAgainst } from '../combat/shot';
import { distance, type Point } from '../geometry/points';
import type { Gun } from '../model/guns';
import type { Rules } from '../model/rules';
import type { Rating } from './appraisal';
import { ceilingOf, mostHarm } from './harm';
import { mostForAHit } from './hit-worth';

/** A hope and a merit that differ by less than this share are the same, but for rounding. */
const ROUNDING = 1e-12;
/** Of two targets that are worth nothing, the one that she can hurt more is better. */
export const FOR_HARM = 1e-6;

// A row of numbers for each target, which are read several times as fast as its rating and its unit.
const [X, Y, EXPOSURE, FRAILTY, WORTH, HARM] = [0, 1, 2, 3, 4, 5];
const ROW = 6;

/** The most that a gun could win from each target, by its place among the enemy. It spares weighing nearly all of them. */
export class Hopes {
  private rows = new Float64Array(0);
  private count = 0;
  private second = NaN;

  noteTargets(enemy: readonly Rating[]): void {
    if (this.rows.length < enemy.length * ROW) this.rows = new Float64Array(enemy.length * ROW);
    const { rows } = this;
    this.count = enemy.length;
    for (let place = 0; place < enemy.length; place++) {
      const target = enemy[place] as Rating;
      const { unit } = target;
      rows[place * ROW + X] = unit.x;
      rows[place * ROW + Y] = unit.y;
      rows[place * ROW + EXPOSURE] = modifierAgainst(unit);
      rows[place * ROW + FRAILTY] = target.isTown === true ? 0 : 1;
      this.noteWorth(place, target);
    }
  }

  /** It changes as guns are laid on the target. */
  noteWorth(place: number, target: Rating): void {
    this.rows[place * ROW + WORTH] = mostForAHit(target) + FOR_HARM;
  }

  noteGun({ x, y }: Point, gun: Gun, rules: Rules, modifier: number): void {
    const ceiling = ceilingOf(gun, rules, modifier);
    const { rows, count } = this;
    for (let row = 0; row < count * ROW; row += ROW) {
      const range = distance(x, y, rows[row + X] as number, rows[row + Y] as number);
      rows[row + HARM] = mostHarm(ceiling, range, rows[row + EXPOSURE] as number, rows[row + FRAILTY] as number);
    }
  }

  /** The gun in hand cannot fire at this one after all. */
  ruleOut(place: number): void {
    this.rows[place * ROW + HARM] = 0;
  }

  /** The place of the target with most to hope for, or -1 if there is none. */
  best(): number {
    const { rows, count } = this;
    let best = -1;
    let most = 0;
    let second = 0;
    for (let place = 0; place < count; place++) {
      const hope = hopeAt(rows, place);
      if (hope <= second) continue;
      second = hope > most ? most : hope;
      if (hope <= most) continue;
      best = place;
      most = hope;
    }
    this.second = second;
    return best;
  }

  /** Whether no other target than the one that `best` last gave can come up to this merit. */
  isUnrivalled(merit: number): boolean {
    return this.second <= merit * (1 - ROUNDING);
  }

  /** The first place from `from` on whose target might beat `most`, the merit of the one at `best`; or -1. A tie goes to the earlier. */
  nextRival(from: number, most: number, best: number): number {
    const { rows, count } = this;
    const toTie = most * (1 - ROUNDING);
    const toBeat = most * (1 + ROUNDING);
    for (let place = from; place < count; place++)
      if (hopeAt(rows, place) > (place < best ? toTie : toBeat)) return place;
    return -1;
  }
}

function hopeAt(rows: Float64Array, place: number): number {
  return (rows[place * ROW + HARM] as number) * (rows[place * ROW + WORTH] as number);
}
