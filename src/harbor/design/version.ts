// Raising a file from version 1 to 2, without changing what it means.
import { withEdits, type Edit } from '@/kernel/reading/edit';
import type { Path } from '@/kernel/reading/fault';
import { valueAt, type TypedFile } from '@/kernel/reading/typed-file';
import { listed } from '@/kernel/words';
import { ruleChangesSchema, ruleChangesSchema1 } from '../model/rules';
import { classSchema } from '../model/unit-keys';
import { notesUnderLaterKeys, version2KeysIn } from '../scenario/later-keys';
import { examineScenario, readScenario } from '../scenario/read';
import { versionOf, type Scenario } from '../scenario/schema';
import { rewritten } from './rewrite';

/** For a change that brings in version 2's keys inside a whole new item. */
export const RAISE: Edit = { path: ['version'], value: 2 };

/** The keys of a version-1 file that are only notes, and that version 2 would act on or refuse. */
export function notesIn(file: unknown): Path[] {
  return versionOf(file) === 1 ? [...version2KeysIn(file), ...notesUnderLaterKeys(file)] : [];
}

const isWithin = (path: Path, holder: Path): boolean => holder.every((step, depth) => path[depth] === step);

/** Whether the edits set something that only version 2 has. Moving or copying an item that has notes does not. */
export function needsVersion2(file: unknown, edits: readonly Edit[]): boolean {
  if (versionOf(file) > 1) return false;
  const after = withEdits(file, edits);
  const widened = notesUnderLaterKeys(after).filter(
    (path) => path[0] === 'units' && classSchema.safeParse({ [String(path[2])]: valueAt(after, path) }).success,
  );
  const lists = ['deck', 'criticalCharts'].flatMap((key) => {
    const rules = { [key]: valueAt(after, ['rules', key]) };
    return ruleChangesSchema.safeParse(rules).success && !ruleChangesSchema1.safeParse(rules).success
      ? [['rules', key]]
      : [];
  });
  const keys = [RAISE.path, ...version2KeysIn(after), ...widened, ...lists];
  return edits.some(({ path, value }) => value !== undefined && keys.some((key) => isWithin(path, key)));
}

/** The first of `x-armor`, `x-x-armor` and so on that the note's holder does not have. */
function asideKey(file: unknown, note: Path): string {
  let key = `x-${note.at(-1)}`;
  while (valueAt(file, note.with(-1, key)) !== undefined) key = `x-${key}`;
  return key;
}

/** The text at version 2. Each note's key is renamed where it stands, so that its layout and comments are kept. */
export function raisedText(file: TypedFile): string {
  const keys = notesIn(file.value).flatMap((note) => {
    const node = file.nodeNear(note).parent?.children?.[0];
    return node ? [{ offset: node.offset, length: node.length, key: asideKey(file.value, note) }] : [];
  });
  const text = keys
    .sort((a, b) => b.offset - a.offset)
    .reduce(
      (was, { offset, length, key }) => was.slice(0, offset) + JSON.stringify(key) + was.slice(offset + length),
      file.text,
    );
  return rewritten(examineScenario(text).file, [RAISE]);
}

/** The scenario in a sound file of version 1, as one of version 2 that plays the same. */
export function raisedScenario(text: string): Scenario {
  return readScenario(raisedText(examineScenario(text).file)).scenario;
}

/** The text after the edits, at version 2 if they need that. */
export function editedText(file: TypedFile, edits: readonly Edit[]): string {
  return rewritten(needsVersion2(file.value, edits) ? examineScenario(raisedText(file)).file : file, edits);
}

/** A scenario file in UTF-8 with the edits made, and its comments and layout as they were. */
export function editedFile(bytes: Uint8Array, edits: readonly Edit[]): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(editedText(examineScenario(bytes).file, edits));
}

/** What to tell the designer whose file has just been raised. */
export function raisedNotice(file: unknown): string {
  const notes = notesIn(file);
  const [was, now] = [(note: Path) => note.at(-1), (note: Path) => asideKey(file, note)].map((keyOf) =>
    listed([...new Set(notes.map((note) => `"${keyOf(note)}"`))]),
  );
  const aside = notes.length > 0 ? ` Your notes under ${was} are kept as ${now}, where no rule reads them.` : '';
  return `This battle now goes beyond Simon's rules, so an older copy of Harbor Umpire cannot open its file.${aside}`;
}
