import type { Dice } from '@/kernel/dice/dice';
import type { Log } from '@/kernel/game';
import type { Battle } from '../model/battle';
import type { BattleEvent } from '../model/events';
import type { Order } from '../model/orders';
import { applyOrder } from '../sequence/game';
import { Captains, type Command, type Contest } from './captains';
import { drive } from './drive';
import type { Navigator } from './navigator';
import { playWithoutOrders } from './playout';
import { OrderWriter } from './signals';

export type { Command };

/** What an onlooker hears of a simulation: its events, and each order before it is carried out. */
export interface Watch {
  /** Orders that are logged are also checked again, as in play. */
  log?: Log<BattleEvent> | undefined;
  given?: ((order: Order) => void) | undefined;
}

function playByOrders(contest: Contest, cards: number, { log, given }: Watch): number {
  const { battle, navigator, dice } = contest;
  const context = { coast: navigator.coast, dice, log, vetted: !log };
  const give = (order: Order): void => {
    given?.(order);
    applyOrder(battle, order, context);
  };
  const captains = new Captains(contest, new OrderWriter(give));
  drive({ battle, coast: navigator.coast, give, command: (side) => captains.command(side) }, cards);
  return captains.work;
}

/** Plays a battle on in place, with no journal, log or copy: to its end, or for `cards` fire phases. Returns the work done. */
export function simulate(
  battle: Battle,
  navigator: Navigator,
  commands: readonly [Command, Command],
  dice: Dice,
  cards = Infinity,
  watch?: Watch,
): number {
  const contest = { battle, navigator, commands, dice };
  if (watch || cards <= 0) return playByOrders(contest, cards, watch ?? {});
  if (battle.phase !== 'fire') return playWithoutOrders(contest, cards);
  // Others may have given orders on the card that is showing.
  return playByOrders(contest, 1, {}) + playWithoutOrders(contest, cards - 1);
}
