import { z } from 'zod';
import { explain } from '@/kernel/reading/explain';
import { FileRefusal, OutrightRefusal, quoted, shortened, type Fault, type Finding } from '@/kernel/reading/fault';
import { tooNewText } from '@/kernel/reading/format';
import { located, type Locate } from '@/kernel/reading/locate';
import { didYouMean } from '@/kernel/reading/nearest';
import { entriesAt } from '@/kernel/reading/parts';
import { shapeOf, type Shape } from '@/kernel/reading/shape';
import { TypedFile } from '@/kernel/reading/typed-file';
import { capitalised } from '@/kernel/words';
import { designFaults, unknownGuns } from '../model/design-faults';
import { MOST_GUNS } from '../model/guns';
import { compileRuleset } from '../model/ruleset';
import { gunTypeFaults, keysUnusedBy, soundTablesOf } from '../scenario/ruleset-checks';
import { CATALOG } from './catalog';
import { keyIn } from './entries';
import { SHIPYARD_FORMAT } from './format';
import {
  NOUNS,
  sampleOf,
  SHIPYARD_LIMITS,
  shipyardSchema,
  TABLES,
  type Listing,
  type Shipyard,
  type Table,
} from './shipyard';

const fileSchema = z.object({
  format: z.literal(SHIPYARD_FORMAT),
  version: z.literal(1),
  ...shipyardSchema.shape,
  // A backup gives these two to all that it holds.
  title: z.unknown().optional(),
  settings: z.unknown().optional(),
});
let shape: Shape | undefined;

export function shipyardFile({ gunTypes, classes, fleets }: Shipyard): Shipyard & { format: string; version: number } {
  return { format: SHIPYARD_FORMAT, version: 1, gunTypes, classes, fleets };
}

const locate: Locate = (file, { path, message, line = file.lineOf(path) }) => {
  const table = TABLES.find((one) => one === path[0]);
  if (!table || path[1] === undefined) return { message, line };
  return { message: `${capitalised(NOUNS[table][0])} "${shortened(String(path[1]))}": ${message}`, line };
};

function soundIn<T>(file: TypedFile, table: Table, schema: z.ZodType<T>): [string, T][] {
  return entriesAt(file.value, [table]).flatMap(([key, given]): [string, T][] => {
    const { data } = schema.safeParse(given);
    return data ? [[key, data]] : [];
  });
}

function faultsAtOnce(file: TypedFile): Finding[] {
  const version = file.valueAt(['version']);
  if (typeof version === 'number' && version > 1) {
    return [{ path: ['version'], message: tooNewText('The shipyard', version, 1) }];
  }
  return TABLES.flatMap((table) => {
    const [count, limit] = [entriesAt(file.value, [table]).length, SHIPYARD_LIMITS[table]];
    return count > limit
      ? [{ path: [table], message: `There are ${count} ${NOUNS[table][1]}, and the limit is ${limit}.` }]
      : [];
  });
}

/** A key that an object cannot hold, or that is blank, would be lost or nameless. */
function keyFaults(file: TypedFile): Finding[] {
  return TABLES.flatMap((table) =>
    entriesAt(file.value, [table])
      .filter(([key]) => key === '__proto__' || key.trim() === '')
      .map(([key]) => ({ path: [table, key], message: 'That cannot be a key. Give it another.' })),
  );
}

function classFaults(file: TypedFile, classes: [string, Listing][]): Finding[] {
  const { gunTypes } = soundTablesOf({ version: 2, gunTypes: file.valueAt(['gunTypes']) });
  const ruleset = compileRuleset(2, { ...CATALOG.gunTypes, ...gunTypes }, Object.fromEntries(classes));
  return classes.flatMap(([key, { kind, guns }]) => {
    const [least, most] = kind === 'fort' ? [1, MOST_GUNS.fort] : [0, MOST_GUNS.warship];
    const message = `It has ${guns?.length} guns, and a ${kind} may have ${least} to ${most}.`;
    const isMiscounted = guns && kind in MOST_GUNS && (guns.length < least || guns.length > most);
    const faults = isMiscounted
      ? [{ path: ['guns'], message }]
      : designFaults(sampleOf({ key, name: key, kind }), ruleset);
    return [...faults, ...unknownGuns(guns, ruleset)].map((fault) => ({
      path: ['classes', key, ...fault.path],
      message: fault.message.replace(', of its own or from its class', ''),
    }));
  });
}

function idleKeys([key, listing]: [string, Listing]): Finding[] {
  return keysUnusedBy(listing.kind, listing).map((one) => ({
    path: ['classes', key, one],
    message: `A ${listing.kind} does not use ${quoted(one)}.`,
  }));
}

function fleetFaults(file: TypedFile): Finding[] {
  const known = { ...CATALOG.classes, ...Object.fromEntries(entriesAt(file.value, ['classes'])) };
  return soundIn(file, 'fleets', shipyardSchema.shape.fleets.unwrap().valueType).flatMap(([key, { ships }]) =>
    ships.flatMap((ship, place) => {
      if (keyIn(known, ship.class) !== undefined) return [];
      const mend = didYouMean(ship.class, Object.keys(known)) || ' Add it to "classes".';
      return [
        { path: ['fleets', key, 'ships', place, 'class'], message: `There is no class ${quoted(ship.class)}.${mend}` },
      ];
    }),
  );
}

/** Reads a shipyard file, or throws a `FileRefusal` that lists all its faults. */
export function readShipyard(source: Uint8Array | string): { shipyard: Shipyard; warnings: Fault[] } {
  const file = new TypedFile(source, SHIPYARD_LIMITS.bytes, (shape ??= shapeOf(fileSchema)));
  const atOnce = faultsAtOnce(file);
  if (atOnce.length > 0) throw new OutrightRefusal(located(file, atOnce, locate));
  const { data, error } = fileSchema.safeParse(file.value);
  const classes = soundIn(file, 'classes', shipyardSchema.shape.classes.unwrap().valueType);
  const faults = [
    ...file.faults,
    ...explain(file, error?.issues ?? []),
    ...keyFaults(file),
    ...gunTypeFaults(file.value),
    ...classFaults(file, classes),
    ...fleetFaults(file),
  ];
  const warnings = located(file, [...file.warnings, ...classes.flatMap(idleKeys)], locate);
  if (!data || faults.length > 0) throw new FileRefusal(located(file, faults, locate), warnings);
  return { shipyard: { gunTypes: data.gunTypes, classes: data.classes, fleets: data.fleets }, warnings };
}
