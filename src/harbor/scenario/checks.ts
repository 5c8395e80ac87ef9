import { z } from 'zod';
import { quoted, type Finding } from '@/kernel/reading/fault';
import { listed } from '@/kernel/words';
import { CLEARANCE, hullsOverlap, landUnder, landNear } from '../movement/clearance';
import { Coast } from '../movement/coast';
import type { Pose } from '../movement/geometry';
import {
  headingSchema,
  landSchema,
  LIMITS,
  pointSchema,
  SCENARIO_VERSION,
  sideIdSchema,
  tableSchema,
  unitIdSchema,
} from './schema';

const lenient = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);
const listOf = <T>(item: z.ZodType<T>): z.ZodType<(T | undefined)[]> => z.array(lenient(item)).catch([]);

const sizeSchema = z.object({
  format: lenient(z.string()),
  version: lenient(z.number()),
  units: z.array(z.unknown()).catch([]),
  land: listOf(z.object({ outline: z.array(z.unknown()) })),
});

/** Whatever is sound in a faulty file, so that one fault does not hide the others. */
const soundPartsSchema = z.object({
  table: lenient(tableSchema),
  sides: listOf(z.object({ id: sideIdSchema })),
  land: listOf(landSchema),
  units: listOf(
    z.object({
      id: lenient(unitIdSchema),
      kind: lenient(z.string()),
      side: lenient(sideIdSchema),
      at: lenient(pointSchema),
      heading: lenient(headingSchema),
    }),
  ),
});
type SoundParts = z.infer<typeof soundPartsSchema>;

/** Faults that make further reading pointless or slow. */
export function faultsAtOnce(value: unknown): Finding[] {
  const file = sizeSchema.safeParse(value).data;
  if (!file) return [];
  if (file.format === 'harbor-save') {
    return [{ path: ['format'], message: 'This is a saved game, not a scenario. Import it, or use harbor report.' }];
  }
  const faults: Finding[] = [];
  if ((file.version ?? 0) > SCENARIO_VERSION) {
    const message = `The file is version ${file.version}, and this release reads up to version ${SCENARIO_VERSION}. Open it in a newer release.`;
    faults.push({ path: ['version'], message });
  }
  if (file.units.length > LIMITS.units) {
    faults.push({
      path: ['units'],
      message: `There are ${file.units.length} units, and the limit is ${LIMITS.units}.`,
    });
  }
  const points = file.land.reduce((sum, land) => sum + (land?.outline.length ?? 0), 0);
  if (points > LIMITS.outlinePoints) {
    faults.push({
      path: ['land'],
      message: `The outlines have ${points} points, and the limit is ${LIMITS.outlinePoints}.`,
    });
  }
  return faults;
}

export interface Findings {
  faults: Finding[];
  warnings: Finding[];
}

type LineOf = (path: Finding['path']) => number;

function checkIds(file: SoundParts, lineOf: LineOf, { faults, warnings }: Findings): void {
  for (const list of ['sides', 'units'] as const) {
    const ids = file[list].map((one) => one?.id);
    for (const [index, id] of ids.entries()) {
      const first = ids.indexOf(id);
      if (id === undefined || first === index) continue;
      const message = `The id ${quoted(id)} is repeated: it is also on line ${lineOf([list, first, 'id'])}. Give each its own.`;
      faults.push({ path: [list, index, 'id'], message });
    }
  }
  const sides = file.sides.flatMap((side) => side?.id ?? []);
  if (new Set(sides).size !== 2) return;
  for (const [index, unit] of file.units.entries()) {
    if (unit?.side === undefined || sides.includes(unit.side)) continue;
    const message = `"side" is ${quoted(unit.side)}. It must be ${listed(sides.map(quoted), 'or')}.`;
    faults.push({ path: ['units', index, 'side'], message });
  }
  for (const [index, id] of sides.entries()) {
    if (file.units.some((unit) => unit?.side === id)) continue;
    warnings.push({
      path: ['sides', index],
      message: `${quoted(id)} has no units, so the game will end after one bound.`,
    });
  }
}

function checkPlaces({ table, land, units }: SoundParts, { faults, warnings }: Findings): void {
  const coast = new Coast(land.flatMap((one) => one ?? []));
  const ships: (Pose & { id: string | undefined })[] = [];
  for (const [index, unit] of units.entries()) {
    if (!unit?.at) continue;
    const [x, y] = unit.at;
    const path = ['units', index, 'at'];
    if (table && (x < 0 || y < 0 || x > table.width || y > table.height)) {
      const message = `[${x}, ${y}] is off the table. Keep "at" between [0, 0] and [${table.width}, ${table.height}].`;
      faults.push({ path, message });
    }
    if (unit.kind !== 'warship' && unit.kind !== 'merchantman') continue;
    const ship = { id: unit.id, x, y, heading: unit.heading ?? 0 };
    const aground = coast.landAt(x, y) ?? (unit.heading === undefined ? undefined : landUnder(coast, ship));
    const fouled = ships.find((other) => hullsOverlap(ship, other));
    if (aground) {
      const message = `She is on land (${aground.name}) at [${x}, ${y}]. Move her until her whole hull, 4 inches by 1, is in open water.`;
      faults.push({ path, message });
    } else if (unit.kind === 'warship' && landNear(coast, x, y, x, y)) {
      warnings.push({
        path,
        message: `Her centre is under ${CLEARANCE} inch from land, so she cannot move. Move her out.`,
      });
    }
    if (fouled)
      warnings.push({ path, message: `Her hull overlaps ${fouled.id ?? 'another ship'}'s. Move them apart.` });
    ships.push(ship);
  }
}

/** What a schema cannot see: how the parts of a scenario fit together. */
export function crossChecks(value: unknown, lineOf: LineOf): Findings {
  const findings: Findings = { faults: [], warnings: [] };
  const file = soundPartsSchema.safeParse(value).data;
  if (file) {
    checkIds(file, lineOf, findings);
    checkPlaces(file, findings);
  }
  return findings;
}
