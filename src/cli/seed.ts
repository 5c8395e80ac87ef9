import { freshSeed } from '@/platform/seed';
import { note } from './output';

/** The seed that was given. Without one it is fresh, and is told so that the run can be repeated. */
export function seedFor(noun: string, given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = freshSeed();
  note(`To see this ${noun} again, add --seed ${seed}`);
  return seed;
}
