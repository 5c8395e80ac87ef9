// What passes between a phone and the umpire's tab. A phone's page imports this, so it holds no schema.

import type { Answer } from '@/kernel/dice/dice';
import type { Change } from '@/kernel/journal/change';
import type { Unfinished } from '@/kernel/journal/entry';
import type { Column } from '../model/columns';
import type { BattleEvent } from '../model/events';
import type { Measure } from '../model/measure';
import type { Order, PlayerSeat } from '../model/orders';
import type { Side } from '../model/values';
import type { Scenario } from '../scenario/schema';
import type { SeatView } from '../sequence/prompt';
import type { Table } from '../sequence/seats';
import type { SeenEntry } from '../words/log';

export const TABLE_LIMITS = {
  seats: 64,
  /** In one message from a phone. */
  bytes: 64_000,
  messagesASecond: 20,
  /** Characters in a player's name, and in what they ask for. */
  name: 40,
  wants: 120,
  /** In one message. */
  orders: 200,
};

export const TOO_LONG = `That is too much to send at once: a message may have ${TABLE_LIMITS.bytes / 1000} kB.`;

export type Role = 'player' | 'onlooker';

/** The dice or the boxes that a half-entered order waits for, and what has come of it so far. */
export type Waiting = Exclude<Unfinished<BattleEvent>, { kind: 'refused' }> & { order: Order };

/** An order that only the umpire may give, which a player has asked for. */
export interface Claim {
  id: string;
  order: Order;
  answer?: 'accepted' | { declined: string } | undefined;
}

/** All that one seat is sent of a game. */
export interface SeatState {
  /** Changes with the game. It is not the seed. */
  game: string;
  title: string;
  seat: 'onlooker' | PlayerSeat;
  table: Table;
  measure: Measure;
  /** An order carries the phase that it was meant for. */
  phase: string;
  asked: SeatView;
  /** In a game with no umpire, the side that has yet to finish deploying. It comes before `asked.turn`. */
  deploying?: Side | undefined;
  log: SeenEntry[];
  /** The briefing for everyone, and the side's own. */
  story?: string | undefined;
  briefing?: string | undefined;
  /** The rest of what is drawn on a chart is in the view. */
  chart: Pick<Scenario, 'table' | 'land' | 'shoals' | 'labels'>;
  players: { name: string; side: Side; units: string[]; isAwaited: boolean }[];
  waiting?: Waiting | undefined;
  /** Whether someone else's half-entered order must be finished before this seat may give one. */
  isHeldUp: boolean;
  claims: Claim[];
  /** The table's public address, for an onlooker to show. */
  invitation?: string | undefined;
}

export type Reply = { dice: Answer[] } | { boxes: Column[] } | 'roll the rest';

/** What a seat asks to have done. */
export type Deed =
  | { is: 'orders'; orders: Order[] }
  | { is: 'reply'; reply: Reply }
  | { is: 'claim'; order: Order }
  | { is: 'deployed' };

/** A page numbers its orders from 1, and sends the next only when the last has been answered. */
export interface OrderId {
  page: string;
  number: number;
}

export type GuestMessage =
  /**
   * Repeated until it is answered. The ticket is the phone's own secret, by which it collects its token. A phone that
   * has a seat shows its `token`, and keeps that seat unless it is given the new one.
   */
  | { is: 'ask'; ticket: string; name: string; role: Role; wants: string; token?: string | undefined }
  | { is: 'withdraw'; ticket: string; staysSeated?: boolean | undefined }
  /** Repeated every few seconds. A new `call` asks for the whole state. */
  | { is: 'hello'; token: string; call: number }
  | { is: 'leave'; token: string }
  | { is: 'order'; token: string; id: OrderId; phase: string; deed: Deed };

/** What has changed in a seat's state. The log is kept up to `logFrom`, and goes on with `log`. */
export interface Difference {
  changes: Change[];
  logFrom: number;
  log: SeenEntry[];
}

/** `serial` counts the states sent in answer to one `call`, so that a phone knows when it has missed one. */
export type HostMessage =
  | { is: 'asking'; ticket: string; code: string }
  | { is: 'admitted'; ticket: string; token: string; name: string; role: Role }
  /** The ticket or token is worth nothing now. */
  | { is: 'stranger'; key: string; reason: string }
  | { is: 'here'; call: number; serial: number }
  | { is: 'state'; call: number; serial: number; state: SeatState | null }
  | { is: 'difference'; call: number; serial: number; difference: Difference }
  | { is: 'answer'; id: OrderId; refusal?: string | undefined }
  /** A message that could not be read, or was one too many. */
  | { is: 'refused'; reason: string };
