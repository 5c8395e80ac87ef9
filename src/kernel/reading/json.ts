import { getNodeValue } from 'jsonc-parser';
import { FileRefusal } from './fault';
import { treeOf } from './syntax';
import { textOf } from './text';

/** A file that the program wrote, such as a save. One that has since passed through an editor takes the slower way. */
export function readJson(source: Uint8Array | string, limit: number): unknown {
  const text = textOf(source, limit);
  try {
    return JSON.parse(text);
  } catch {
    const { tree, faults } = treeOf(text);
    if (faults.length > 0) throw new FileRefusal(faults);
    return getNodeValue(tree);
  }
}
