import type { z } from 'zod';
import { FileRefusal, quoted } from './fault';
import { tooNewText } from './format';
import { valueAt } from './typed-file';

/** Checks a stored or imported record of any version up to `latest`, or throws a `FileRefusal`. */
export function openRecord<T>(schema: z.ZodType<T>, value: unknown, noun: string, latest = 1): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const version = valueAt(value, ['version']);
  const path = (error.issues[0]?.path ?? []).map(String);
  const found = valueAt(value, path);
  const cause = found === undefined ? 'a value is missing' : `${quoted(found)} will not do there`;
  const message =
    typeof version === 'number' && version > latest
      ? tooNewText(`This ${noun}`, version, latest)
      : `This ${noun} is damaged at "${path.join('.')}": ${cause}.`;
  throw new FileRefusal([{ message }]);
}
