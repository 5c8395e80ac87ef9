import { generatorFor, SeededDice } from '@/kernel/dice/seeded';

export function randomOf(seed) {
  const dice = new SeededDice(generatorFor(String(seed), 'fuzz'));
  const below = (count) => dice.face(Math.max(1, count)) - 1;
  return { below, pick: (items) => items[below(items.length)], oneIn: (count) => below(count) === 0 };
}

const NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  4,
  11,
  0.5,
  1e-9,
  5e-324,
  360,
  -360,
  1000,
  1001,
  1e5,
  1e6,
  2 ** 32,
  2 ** 53 - 1,
  1e308,
];
const WORDS = ['', ' ', '0', '12', '1e3', 'none', 'yes', 'all', 'ZZ', 'é', '\ud83d', '<b>$&', 'a\nb', 'x'.repeat(3000)];
const INHERITED = ['__proto__', 'constructor', 'toString', 'length'];
const SHAPES = [null, true, false, [], {}, [[]], [null], [0, 0], { toString: 0 }];
const TOKENS = [
  ...'{}[]",:\\/*-+.e0 \n\r\t\0\x1a\ufeff\u00a0“”',
  ...['null', 'True', '1e999', '-0', '//', '/*', '*/', '\\u0000', '\\ud800', '"__proto__":{"x":1},', '9'.repeat(20)],
  '['.repeat(40),
];

const isBranch = (value) => typeof value === 'object' && value !== null;
const clone = (value) => JSON.parse(JSON.stringify(value));
// Plain assignment to "__proto__" would make no key.
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

/** Every place in a value, by the keys that lead to it, so that a rare field is hit as often as a common one. */
function placesIn(holder, route = '', groups = new Map()) {
  for (const key of Object.keys(holder)) {
    const inner = Array.isArray(holder) ? `${route}[]` : `${route}.${key}`;
    if (!groups.has(inner)) groups.set(inner, []);
    groups.get(inner).push([holder, key]);
    if (isBranch(holder[key])) placesIn(holder[key], inner, groups);
  }
  return groups;
}

/** Mostly of the same type, since a value that passes the first check goes on to test the later ones. */
function oddValue(value, { pick, oneIn }) {
  if (oneIn(4)) return clone(pick(pick([NUMBERS, WORDS, SHAPES])));
  if (typeof value === 'number')
    return oneIn(2) ? pick(NUMBERS) : pick([value + 1, value - 1, -value, value * 10, value / 7, String(value)]);
  if (typeof value === 'string')
    return pick(pick([WORDS, INHERITED, [value.toUpperCase(), ` ${value} `, value.slice(1), value + value]]));
  return typeof value === 'boolean' ? !value : clone(pick(SHAPES));
}

function mutateOnce(root, groups, random) {
  const { pick, below } = random;
  const group = pick(groups);
  const [holder, key] = pick(group);
  if (!Object.hasOwn(holder, key)) return;
  const value = holder[key];
  const borrow = ([other, name]) => put(holder, key, clone(other[name] ?? null));
  const remove = () => (Array.isArray(holder) ? holder.splice(key, 1) : Reflect.deleteProperty(holder, key));
  const replace = () => put(holder, key, oddValue(value, random));
  const everywhere = () => {
    const odd = oddValue(value, random);
    const places = typeof value === 'string' ? groups.flat() : group;
    for (const [other, name] of places) if (other[name] === value) put(other, name, clone(odd));
  };
  const repeatOrRename = () => {
    if (Array.isArray(holder)) return holder.splice(below(holder.length), 0, clone(value));
    remove();
    put(holder, pick([key.toUpperCase(), `${key}s`, pick(INHERITED), pick(pick(groups))[1]]), value);
  };
  const transplant = () => {
    const [other, name] = pick(pick(groups));
    if (!Array.isArray(holder) && other !== root) put(holder, name, clone(other[name] ?? null));
  };
  const sibling = () => borrow(pick(group));
  pick([
    replace,
    replace,
    replace,
    everywhere,
    sibling,
    sibling,
    () => borrow(pick(pick(groups))),
    remove,
    repeatOrRename,
    transplant,
  ])();
}

