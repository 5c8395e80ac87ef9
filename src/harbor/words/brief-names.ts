import type { Unit } from '../model/battle';
import { shortName } from '../model/names';

const TITLES: Record<string, string> = {
  Fort: 'Ft',
  Battery: 'Bty',
  General: 'Gen.',
  Governor: 'Gov.',
  Colonel: 'Col.',
  Commodore: 'Cdre',
  Mount: 'Mt',
  Point: 'Pt',
  Island: 'I.',
};
const isWork = (word: string): boolean => word === 'Ft' || word === 'Bty';
/** "No. 2", "St." and "of the" tell nothing by themselves. */
const isFiller = (word: string): boolean => /^(of|the|and|&)$|\.$/i.test(word);

/** Many places end so, and it is the word before that names them. */
const isPlaceWord = (word: string): boolean => /^(City|State|Pt|Bluff|Hill|River|Bay|Harbor)$/.test(word);

/** About how many ems a name takes in the face that names are set in. */
export function widthOf(text: string): number {
  const ems = (letter: string): number =>
    /[mwMW]/.test(letter) ? 0.84 : /[A-Z&]/.test(letter) ? 0.7 : /[fijlrst.'’ ]/.test(letter) ? 0.34 : 0.5;
  return [...text].reduce((sum, letter) => sum + ems(letter), 0);
}

function cut(word: string, most: number): string {
  if (widthOf(word) <= most) return word;
  const letters = [...word].slice(0, Math.ceil(Math.max(1, most * 3)));
  while (letters.length > 1 && widthOf(`${letters.join('')}.`) > most) letters.pop();
  return `${letters.join('')}.`;
}

/** Ways to write a name, from the fullest to the barest. */
function formsOf(unit: Pick<Unit, 'name'>, most: number): string[] {
  const name = shortName(unit);
  // A lashed pair goes by the first of its names.
  const [leader = name] = name.split(' & ');
  const words = leader.split(/\s+/).map((word) => (Object.hasOwn(TITLES, word) ? (TITLES[word] as string) : word));
  const prefix = words.length > 1 && isWork(words[0] as string) ? `${words[0]} ` : '';
  const suffix = /\s(\d+|[IVX]+)$/.exec(leader)?.[0] ?? '';
  const telling = words.slice(prefix ? 1 : 0, suffix ? -1 : undefined).filter((word) => !isFiller(word));
  const [first = leader, last = first] = [telling[0], telling.at(-1)];
  // The Queen of the West was "the Queen", but the General Sterling Price was "the Price".
  const goesByFirst = / \p{Ll}/u.test(leader) || words.at(-1) !== last || isPlaceWord(last);
  const [main, other] = goesByFirst ? [first, last] : [last, first];
  const framed = (word: string): string => `${prefix}${word}${suffix}`;
  const room = most - widthOf(prefix + suffix);
  return [
    name,
    leader,
    words.join(' '),
    framed(/ of /.test(leader) ? main : telling.join(' ') || leader),
    framed(main),
    `${main}${suffix}`,
    framed(cut(main, room)),
    framed(cut(other, room)),
    framed(`${first[0]}. ${cut(last, room - 1.4)}`),
  ];
}

/** Each unit's name in at most so many ems, by id. Names are shortened by whole words where they can be. */
export function briefNames(units: readonly Pick<Unit, 'id' | 'name'>[], most: number): Map<string, string> {
  const forms = units.map((unit) => formsOf(unit, most).filter((form) => widthOf(form) <= most));
  return new Map(
    units.map((unit, place) => {
      const isShared = (form: string): boolean =>
        units.some((other, at) => shortName(other) !== shortName(unit) && forms[at]?.includes(form));
      const own = forms[place] ?? [];
      const best = own.find((form) => form === shortName(unit) || !isShared(form));
      return [unit.id, best ?? own[0] ?? cut(shortName(unit), most)];
    }),
  );
}
