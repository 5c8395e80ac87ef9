import { clamp } from '@/kernel/clamp';
import type { Random } from '../../scenario/random';
import type { Member } from './trial';
import { MOST_FORTS, MOST_SHIPS } from './waters';

/** The points of all her class in a fleet, where her price allows. The rest is mixed, as real fleets are. */
const SQUADRON = { least: 18, most: 42 };
const MOST_SISTERS = 6;
const CONSORTS = { least: 2, most: 4 };
const TRIES = 40;
/** A drawn enemy serves if it puts her price this near to the one wanted, as a logarithm. */
const NEAR_ENOUGH = 0.05;

/** A fleet with her in it, and an enemy whose points are the same if each of her class costs `price`. */
export interface Matching {
  sisters: number;
  consorts: Member[];
  enemy: Member[];
  price: number;
  /** Her class's part of the fleet's points. */
  part: number;
}

export function pointsOf(fleet: readonly Member[]): number {
  return fleet.reduce((sum, { design }) => sum + (design.points ?? 0), 0);
}

/** Ships are added for as long as they bring the total nearer. */
export function fleetNear(points: number, yardsticks: readonly Member[], random: Random): Member[] {
  const fleet = [random.pick(yardsticks)];
  for (let next = random.pick(yardsticks); fleet.length < MOST_SHIPS; next = random.pick(yardsticks)) {
    if (pointsOf(fleet) + pointsOf([next]) / 2 > points) break;
    fleet.push(next);
  }
  return fleet;
}

/** A fleet whose points are as near to `wanted` as a few draws can bring them. */
export function drawEnemy(wanted: number, yardsticks: readonly Member[], random: Random): Member[] {
  const miss = (fleet: Member[]): number => Math.abs(Math.log(pointsOf(fleet) / wanted));
  let best = fleetNear(wanted, yardsticks, random);
  for (let tries = 1; tries < TRIES && miss(best) > NEAR_ENOUGH; tries++) {
    const drawn = fleetNear(wanted, yardsticks, random);
    if (miss(drawn) < miss(best)) best = drawn;
  }
  return best;
}

/** Ships come whole, so the fleets are drawn first, and the price is whatever makes them exactly equal. */
export function drawMatching(
  kind: Member['kind'],
  wanted: number,
  yardsticks: readonly Member[],
  random: Random,
): Matching {
  const most = kind === 'fort' ? MOST_FORTS : MOST_SISTERS;
  let best: Matching | undefined;
  const sisters = clamp(Math.round(random.between(SQUADRON.least, SQUADRON.most) / wanted), 1, most);
  const consorts = Array.from({ length: random.whole(CONSORTS.least, CONSORTS.most) }, () => random.pick(yardsticks));
  const miss = ({ price }: Matching): number => Math.abs(Math.log(price / wanted));
  for (let tries = 0; !best || (tries < TRIES && miss(best) > NEAR_ENOUGH); tries++) {
    const enemy = fleetNear(sisters * wanted + pointsOf(consorts), yardsticks, random);
    const hers = pointsOf(enemy) - pointsOf(consorts);
    const drawn = { sisters, consorts, enemy, price: hers / sisters, part: hers / pointsOf(enemy) };
    if (hers > 0 && (!best || miss(drawn) < miss(best))) best = drawn;
  }
  return best;
}
