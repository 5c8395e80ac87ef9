import type { Dice } from '@/kernel/dice/dice';
import { SeededDice } from '@/kernel/dice/seeded';
import type { Log } from '@/kernel/game';
import type { Battle } from '../model/battle';
import type { BattleEvent } from '../model/events';
import type { Order } from '../model/orders';
import type { Side } from '../model/values';
import { applyOrder } from '../sequence/game';
import { aimGuns } from './aims';
import { freshMemory } from './memory';
import type { CaptainContext } from './context';
import type { Navigator } from './navigator';
import { deployFleet } from './deployment';
import { drive } from './drive';
import { moveFleet } from './fleet';
import type { Level } from './levels';
import type { Plan } from './plans';

/** Who commands a side in a simulation. Nobody looks ahead in one, so an admiral keeps to the plan given. */
export interface Command {
  level: Level;
  plan: Plan;
  /** Varies his deployment. Without it, the state of the dice does. */
  seed?: string;
}

/** It rolls no die, since a journal that is given the same orders must roll the same dice. */
function deployAll(context: CaptainContext, { seed }: Command, dice: Dice): void {
  const varying = seed ?? (dice instanceof SeededDice ? dice.state.words.join() : '');
  for (let moved = true; moved;) moved = deployFleet(context, varying);
}

/** What an onlooker hears of a simulation: its events, and each order before it is carried out. */
export interface Watch {
  /** Orders that are logged are also checked again, as in play. */
  log?: Log<BattleEvent> | undefined;
  given?: ((order: Order) => void) | undefined;
}

/** Plays a battle on in place, with no journal, log or copy: to its end, or for `cards` fire phases. Returns the work done. */
export function simulate(
  battle: Battle,
  navigator: Navigator,
  commands: readonly [Command, Command],
  dice: Dice,
  cards?: number,
  watch?: Watch,
): number {
  const context = { coast: navigator.coast, dice, log: watch?.log, vetted: !watch?.log };
  const give = (order: Order): void => {
    watch?.given?.(order);
    applyOrder(battle, order, context);
  };
  const memory = freshMemory();
  const contextOf = (side: Side): CaptainContext => ({
    battle,
    side,
    navigator,
    level: commands[side].level,
    only: undefined,
    work: 0,
    memory,
    give,
  });
  const contexts = [contextOf(0), contextOf(1)] as const;
  const command = (side: Side): void => {
    if (battle.deploying) deployAll(contexts[side], commands[side], dice);
    if (battle.phase === 'fire') aimGuns(contexts[side]);
    else if (side === battle.mover)
      for (let rammed = true; rammed;) rammed = moveFleet(contexts[side], commands[side].plan);
  };
  drive({ battle, coast: navigator.coast, give, command }, cards);
  return contexts[0].work + contexts[1].work;
}
