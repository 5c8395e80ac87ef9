// What a file says that it is.

import { isObject } from './edit';
import { gist } from './shape';

/** The gist of a parsed file's `format`, however the key is spelt; or nothing. */
export function formatOf(value: unknown): string {
  const format = isObject(value) && Object.entries(value).find(([key]) => gist(key) === 'format')?.[1];
  return typeof format === 'string' ? gist(format) : '';
}

export function statesFormat(value: unknown, format: string): boolean {
  return formatOf(value) === gist(format);
}

/** Why a file from a later release is refused. `subject` begins the sentence. */
export function tooNewText(subject: string, version: number, latest: number): string {
  return `${subject} is version ${version}, and this release reads ${latest > 1 ? 'up to ' : ''}version ${latest}. Open it in a newer release.`;
}
