import type { Node } from 'jsonc-parser';
import { DECIMAL } from '../typed-number';
import { quoted, type Finding, type Path } from './fault';
import { didYouMean } from './nearest';
import { saidOnce } from './repeats';
import { allows, alternativesOf, entryShape, gist, itemShape, keywordsOf, propertiesOf, type Shape } from './shape';
import { treeOf } from './syntax';
import { textOf } from './text';

const TRUTHS = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
]);

/** Where a name may stand as well as a number, digits that could not be that number are a name, as "6.4" is for a gun. */
function isName(digits: string, shape: Shape | undefined): boolean {
  const open = alternativesOf(shape)
    .filter((one) => keywordsOf(one).length === 0)
    .flatMap(({ type }) => type);
  const isNumber =
    open.includes('number') ||
    (open.includes('integer') && /^-?(0|[1-9]\d{0,14})$/.test(digits)) ||
    keywordsOf(shape).includes(Number(digits));
  return open.includes('string') && !isNumber;
}

/** Where any text will do and no number would, a number is meant as its digits, as in "next": 3. */
function takesOnlyText(shape: Shape | undefined): boolean {
  return alternativesOf(shape).some((one) => one.type === 'string' && !one.enum) && !allows(shape, 'number', 'integer');
}

function meantValue(value: unknown, shape: Shape | undefined): unknown {
  if (typeof value === 'number') return takesOnlyText(shape) ? String(value) : value;
  if (typeof value !== 'string') return value;
  const keyword = keywordsOf(shape).find((word) => typeof word === 'string' && gist(word) === gist(value));
  if (keyword !== undefined) return keyword;
  const digits = value.trim().replace('−', '-');
  if (allows(shape, 'number', 'integer') && DECIMAL.test(digits) && !isName(digits, shape)) return Number(digits);
  if (allows(shape, 'null') && gist(value) === 'none') return null;
  return (allows(shape, 'boolean') ? TRUTHS.get(gist(value)) : undefined) ?? value;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined),
    root,
  );
}

/** A key that the file leaves out has a shape and no node. */
interface Place {
  node: Node | undefined;
  shape: Shape | undefined;
}

/** A JSON file as a person typed it, read as the clean file would be. A schema's shape says what was meant. */
export class TypedFile {
  readonly text: string;
  readonly tree: Node;
  readonly value: unknown;
  readonly faults: Finding[];
  readonly warnings: Finding[] = [];
  private readonly members = new Map<Node, Map<string, Place>>();
  private readonly lineAt: (offset: number) => number;

  constructor(
    source: Uint8Array | string,
    limit: number,
    private readonly shape: Shape,
  ) {
    this.text = textOf(source, limit);
    const { tree, faults, lineAt } = treeOf(this.text);
    [this.tree, this.lineAt] = [tree, lineAt];
    this.faults = faults;
    this.value = this.read(tree, shape, []);
  }

  /** The node of the value at `path`, or of the nearest thing round it that the file has. */
  nodeNear(path: Path): Node {
    return this.placeOf(path)?.node ?? this.nodeNear(path.slice(0, -1));
  }

  lineOf(path: Path): number {
    return this.lineAt(this.nodeNear(path).offset);
  }

  saidOnce(findings: readonly Finding[]): Finding[] {
    return saidOnce(findings, ({ path, line }) => line ?? this.lineOf(path));
  }

  shapeAt(path: Path): Shape | undefined {
    return this.placeOf(path)?.shape;
  }

  valueAt(path: Path): unknown {
    return valueAt(this.value, path);
  }

  /** An object's values, by the keys that were meant. Of a repeated key only the first is given. */
  membersOf(object: Node): Map<string, Node> {
    return new Map([...(this.members.get(object) ?? [])].flatMap(([key, { node }]) => (node ? [[key, node]] : [])));
  }

  private placeOf(path: Path): Place | undefined {
    return path.reduce<Place | undefined>(
      (place, key) =>
        place?.node?.type === 'array' && typeof key === 'number'
          ? { node: place.node.children?.[key], shape: itemShape(place.shape, key) }
          : place?.node && this.members.get(place.node)?.get(String(key)),
      { node: this.tree, shape: this.shape },
    );
  }

  private read(node: Node, shape: Shape | undefined, path: Path): unknown {
    if (node.type === 'object') return this.readObject(node, shape, path);
    if (node.type !== 'array') return meantValue(node.value, shape);
    return node.children?.map((item, index) => this.read(item, itemShape(shape, index), [...path, index]));
  }

  private readObject(node: Node, shape: Shape | undefined, path: Path): object {
    const pairs = (node.children ?? []).map((pair) => pair.children as [Node, Node]);
    const words = new Map(pairs.map(([key, value]) => [gist(String(key.value)), gist(String(value.value))]));
    const known = propertiesOf(shape, words);
    const anyEntry = known.size === 0 ? entryShape(shape) : undefined;
    const spellings = new Map([...known.keys()].map((key) => [gist(key), key]));
    const lines = new Map<string, number>();
    const entries: [string, unknown][] = [];
    const members = new Map<string, Place>([...known].map(([key, inner]) => [key, { node: undefined, shape: inner }]));
    this.members.set(node, members);

    for (const [keyNode, valueNode] of pairs) {
      const typed = String(keyNode.value);
      const key = spellings.get(gist(typed)) ?? typed;
      const [line, inner] = [this.lineAt(keyNode.offset), known.get(key) ?? anyEntry];
      const found = (message: string): Finding => ({ path: [...path, key], line, message });
      if (lines.has(key)) {
        const message = `The key ${quoted(key)} is repeated: it is also on line ${lines.get(key)}. Keep one.`;
        this.faults.push({ ...found(message), mistake: 'repeated' });
        continue;
      }
      lines.set(key, line);
      members.set(key, { node: valueNode, shape: inner });
      if (!inner && known.size > 0) {
        this.warnings.push(
          found(`The key ${quoted(typed)} is unknown, and has no effect.${didYouMean(typed, known.keys())}`),
        );
      }
      const leftBlank = inner && valueNode.type === 'null' && !allows(inner, 'null');
      if (!leftBlank) entries.push([key, this.read(valueNode, inner, [...path, key])]);
    }
    return Object.fromEntries(entries);
  }
}
