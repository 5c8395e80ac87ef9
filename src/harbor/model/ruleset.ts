import { clamp } from '@/kernel/clamp';
import { gist } from '@/kernel/reading/shape';
import { normalHeading } from '../geometry/points';
import type { Unit } from './battle';
import { columnsOf } from './columns';
import { firstGuns } from './gun-set';
import { BATTERY, compileGun, MOST_GUNS, TYPE_GUNS, type Gun, type GunType, type Type } from './guns';
import { optionalStateOf } from './optional-rules';
import { isCrippled, unwreckedGuns } from './sheet';
import { DESIGN_KEYS, unitKeysAdded, type Design, type ScenarioUnit, type UnitClass } from './unit-keys';
import { kindSchema, type Kind, type Side, type Version } from './values';

/** What units are made from. A ruleset of version 1 has Simon's three Types, and no classes. */
export interface Ruleset {
  version: Version;
  gunTypes: ReadonlyMap<string, Gun>;
  classes: ReadonlyMap<string, UnitClass>;
}

export function compileRuleset(
  version: Version,
  gunTypes: Record<string, GunType> = {},
  classes: Record<string, UnitClass> = {},
): Ruleset {
  const own = Object.entries(gunTypes).map(([id, given]) => compileGun(id, given));
  return {
    version,
    gunTypes: new Map([...own, ...Object.values(TYPE_GUNS)].map((gun) => [gun.id, gun])),
    classes: new Map(Object.entries(classes)),
  };
}

export const SIMONS_RULESET = compileRuleset(1);

/** By its exact key, or else by one that differs only in capitals, spaces and hyphens. */
export function lookUp<T>(table: ReadonlyMap<string, T>, key: string | number): T | undefined {
  return table.get(String(key)) ?? [...table].find(([known]) => gist(known) === gist(String(key)))?.[1];
}

const DESIGN_KEYS_BY_VERSION = (kind: Kind): Record<Version, string[]> => {
  const [all, added] = [Object.keys(DESIGN_KEYS[kind]), unitKeysAdded(kind)];
  return { 1: all.filter((key) => !added.includes(key)), 2: all };
};
const KEYS = Object.fromEntries(kindSchema.options.map((kind) => [kind, DESIGN_KEYS_BY_VERSION(kind)]));

export function classOf(given: ScenarioUnit, { classes }: Ruleset): UnitClass | undefined {
  return classes.size > 0 && given.class !== undefined ? lookUp(classes, given.class) : undefined;
}

/** The unit's keys over its class's. Only those that mean something for its kind and version are kept. */
export function designOf(given: ScenarioUnit, ruleset: Ruleset): Design {
  const base = classOf(given, ruleset) ?? {};
  const keys = KEYS[given.kind]?.[ruleset.version] ?? [];
  const design: Design = Object.fromEntries(keys.map((key) => [key, given[key] ?? base[key]]));
  return design.boxes ? { ...design, boxes: { ...base.boxes, ...design.boxes } } : design;
}

/** A warship's Type, which gives her usual turning run and value. A fort's is its batteries'. */
function typeOf(kind: Kind, { type, guns = [] }: Design): 0 | Type {
  if (kind !== 'warship') return kind === 'fort' ? 2 : 0;
  return type ?? (clamp(guns.length, 1, 3) as Type);
}

/** A fort whose batteries are to be diced for has one until they are. */
function armamentOf(kind: Kind, design: Design, { gunTypes }: Ruleset): Gun[] {
  if (design.guns)
    return design.guns
      .slice(0, MOST_GUNS[kind === 'fort' ? kind : 'warship'])
      .flatMap((id) => lookUp(gunTypes, id) ?? []);
  if (kind === 'warship' && design.type) return Array<Gun>(design.type).fill(TYPE_GUNS[design.type]);
  return kind === 'fort' ? batteriesOf(typeof design.batteries === 'number' ? design.batteries : 1) : [];
}

function batteriesOf(count: number): Gun[] {
  return Array<Gun>(count).fill(BATTERY);
}

