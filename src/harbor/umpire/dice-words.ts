// The dice that an order waits for, in words.

import { isPlainDice, type DiceWanted } from '@/kernel/dice/dice';
import { counted } from '@/kernel/words';
import { PUTS_FIRE_OUT } from '../combat/burning';
import type { Coast } from '../geometry/coast';
import { shortName } from '../model/names';
import type { Order } from '../model/orders';
import type { View } from '../sequence/view';
import { gunsAwaited } from './gun-words';

export function diceText(wanted: DiceWanted, view: View): string {
  const { label, about, count, known } = wanted;
  const piece = view.units.find((unit) => unit.id === about);
  const name = shortName(piece ?? { name: about });
  const more = known.length > 0 ? 'more ' : '';
  if (isPlainDice(wanted)) return `the ${count > 1 ? 'faces' : 'face'} of ${count} ${more}${label}`;
  if (label === 'hit' && piece?.masked) return `${more}hit dice for ${name}`;
  if (label === 'fire-check') return `fire check for ${name} (${about}), out on 1–${PUTS_FIRE_OUT}`;
  if (label === 'mine' || label === 'blast')
    return `${label === 'mine' ? 'the die for mines under' : "the d3 for the mine's hits on"} ${name}`;
  if (label === 'striking') return `the die for ${name} (${about}) to strike, on 1–${view.rules.striking}`;
  if (label === 'ram' || label === 'rammer')
    return `${label === 'ram' ? 'the die for the ram by' : "the rammer's own die for"} ${name}`;
  return `${counted(count, `${more}${label} die`, `${more}${label} dice`)} for ${name}`;
}

/** The same for an order given at `view`, with the gun that each hit die is for. */
export function diceTextFor(order: Order, wanted: DiceWanted, view: View, coast: Coast): string {
  const guns = gunsAwaited(order, wanted, view, coast).join(', ');
  return `${diceText(wanted, view)}${guns ? `: ${guns}` : ''}`;
}
