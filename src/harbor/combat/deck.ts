import { Refusal } from '@/kernel/game';
import { quoted } from '@/kernel/reading/fault';
import { didYouMean } from '@/kernel/reading/nearest';
import { gist } from '@/kernel/reading/shape';
import { listed } from '@/kernel/words';
import type { Battle, Unit } from '../model/battle';
import { cardsToDraw, effectOf, firesOn, type Card, type CardEffect } from '../model/cards';
import type { RuleContext } from '../model/context';
import { gunCount, leftmost, type GunSet } from '../model/gun-set';
import { standInGun, type Gun } from '../model/guns';
import type { OrderTo } from '../model/orders';
import type { Rules } from '../model/rules';
import { setLoaded, shotsLeft, unwreckedGuns } from '../model/sheet';

function gunsNamedBy(card: CardEffect, unit: Unit, sideId: string): GunSet {
  let named = 0;
  let fires = false;
  const { armament } = unit;
  for (let index = 0; index < armament.length; index++) {
    const gun = armament[index] as Gun;
    if (index === 0 || gun !== armament[index - 1]) fires = firesOn(card, gun, sideId);
    if (fires && (gun.shots === null || shotsLeft(unit, index) > 0)) named |= 1 << index;
  }
  return named;
}

function gunsToLoad(battle: Battle, card: CardEffect, unit: Unit): GunSet {
  const named = gunsNamedBy(card, unit, battle.sides[unit.side].id);
  if (named === 0) return 0;
  const working = unwreckedGuns(unit);
  const guns = named & working & ~unit.firedGuns;
  // Version 1 counts guns and does not tell them apart, so one that fired and was then wrecked is counted twice.
  return unit.fired > 0 && battle.rulesVersion === 1 ? leftmost(guns, gunCount(working) - unit.fired) : guns;
}

/** Fire is simultaneous, so who may fire, with which guns, and at whom is settled as the card turns up. */
export function turnUp(battle: Battle, card: Card): void {
  battle.card = card;
  const effect = effectOf(card, battle.rules);
  for (const unit of battle.units) {
    const active = unit.status === 'active';
    if (unit.guns > 0) setLoaded(unit, active ? gunsToLoad(battle, effect, unit) : 0);
    if (active) unit.targetable = true;
    if (unit.hidden === false) continue;
    const standIn = standInGun(battle.rulesVersion);
    unit.looksLoaded = (active && firesOn(effect, standIn, battle.sides[unit.side].id)) || undefined;
  }
}

/** The card that an order means, however it spells the name. */
export function cardNamed(rules: Rules, typed: Card): Card {
  if (typeof typed === 'number' || typed === 'all') return typed;
  const names = rules.cards?.map(({ name }) => name) ?? [];
  const name = names.find((one) => one === typed) ?? names.find((one) => gist(one) === gist(typed));
  if (name !== undefined) return name;
  const hint = didYouMean(typed, names) || ` The deck has ${listed([...new Set(rules.deck)].slice(0, 12))}.`;
  throw new Refusal(`There is no card ${quoted(typed)}.${hint}`);
}

export function drawCard(battle: Battle, order: OrderTo<'card'>, context: RuleContext): void {
  const pile = cardsToDraw(battle);
  const named = order.type === undefined ? undefined : cardNamed(battle.rules, order.type);
  const place = named === undefined ? context.dice.draw('card', pile) : pile.indexOf(named);
  const card = pile[place] ?? (order.override ? named : undefined);
  if (card === undefined) throw new Refusal(`No ${named} card is left in the deck, which holds ${listed(pile)}.`);
  // Like cards are one and the same, so the deck is left alike whether this one was drawn or named.
  const first = pile.indexOf(card);
  battle.deck = pile.toSpliced(first, first < 0 ? 0 : 1);
  battle.phase = 'fire';
  for (const unit of battle.units) unit.targetable = false;
  turnUp(battle, card);
  context.log?.({
    is: 'card',
    card,
    byHand: named !== undefined,
    text: effectOf(card, battle.rules).text || undefined,
  });
}
