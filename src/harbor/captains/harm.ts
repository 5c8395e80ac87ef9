import { lowestCriticalPair } from '../combat/criticals';
import { criticalChance, hitChance } from '../combat/odds';
import { bandOf, HIGHEST_FACE, neededToHit, reaches } from '../combat/shot';
import type { Unit } from '../model/battle';
import type { Gun } from '../model/guns';
import { isVisibleAt } from '../model/optional-visibility';
import type { Rules } from '../model/rules';

/** A critical does about as much harm as this many hits. */
const CRITICAL_HITS = 4;
/** The count of guns matters only to a fort with one, and a hidden fort's is not to be read. */
const UNREAD_FORT = { kind: 'fort', guns: 2 } as const;

/** The harm, in hits, that one gun should do. */
export function harmOf(firer: Unit, gun: Gun, target: Unit, range: number, rules: Rules, modifier = 0): number {
  const needed = neededToHit(gun, range, rules, target, modifier);
  if (!reaches(gun, range, needed) || !isVisibleAt(range, rules)) return 0;
  const hits = gun.dice * hitChance(needed) * gun.damage;
  if (target.kind === 'town') return hits;
  const pair = lowestCriticalPair(firer.hidden ? UNREAD_FORT : firer, needed, rules);
  return hits + CRITICAL_HITS * criticalChance(gun.dice, pair);
}

/** A quick reckoning of one gun's harm that is never too low, so that most targets need not be weighed. */
export interface Ceiling {
  /** The faces that hit at the muzzle, the faces lost for each inch, and the harm that each face is worth. */
  faces: number;
  perInch: number;
  perFace: number;
  criticals: number;
}

export function ceilingOf(gun: Gun, rules: Rules, modifier: number): Ceiling {
  return {
    faces: HIGHEST_FACE + 1 - neededToHit(gun, 0, rules, undefined, modifier),
    perInch: 1 / bandOf(gun, rules),
    perFace: (gun.dice * gun.damage) / HIGHEST_FACE,
    criticals: CRITICAL_HITS * criticalChance(gun.dice, lowestCriticalPair(UNREAD_FORT, 1, rules)),
  };
}

/** `exposure` is what the target's tags add to each die, and `frailty` is 1 if it can suffer a critical. */
export function mostHarm(
  { faces, perInch, perFace, criticals }: Ceiling,
  range: number,
  exposure: number,
  frailty: number,
): number {
  // The rules round a range to hundredths, which may take it back into a nearer band.
  const hitting = faces + exposure - Math.trunc((range - 0.01) * perInch);
  return +(hitting > 0) * (hitting * perFace + frailty * criticals);
}
