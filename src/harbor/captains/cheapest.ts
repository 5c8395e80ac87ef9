// The searches look at a few of the cheapest among hundreds, which costs much less than sorting them all.

interface Costed {
  cost: number;
}

/** The few cheapest, in order. Of two that cost the same, the earlier comes first. */
export function cheapest<T extends Costed>(items: readonly T[], count: number, from = 0, to = items.length): T[] {
  const kept: T[] = [];
  for (let i = from; i < to; i++) {
    const item = items[i] as T;
    let place = kept.length;
    for (; place > 0 && (kept[place - 1] as T).cost > item.cost; place--) {
      if (place < count) kept[place] = kept[place - 1] as T;
    }
    if (place < count) kept[place] = item;
  }
  return kept;
}

/** Hands out items in that same order, for as long as they are wanted. It is a binary heap of their places. */
export class ByCost<T extends Costed> {
  private readonly places: number[] = [];

  constructor(private readonly items: readonly T[]) {
    for (let place = 0; place < items.length; place++) this.places.push(place);
    for (let at = (items.length >> 1) - 1; at >= 0; at--) this.sink(at, this.places[at] as number);
  }

  next(): T | undefined {
    const { places } = this;
    if (places.length === 0) return undefined;
    const first = places[0] as number;
    const last = places.pop() as number;
    if (places.length > 0) this.sink(0, last);
    return this.items[first];
  }

  private isBefore(one: number, other: number): boolean {
    const more = (this.items[one] as T).cost - (this.items[other] as T).cost;
    return more < 0 || (more === 0 && one < other);
  }

  private sink(from: number, place: number): void {
    const { places } = this;
    let at = from;
    for (let below = 2 * at + 1; below < places.length; below = 2 * at + 1) {
      if (below + 1 < places.length && this.isBefore(places[below + 1] as number, places[below] as number)) below++;
      if (!this.isBefore(places[below] as number, place)) break;
      places[at] = places[below] as number;
      at = below;
    }
    places[at] = place;
  }
}
