import { z } from 'zod';
import { MOST_GUNS } from './guns';

/** Some of a unit's guns, as bits: the lowest is gun 1. A simulation asks about these millions of times. */
export type GunSet = number;

export const gunSetSchema = z
  .int()
  .min(0)
  .max(2 ** MOST_GUNS.fort - 1);

/** `index` counts from 0, and a gun's number from 1. */
export function hasGun(set: GunSet, index: number): boolean {
  return ((set >> index) & 1) === 1;
}

export function firstGuns(count: number): GunSet {
  return (1 << count) - 1;
}

const COUNTS = new Uint8Array(2 ** MOST_GUNS.fort);
for (let set = 1; set < COUNTS.length; set++) COUNTS[set] = (COUNTS[set >> 1] as number) + (set & 1);

export function gunCount(set: GunSet): number {
  return COUNTS[set & (COUNTS.length - 1)] as number;
}

/** The leftmost `count` of a set, or all of it if it has no more. */
export function leftmost(set: GunSet, count: number): GunSet {
  let rest = set;
  for (let taken = 0; taken < count && rest !== 0; taken++) rest &= rest - 1;
  return set ^ rest;
}

/** `count` guns, taken from the left of each set in turn. */
export function takenFrom(sets: readonly GunSet[], count: number): GunSet {
  let taken = 0;
  for (const set of sets) taken |= leftmost(set & ~taken, count - gunCount(taken));
  return taken;
}

export function gunNumbers(set: GunSet): number[] {
  const numbers: number[] = [];
  for (let index = 0; set >> index !== 0; index++) if (hasGun(set, index)) numbers.push(index + 1);
  return numbers;
}

export function gunsNumbered(numbers: readonly number[]): GunSet {
  return numbers.reduce((set, number) => set | (1 << (number - 1)), 0);
}
