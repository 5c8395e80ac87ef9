import { existsSync, readFileSync, statSync } from 'node:fs';
import { FileRefusal, type Fault } from '@/kernel/reading/fault';
import { refuseOversize } from '@/kernel/reading/text';
import { listed } from '@/kernel/words';
import { causeOf, Failure, REFUSED, type FileFault } from './output';

function inFile(file: string, faults: readonly Fault[]): FileFault[] {
  return faults.map((fault) => ({ ...fault, file }));
}

/** Gives whatever goes wrong with a file the file's name and a plain cause. */
export function handling<T>(file: string, verb: string, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof FileRefusal)
      throw new Failure(inFile(file, thrown.faults), REFUSED, inFile(file, thrown.warnings));
    if (!(thrown instanceof Error && 'code' in thrown)) throw thrown;
    throw new Failure([{ file, message: `The file cannot be ${verb}: ${causeOf(thrown as NodeJS.ErrnoException)}.` }]);
  }
}

/** Reads a file that a person typed, and gives its warnings the file's name too. */
export function reading<T extends { warnings: FileFault[] }>(file: string, read: () => T): T {
  const result = handling(file, 'read', read);
  return { ...result, warnings: inFile(file, result.warnings) };
}

export function bytesOf(file: string, limit: number): Uint8Array {
  refuseOversize(statSync(file).size, limit);
  return readFileSync(file);
}

const isFile = (name: string): boolean => existsSync(name) && !statSync(name).isDirectory();

/** `name` is a path, or else one of those that are bundled. */
export function namedBytes(name: string, all: ReadonlyMap<string, string>, noun: string, limit: number): Uint8Array {
  const bundled = isFile(name) ? undefined : all.get(name.toLowerCase());
  if (bundled !== undefined) return Buffer.from(bundled);
  if (existsSync(name)) return bytesOf(name, limit);
  const message = `There is no such file or bundled ${noun}. The bundled ${all.size === 1 ? 'one is' : 'ones are'} ${listed([...all.keys()])}.`;
  throw new Failure([{ file: name, message }]);
}
