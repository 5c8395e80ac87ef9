// The parts of a file that has not been checked. A list or table that is missing, or is of another kind, has none.

import { isObject } from './edit';
import type { Path } from './fault';
import { valueAt } from './typed-file';

export function itemsAt(root: unknown, list: Path): unknown[] {
  const items = valueAt(root, list);
  return Array.isArray(items) ? items : [];
}

export function itemPathsAt(root: unknown, list: Path): Path[] {
  return itemsAt(root, list).map((_, index) => [...list, index]);
}

export function entriesAt(root: unknown, table: Path): [string, unknown][] {
  const entries = valueAt(root, table);
  return isObject(entries) ? Object.entries(entries) : [];
}
