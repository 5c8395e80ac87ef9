// Making a new unit for a draft, and changing one's kind or class.

import type { Edit } from '@/kernel/reading/edit';
import type { Point } from '../geometry/points';
import { designOf } from '../model/ruleset';
import type { ScenarioUnit } from '../model/unit-keys';
import type { Side } from '../model/values';
import { rulesetOf } from '../scenario/compile';
import { letterFor, NAMES } from '../scenario/generate';
import type { Scenario } from '../scenario/schema';
import { cornerOf, withinTable } from './outline';

/** The first of `candidate`'s offers that is not yet taken, which it then is. */
function unused(taken: Set<string>, candidate: (count: number) => string): string {
  let count = 0;
  while (taken.has(candidate(count))) count++;
  taken.add(candidate(count));
  return candidate(count);
}

export function unitNamer({
  units,
  sides,
}: Scenario): (kind: ScenarioUnit['kind'], side: Side) => { id: string; name: string } {
  const [ids, names] = [new Set(units.map((unit) => unit.id)), new Set(units.map((unit) => unit.name))];
  return (kind, side) => {
    const navy = ['union', 'confederate'].indexOf(sides[side].id);
    const [prefix, stock] = {
      warship: [['USS ', 'CSS '][navy] ?? '', NAMES.warships[navy] ?? NAMES.warships[side]] as const,
      merchantman: ['', NAMES.merchantmen] as const,
      fort: ['Fort ', NAMES.forts] as const,
      town: ['', NAMES.towns] as const,
    }[kind];
    const offer = (count: number): string =>
      `${prefix}${stock[count % stock.length]}${count < stock.length ? '' : ` ${Math.floor(count / stock.length) + 1}`}`;
    return { id: unused(ids, letterFor), name: unused(names, offer) };
  };
}

export interface Pattern {
  kind: ScenarioUnit['kind'];
  side: Side;
  type: 1 | 2 | 3;
  ram: boolean;
  /** A key of the scenario's classes, which takes the place of `type` and `ram`. */
  class?: string | undefined;
}

/** Across the table, from the nearer side. */
export function headingFrom({ table }: Scenario, place: Point): number {
  return place.x < table.width / 2 ? 90 : 270;
}

/** A unit with the next free letter and a name. */
export function newUnit(
  scenario: Scenario,
  { kind, side, type, ram, class: key }: Pattern,
  place: Point,
  heading?: number,
): ScenarioUnit {
  const { id, name } = unitNamer(scenario)(kind, side);
  const [owner, at] = [scenario.sides[side].id, cornerOf(withinTable(place, scenario.table))];
  const classed = key === undefined ? undefined : { class: key };
  if (kind === 'town') return { id, kind, side: owner, name, ...classed, at };
  if (kind === 'fort') return { id, kind, side: owner, name, ...(classed ?? { batteries: type }), at };
  const afloat = { at, heading: heading ?? headingFrom(scenario, place) };
  return kind === 'warship'
    ? { id, kind, side: owner, name, ...(classed ?? { type, ...(ram && { ram }) }), ...afloat }
    : { id, kind, side: owner, name, ...classed, ...afloat };
}

const NEEDED: Record<ScenarioUnit['kind'], object> = {
  warship: { heading: 90, type: 2 },
  merchantman: { heading: 90 },
  fort: { batteries: 2 },
  town: {},
};

/** Makes a unit another kind, with the keys that it then needs and without those that it can no longer have. */
export function rekinded(scenario: Scenario, index: number, kind: ScenarioUnit['kind']): Edit[] {
  const [unit, ruleset] = [scenario.units[index], rulesetOf(scenario)];
  if (!unit || unit.kind === kind) return [];
  const keysOf = (one: typeof kind): string[] =>
    Object.keys({ ...designOf({ ...unit, kind: one } as ScenarioUnit, ruleset), ...NEEDED[one] });
  const [had, has] = [keysOf(unit.kind), keysOf(kind)];
  // These are made for one kind's sheet.
  const fitted = scenario.version === 1 ? [] : ['class', 'guns', 'boxes', 'damage'];
  return [
    ['kind', kind] as const,
    ...[...fitted, ...had.filter((key) => !has.includes(key))].map((key) => [key, undefined] as const),
    ...Object.entries(NEEDED[kind]).filter(([key]) => !had.includes(key)),
  ].map(([key, value]) => ({ path: ['units', index, key], value }));
}

/** Gives a unit another class, or none. Guns of its own would hide the class's, and so they go. */
export function reclassed(scenario: Scenario, index: number, key: string | undefined): Edit[] {
  const [unit, ruleset] = [scenario.units[index], rulesetOf(scenario)];
  if (!unit) return [];
  const bare = { class: key, type: undefined, batteries: undefined, guns: undefined };
  const { type, batteries, guns } = designOf({ ...unit, ...bare } as ScenarioUnit, ruleset);
  const isArmed = type || batteries || guns;
  const lacking = Object.entries(NEEDED[unit.kind]).filter(([one]) => unit[one] === undefined && !unit.guns);
  const changes = isArmed ? bare : { class: key, ...Object.fromEntries(lacking) };
  return Object.entries(changes).map(([one, value]) => ({ path: ['units', index, one], value }));
}
