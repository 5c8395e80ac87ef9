import { closest } from 'fastest-levenshtein';
import type { Node } from 'jsonc-parser';
import { quoted, type Finding, type Path } from './fault';
import { allows, gist, itemShape, keywordsOf, propertiesOf, type Shape } from './shape';
import { treeOf } from './syntax';
import { textOf } from './text';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const TRUTHS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

function meantValue(value: unknown, shape: Shape | undefined): unknown {
  if (typeof value === 'number' && allows(shape, 'string') && !allows(shape, 'number', 'integer')) return String(value);
  if (typeof value !== 'string') return value;
  const keyword = keywordsOf(shape).find((word) => typeof word === 'string' && gist(word) === gist(value));
  if (keyword !== undefined) return keyword;
  const digits = value.trim().replace('−', '-');
  if (allows(shape, 'number', 'integer') && NUMBER.test(digits)) return Number(digits);
  if (allows(shape, 'null') && gist(value) === 'none') return null;
  return (allows(shape, 'boolean') ? TRUTHS.get(gist(value)) : undefined) ?? value;
}

/** A JSON file as a person typed it, read as the clean file would be. A schema's shape says what was meant. */
export class TypedFile {
  readonly value: unknown;
  readonly faults: Finding[];
  readonly warnings: Finding[] = [];
  private readonly places = new Map<string, { offset: number; shape: Shape | undefined }>();
  private readonly lineAt: (offset: number) => number;

  constructor(source: Uint8Array | string, limit: number, shape: Shape) {
    const { tree, faults, lineAt } = treeOf(textOf(source, limit));
    this.lineAt = lineAt;
    this.faults = faults.map(({ message, line = 1 }) => ({ path: [], message, line }));
    this.value = this.read(tree, shape, []);
  }

  /** The line of the value at `path`, or of the nearest thing round it that the file has. */
  lineOf(path: Path): number {
    const place = this.places.get(JSON.stringify(path));
    return place ? this.lineAt(place.offset) : this.lineOf(path.slice(0, -1));
  }

  shapeAt(path: Path): Shape | undefined {
    return this.places.get(JSON.stringify(path))?.shape;
  }

  valueAt(path: Path): unknown {
    return path.reduce<unknown>(
      (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
      this.value,
    );
  }

  private read(node: Node, shape: Shape | undefined, path: Path): unknown {
    if (shape) this.places.set(JSON.stringify(path), { offset: node.offset, shape });
    if (node.type === 'object') return this.readObject(node, shape, path);
    if (node.type !== 'array') return meantValue(node.value, shape);
    return node.children?.map((item, index) => this.read(item, itemShape(shape, index), [...path, index]));
  }

  private readObject(node: Node, shape: Shape | undefined, path: Path): object {
    const pairs = (node.children ?? []).map((pair) => pair.children as [Node, Node]);
    const words = new Map(pairs.map(([key, value]) => [gist(String(key.value)), gist(String(value.value))]));
    const known = propertiesOf(shape, words);
    const spellings = new Map([...known.keys()].map((key) => [gist(key), key]));
    const lines = new Map<string, number>();
    const entries: [string, unknown][] = [];

    for (const [keyNode, valueNode] of pairs) {
      const typed = String(keyNode.value);
      const key = spellings.get(gist(typed)) ?? typed;
      const [line, inner] = [this.lineAt(keyNode.offset), known.get(key)];
      const found = (message: string): Finding => ({ path: [...path, key], line, message });
      if (lines.has(key)) {
        this.faults.push(found(`The key ${quoted(key)} is repeated: it is also on line ${lines.get(key)}. Keep one.`));
        continue;
      }
      lines.set(key, line);
      if (!inner && known.size > 0) {
        const nearest = spellings.get(closest(gist(typed).slice(0, 40), [...spellings.keys()]));
        this.warnings.push(found(`The key ${quoted(typed)} is unknown, and has no effect. Did you mean "${nearest}"?`));
      }
      const leftBlank = inner && valueNode.type === 'null' && !allows(inner, 'null');
      if (!leftBlank) entries.push([key, this.read(valueNode, inner, [...path, key])]);
    }
    for (const [key, inner] of known) {
      if (!lines.has(key)) this.places.set(JSON.stringify([...path, key]), { offset: node.offset, shape: inner });
    }
    return Object.fromEntries(entries);
  }
}
