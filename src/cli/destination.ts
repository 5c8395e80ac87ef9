import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { orRefusal } from '@/kernel/reading/fault';
import { statesFormat } from '@/kernel/reading/format';
import { readJson } from '@/kernel/reading/json';
import { bytesOf, handling } from './files';
import { Failure, WRONG_CALL } from './output';

const NOUNS = { 'harbor-save': 'a saved battle', 'harbor-scenario': 'a scenario' };
const ANYONE_WRITES = 0o222;

interface Terms {
  flag: string;
  format: keyof typeof NOUNS;
  /** The files that the command reads, which not even `force` replaces. */
  inputs: readonly string[];
  force: boolean | undefined;
}

type Writer = (contents: () => string | Uint8Array) => void;

const statOf = (file: string): Stats | undefined => statSync(file, { throwIfNoEntry: false });

/** Where a name leads through any links, even to a file that is not there yet. */
function targetOf(file: string): string {
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file))) : file;
}

function isOfFormat(file: string, format: string): boolean {
  return statesFormat(
    orRefusal(() => readJson(bytesOf(file, SAVE_BYTES), SAVE_BYTES)),
    format,
  );
}

function check(file: string, { flag, format, inputs, force }: Terms): void {
  const old = statOf(file);
  if (old?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  if (old && !old.isFile()) return accessSync(file, constants.W_OK);
  accessSync(`${dirname(targetOf(file))}/`, constants.W_OK);
  if (!old) return;
  if (inputs.map(statOf).some((input) => input?.ino === old.ino && input.dev === old.dev)) {
    const message = `${flag} would overwrite a file that this command reads. Name another.`;
    throw new Failure([{ file, message }], WRONG_CALL);
  }
  if (force) return;
  const refuse = (cause: string): never => {
    throw new Failure([{ file, message: `${cause} Name another, or add --force to replace it.` }]);
  };
  // The system would let root write to any file.
  if ((old.mode & ANYONE_WRITES) === 0) refuse('The file is read-only.');
  accessSync(file, constants.W_OK);
  if (old.size > 0 && !isOfFormat(file, format)) refuse(`The file is already there, and is not ${NOUNS[format]}.`);
}

/**
 * Writes beside the file and then renames, so that a failed write leaves the older one whole. write-file-atomic would
 * not: when the disk fills, it takes the part that was written for the whole.
 */
function write(file: string, contents: string | Uint8Array): void {
  const old = statOf(file);
  if (old && !old.isFile()) return writeFileSync(file, contents);
  const target = targetOf(file);
  const draft = join(dirname(target), `.harbor-${process.pid}.part`);
  try {
    writeFileSync(draft, contents, { mode: old?.mode ?? 0o666, flush: true });
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Refuses now, before the command's work, a file that it may not write. Gives the way to write it afterwards. */
export function destination(file: string, terms: Terms): Writer {
  handling(file, 'written', () => check(file, terms));
  return (contents) =>
    handling(file, 'written', () => {
      // The work may have taken minutes.
      check(file, terms);
      write(file, contents());
    });
}

export interface OutOptions {
  out?: string;
  force?: boolean;
}

/** The way to write the scenario that `--out` asks for, if it asks for one. */
export function scenarioDestination({ out, force }: OutOptions, inputs: readonly string[]): Writer | undefined {
  return out === undefined ? undefined : destination(out, { flag: '--out', format: 'harbor-scenario', inputs, force });
}
