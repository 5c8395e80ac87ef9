import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { CardFace, Dice } from './dice';

export interface GeneratorState {
  name: 'xoroshiro128plus';
  words: number[];
}

/** The golden ratio's fraction in 32 bits, whose multiples spread evenly. */
const GOLDEN = 0x9e3779b9 | 0;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The generator's own seeding gives neighbouring seeds related dice, so all its words are hashed from the seed.
 * Each named stream of a seed is independent of the others.
 */
export function generatorFor(seed: string, stream: string): GeneratorState {
  const text = `${stream}:${seed}`;
  let [a, b, c, d] = [scramble(1), scramble(2), scramble(3), scramble(4)];
  for (let i = 0; i < text.length; i++) {
    const letter = text.charCodeAt(i);
    a = scramble((a + letter + GOLDEN) | 0);
    b = scramble((b + letter + Math.imul(2, GOLDEN)) | 0);
    c = scramble((c + letter + Math.imul(3, GOLDEN)) | 0);
    d = scramble((d + letter + Math.imul(4, GOLDEN)) | 0);
  }
  return { name: 'xoroshiro128plus', words: [a, b, c, d] };
}

/** A numbered stream of a generator's, independent of it and of the others. It is much quicker to make than a named one. */
export function branchOf({ name, words }: GeneratorState, number: number): GeneratorState {
  return { name, words: words.map((word) => scramble((word + Math.imul(number + 1, GOLDEN)) | 0)) };
}

export class SeededDice implements Dice {
  private readonly generator: RandomGenerator;

  constructor(state: GeneratorState) {
    this.generator = xoroshiro128plusFromState(state.words);
  }

  get state(): GeneratorState {
    return { name: 'xoroshiro128plus', words: [...this.generator.getState()] };
  }

  face(sides: number): number {
    // V8 divides much faster by a number that it can see. Without the `| 0` it would hold every face as a fraction.
    return (sides === 10 ? uniformInt(this.generator, 1, 10) : uniformInt(this.generator, 1, sides)) | 0;
  }

  roll(_label: string, sides: number, count: number): number[] {
    const faces = Array<number>(count);
    for (let i = 0; i < count; i++) faces[i] = this.face(sides);
    return faces;
  }

  draw(_label: string, pile: readonly CardFace[]): number {
    return this.face(pile.length) - 1;
  }
}
