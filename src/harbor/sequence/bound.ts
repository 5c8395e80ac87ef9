import { checkFires } from '../combat/burning';
import { checkStriking } from '../combat/striking';
import type { Battle } from '../model/battle';
import type { RuleContext } from '../model/context';
import { firstGuns } from '../model/gun-set';
import { START_OF_MOVE } from '../model/optional-rules';
import type { OrderTo } from '../model/orders';
import { setLoaded } from '../model/sheet';
import { isInPlay, sideOf } from '../model/units';
import type { Side } from '../model/values';

/** Minutes after midnight at the start of a bound. */
export function timeOfBound({ clock }: Pick<Battle, 'clock'>, bound: number): number {
  return clock.start + (bound - 1) * clock.minutesPerBound;
}

export function timeNow(battle: Battle): number {
  const playedOut = battle.phase === 'over' && battle.conceded === null;
  return timeOfBound(battle, battle.bound + (playedOut ? 1 : 0));
}

function clearCard(battle: Battle): void {
  battle.card = null;
  battle.firing = false;
  for (const side of battle.sides) side.ready = false;
  for (const unit of battle.units) {
    unit.moved = false;
    unit.loaded = unit.loadedGuns = 0;
    unit.fired = unit.firedGuns = 0;
    unit.looksLoaded = unit.ready = undefined;
    if (unit.aims.length > 0) unit.aims = [];
  }
}

export function beginMove(battle: Battle, bound: number, mover: Side, context: RuleContext): void {
  battle.bound = bound;
  battle.mover = mover;
  battle.phase = 'move';
  context.log?.({ is: 'phase', bound, mover });
  for (const keep of START_OF_MOVE) keep(battle, context);
}

function end(
  battle: Battle,
  conceded: Side | null,
  { untracked }: OrderTo<'next' | 'concede'>,
  context: RuleContext,
): void {
  battle.untracked = untracked || undefined;
  battle.phase = 'over';
  battle.conceded = conceded;
  context.log?.({ is: 'over', conceded });
}

/** A bit for each side. */
const BOTH = 3;

function isSideWipedOut(battle: Battle): boolean {
  let sides = 0;
  for (const unit of battle.units) if (sides !== BOTH && isInPlay(unit)) sides |= 1 << unit.side;
  return sides !== BOTH;
}

/** Ends a fire phase. After a bound's second come the fire checks and striking, and then the next bound or the end. */
export function endFirePhase(battle: Battle, order: OrderTo<'next'>, context: RuleContext): void {
  clearCard(battle);
  if (battle.mover === 0) {
    beginMove(battle, battle.bound, 1, context);
    return;
  }
  checkFires(battle, context);
  checkStriking(battle, context);
  if (battle.bound >= battle.clock.bounds || isSideWipedOut(battle)) end(battle, null, order, context);
  else beginMove(battle, battle.bound + 1, 0, context);
}

export function concede(battle: Battle, order: OrderTo<'concede'>, context: RuleContext): void {
  const side = sideOf(battle, order.side);
  const moved = battle.units.filter((unit) => unit.moved).map(({ id }) => id);
  const { card, firing } = battle;
  const fired = battle.units.filter((unit) => unit.loaded > 0 || unit.fired > 0 || unit.looksLoaded);
  const guns = fired.map(({ id, loadedGuns, fired, firedGuns, looksLoaded }) => ({
    id,
    loadedGuns,
    fired,
    firedGuns,
    looksLoaded,
  }));
  battle.interrupted = { card, firing, moved, guns };
  clearCard(battle);
  end(battle, side, order, context);
}

/** Takes up a conceded game where it stopped. Targets must be named again. */
export function resume(battle: Battle, context: RuleContext): void {
  const { card = null, firing = false, moved = [], guns = [] } = battle.interrupted ?? {};
  for (const unit of battle.units) {
    unit.moved = moved.includes(unit.id);
    const kept = guns.find(({ id }) => id === unit.id);
    if (!kept) continue;
    setLoaded(unit, kept.loadedGuns & firstGuns(unit.guns));
    [unit.fired, unit.firedGuns, unit.looksLoaded] = [
      kept.fired,
      kept.firedGuns,
      unit.hidden ? kept.looksLoaded : undefined,
    ];
  }
  if (card === null) return beginMove(battle, battle.bound, battle.mover, context);
  [battle.phase, battle.card, battle.firing] = ['fire', card, firing];
}
