import type { Rating } from './appraisal';

/** The last hit that a unit needs is worth more than the first, by one part in this many. */
const GATHERING = 3;

/** What `hits` more on a unit are worth, after those already meant for it. */
export function worthOfHits(target: Rating, hits: number): number {
  const wanted = target.stamina - target.pending;
  const telling = hits < wanted ? hits : wanted > 0 ? wanted : 0;
  if (target.isTown === true) return telling * target.hitWorth;
  // Each hit brings her end nearer, so fire gathers on one target until there should be enough of it.
  const gathering = target.pending > 0 ? 1 + target.pending / (GATHERING * target.stamina) : 1;
  const worth = (telling * gathering + (hits - telling) * target.surplus) * target.hitWorth;
  return target.firstHit === 0 ? worth : worth + worthOfFirstHit(target, hits);
}

/** `worthOfHits` is never more than this for each hit. */
export function mostForAHit({ hitWorth, pending, stamina, surplus, firstHit }: Rating): number {
  return (pending < stamina ? 1 + pending / (GATHERING * stamina) : surplus) * hitWorth + firstHit;
}

/** By the chance that these hits are the first that she takes. */
function worthOfFirstHit({ firstHit, pending }: Rating, hits: number): number {
  return firstHit * Math.exp(-pending) * (1 - Math.exp(-hits));
}
