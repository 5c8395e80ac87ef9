// A game as the table's host holds it, secrets and all.

import type { Battle } from '../model/battle';
import type { Measure } from '../model/measure';
import type { HarborGame } from '../sequence/game';
import type { HarborEntry, Match } from '../sequence/save';
import { commands, type Seat, type Table } from '../sequence/seats';
import type { BothSeatsOrders } from '../solo/seat-orders';
import type { Role, SeatState, Waiting } from './messages';
import { seatOf, type Commanders } from './players';
import type { PhoneRecord } from './record';

/** Those of a game's settings that bear on its phones. */
export interface TableSettings {
  commanders: Commanders;
  /** Each side's controller. */
  seats: readonly string[];
  seatOrders: BothSeatsOrders;
  fromPhones?: PhoneRecord | undefined;
}

export interface SceneDetails {
  id: string;
  title: string;
  table: Table;
  measure: Measure;
  settings: TableSettings;
}

/** One moment. It never changes, so it can be shown once it has been stored. */
export interface Scene extends SceneDetails {
  game: HarborGame;
  state: Battle;
  entries: readonly HarborEntry[];
  waiting: Waiting | undefined;
}

/** Someone who has been admitted. */
export interface Person {
  name: string;
  role: Role;
}

export function sceneOf({ game, journal }: Match, details: SceneDetails): Scene {
  const { pending } = journal.history;
  const outcome = pending && journal.preview(pending);
  const waiting =
    pending && (outcome?.kind === 'dice' || outcome?.kind === 'choice')
      ? { ...outcome, order: pending.order }
      : undefined;
  return { ...details, game, state: journal.state, entries: [...journal.entries], waiting };
}

export function seatIn({ state, settings, table }: Scene, { name, role }: Person): SeatState['seat'] {
  const seat = role === 'player' ? seatOf(state, settings.commanders, name, table) : 'onlooker';
  if (typeof seat === 'string') return 'onlooker';
  return table.umpired || settings.seats[seat.side] === 'remote' ? seat : 'onlooker';
}

/** It is made of public facts, so that a refusal for lateness tells nothing. */
export function phaseOf({ id, state: { bound, mover, phase, card } }: Scene): string {
  return JSON.stringify([id, bound, mover, phase, card]);
}

/**
 * A player's half-entered order goes with its unit, so that a new commander can finish it. A rammer's boxes are her
 * owner's to pick, even if the umpire entered the ram.
 */
export function mayFinish(battle: Battle, seat: Seat, { kind, order }: Waiting): boolean {
  const unit = 'unit' in order ? battle.units.find(({ id }) => id === order.unit) : undefined;
  return unit !== undefined && (kind === 'choice' || order.seat !== undefined) && commands(seat, unit);
}
