import { FileRefusal, orRefusal } from '@/kernel/reading/fault';
import { formatOf } from '@/kernel/reading/format';
import { readJson } from '@/kernel/reading/json';
import { gist } from '@/kernel/reading/shape';
import { textOf } from '@/kernel/reading/text';
import { BACKUP, FILE_BYTES } from './game-file';
import { allKinds, type TypedFormat } from './kinds';

/** A file that people type goes on as its text, so that it keeps its comments and its faults have lines. */
type Identified = { typed: TypedFormat; text: string } | { typed?: undefined; value: unknown };

const refusal = (message: string): FileRefusal => new FileRefusal([{ message }]);

/** A file that cannot be parsed still says what it is, and its own reader gives the best account of its faults. */
function statedFormat(value: unknown, text: string): string {
  if (value instanceof FileRefusal) return gist(/format\W+((?:harbor|voyage|tour)[\w -]+)/i.exec(text)?.[1] ?? '');
  return formatOf(value);
}

/** Tells which of our files this is, or throws a `FileRefusal`. */
export function whichFile(bytes: Uint8Array): Identified {
  const text = textOf(bytes, FILE_BYTES);
  const value = orRefusal(() => readJson(bytes, FILE_BYTES));
  const format = statedFormat(value, text);
  const typedFormats = allKinds().flatMap(({ typed }) => typed ?? []);
  const stated = typedFormats.find((typed) => gist(typed.format) === format);
  if (stated) return { typed: stated, text };
  if (format === 'harborsideview')
    throw refusal(
      "It is one side's view of a battle, which can be read but not played on. Ask for the game's own file.",
    );
  if (Array.isArray(value))
    throw refusal('It is a list. If it lists orders, play them with harbor run on the command line.');
  const storedFormats = [BACKUP, ...allKinds().flatMap(({ formats }) => formats)].map(gist);
  if (storedFormats.includes(format) || /"steps"\s*:/.test(text)) {
    if (value instanceof FileRefusal) throw value;
    return { value };
  }
  const likely = typedFormats.find(({ looksLike }) => looksLike.test(text));
  if (likely) return { typed: likely, text };
  throw refusal('It is not a scenario, a campaign, a saved game, a set of house rules, a shipyard or a backup.');
}
