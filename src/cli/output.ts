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

/** A name in a file must not be able to steer the terminal. */
function plain(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function say(text: string): void {
  process.stdout.write(`${plain(text)}\n`);
}

export function sayJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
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
