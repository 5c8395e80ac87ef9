import { reachOf } from '../combat/shot';
import { distance, gapBetween } from '../geometry/points';
import type { Appraisal, Rating } from './appraisal';
import type { Navigator } from './navigator';
import type { Goal } from './route';
import { makeFor, type Task } from './task';
import { canRam } from './tasks';

/** A ship that fewer hits than this should sink is frail. */
const FRAIL = 5;

export function isFighter(rating: Rating): boolean {
  return rating.guns > 0 || canRam(rating);
}

/** A ship with nothing to fight with, or with more to lose by sinking than to win by staying. */
export function shouldWithdraw(ship: Rating): boolean {
  if (!isFighter(ship) || ship.menace < ship.firstHit) return true;
  // A small boat is frail from the start, and is there to be risked.
  return ship.stamina < FRAIL && ship.menace < ship.prize && ship.unit.marks.some(Boolean);
}

/** Toward whichever haven takes her furthest out of reach; undefined if she is out of it, or none does. */
export function withdrawal(
  { unit, speed }: Rating,
  { enemy, battle }: Appraisal,
  navigator: Navigator,
): Task | undefined {
  const threats = enemy.filter(isFighter).map(({ unit: { x, y }, batteries, speed }) => {
    let reach = batteries.length > 0 ? 0 : speed;
    for (const { gun } of batteries) reach = Math.max(reach, reachOf(gun, battle.rules));
    return { x, y, reach: speed + reach };
  });
  const safety = (x: number, y: number): number => {
    let least = Infinity;
    for (const threat of threats) {
      const spare = distance(x, y, threat.x, threat.y) - threat.reach;
      if (spare < least) least = spare;
    }
    return least;
  };
  let most = safety(unit.x, unit.y);
  if (most > 0) return undefined;
  let goal: Goal | undefined;
  for (const haven of navigator.havens) {
    const way = gapBetween(unit, haven);
    const part = Math.min(1, speed / way);
    const next = safety(unit.x + (haven.x - unit.x) * part, unit.y + (haven.y - unit.y) * part);
    if ((2 * next) / 3 <= most) continue;
    const merit = (Math.min(0, safety(haven.x, haven.y)) + 2 * next) / 3;
    if (merit <= most) continue;
    goal = haven;
    most = merit;
  }
  return goal && makeFor(goal, 6, false, 'withdraw');
}
