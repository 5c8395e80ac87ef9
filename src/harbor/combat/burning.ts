import type { Battle, Umpire } from '../battle';
import { rollD10 } from './d10';
import { takeHits } from './damage';

export const PUTS_FIRE_OUT = 3;

export function checkFires(battle: Battle, umpire: Umpire): void {
  for (const unit of battle.units) {
    if (!unit.burning) continue;
    const die = rollD10(umpire.dice, 'fire-check', unit.id);
    const out = die <= PUTS_FIRE_OUT;
    umpire.log?.({ is: 'fire-check', unit: unit.id, die, out });
    if (out) unit.burning = false;
    else takeHits(battle, unit, 1, umpire);
  }
}
