import { z } from 'zod';
import type { Finding } from '@/kernel/reading/fault';
import { tooNewText } from '@/kernel/reading/format';
import { LIMITS } from '../model/values';
import { lenient, listOf } from './lenient';
import { LATEST_VERSION } from './schema';

export const AREA_LISTS = ['land', 'shoals', 'minefields'] as const;
const unreadAreas = listOf(z.object({ outline: z.custom<unknown[]>(Array.isArray) }));

const sizeSchema = z.object({
  format: lenient(z.string()),
  version: lenient(z.number()),
  table: lenient(z.object({ width: lenient(z.number()), height: lenient(z.number()) })),
  clock: lenient(z.object({ bounds: z.number() })),
  units: z.array(z.unknown()).catch([]),
  land: unreadAreas,
  shoals: unreadAreas,
  minefields: unreadAreas,
  objectives: unreadAreas,
  sides: listOf(z.object({ deploy: z.custom<unknown[]>(Array.isArray) })),
  gunTypes: z.record(z.string(), z.unknown()).catch({}),
  classes: z.record(z.string(), z.unknown()).catch({}),
});

const OTHER_FILES = new Map<unknown, string>([
  ['harbor-save', 'This is a saved game, not a scenario. Import it, or use harbor report.'],
  ['harbor-campaign', 'This is a campaign, not a scenario. Open it under Campaigns, or use harbor campaign play.'],
  ['harbor-shipyard', 'This is a shipyard, not a scenario. Open it in the shipyard, or use harbor worth.'],
]);

/** Faults that make further reading pointless or slow. */
export function faultsAtOnce(value: unknown): Finding[] {
  const file = sizeSchema.safeParse(value).data;
  if (!file) return [];
  const other = OTHER_FILES.get(file.format);
  if (other) return [{ path: ['format'], message: other }];
  const faults: Finding[] = [];
  const { version = 0 } = file;
  if (version > LATEST_VERSION)
    faults.push({ path: ['version'], message: tooNewText('The file', version, LATEST_VERSION) });
  if (file.units.length > LIMITS.units) {
    faults.push({
      path: ['units'],
      message: `There are ${file.units.length} units, and the limit is ${LIMITS.units}.`,
    });
  }
  for (const [path, value, limit] of [
    [['table', 'width'], file.table?.width, LIMITS.tableSide],
    [['table', 'height'], file.table?.height, LIMITS.tableSide],
    [['clock', 'bounds'], file.clock?.bounds, LIMITS.bounds],
  ] as const) {
    if ((value ?? 0) > limit) faults.push({ path, message: `"${path[1]}" is ${value}. It must be at most ${limit}.` });
  }
  const isVersion2 = version === 2;
  for (const table of isVersion2 ? (['gunTypes', 'classes'] as const) : []) {
    const count = Object.keys(file[table]).length;
    if (count > LIMITS[table])
      faults.push({ path: [table], message: `"${table}" has ${count} entries, and the limit is ${LIMITS[table]}.` });
  }
  const outlines = [
    ...AREA_LISTS.flatMap((list) => file[list].map((area) => area?.outline)),
    ...(isVersion2 ? [...file.objectives.map((one) => one?.outline), ...file.sides.map((side) => side?.deploy)] : []),
  ];
  const points = outlines.reduce((sum, outline) => sum + (outline?.length ?? 0), 0);
  if (points > LIMITS.outlinePoints) {
    faults.push({
      path: [AREA_LISTS.find((list) => file[list].length > 0) ?? 'land'],
      message: `The outlines have ${points} points, and the limit is ${LIMITS.outlinePoints}.`,
    });
  }
  return faults;
}
