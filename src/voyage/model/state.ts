import { z } from 'zod';
import { isTimeZone } from '@/kernel/zones';
import {
  countSchema as count,
  DRIVES,
  dutySchema,
  moraleSchema,
  ROOM_KINDS,
  skillsSchema,
  standingSchema,
} from './campaign';
import { rulesSchema } from './settings';
import { nameSchema, proseSchema, technologySchema } from './tables';
import { hexSchema as hex } from './hex';

export const WEEK = 7;
/** Milliseconds from 1970, as an order gives them. */
export const instantSchema = z.int().min(0).max(8e15);
export const zoneSchema = z.string().refine(isTimeZone, 'be a time zone, such as "Europe/London"');
export const minuteSchema = z.int().min(0).max(1439);
const ROOM_STATES = ['working', 'failed', 'infested', 'destroyed', 'ruined'] as const;

/** A file may leave out the crew, but a state may not. */
const duty = dutySchema.extend({ crew: count });

const officerSchema = z.object({
  name: nameSchema,
  skills: skillsSchema,
  duty,
  /** What `duty` becomes when the next week begins. */
  next: duty.optional(),
});

/** A Vehicle, or one of its outposts: a recon vehicle or a manned Redoubt. */
const unitSchema = z.object({
  id: z.string(),
  rank: count,
  name: nameSchema,
  kind: z.enum([...DRIVES, 'redoubt']),
  parent: z.string().optional(),
  /** The captain or the sub-commander. */
  player: nameSchema.optional(),
  at: hex,
  course: z.array(hex),
  /** How much of the course has been run, so that a day's move changes one number and not the list. */
  leg: count,
  lost: z.boolean(),
  aboard: z.boolean(),
  inTouch: z.boolean(),
  descended: z.boolean(),
  rooms: z.array(z.object({ kind: z.enum(ROOM_KINDS), status: z.enum(ROOM_STATES) })).max(2000),
  officers: z.array(officerSchema).max(100),
  crew: count,
  inBrig: count,
  supply: count,
  ammunition: count,
  parts: count,
  gliders: count,
  morale: moraleSchema,
  renown: count,
  points: count,
  /** The renown that the Behemoth remains aboard will fetch. */
  remains: count,
  artefacts: count,
  equipment: z.array(technologySchema.extend({ powered: z.boolean() })),
  /** The Arrays that it won. It is not told when one is lost. */
  arrays: z.array(z.object({ site: count, at: hex })),
  standing: standingSchema,
  /** Crew-days left of the supply last opened, and sevenths of a supply grown. */
  rations: count,
  growth: count,
  weather: count.nullable(),
  /** The last day of each lasting effect. */
  until: z.object({ fog: count, dreams: count, locusts: count, flux: count, triumph: count }),
  locustsWon: z.boolean(),
  encounterOn: count,
  cannibalsOn: z.array(count),
  firedOn: z.int(),
  /** Its last look round and what was in sight, so that only changes are logged. */
  looked: z.string(),
  sees: z.string(),
});

export const pointSchema = z.object({ at: hex, falls: count, drift: count.min(1) });
export const orbSchema = z.object({ at: hex, appears: count, large: z.boolean() });

export const siteSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('artefact'), at: hex }),
  z.object({ kind: z.literal('redoubt'), at: hex, supply: count, ammunition: count, parts: count }),
  z.object({ kind: z.literal('array'), at: hex, holder: z.string().nullable(), shots: count.nullable() }),
]);

const asked = { unit: z.string(), asked: instantSchema.nullable() };
const decisionSchema = z.discriminatedUnion('kind', [
  z.object({ ...asked, kind: z.enum(['infestation', 'cannibals', 'flux']) }),
  z.object({ ...asked, kind: z.enum(['artefact', 'redoubt', 'array', 'point', 'orb']), thing: count }),
  z.object({ ...asked, kind: z.literal('behemoth'), size: count }),
  z.object({ ...asked, kind: z.literal('locusts'), left: count, led: z.array(z.string()) }),
  z.object({ ...asked, kind: z.literal('attack'), by: z.string() }),
  z.object({ ...asked, kind: z.literal('other'), name: nameSchema, text: proseSchema }),
]);

/** Whatever comes and goes is kept by number, so that the journal records one entry and not a whole list. */
const numbered = <T extends z.ZodType>(item: T): z.ZodRecord<z.ZodString, T> =>
  z.record(z.string().regex(/^\d+$/), item);

export const voyageSchema = z.object({
  /** 0 until the first day begins. */
  day: count,
  serial: count,
  rules: rulesSchema,
  /** While the calendar is followed: on the zone's `date`, from `minute` on, it was the game's `day`. */
  calendar: z.object({ zone: zoneSchema, minute: minuteSchema, date: z.int(), day: count }).nullable(),
  units: z.record(z.string(), unitSchema),
  points: numbered(pointSchema),
  orbs: numbered(orbSchema),
  sites: numbered(siteSchema),
  decisions: numbered(decisionSchema),
  gliders: numbered(z.object({ from: z.string(), arrives: count })),
  strikes: numbered(z.object({ by: z.string(), site: count, at: hex, due: instantSchema.nullable() })),
});

export type Voyage = z.infer<typeof voyageSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Room = Unit['rooms'][number];
export type Officer = z.infer<typeof officerSchema>;
export type ZeroPoint = z.infer<typeof pointSchema>;
export type Orb = z.infer<typeof orbSchema>;
export type Site = z.infer<typeof siteSchema>;
export type Decision = z.infer<typeof decisionSchema>;

export function unitsOf(state: Voyage): Unit[] {
  return Object.values(state.units).sort((a, b) => a.rank - b.rank);
}

export const isAfield = (unit: Unit): boolean => !unit.lost && !unit.aboard;
export const unitsAfield = (state: Voyage): Unit[] => unitsOf(state).filter(isAfield);
export const outpostsOf = (state: Voyage, unit: Unit): Unit[] => unitsOf(state).filter((one) => one.parent === unit.id);
export const courseAhead = (unit: Unit): string[] => unit.course.slice(unit.leg);

export function parentOf(state: Voyage, unit: Unit): Unit | undefined {
  return unit.parent === undefined ? undefined : state.units[unit.parent];
}

export function numberedIn<T>(things: Record<string, T>): [number, T][] {
  return Object.entries(things).map(([id, thing]) => [Number(id), thing]);
}

export function add<T>(state: Voyage, things: Record<string, T>, thing: NoInfer<T>): number {
  things[++state.serial] = thing;
  return state.serial;
}

export function drop(things: object, id: number | string): void {
  Reflect.deleteProperty(things, id);
}

export const weekOf = (day: number): number => Math.ceil(day / WEEK);
export const weekdayOf = (day: number): number => ((day + WEEK - 1) % WEEK) + 1;

export function dayText(day: number): string {
  return day === 0 ? 'Before setting out' : `Week ${weekOf(day)}, day ${weekdayOf(day)}`;
}
