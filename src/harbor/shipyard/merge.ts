// Putting shipyards together, so that nothing in either is lost.
import { withEdits, type Edit } from '@/kernel/reading/edit';
import { Copier } from './adopt';
import { CATALOG } from './catalog';
import { freeName, isAlike } from './copies';
import { entriesOf, entryOf, keyIn } from './entries';
import { EMPTY_SHIPYARD, TABLES, type Entry, type Shipyard, type Table } from './shipyard';

/** A thing in a shipyard. */
export interface Place {
  table: Table;
  key: string;
}

export function itemAt(yard: Shipyard, { table, key }: Place): Shipyard[Table][string] | undefined {
  return Object.hasOwn(yard[table], key) ? yard[table][key] : undefined;
}

export function placesIn(yard: Shipyard): Place[] {
  return TABLES.flatMap((table) => Object.keys(yard[table]).map((key) => ({ table, key })));
}

export function withCatalog(yard: Shipyard): Shipyard {
  return {
    gunTypes: { ...CATALOG.gunTypes, ...yard.gunTypes },
    classes: { ...CATALOG.classes, ...yard.classes },
    fleets: { ...CATALOG.fleets, ...yard.fleets },
  };
}

/** Copies things, and all that they use, and gives their new places. */
function copyAll(copier: Copier, from: Shipyard, places: readonly Place[]): Place[] {
  const entries = new Map(entriesOf(from).map((entry) => [entry.key, entry]));
  const copies = new Map<string, string>();
  function copyClass(key: string): string {
    const entry: Entry | undefined = entries.get(key) ?? entryOf(from, key);
    const copy = copies.get(key) ?? (entry ? copier.copyClass(entry, { kind: entry.kind, facts: entry.facts }) : key);
    copies.set(key, copy);
    return copy;
  }
  return places.map(({ table, key }) => {
    if (table === 'classes') return { table, key: copyClass(key) };
    const ships =
      table === 'fleets' && from.fleets[key]?.ships.map((ship) => ({ ...ship, class: copyClass(ship.class) }));
    const item: { name?: string | undefined } = itemAt(from, { table, key }) ?? {};
    return { table, key: copier.copy(table, { ...item, ...(ships && { ships }) }, key) };
  });
}

export interface Merged {
  shipyard: Shipyard;
  added: Place[];
  /** The names that were numbered, since something different had them already. */
  renamed: { from: string; to: string }[];
}

/** Adds whatever is neither in the shipyard nor in the catalog. Nothing that is there is changed. */
export function merged(own: Shipyard, incoming: Shipyard): Merged {
  const [copier, places] = [new Copier(withCatalog(own)), placesIn(incoming)];
  const copies = copyAll(copier, incoming, places);
  const shipyard = withEdits(own, copier.edits);
  const renamed = places.flatMap((place, index) => {
    const [from, copy] = [itemAt(incoming, place)?.name ?? place.key, copies[index]];
    const to = copy && !itemAt(own, copy) && itemAt(shipyard, copy)?.name;
    return to && to !== from ? [{ from, to }] : [];
  });
  return { shipyard, added: placesIn(shipyard).filter((place) => !itemAt(own, place)), renamed };
}

/** These things with copies of all that they use, even from the catalog, under keys made from their names. */
export function standingAlone(yard: Shipyard, places = placesIn(yard)): Shipyard {
  const copier = new Copier(EMPTY_SHIPYARD);
  copyAll(copier, withCatalog(yard), places);
  return withEdits(EMPTY_SHIPYARD, copier.edits);
}

function usedBy(yard: Shipyard, { table, key }: Place): Place[] {
  if (table === 'gunTypes') return [];
  if (table === 'classes') return (yard.classes[key]?.guns ?? []).map((id) => ({ table: 'gunTypes', key: String(id) }));
  return (yard.fleets[key]?.ships ?? []).map((ship) => ({ table: 'classes', key: ship.class }));
}

/** The classes that carry a gun type, or the fleets that have a class. */
export function usersOf(yard: Shipyard, { table, key }: Place): Place[] {
  const isIt = (used: Place): boolean => used.table === table && keyIn(yard[table], used.key) === key;
  return placesIn(yard).filter((user) => usedBy(yard, user).some(isIt));
}

/**
 * Makes in `theirs` the changes that led from `base` to `mine`. Where both changed one thing, theirs is kept beside
 * mine under `freshKey()`. A thing that one deleted stays if the other has changed it, or uses it.
 */
export function rebased(base: Shipyard, mine: Shipyard, theirs: Shipyard, freshKey: () => string): Shipyard {
  const edits = [...placesIn(mine), ...placesIn(base).filter((place) => !itemAt(mine, place))].flatMap((place) => {
    const [was, my, their] = [base, mine, theirs].map((yard) => itemAt(yard, place));
    if (isAlike(was, my) || isAlike(my, their)) return [];
    const edit: Edit = { path: [place.table, place.key], value: my };
    if (!their || isAlike(was, their)) return [edit];
    if (!my) return [];
    const name = freeName([...Object.values(theirs[place.table]), my], their.name ?? place.key);
    return [edit, { path: [place.table, freshKey()], value: { ...their, name } }];
  });
  let yard = withEdits(theirs, edits);
  // Fleets first, since a class that comes back may need a gun type too.
  for (const table of ['fleets', 'classes'] as const) {
    const used = Object.keys(yard[table]).flatMap((key) => usedBy(yard, { table, key }));
    const lost = used.filter((place) => !itemAt(yard, place));
    yard = withEdits(
      yard,
      lost.map((place) => ({ path: [place.table, place.key], value: itemAt(mine, place) ?? itemAt(theirs, place) })),
    );
  }
  return yard;
}
