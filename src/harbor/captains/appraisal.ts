import { isShip, type Battle, type Side, type Unit } from '../battle';
import { cardsToDraw, isNamedBy } from '../combat/deck';
import { RAM_HITS } from '../combat/ramming';
import { boxesIn, HULL, MAGAZINE, markedIn, speedOf, workingGuns } from '../combat/sheet';
import type { Card } from '../scenario/rules';
import { worthOf } from '../sequence/victory';

export const MEAN_D3 = 2;
export const MEAN_RAM_HITS = RAM_HITS + MEAN_D3;

export const T = {
  chance: 0.5,
  ramRate: 0.25,
  other: 0.5,
  base: 1,
  gun: 1,
  focus: 1,
  travel: 0.25,
  crip: 5,
  within: 9.5,
  ramGain: 1,
  fin: 3,
};

/** What a side makes of one unit in play. */
export interface Rating {
  unit: Unit;
  speed: number;
  /** Working guns, or a guess at a hidden fort's. */
  guns: number;
  /** Hits that it can be expected to take before it gives no more points. */
  stamina: number;
  /** The points that it may yet score, and those that its loss would give. */
  menace: number;
  prize: number;
  /** What one hit on it is worth to its enemy, in points won and points saved. */
  hitWorth: number;
  /** Hits already meant for it in this phase. */
  pending: number;
}

/** How a side sees the battle. Nothing else in the captains reads an enemy's sheet, so no secret gets further. */
export interface Appraisal {
  battle: Battle;
  side: Side;
  own: Rating[];
  enemy: Rating[];
  /** Fire cards to come, not counting one that is showing. */
  cards: number;
}

export function shareNaming(pile: readonly Card[], unit: Pick<Unit, 'type'>): number {
  let naming = 0;
  for (const card of pile) if (isNamedBy(unit, card)) naming++;
  return naming / pile.length;
}

/** How many of the next `cards` should name this unit's guns. */
export function volleysIn(battle: Battle, unit: Pick<Unit, 'type'>, cards: number): number {
  const pile = cardsToDraw(battle);
  const known = Math.min(cards, pile.length);
  return known * shareNaming(pile, unit) + (cards - known) * shareNaming(battle.rules.deck, unit);
}

function rateTown(unit: Unit, battle: Battle): Rating {
  const stamina = Math.max(0, (battle.rules.points.townHitLimit ?? Infinity) - unit.hits);
  const hitWorth = stamina > 0 ? worthOf(unit, battle.rules) : 0;
  return { unit, speed: 0, guns: 0, stamina, menace: 0, prize: 0, hitWorth, pending: 0 };
}

function openIn(unit: Unit, column: number): number {
  return boxesIn(unit, column) - markedIn(unit, column);
}

/** `volleys` is how often it should yet fire, and `pay` what its side gets for a hit. */
function rate(seen: Unit, side: Side, battle: Battle, cards: number, volleys: number, pay: number): Rating {
  const { rules } = battle;
  const unit = seen.hidden && seen.side !== side ? { ...seen, guns: MEAN_D3 } : seen;
  const guns = workingGuns(unit);
  const speed = speedOf(unit, rules);
  const ship = isShip(unit);
  let open = 0;
  let gunBoxes = 0;
  for (let column = 0; column < unit.marks.length; column++) {
    const boxes = openIn(unit, column);
    open += boxes;
    if (column < unit.guns) gunBoxes += boxes;
  }
  const vital = openIn(unit, ship ? HULL : MAGAZINE);
  // As if hits fell evenly on the open boxes; read literally, only one face in ten finds the vital column.
  const stamina =
    rules.columns === 'literal' ? vital * (ship ? 10 : 5) : vital + ((open - vital) * vital) / (vital + 1);
  const toDisarm = Math.min(stamina, gunBoxes + (open - gunBoxes) * T.other);
  const gunnery = guns * unit.type * volleys * T.chance * pay * (ship ? 1 : 0.6) * T.gun;
  const ramming = unit.ram && speed >= unit.type ? (cards / 2) * T.ramRate * MEAN_RAM_HITS * (speed / rules.speed) : 0;
  const prize = worthOf(unit, rules) * (ship ? 1 : guns);
  // Damage that there is no time to finish wins nothing.
  const finish = Math.min(1, ((cards + 1) * T.fin) / stamina);
  const hitWorth = (prize * finish) / stamina + (guns ? gunnery / toDisarm : 0) + ramming / stamina;
  return { unit: seen, speed, guns, stamina, menace: gunnery + ramming, prize, hitWorth, pending: 0 };
}

export function appraise(battle: Battle, side: Side): Appraisal {
  const { rules, units } = battle;
  const half = 2 * (battle.clock.bounds - battle.bound) + (1 - battle.mover);
  const cards = Math.max(0, half + (battle.phase === 'move' ? 1 : 0));
  const volleys = [0, 1, 2, 3].map((type) => (type ? volleysIn(battle, { type }, cards) : 0));
  const shipPay = (rules.points.warshipPerType / 5) * T.base;
  let ownPay = shipPay;
  let enemyPay = shipPay;
  for (const unit of units) {
    if (unit.kind !== 'town' || unit.hits >= (rules.points.townHitLimit ?? Infinity)) continue;
    if (unit.side === side) enemyPay = Math.max(shipPay, worthOf(unit, rules));
    else ownPay = Math.max(shipPay, worthOf(unit, rules));
  }
  const appraisal: Appraisal = { battle, side, own: [], enemy: [], cards };
  for (const unit of units) {
    if (unit.status !== 'active') continue;
    const own = unit.side === side;
    const rating =
      unit.kind === 'town'
        ? rateTown(unit, battle)
        : rate(unit, side, battle, cards, volleys[unit.type] as number, own ? ownPay : enemyPay);
    (own ? appraisal.own : appraisal.enemy).push(rating);
  }
  return appraisal;
}

/** What `hits` more on a unit are worth, after those already meant for it. */
export function worthOfHits(target: Rating, hits: number): number {
  const telling = Math.max(0, Math.min(hits, target.stamina - target.pending));
  if (target.unit.kind === 'town') return telling * target.hitWorth;
  // Dice fall short as often as not, so hits beyond the expected need still count for a little.
  return (
    (telling + (hits - telling) * 0.25) *
    target.hitWorth *
    (1 + (T.focus * Math.min(target.pending, telling * 9)) / (3 * target.stamina))
  );
}
