type Key = string | number;
type Branch = Record<Key, unknown>;

/** One value of the state, before and after. A value that is absent on one side has no key for that side. */
export interface Change {
  path: Key[];
  from?: unknown;
  to?: unknown;
}

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

/** A deep copy as JSON would give it back, so that a state in memory never differs from its save. */
export function copyOf<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

function haveSameShape(from: Branch, to: Branch): boolean {
  return Array.isArray(from) ? Array.isArray(to) && from.length === to.length : !Array.isArray(to);
}

function collect(from: unknown, to: unknown, path: Key[], changes: Change[]): void {
  if (from === to) return;
  if (isBranch(from) && isBranch(to) && haveSameShape(from, to)) {
    const keys = Array.isArray(from) ? from.keys() : new Set([...Object.keys(from), ...Object.keys(to)]);
    for (const key of keys) {
      if (from[key] !== to[key]) collect(from[key], to[key], [...path, key], changes);
    }
    return;
  }
  changes.push(copyOf({ path, from, to }));
}

export function changesBetween<S>(from: S, to: S): Change[] {
  const changes: Change[] = [];
  collect(from, to, [], changes);
  return changes;
}

export class ChangeMisfit extends Error {}

function put(state: unknown, path: readonly Key[], expected: unknown, value: unknown): void {
  let branch = state;
  for (const key of path.slice(0, -1)) {
    branch = isBranch(branch) && Object.hasOwn(branch, key) ? branch[key] : undefined;
  }
  const key = path.at(-1);
  if (!isBranch(branch) || key === undefined || key === '__proto__') throw new ChangeMisfit(path.join('.'));
  const strayIndex = Array.isArray(branch) && (typeof key !== 'number' || key >= branch.length);
  if (strayIndex || changesBetween(branch[key], expected).length > 0) throw new ChangeMisfit(path.join('.'));
  if (value === undefined) Reflect.deleteProperty(branch, key);
  else branch[key] = copyOf(value);
}

/** Changes `state` in place, checking that each value is the one that the change was recorded from. */
export function applyChanges(state: unknown, changes: readonly Change[]): void {
  for (const { path, from, to } of changes) put(state, path, from, to);
}

export function revertChanges(state: unknown, changes: readonly Change[]): void {
  for (const { path, from, to } of changes) put(state, path, to, from);
}
