import type { Unit } from '@/harbor/model/battle';
import type { Gun } from '@/harbor/model/guns';
import { isCrippled } from '@/harbor/model/sheet';

/** A weapon that reaches little further than her own length is drawn as a spar torpedo. */
export const isSpar = ({ maxRange }: Gun): boolean => maxRange !== null && maxRange <= 6;

/** Only a battle of version 2 takes note of cripples. */
export function isShownCrippled(unit: Unit): boolean {
  return isCrippled(unit) && (unit.crippleShare !== undefined || unit.crippledAtStart === true);
}
