import { generatorFor, SeededDice } from '@/kernel/dice/seeded';

const GRAIN = 1_000_000;

/** Choices that are no part of play, such as a new harbor's, drawn from one named stream of a seed. */
export class Random {
  private readonly dice: SeededDice;

  constructor(seed: string, stream: string) {
    this.dice = new SeededDice(generatorFor(seed, `harbor ${stream}`));
  }

  between(least: number, most: number): number {
    return least + ((most - least) * this.dice.face(GRAIN)) / GRAIN;
  }

  whole(least: number, most: number): number {
    return least + this.dice.face(most - least + 1) - 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)] as T;
  }

  /** Gives out names in a random order, and numbers them once all have been used. */
  namer(names: readonly string[]): () => string {
    let left: string[] = [];
    let round = 0;
    return () => {
      if (left.length === 0) [left, round] = [[...names], round + 1];
      const [name] = left.splice(this.whole(0, left.length - 1), 1);
      return round > 1 ? `${name} ${round}` : `${name}`;
    };
  }
}
