// The changes that only a version-2 file allows to a unit: its class, and a fort's listed guns.

import { withEdits, type Edit } from '@/kernel/reading/edit';
import { worthOf } from '../../combat/score';
import { classOf, createUnit, designOf, lookUp, type Ruleset } from '../../model/ruleset';
import { DESIGN_KEYS, type ScenarioUnit, type UnitClass } from '../../model/unit-keys';
import { MOST_GUNS } from '../../model/guns';
import type { Side } from '../../model/values';
import { crossChecks } from '../../scenario/checks';
import { rulesetOf, rulesOf } from '../../scenario/compile';
import type { Scenario } from '../../scenario/schema';
import type { Change } from './change';
import type { Locks } from './locks';

/** A unit is tried in this many other classes: those nearest to its own in points. */
const CLASSES_TRIED = 3;
/** The keys that say what part a unit plays in the battle, which a change of class must leave as they are. */
const PART = ['arrives', 'anchored', 'anchoredUntil', 'hidden'] as const;

/** Whether the file finds no more wrong with the unit after these edits. The other units make no difference to that. */
function staysSound(scenario: Scenario, index: number, edits: readonly Edit[]): boolean {
  const complaints = ({ units }: Scenario): number => {
    const { faults, warnings } = crossChecks({ ...scenario, units: [units[index]] }, () => 0);
    return [...faults, ...warnings].filter(({ path }) => path[0] === 'units').length;
  };
  return complaints(withEdits(scenario, edits)) <= complaints(scenario);
}

/** A class has no kind of its own, so it is known by the units that use it, or else by its keys. */
function suits(unitClass: UnitClass, { kind }: ScenarioUnit, { units }: Scenario, ruleset: Ruleset): boolean {
  const users = units.filter((unit) => classOf(unit, ruleset) === unitClass);
  if (users.length > 0) return users.some((unit) => unit.kind === kind);
  const hasKeysOnlyOf = (own: object, other: object): boolean =>
    Object.keys(unitClass).some((key) => key in own && !(key in other));
  const isFort = hasKeysOnlyOf(DESIGN_KEYS.fort, DESIGN_KEYS.warship) || unitClass.boxes?.magazine !== undefined;
  return kind === 'fort' ? isFort : !isFort && !hasKeysOnlyOf(DESIGN_KEYS.merchantman, DESIGN_KEYS.warship);
}

function classChanges(scenario: Scenario, unit: ScenarioUnit, index: number, ruleset: Ruleset): Change[] {
  const own = classOf(unit, ruleset);
  if (!own) return [];
  const rules = rulesOf(scenario);
  const [had, design] = [createUnit(unit, 0, ruleset), designOf(unit, ruleset)];
  return [...ruleset.classes]
    .filter(([, other]) => other !== own && suits(other, unit, scenario, ruleset))
    .filter(([key]) => PART.every((part) => designOf({ ...unit, class: key }, ruleset)[part] === design[part]))
    .map(([key]) => {
      const next = createUnit({ ...unit, class: key }, 0, ruleset);
      const gap = Math.abs(Math.log2((worthOf(next, rules) + 1) / (worthOf(had, rules) + 1)));
      return {
        kind: unit.kind === 'fort' ? 'batteries' : 'types',
        text: `${unit.name} is of the class ${next.className}, not ${had.className}`,
        size: 1 + 0.3 * gap,
        like: `class ${unit.side} ${unit.class} ${key}`,
        touches: [unit.id],
        edits: [{ path: ['units', index, 'class'], value: key }],
      } satisfies Change;
    })
    .sort((a, b) => a.size - b.size)
    .filter(({ edits }) => staysSound(scenario, index, edits))
    .slice(0, CLASSES_TRIED);
}

/** One gun more, or one fewer, of each type that the fort has. */
function gunChanges(
  scenario: Scenario,
  fort: ScenarioUnit,
  index: number,
  ruleset: Ruleset,
  helped: boolean,
): Change[] {
  const { guns = [] } = designOf(fort, ruleset);
  if (helped ? guns.length >= MOST_GUNS.fort : guns.length <= 1) return [];
  const path = ['units', index, 'guns'];
  return [...new Set(guns)]
    .map((id): Change => {
      // A new gun goes on the right, so that the others keep their numbers.
      const place = helped ? guns.length : guns.lastIndexOf(id);
      const whole = { path, value: helped ? [...guns, id] : guns.toSpliced(place, 1) };
      const one = helped
        ? { path: [...path, place], value: id, insert: true }
        : { path: [...path, place], value: undefined };
      return {
        kind: 'batteries',
        text: `${fort.name} has one ${lookUp(ruleset.gunTypes, id)?.name} ${helped ? 'more' : 'fewer'}`,
        size: 0.6,
        like: `guns ${fort.class ?? fort.id} ${helped} ${id}`,
        touches: [fort.id],
        edits: [fort.guns ? one : whole],
      };
    })
    .filter(({ edits }) => staysSound(scenario, index, edits));
}

export function designChanges(scenario: Scenario, weaker: Side, locks: Locks): Change[] {
  const ruleset = rulesetOf(scenario);
  return scenario.units.flatMap((unit, index) => {
    if (locks.includes(unit.id) || (unit.kind !== 'warship' && unit.kind !== 'fort')) return [];
    const helped = unit.side === scenario.sides[weaker].id;
    const guns = unit.kind === 'fort' ? gunChanges(scenario, unit, index, ruleset, helped) : [];
    return [...guns, ...classChanges(scenario, unit, index, ruleset)];
  });
}
