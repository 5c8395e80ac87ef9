// The most that a gun could win from each target. With many targets, this spares weighing nearly all of them.

import { modifierAgainst } from '../combat/shot';
import { distance, type Point } from '../geometry/points';
import { LIMITS } from '../model/values';
import { mostForAHit, type Rating } from './appraisal';
import { mostHarm, type Ceiling } from './harm';

/** A hope and a merit that differ by less than this share are the same, but for rounding. */
const ROUNDING = 1e-12;
/** Of two targets that are worth nothing, the one that she can hurt more is better. */
export const FOR_HARM = 1e-6;

const column = (): Float64Array => new Float64Array(LIMITS.units);
// By each target's place among the enemy. One side aims at a time, and plain numbers are read several times as fast.
const [xs, ys, exposures, frailties, worths, harms] = [column(), column(), column(), column(), column(), column()];
let count = 0;

export function noteTargets(enemy: readonly Rating[]): void {
  count = enemy.length;
  for (let place = 0; place < enemy.length; place++) {
    const target = enemy[place] as Rating;
    const { unit } = target;
    xs[place] = unit.x;
    ys[place] = unit.y;
    exposures[place] = modifierAgainst(unit);
    frailties[place] = unit.kind === 'town' ? 0 : 1;
    noteWorth(place, target);
  }
}

/** It changes as guns are laid on the target. */
export function noteWorth(place: number, target: Rating): void {
  worths[place] = mostForAHit(target) + FOR_HARM;
}

export function noteGun({ x, y }: Point, ceiling: Ceiling): void {
  for (let place = 0; place < count; place++) {
    const range = distance(x, y, xs[place] as number, ys[place] as number);
    harms[place] = mostHarm(ceiling, range, exposures[place] as number, frailties[place] as number);
  }
}

/** The gun in hand cannot fire at this one after all. */
export function ruleOut(place: number): void {
  harms[place] = 0;
}

/** The place of the target with most to hope for, or -1 if there is none. */
export function mostHopeful(): number {
  let best = -1;
  let most = 0;
  for (let place = 0; place < count; place++) {
    const hope = (harms[place] as number) * (worths[place] as number);
    if (hope <= most) continue;
    best = place;
    most = hope;
  }
  return best;
}

/** The first place from `from` on whose target might beat `most`, the merit of the one at `best`; or -1. A tie goes to the earlier. */
export function nextRival(from: number, most: number, best: number): number {
  const [toTie, toBeat] = [most * (1 - ROUNDING), most * (1 + ROUNDING)];
  for (let place = from; place < count; place++)
    if ((harms[place] as number) * (worths[place] as number) > (place < best ? toTie : toBeat)) return place;
  return -1;
}
