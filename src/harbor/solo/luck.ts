import { hitChance } from '../combat/odds';
import type { Battle } from '../model/battle';
import type { BattleEvent } from '../model/events';
import type { Side } from '../model/values';

export interface Luck {
  dice: number;
  hits: number;
  expected: number;
  /** The standard deviation of the hits that these same shots could have scored. */
  spread: number;
  /** How often each face, 1 to 10, came up on a hit die. */
  faces: number[];
}

/** One side's hit dice, against what its shots deserved. Reported results have no dice, and are left out. */
export function luckOf(events: readonly BattleEvent[], battle: Battle, side: Side): Luck {
  const firstSides = new Map(battle.units.map((unit) => [unit.id, unit.capturedFrom ?? unit.side]));
  const luck: Luck = { dice: 0, hits: 0, expected: 0, spread: 0, faces: Array<number>(10).fill(0) };
  let variance = 0;
  for (const event of events) {
    if (event.is !== 'volley' || (event.side ?? firstSides.get(event.unit)) !== side) continue;
    luck.hits += event.hits;
    for (const { dice, needed } of event.guns) {
      const chance = hitChance(needed);
      luck.dice += dice.length;
      luck.expected += dice.length * chance;
      variance += dice.length * chance * (1 - chance);
      for (const die of dice) luck.faces[die - 1] = (luck.faces[die - 1] ?? 0) + 1;
    }
  }
  return { ...luck, spread: Math.sqrt(variance) };
}

export function luckVerdict({ dice, hits, expected, spread }: Luck): string {
  if (dice === 0) return 'No dice rolled';
  const deviations = spread === 0 ? 0 : (hits - expected) / spread;
  if (Math.abs(deviations) < 1) return 'Ordinary dice';
  return `${Math.abs(deviations) < 2 ? 'Somewhat' : 'Very'} ${deviations > 0 ? 'lucky' : 'unlucky'}`;
}
