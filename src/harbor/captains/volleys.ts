// How often each gun should yet fire, by the cards that are to come.

import { clamp } from '@/kernel/clamp';
import type { Battle, Unit } from '../model/battle';
import { cardsToDraw, effectOf, type Card } from '../model/cards';
import { gunNumbers } from '../model/gun-set';
import type { Gun } from '../model/guns';
import type { Rules } from '../model/rules';
import { shotsLeft } from '../model/sheet';
import type { Side } from '../model/values';
import type { Battery } from './batteries';

/** The share of a gun's dice that hit, over a whole battle: a rule of thumb. */
export const USUAL_CHANCE = 0.5;

/** Volleys by Type, and first for a gun that fires on any card. */
export type Volleys = readonly number[];

function addVolleys(volleys: number[], pile: readonly Card[], cards: number, rules: Rules, sideId: string): void {
  const each = cards / pile.length;
  for (let i = 0; i < pile.length; i++) {
    const { fires, side, modifier } = effectOf(pile[i] as Card, rules);
    if (side !== null && side !== sideId) continue;
    const share = modifier === 0 ? each : each * clamp(1 + modifier / (10 * USUAL_CHANCE), 0, 2);
    if (fires.length > 0) volleys[0] = (volleys[0] as number) + share;
    for (let j = 0; j < fires.length; j++) {
      const type = fires[j] as number;
      volleys[type] = (volleys[type] as number) + share;
    }
  }
}

export function volleysOf({ card }: Gun, volleys: Volleys): number {
  return volleys[typeof card === 'number' ? card : 0] as number;
}

/** The shots that a battery's guns have left, on average. */
export function shotsIn(unit: Unit, { gunSet, count }: Battery): number {
  return gunNumbers(gunSet).reduce((sum, number) => sum + shotsLeft(unit, number - 1), 0) / count;
}

export function timesToFire(unit: Unit, battery: Battery, volleys: Volleys): number {
  const times = volleysOf(battery.gun, volleys);
  return battery.gun.shots === null ? times : Math.min(times, shotsIn(unit, battery));
}

/** How many of the next `cards` should name a side's gun. A card with a modifier counts for more or less than one. */
export function volleysIn(battle: Battle, cards: number, side: Side): number[] {
  const { id } = battle.sides[side];
  const pile = cardsToDraw(battle);
  const known = Math.min(cards, pile.length);
  const volleys = [0, 0, 0, 0];
  addVolleys(volleys, pile, known, battle.rules, id);
  if (cards > known) addVolleys(volleys, battle.rules.deck, cards - known, battle.rules, id);
  return volleys;
}
