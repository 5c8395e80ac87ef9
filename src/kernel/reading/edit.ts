import type { Path } from './fault';

/** Sets the value at a path, or removes it if `value` is undefined. With `insert`, a list's later items move up. */
export interface Edit {
  path: Path;
  value: unknown;
  insert?: boolean | undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function withEdit(holder: unknown, { path: [key, ...rest], value, insert }: Edit): unknown {
  if (key === undefined) return value;
  const inner = (was: unknown): unknown => withEdit(was, { path: rest, value, insert });
  if (typeof key === 'number') {
    if (value === undefined && !(Array.isArray(holder) && key < holder.length)) return holder;
    const list: unknown[] = Array.isArray(holder) ? holder : [];
    const place = key < 0 ? list.length : key;
    if (rest.length > 0) return list.toSpliced(place, 1, inner(list[place]));
    return value === undefined ? list.toSpliced(place, 1) : list.toSpliced(place, insert ? 0 : 1, value);
  }
  if (value === undefined && !(isObject(holder) && key in holder)) return holder;
  const object = isObject(holder) ? holder : {};
  const changed = Object.entries({ ...object, [key]: inner(object[key]) });
  return Object.fromEntries(changed.filter(([, one]) => one !== undefined));
}

/**
 * Makes the edits in order, on a copy that shares all that they leave alone. Missing holders are made. Nothing checks
 * that the edits suit the value's type.
 */
export function withEdits<T>(value: T, edits: readonly Edit[]): T {
  return edits.reduce<unknown>(withEdit, value) as T;
}
