// A volley in words, before its dice are rolled.

import type { DiceWanted } from '@/kernel/dice/dice';
import { runsOf } from '@/kernel/runs';
import { counted, listed, signed } from '@/kernel/words';
import { shotsOf, volleyOf } from '../combat/gunnery';
import type { Shot } from '../combat/shot';
import type { Coast } from '../geometry/coast';
import { gunNumbers, type GunSet } from '../model/gun-set';
import { areAlike } from '../model/guns';
import { lengthText, type Measure } from '../model/measure';
import { shortName } from '../model/names';
import { armorAgainst } from '../model/optional-armor';
import type { Order, OrderTo } from '../model/orders';
import { unitOf } from '../model/units';
import type { View } from '../sequence/view';

/** "guns 1 and 3" */
export function gunsText(numbers: readonly number[]): string {
  return `${numbers.length > 1 ? 'guns' : 'gun'} ${listed(numbers)}`;
}

/** Neighbouring guns of one type, in the order in which their dice are rolled. */
function likeGunsIn(shots: readonly Shot[], guns: GunSet): { shot: Shot; numbers: number[] }[] {
  const numbered = gunNumbers(guns).map((number, place) => ({ number, shot: shots[place] as Shot }));
  return runsOf(numbered, (last, next) => last.shot.gun.id === next.shot.gun.id).map((run) => ({
    shot: run[0].shot,
    numbers: run.map(({ number }) => number),
  }));
}

export function volleyText(order: OrderTo<'fire'>, view: View, coast: Coast, measure: Measure): string {
  const volley = volleyOf(view, coast, order);
  const [{ firer, target }, shots] = [volley, shotsOf(view, coast, volley, order.range)];
  const { range, modifier } = shots[0] as Shot;
  const { masked } = unitOf(view, firer.id);
  const [opening, isMixed] = [
    `${shortName(firer)} at ${shortName(target)}, ${lengthText(range, measure)}`,
    !areAlike(firer.armament),
  ];
  if (masked && view.rulesVersion > 1) return `${opening}: its guns are unknown`;

  const modified = modifier === 0 ? '' : ` with the ${signed(modifier)}`;
  const runs = likeGunsIn(shots, volley.guns).map(({ shot: { gun, needed }, numbers }) => {
    const [dice, armor] = [counted(gun.dice, 'die', 'dice'), armorAgainst(gun, target)];
    const name = isMixed ? `${gunsText(numbers)} (${gun.name})` : counted(numbers.length, 'gun');
    const hits = `hits on ${Math.max(1, needed)}+${modified}${armor ? ` against armor ${armor}` : ''}`;
    return `${masked ? `${dice} a gun` : `${name} × ${dice}`}, ${needed > 10 ? 'cannot hit' : hits}`;
  });
  const kept = isMixed ? gunNumbers(firer.loadedGuns & ~volley.guns) : [];
  const stay = kept.length > 0 ? [`${gunsText(kept)} ${kept.length > 1 ? 'stay' : 'stays'} loaded`] : [];
  return `${opening}: ${[...runs, ...stay].join('; ')}`;
}

/** Which guns the missing hit dice are for, where that makes a difference. */
export function gunsAwaited(order: Order, wanted: DiceWanted, view: View, coast: Coast): string[] {
  if (order.do !== 'fire' || wanted.label !== 'hit') return [];
  const { armament } = unitOf(view, order.unit);
  if (areAlike(armament)) return [];
  let known = wanted.known.length;
  return gunNumbers(volleyOf(view, coast, order).guns).flatMap((number) => {
    const { dice = 0, name } = armament[number - 1] ?? {};
    const missing = Math.min(dice, dice - known);
    known -= dice;
    return missing > 0 ? `${missing} for gun ${number} (${name})` : [];
  });
}
