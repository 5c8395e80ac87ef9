import { fstatSync, writeFileSync } from 'node:fs';
import { faultText, type Fault } from '@/kernel/reading/fault';

export interface FileFault extends Fault {
  file?: string;
}

export const REFUSED = 1;
export const WRONG_CALL = 2;

/** Ends a command with a reason and an exit code, and no stack trace. */
export class Failure extends Error {
  constructor(
    readonly errors: FileFault[],
    readonly exitCode = REFUSED,
    readonly warnings: FileFault[] = [],
  ) {
    super(errors[0]?.message);
  }
}

export function wrongCall(message: string): never {
  throw new Failure([{ message }], WRONG_CALL);
}

/** A name in a file must not be able to steer the terminal. */
function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'it is larger than the system allows',
  ELOOP: 'its links lead round in a circle',
  ENAMETOOLONG: 'its name is too long',
};

export function causeOf({ code = '', message }: NodeJS.ErrnoException): string {
  return CAUSES[code] ?? message;
}

export function outputFailed(error: NodeJS.ErrnoException): never {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === 'EPIPE') process.exit();
  note(`error: The output cannot be written: ${causeOf(error)}.`);
  process.exit(REFUSED);
}

function print(text: string): void {
  const { fd } = process.stdout;
  try {
    // Node's stream to a file says nothing when the disk takes only a part.
    if (fstatSync(fd).isFile()) writeFileSync(fd, text);
    else process.stdout.write(text);
  } catch (thrown) {
    outputFailed(thrown as NodeJS.ErrnoException);
  }
}

export function say(text: string): void {
  print(`${plain(text)}\n`);
}

export function sayJson(value: unknown): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

export function note(text: string): void {
  process.stderr.write(`${plain(text)}\n`);
}

export function noteFaults(severity: 'error' | 'warning', faults: readonly FileFault[]): void {
  for (const fault of faults) {
    const order = fault.order === undefined ? '' : `order ${fault.order} (counting from 0): `;
    note(`${severity}: ${fault.file ? `${fault.file}: ` : ''}${order}${faultText(fault)}`);
  }
}

/** Rows of cells as aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
