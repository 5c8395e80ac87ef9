import type { Edit } from '@/kernel/reading/edit';
import { valueAt } from '@/kernel/reading/typed-file';
import type { Point } from '../geometry/points';
import type { ScenarioUnit } from '../model/unit-keys';
import type { Side } from '../model/values';
import { withNotesAside } from '../model/version-2';
import { keysInEffect } from '../scenario/compile';
import { version2KeysIn } from '../scenario/later-keys';
import type { Scenario } from '../scenario/schema';
import { keyIn } from '../shipyard/entries';
import { Berths } from './berths';
import { Adoption, entriesIn } from './classes';
import { cornerOf, pointOf, tidy, withinTable, type Corner } from './outline';
import { cornersOf, outlineOf, pathOf, type Addition, type Piece } from './pieces';
import { unitNamer } from './units';
import { notesIn } from './version';

/** Pieces of a draft as it stood: as it is drawn, and as its file has it, unknown keys and all. */
export interface Clipboard {
  scenario: Scenario;
  file: unknown;
  pieces: readonly Piece[];
}

/** The unit's `class` and `guns`, by the keys that their copies have. */
function adoptedKeys(from: Scenario, unit: ScenarioUnit, adoption: Adoption): object {
  if (from.version === 1) return {};
  const { classes = {}, gunTypes = {} } = from;
  const entry = entriesIn(from).find(({ key }) => unit.class !== undefined && key === keyIn(classes, unit.class));
  const guns = (Array.isArray(unit.guns) ? unit.guns : undefined)?.map((id) => {
    const key = keyIn(gunTypes, id) ?? '';
    return gunTypes[key] ? adoption.gunKey(key, gunTypes[key]) : id;
  });
  return { ...(entry && { class: adoption.classKey(entry) }), ...(guns && { guns }) };
}

/** Whether the pieces use anything that version 1 lacks. */
function needVersion2({ scenario, file, pieces }: Clipboard): boolean {
  if (scenario.version === 1) return false;
  const later = [...version2KeysIn(file), ...notesIn({ ...Object(file), version: 1 })];
  return pieces.some(
    ({ list, index }) => list === 'objectives' || later.some((path) => path[0] === list && path[1] === index),
  );
}

/**
 * Copies, shifted `by`, and the edits that must come `first`. Each unit gets its own letter and name, and each ship clear
 * water. A unit's copy is in no objective or exit, unless the objective is copied with it. A side has only one zone.
 */
export function pasted(target: Scenario, from: Clipboard, by: Point): { first: Edit[]; additions: Addition[] } {
  const source = keysInEffect(from.scenario);
  const file = target.version > source.version ? withNotesAside(from.file, notesIn(from.file)) : from.file;
  const [adoption, nameUnit] = [new Adoption(target), unitNamer(target)];
  const sideFor = (id: unknown): Side => {
    const place = [target, source]
      .map(({ sides }) => sides.findIndex((side) => side.id === id))
      .find((one) => one >= 0);
    return place === 1 ? 1 : 0;
  };
  const changes = from.pieces.map(({ list, index }) => {
    const unit = list === 'units' ? source.units[index] : undefined;
    return (
      unit && {
        was: unit,
        keys: { ...nameUnit(unit.kind, sideFor(unit.side)), ...adoptedKeys(source, unit, adoption) },
      }
    );
  });
  const letters = new Map(changes.flatMap((change) => (change ? [[change.was.id, change.keys.id]] : [])));
  const isRaised = needVersion2(from);
  const berths = new Berths(isRaised ? adoption.scenario : target, target.units);

  const additions = from.pieces.flatMap((piece, place): Addition[] => {
    const { list, index } = piece;
    if (list === 'sides') return [];
    const corners = cornersOf(source, piece).map(([x, y]): Corner => [tidy(x + by.x), tidy(y + by.y)]);
    const value = { ...Object(valueAt(file, pathOf(piece))) };
    if (list === 'units' || list === 'minefields' || list === 'objectives')
      value.side = target.sides[sideFor(source[list]?.[index]?.side)].id;
    if (list === 'objectives') {
      const ids = source.objectives?.[index]?.units ?? [];
      value.units = ids.some((id) => letters.has(id)) ? ids.flatMap((id) => letters.get(id) ?? []) : ids;
    }
    if (outlineOf(source, piece)) return [{ list, value: corners.length > 0 ? { ...value, outline: corners } : value }];
    const [at, change] = [cornerOf(withinTable(pointOf(corners[0] ?? [0, 0]), target.table)), changes[place]];
    if (!change) return [{ list, value: { ...value, at } }];
    return [{ list, value: { ...value, ...change.keys, at: berths.placeFor({ ...change.was, ...change.keys, at }) } }];
  });
  return { first: isRaised ? adoption.edits : [], additions };
}
