import { z } from 'zod';
import { shortNameSchema, type Version } from './values';

export const MOST_GUNS = { warship: 5, fort: 9 };
export const MOST_DICE = 6;

const range = z.number().min(0).max(10_000);

/** A gun type, as a battle holds it. A null band is the rules' own, and any other null is no limit. */
export const gunSchema = z.object({
  id: z.string(),
  name: z.string(),
  dice: z.int().min(1).max(MOST_DICE),
  bonus: z.int().min(-5).max(9),
  card: z.literal([1, 2, 3, 'any']),
  band: z.number().min(0.1).max(10_000).nullable(),
  minRange: range,
  maxRange: range.nullable(),
  pierce: z.int().min(0).max(9),
  damage: z.int().min(1).max(10),
  shots: z.int().min(1).max(1000).nullable(),
  overLand: z.boolean(),
});
export type Gun = z.infer<typeof gunSchema>;

const { shape } = gunSchema;

/** A gun type, as a scenario gives it. */
export const gunTypeSchema = z.looseObject({
  name: shortNameSchema.optional(),
  dice: shape.dice.describe('Hit dice.'),
  bonus: shape.bonus.describe('Added to each hit die.'),
  card: shape.card.describe('The Type on whose card it fires.'),
  band: shape.band.unwrap().optional().describe('The inches of range that cost one pip.'),
  minRange: range.optional(),
  maxRange: range.optional(),
  pierce: shape.pierce.optional().describe('Armor that it ignores.'),
  damage: shape.damage.optional().describe('Column dice for each hit, or hits on a town.'),
  shots: shape.shots.unwrap().optional().describe('Times that it may fire in a battle.'),
  overLand: z.boolean().optional().describe('Whether nothing blocks its shot.'),
});
export type GunType = z.infer<typeof gunTypeSchema>;

export function compileGun(id: string, given: GunType): Gun {
  return {
    id,
    name: given.name ?? id,
    dice: given.dice,
    bonus: given.bonus,
    card: given.card,
    band: given.band ?? null,
    minRange: given.minRange ?? 0,
    maxRange: given.maxRange ?? null,
    pierce: given.pierce ?? 0,
    damage: given.damage ?? 1,
    shots: given.shots ?? null,
    overLand: given.overLand ?? false,
  };
}

export const TYPES = [1, 2, 3] as const;
export type Type = (typeof TYPES)[number];

/** Simon's three Types, which every ruleset has. */
export const TYPE_GUNS: Record<Type, Gun> = {
  1: compileGun('1', { name: 'Type-1 gun', dice: 1, bonus: 1, card: 1 }),
  2: compileGun('2', { name: 'Type-2 gun', dice: 2, bonus: 2, card: 2 }),
  3: compileGun('3', { name: 'Type-3 gun', dice: 3, bonus: 3, card: 3 }),
};

/** A fort's battery, unless the fort lists its guns. */
export const BATTERY = TYPE_GUNS[2];
export const MOST_BATTERIES = 3;

const UNKNOWN_GUN: Gun = { ...BATTERY, id: '?', name: 'unknown gun', card: 'any' };

/** What the enemy is shown in a hidden fort. Where forts may list their guns, it could fire on any card. */
export function standInGun(version: Version): Gun {
  return version === 1 ? BATTERY : UNKNOWN_GUN;
}

export function areAlike(guns: readonly Gun[]): boolean {
  for (let i = 1; i < guns.length; i++) if (guns[i] !== guns[0] && guns[i]?.id !== guns[0]?.id) return false;
  return true;
}