/** Boxes, column by column. A gun that the unit does not carry keeps its column, and has none. */
export function boxesFor(kind: Kind, guns: number, given: Design['boxes'] = {}): number[] {
  const usual = kind === 'fort' ? 4 : 3;
  // Not `map`, whose arrays change their hidden kind once it is compiled, and so undo all that was compiled for them.
  return Array.from(columnsOf({ kind, guns }), (column, index) => {
    if (!column.startsWith('gun')) return given[column as keyof typeof given] ?? usual;
    return index < guns ? (given.gun ?? usual) : 0;
  });
}

/** Gives a fort that does not list its guns this many batteries. */
export function setBatteries(fort: Unit, count: number): void {
  fort.guns = count;
  fort.armament = batteriesOf(count);
  fort.boxes = boxesFor('fort', count, { gun: fort.boxes[0], magazine: fort.boxes.at(-1) });
}

export const MERCHANTMAN_TURN = 2;

/**
 * Gives a function that makes the unit as it begins, which a simulation calls for every game. Whatever `designFaults`
 * objects to is passed over, so that a faulty file can still be drawn.
 */
export function compileUnit(given: ScenarioUnit, side: Side, ruleset: Ruleset): () => Unit {
  const { id } = given;
  // The schema's own copy of the word is compared by its address, and one read from a file letter by letter.
  const kind = kindSchema.enum[given.kind];
  const design = designOf(given, ruleset);
  const [type, armament] = [typeOf(kind, design), armamentOf(kind, design, ruleset)];
  const boxes = boxesFor(kind, armament.length, design.boxes);
  const columns = columnsOf({ kind, guns: armament.length });
  const unitClass = classOf(given, ruleset);
  const marks = Array.from(columns, (column, index) => Math.min(design.damage?.[column] ?? 0, boxes[index] ?? 0));
  const heading = given.kind === 'warship' || given.kind === 'merchantman' ? normalHeading(given.heading) : 0;
  const sheet = { kind, guns: armament.length, boxes, marks };
  const wreckedAtStart = firstGuns(sheet.guns) & ~unwreckedGuns(sheet) || undefined;
  const crippledAtStart = isCrippled(sheet) || undefined;
  const shotsFired = armament.some((gun) => gun.shots !== null) ? Array.from(armament, () => 0) : undefined;
  const optional = optionalStateOf(design);
  const { name, at } = given;
  const {
    model = null,
    points,
    turn = kind === 'warship' ? type : MERCHANTMAN_TURN,
    ram = false,
    hidden = false,
    berthed,
    guns,
  } = design;
  const className = unitClass && (unitClass.name ?? given.class);
  // One literal with every field, since V8 forgets which fields of a spread copy hold numbers, and a simulation then runs a tenth slower.
  // Those that it reads most come first, so that they lie together in memory.
  return (): Record<keyof Unit, unknown> & Unit => ({
    id,
    kind,
    side,
    status: optional.status ?? 'active',
    x: at[0],
    y: at[1],
    heading,
    moved: false,
    targetable: false,
    hidden,
    loaded: 0,
    loadedGuns: 0,
    aims: [],
    ready: undefined,
    looksLoaded: undefined,
    fired: 0,
    firedGuns: 0,
    guns: armament.length,
    armament,
    marks: marks.slice(),
    boxes,
    markedInBound: undefined,
    shotsFired,
    tags: undefined,
    armor: optional.armor,
    anchored: optional.anchored,
    berthed: kind === 'merchantman' && berthed !== false,
    fullSpeed: optional.fullSpeed,
    deep: optional.deep,
    ram,
    turn,
    name,
    model,
    className,
    type,
    listsGuns: (kind === 'fort' && guns !== undefined) || undefined,
    points,
    pointsMultiple: kind === 'warship' ? type : 1,
    burning: false,
    hits: 0,
    wreckedAtStart,
    crippledAtStart,
    capturedFrom: undefined,
    losses: 0,
    yielded: 0,
    rates: [],
    crippleShare: undefined,
    weighs: optional.weighs,
    arrives: optional.arrives,
    turret: optional.turret,
    gained: optional.gained,
  });
}

export function createUnit(given: ScenarioUnit, side: Side, ruleset: Ruleset): Unit {
  return compileUnit(given, side, ruleset)();
}
