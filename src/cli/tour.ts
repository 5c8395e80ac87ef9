import { InvalidArgumentError } from 'commander';
import { counted, listed, percent } from '@/kernel/words';
import { chanceAt, meanChance } from '@/tour/adviser/advice';
import { solve } from '@/tour/adviser/solve';
import { FORTUNES, type Fortune, type Marker } from '@/tour/markers';
import { markerText } from '@/tour/words';
import { say, sayJson, wrongCall } from './output';

type Position = Record<Fortune, Marker>;

export const EXAMPLE_MARKERS = '3+,4-,2+,6+,1-';

function markerOf(text: string, track: Fortune): Marker {
  const [, box, sign] = /^([1-6])([-+−–])$/.exec(text) ?? [];
  if (!box)
    throw new InvalidArgumentError(
      `${track} is "${text}", but a marker is a box from 1 to 6 and then + or -, such as 3+.`,
    );
  return { box: Number(box), face: sign === '+' ? '+' : '-' };
}

export function position(text: string): Position {
  const words = text
    .replace(/(?<=\d)\s+(?=[-+−–])/g, '')
    .split(/[\s,;]+/)
    .filter((word) => word !== '');
  if (words.length !== FORTUNES.length) {
    throw new InvalidArgumentError(
      `It needs five markers, for ${listed(FORTUNES)}, such as ${EXAMPLE_MARKERS}; it has ${words.length}.`,
    );
  }
  return Object.fromEntries(FORTUNES.map((track, place) => [track, markerOf(words[place] ?? '', track)])) as Position;
}

function showProgress(share: number): void {
  process.stderr.write(share < 1 ? `\rSolving: ${Math.floor(share * 100)}%` : '\r\x1b[K');
}

export function tourOdds({ markers, steps, json }: { markers?: Position; steps: number; json?: boolean }): void {
  const solution = solve(steps, process.stderr.isTTY ? showProgress : undefined);
  // The tables hold about six figures, and the rest would be noise.
  const win = Number((markers ? chanceAt(solution, markers, steps) : meanChance(solution, steps)).toPrecision(6));
  if (json) {
    const given =
      markers && Object.fromEntries(FORTUNES.map((track) => [track, `${markers[track].box}${markers[track].face}`]));
    return sayJson({ markers: given ?? null, steps, win });
  }
  const from = markers
    ? FORTUNES.map((track) => `${track} ${markerText(markers[track])}`).join(', ')
    : 'Over all set-ups';
  say(`${from}, with ${counted(steps, 'step')} to go: perfect play wins ${percent(win, 2)} of tours.`);
}

export function refuseBareTour(): never {
  wrongCall(`harbor tour has one command, as in: harbor tour odds --markers ${EXAMPLE_MARKERS} --steps 5`);
}
