// How the parts of a version-2 scenario fit together. Each check uses whatever is sound in a faulty file.
import { z } from 'zod';
import { quoted, type Finding, type Path } from '@/kernel/reading/fault';
import { entriesAt, itemsAt } from '@/kernel/reading/parts';
import { valueAt } from '@/kernel/reading/typed-file';
import { listed } from '@/kernel/words';
import { deckFaults, namedCardSchema } from '../model/cards';
import { designFaults, unknownGuns } from '../model/design-faults';
import { gunTypeSchema, TYPES } from '../model/guns';
import { classOf, lookUp, type Ruleset } from '../model/ruleset';
import { classSchema, DESIGN_KEYS, unitSchema } from '../model/unit-keys';
import { unitIdSchema, type Kind } from '../model/values';
import { AS_FOUGHT_LISTS, asFoughtSchema } from './as-fought';
import type { Findings } from './lenient';
import { planFindings } from './plan-checks';
import { objectiveSchema, versionOf, type Scenario } from './schema';

const under = (holder: Path, findings: readonly Finding[]): Finding[] =>
  findings.map((finding) => ({ ...finding, path: [...holder, ...finding.path] }));

/** A faulty gun type or class keeps its name, so that its users are not blamed for it as well. */
export function soundTablesOf(file: unknown): Pick<Scenario, 'gunTypes' | 'classes'> {
  if (versionOf(file) === 1) return {};
  const sound = <T>(key: string, schema: z.ZodType<T>, standIn: T): Record<string, T> =>
    Object.fromEntries(entriesAt(file, [key]).map(([id, given]) => [id, schema.safeParse(given).data ?? standIn]));
  return {
    gunTypes: sound('gunTypes', gunTypeSchema, { dice: 1, bonus: 1, card: 1 }),
    classes: sound('classes', classSchema, {}),
  };
}

export function gunTypeFaults(file: unknown): Finding[] {
  return entriesAt(file, ['gunTypes']).flatMap(([id, given]): Finding[] => {
    const path = ['gunTypes', id];
    if (TYPES.some((type) => String(type) === id.trim()))
      return [{ path, message: `Type ${id} is built in, and cannot be changed. Give this gun type another name.` }];
    const { minRange = 0, maxRange = Infinity } = gunTypeSchema.safeParse(given).data ?? {};
    const message = `"minRange" is ${minRange}, which is above "maxRange", ${maxRange}. The gun could never fire.`;
    return minRange > maxRange ? [{ path: [...path, 'minRange'], message }] : [];
  });
}

/** The keys of a class that mean something only to units of other kinds. */
export function keysUnusedBy(kind: Kind, unitClass: object): string[] {
  return Object.keys(unitClass).filter(
    (key) => key !== 'name' && key in classSchema.shape && !(key in DESIGN_KEYS[kind]),
  );
}

function unitFindings(file: unknown, ruleset: Ruleset): Findings {
  const isSound = new Map(
    entriesAt(file, ['classes']).map(([id, given]) => [id, classSchema.safeParse(given).success]),
  );
  const findings: Findings = { faults: [], warnings: [] };
  for (const [index, given] of itemsAt(file, ['units']).entries()) {
    const unit = unitSchema.safeParse(given).data;
    if (!unit || (unit.class !== undefined && lookUp(isSound, unit.class) === false)) continue;
    findings.faults.push(...under(['units', index], designFaults(unit, ruleset)));
    const idle = keysUnusedBy(unit.kind, classOf(unit, ruleset) ?? {});
    const message = `Its class has ${listed(idle.map(quoted))}, which a ${unit.kind} does not use.`;
    if (idle.length > 0) findings.warnings.push({ path: ['units', index, 'class'], message });
  }
  return findings;
}

const rosterSchema = z.object({ id: unitIdSchema, kind: z.string().catch(''), side: z.string().catch('') });
type Roster = z.infer<typeof rosterSchema>[];

