import type { Battle } from '../model/battle';
import type { RuleContext } from '../model/context';
import { rollD10 } from '../model/d10';
import { takeHits } from './damage';

export const PUTS_FIRE_OUT = 3;
export const FIRE_HITS = 1;

export function checkFires(battle: Battle, context: RuleContext): void {
  for (const unit of battle.units) {
    if (unit.burning === false) continue;
    const die = rollD10(context.dice, 'fire-check', unit.id);
    const out = die <= PUTS_FIRE_OUT;
    context.log?.({ is: 'fire-check', unit: unit.id, die, out });
    if (out) unit.burning = false;
    else takeHits(battle, unit, FIRE_HITS, context);
  }
}