/** A copy of parsed JSON with one to three changes to its structure or its values. */
function mutateValue(value, random) {
  const root = [clone(value)];
  const groups = [...placesIn(root).values()];
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) mutateOnce(root, groups, random);
  return root[0] ?? null;
}

/** Text with one to three slips. `tokens` are the pieces that may be put in. */
export function mutateText(text, { below, pick }, tokens = TOKENS) {
  for (let left = pick([1, 1, 2, 3]); left > 0; left--) {
    const [at, from, span] = [below(text.length + 1), below(text.length), 1 + below(pick([2, 8, 200]))];
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    text = pick([
      () => head + pick(tokens) + tail,
      () => head + pick(tokens) + tail.slice(1),
      () => head + tail.slice(span),
      () => head + text.slice(from, from + span) + tail,
      () => head + tail.replace(/\d/, below(10)),
      () => head + tail.replace(/\d+/, pick(NUMBERS)),
      () => head + tail.replace(/[a-z]/i, pick([...'AKRaez'])),
    ])();
  }
  return text;
}

/** What a disk, a mail program or a careless editor does to a file. */
function mutateBytes(text, random) {
  const { below, pick, oneIn } = random;
  if (oneIn(50)) return Buffer.from(text.replace(':', `:${'['.repeat(20_000)}${']'.repeat(20_000)},"deep":`));
  if (!oneIn(3)) return Buffer.from(mutateText(text, random));
  const bytes = oneIn(5) ? Buffer.from(`\ufeff${text}`, 'utf16le') : Buffer.from(text);
  const at = below(bytes.length);
  return pick([
    () => ((bytes[at] ^= 1 << below(8)), bytes),
    () => ((bytes[at] ^= 1 << below(3)), bytes),
    () => bytes.fill(below(256), at, Math.min(bytes.length, at + 1 + below(16))),
    () => bytes.subarray(0, at),
  ])();
}

/** One token, one text or one item of a list, repeated until any work that is quadratic in it looks like a hang. */
function swell(value, { below, pick }, bytes = 400_000) {
  const many = (piece) => piece.repeat(bytes / piece.length);
  const root = [clone(value)];
  const [holder, key] = pick(pick([...placesIn(root).values()]));
  const text = JSON.stringify(value);
  if (Array.isArray(holder) && holder !== root && below(2)) {
    for (let left = bytes / (JSON.stringify(holder[key]).length + 1); left > 1; left--) holder.push(holder[key]);
  } else if (below(2)) {
    holder[key] = `${many(pick(['1', ' ', 'a', 'a ', '1.', '\n', '-']))}!`;
  } else {
    const at = below(text.length);
    return Buffer.from(text.slice(0, at) + many(pick(pick([TOKENS, [...'\r ’']]))) + text.slice(at));
  }
  return Buffer.from(JSON.stringify(root[0]));
}

/** The bytes of a JSON file, mutated half the time in its structure and half the time as bytes. */
export function mutateFile(value, random) {
  if (random.oneIn(1000)) return swell(value, random);
  const textOf = (one) => JSON.stringify(one, null, random.oneIn(4) ? 1 : 0);
  return random.oneIn(2) ? Buffer.from(textOf(mutateValue(value, random))) : mutateBytes(textOf(value), random);
}

/** A save with a value changed both where one entry leaves it and where the next finds it, so that they still agree. */
export function forgeSave(save, random) {
  const forged = clone(save);
  const changes = forged.steps.flatMap(({ entries }) => entries.flatMap((entry) => entry.changes));
  const at = random.below(changes.length);
  const odd = oddValue(changes[at].to, random);
  const next = changes.slice(at + 1).find(({ path }) => String(path) === String(changes[at].path));
  changes[at].to = odd;
  if (next) next.from = odd;
  return Buffer.from(JSON.stringify(forged));
}
