// In a file of version 1, keys that were added later may hold its author's own notes.
import { z } from 'zod';
import type { Path } from '@/kernel/reading/fault';
import { itemPathsAt } from '@/kernel/reading/parts';
import { valueAt } from '@/kernel/reading/typed-file';
import { exitKeys2 } from '../model/optional-exits';
import { OPTIONAL_SETTINGS, OPTIONAL_UNIT_KEYS } from '../model/optional-rules';
import { minefieldKeys2 } from '../model/optional-minefields';
import { kindSchema } from '../model/values';
import { addedKeysInRules, addedKeysInUnit, keysPresent } from '../model/version-2';
import { SCENARIO_ADDED, scenarioSchema1, SIDE_ADDED } from './schema';

/** A list of which some item has `key` is meant for the rule, and its faults are faults. */
const listWith = (key: string): z.ZodType =>
  z
    .array(z.unknown())
    .refine((items) => items.length === 0 || items.some((item) => valueAt(item, [key]) !== undefined));

const { any, ship, moving, warship } = OPTIONAL_UNIT_KEYS;
const BY_KIND: Record<string, Record<string, z.ZodType>> = {
  warship: { ...any, ...ship, ...moving, ...warship },
  merchantman: { ...any, ...ship },
};
const SCENARIO = {
  history: scenarioSchema1.shape.history,
  shoals: listWith('outline'),
  minefields: listWith('outline'),
  exits: listWith('edge'),
};

/** The optional rules' keys, which take effect in version 1 if they fit, each with what fits. */
function optionalKeysIn(scenario: unknown): [Path, z.ZodType][] {
  const under = (holder: Path, schemas: Record<string, z.ZodType>): [Path, z.ZodType][] =>
    Object.entries(schemas).map(([key, schema]) => [[...holder, key], schema]);
  const keysOfUnit = (unit: Path): Record<string, z.ZodType> => {
    const kind = kindSchema.safeParse(valueAt(scenario, [...unit, 'kind'])).data;
    return (kind && BY_KIND[kind]) ?? any;
  };
  return [
    ...under([], SCENARIO),
    ...under(['rules'], OPTIONAL_SETTINGS[1]),
    ...itemPathsAt(scenario, ['units']).flatMap((unit) => under(unit, keysOfUnit(unit))),
  ].filter(([path]) => valueAt(scenario, path) !== undefined);
}

export function laterKeysIn(scenario: unknown): Path[] {
  return optionalKeysIn(scenario).map(([path]) => path);
}

/** Where such a key holds what its rule cannot use, as in "armor": 4 or "draught": "10 ft". */
export function notesUnderLaterKeys(scenario: unknown): Path[] {
  return optionalKeysIn(scenario).flatMap(([path, schema]) => {
    const value = valueAt(scenario, path);
    return value !== null && !schema.safeParse(value).success ? [path] : [];
  });
}

/** Where the file has keys that take effect only in version 2. */
export function version2KeysIn(scenario: unknown): Path[] {
  const inEach = (list: string, keys: object): Path[] =>
    itemPathsAt(scenario, [list]).flatMap((item) => keysPresent(scenario, item, Object.keys(keys)));
  return [
    ...keysPresent(scenario, [], Object.keys(SCENARIO_ADDED)),
    ...inEach('sides', SIDE_ADDED),
    ...inEach('minefields', minefieldKeys2),
    ...inEach('exits', exitKeys2),
    ...itemPathsAt(scenario, ['units']).flatMap((unit) => addedKeysInUnit(scenario, unit)),
    ...addedKeysInRules(scenario, ['rules']),
  ];
}