function rosterFaults(file: unknown, path: Path, roster: Roster): Finding[] {
  const ids = itemsAt(file, path).map((id) => unitIdSchema.safeParse(id).data);
  return ids.flatMap((id, index) => {
    if (id === undefined) return [];
    if (ids.indexOf(id) < index) return [{ path: [...path, index], message: `Unit ${id} is listed twice. Keep one.` }];
    const message = `There is no unit ${id}. Give the letters of units in this scenario.`;
    return roster.some((unit) => unit.id === id) ? [] : [{ path: [...path, index], message }];
  });
}

function objectiveFindings(file: unknown, roster: Roster): Findings {
  const findings: Findings = { faults: [], warnings: [] };
  for (const [index, given] of itemsAt(file, ['objectives']).entries()) {
    const path = ['objectives', index];
    findings.faults.push(...rosterFaults(file, [...path, 'units'], roster));
    const objective = objectiveSchema.safeParse(given).data;
    if (objective?.when === 'holds' && !objective.outline)
      findings.faults.push({ path, message: '"outline" is missing. An objective that is held needs one.' });
    const kinds = { lost: ['town'], left: ['town', 'fort'], survives: [], holds: [] }[
      objective?.when ?? 'holds'
    ] as string[];
    const unable = roster.find(({ id, kind }) => objective?.units.includes(id) && kinds.includes(kind));
    const message = `Unit ${unable?.id} is a ${unable?.kind}, so it can never be ${quoted(objective?.when)}.`;
    if (unable) findings.warnings.push({ path: [...path, 'units'], message });
  }
  return findings;
}

function asFoughtFaults(file: unknown, roster: Roster, sideIds: readonly string[]): Finding[] {
  const faults = AS_FOUGHT_LISTS.flatMap((list) => rosterFaults(file, ['asFought', list], roster));
  const winner = asFoughtSchema.shape.winner.safeParse(valueAt(file, ['asFought', 'winner'])).data;
  const winners = [...sideIds, 'draw'];
  if (winner !== undefined && sideIds.length === 2 && !winners.includes(winner)) {
    const message = `"winner" is ${quoted(winner)}. It must be ${listed(winners.map(quoted), 'or')}.`;
    faults.push({ path: ['asFought', 'winner'], message });
  }
  const [lost = [], left = []] = AS_FOUGHT_LISTS.map((list) =>
    itemsAt(file, ['asFought', list]).map((id) => roster.find((unit) => unit.id === unitIdSchema.safeParse(id).data)),
  );
  const fault = (list: string, index: number, message: string): number =>
    faults.push({ path: ['asFought', list, index], message });
  for (const [index, unit] of lost.entries()) {
    if (unit?.kind === 'town') fault('lost', index, `Unit ${unit.id} is a town, which is never lost. Take it out.`);
  }
  for (const [index, unit] of left.entries()) {
    if (unit?.kind === 'town' || unit?.kind === 'fort')
      fault('left', index, `Unit ${unit.id} is a ${unit.kind}, which cannot leave. Take it out.`);
    else if (unit && lost.includes(unit))
      fault('left', index, `Unit ${unit.id} is under both "lost" and "left". Keep it under one.`);
  }
  return faults;
}

export function rulesetChecks(file: unknown, ruleset: Ruleset, sideIds: readonly string[]): Findings {
  if (ruleset.version === 1) return { faults: [], warnings: [] };
  const roster = itemsAt(file, ['units']).flatMap((unit) => rosterSchema.safeParse(unit).data ?? []);
  const deck = itemsAt(file, ['rules', 'deck']).map((card) => namedCardSchema.safeParse(card).data);
  const [units, objectives] = [unitFindings(file, ruleset), objectiveFindings(file, roster)];
  const plans = planFindings(file, sideIds);
  const faults = [
    ...gunTypeFaults(file),
    ...[...ruleset.classes].flatMap(([id, { guns }]) => under(['classes', id], unknownGuns(guns, ruleset))),
    ...units.faults,
    ...objectives.faults,
    ...plans.faults,
    ...itemsAt(file, ['exits']).flatMap((_, index) => rosterFaults(file, ['exits', index, 'units'], roster)),
    ...asFoughtFaults(file, roster, sideIds),
    ...under(['rules'], deckFaults(deck, sideIds)),
  ];
  return { faults, warnings: [...units.warnings, ...objectives.warnings, ...plans.warnings] };
}
