// The table, as the umpire's tab keeps it. It knows nothing of sockets: it is told what was heard, and says what to send.

import { carryOut, type SettingsChanges } from '@/harbor/table/deeds';
import { differenceBetween } from '@/harbor/table/difference';
import type { GuestMessage, HostMessage, OrderId, Role, SeatState } from '@/harbor/table/messages';
import { receiptFor, withReceipt, type Receipt } from '@/harbor/table/record';
import type { Scene } from '@/harbor/table/scene';
import { seatStates } from '@/harbor/table/seat-state';
import type { Match } from '@/harbor/sequence/save';
import type { WriteResult } from '../save-writer';
import { Door, REQUEST_MINUTES, type Request } from './door';
import { readMessage, type Unreadable } from './read-message';
import type { HeldSeat, TokenStore } from './token-store';
import { freshKey } from './wire';

export interface HostedGame {
  /** With every change made, stored or not. It is the same object until the next change. */
  scene(): Scene;
  /** What `work` does to the match, and the settings that it returns, are stored in one write. */
  change(work: (match: Match) => SettingsChanges | undefined): void;
  /** The write that holds the latest change. */
  stored(): Promise<WriteResult>;
}

export interface Roster {
  requests: Request[];
  seats: { name: string; role: Role; isConnected: boolean }[];
}

export interface HostOptions {
  tokens: Pick<TokenStore, 'read' | 'write'>;
  send(messages: [to: string, text: string][]): void;
  onChange(roster: Roster): void;
  freshKey?: () => string;
}

/** A connection that has shown a token, and the last state that it was sent. */
interface Line {
  token: string;
  call: number;
  serial: number;
  state?: SeatState | null;
}

/** What waits for one write. Orders that are stored together are shown together. */
interface Showing {
  write: Promise<WriteResult>;
  scene: Scene;
  answers: { to: string; id: OrderId; refusal: string | undefined }[];
}

type OrderMessage = GuestMessage & { is: 'order' };

export class Host {
  private readonly door: Door;
  private readonly lines = new Map<string, Line>();
  private game: HostedGame | undefined;
  private invitation: string | undefined;
  /** The last scene that has been stored, and each seat's state in it. */
  private shown: { scene: Scene; stateOf: ReturnType<typeof seatStates> } | undefined;
  private next: Showing | undefined;
  /** A refusal changes nothing and so is not stored, but a late repeat must not be judged afresh. */
  private refusals: Receipt[] = [];
  private outbox: [string, string][] = [];
  private told = '';
  private areSeatsStored = true;

  constructor(private readonly options: HostOptions) {
    this.door = new Door((to, message) => this.tell(to, message), options.freshKey ?? freshKey);
  }

  /** Call it on each connection to the relay: another tab may have held the table meanwhile. */
  async resume(): Promise<void> {
    this.lines.clear();
    const { seats } = this.door;
    const stored = await this.options.tokens.read().catch(() => seats);
    // What is stored must not bring back a seat that this tab has ended.
    if (this.areSeatsStored && seats === this.door.seats) this.door.seats = stored;
    this.finish();
  }

  invite(url: string): void {
    this.invitation = url;
    this.publish(this.shown?.scene);
  }

  /** Shows the game as it stands to every seat, once it has been stored. */
  show(game: HostedGame | undefined): void {
    this.game = game;
    if (game) this.showingOf(game);
    else this.publish(undefined);
  }

  hear(from: string, address: string, text: string): void {
    this.expire();
    const message = readMessage(text);
    if (message.is === 'unreadable') this.refuse(from, message);
    else if (message.is === 'ask') this.tell(from, this.door.ask(from, address, message));
    else if (message.is === 'withdraw') this.withdraw(message);
    else this.hearSeat(from, message);
    this.finish();
  }

  gone(from: string): void {
    this.lines.delete(from);
    this.finish();
  }

  /** Ends the requests that have waited too long. */
  expire(): void {
    const reason = `The umpire did not answer within ${REQUEST_MINUTES} minutes. Ask again.`;
    this.door.endRequests(({ expires }) => expires <= Date.now(), reason);
    this.finish();
  }

  /** Gives the reason if it cannot. A seat that has this name already is moved to the newcomer. */
  admit(requestId: string, name: string): string | undefined {
    this.expire();
    const request = this.door.admit(requestId, name.trim());
    if (typeof request === 'string') return request;
    void this.seatsChanged().then(() => {
      this.tell(request.from, this.door.ask(request.from, request.address, { ...request, is: 'ask' }));
      this.finish();
    });
    return undefined;
  }

  turnAway(requestId: string): void {
    this.door.endRequests(({ id }) => id === requestId, 'The umpire has declined your request.');
    this.finish();
  }

  revoke(name: string): void {
    this.door.endSeats((seat) => seat.name === name, 'The umpire has removed you from the table.');
    void this.seatsChanged();
  }

  /** Ends every request and every token. */
  close(): Promise<void> {
    const reason = 'The umpire has closed the table.';
    this.door.endRequests(() => true, reason);
    this.door.endSeats(() => true, reason);
    return this.seatsChanged();
  }

  private refuse(from: string, { reason, id, ticket }: Unreadable): void {
    if (id) this.tell(from, { is: 'answer', id, refusal: reason });
    else this.tell(from, ticket ? { is: 'stranger', key: ticket, reason } : { is: 'refused', reason });
  }

  /** The umpire may have admitted the request a moment before. That ended any seat that the phone had, so it keeps the new one. */
  private withdraw({ ticket, staysSeated }: GuestMessage & { is: 'withdraw' }): void {
    const reason = 'You have withdrawn your request.';
    this.door.endRequests((request) => request.ticket === ticket, reason);
    if (staysSeated || !this.door.seats.some((seat) => seat.ticket === ticket)) return;
    this.door.endSeats((seat) => seat.ticket === ticket, reason);
    void this.seatsChanged();
  }

  private hearSeat(from: string, message: Exclude<GuestMessage, { ticket: string }>): void {
    const seat = this.door.seatWith(message.token);
    if (!seat) return this.tell(from, this.door.strangerWith(message.token));
    if (this.door.confirm(seat)) void this.seatsChanged();
    if (message.is === 'hello') return this.greet(from, seat, message.call);
    if (message.is === 'order') return this.take(from, seat, message);
    this.door.endSeats(({ token }) => token === seat.token, 'You have left the table.');
    void this.seatsChanged();
  }

  private greet(from: string, seat: HeldSeat, call: number): void {
    const old = this.lines.get(from);
    if (old?.token === seat.token && old.call >= call)
      return this.tell(from, { is: 'here', call: old.call, serial: old.serial });
    const line = { token: seat.token, call, serial: 0 };
    this.lines.set(from, line);
    this.update(from, line, seat);
  }

  private take(from: string, seat: HeldSeat, message: OrderMessage): void {
    const { game } = this;
    // Only the game knows whether it has had this order. The phone repeats it until one is open.
    if (!game) return;
    const refusal = this.judge(game, seat, message);
    this.showingOf(game).answers.push({ to: from, id: message.id, refusal });
  }

  /** With no `await` between the write and the sending, the phones are told before the umpire's screen is redrawn. */
  private showingOf(game: HostedGame): Showing {
    const [scene, write] = [game.scene(), game.stored()];
    if (this.next?.write === write) return Object.assign(this.next, { scene });
    const showing: Showing = (this.next = { write, scene, answers: [] });
    void write.then((result) => {
      if (this.next === showing) this.next = undefined;
      if (game === this.game && showing.scene !== this.shown?.scene) this.publish(showing.scene);
      const warning =
        result.kind === 'failed'
          ? `The order stands for now, but the umpire could not store it: ${result.cause}.`
          : undefined;
      for (const { to, id, refusal } of showing.answers)
        this.tell(to, { is: 'answer', id, refusal: refusal ?? warning });
      this.finish();
    });
    return showing;
  }

  private judge(game: HostedGame, seat: HeldSeat, message: OrderMessage): string | undefined {
    const [scene, { name }, { id }] = [game.scene(), seat, message];
    const known = [scene.settings.fromPhones?.receipts ?? [], this.refusals].flatMap(
      (receipts) => receiptFor(receipts, name, id) ?? [],
    );
    const same = known.find(({ number }) => number === id.number);
    if (same) return same.refusal;
    if (known.some(({ number }) => number > id.number)) return 'That order has been dealt with already.';
    let reason: string | undefined;
    game.change((match) => {
      const { refusal, changes } = carryOut(match, scene, seat, message);
      if (!changes) this.refusals = withReceipt(this.refusals, { name, ...id, refusal });
      reason = refusal;
      return changes;
    });
    return reason;
  }

  private publish(scene: Scene | undefined): void {
    this.shown = scene && { scene, stateOf: seatStates(scene, this.invitation) };
    for (const [to, line] of this.lines) {
      const seat = this.door.seatWith(line.token);
      if (seat) this.update(to, line, seat);
    }
    this.finish();
  }

  /** A seat hears nothing, and its count stands still, unless its own state has changed. */
  private update(to: string, line: Line, seat: HeldSeat): void {
    const [{ call, state: old }, state] = [line, this.shown?.stateOf(seat) ?? null];
    line.state = state;
    if (old && state && old.game === state.game) {
      const difference = differenceBetween(old, state);
      if (difference) this.tell(to, { is: 'difference', call, serial: ++line.serial, difference });
    } else if (old !== state) {
      this.tell(to, { is: 'state', call, serial: ++line.serial, state });
    }
  }

  /** If the tokens cannot be stored, the seats last as long as this tab. */
  private async seatsChanged(): Promise<void> {
    for (const [to, { token }] of this.lines) {
      if (this.door.seatWith(token)) continue;
      this.lines.delete(to);
      this.tell(to, this.door.strangerWith(token));
    }
    this.finish();
    this.areSeatsStored = await this.options.tokens.write(this.door.seats).then(
      () => true,
      () => false,
    );
  }

  private tell(to: string, message: HostMessage): void {
    this.outbox.push([to, JSON.stringify(message)]);
  }

  /** Sends what has been told, and reports the roster if it has changed. */
  private finish(): void {
    if (this.outbox.length > 0) this.options.send(this.outbox.splice(0));
    const connected = new Set([...this.lines.values()].map(({ token }) => token));
    const roster: Roster = {
      requests: this.door.shownRequests(),
      seats: this.door.seats.map(({ name, role, token }) => ({ name, role, isConnected: connected.has(token) })),
    };
    const text = JSON.stringify(roster);
    if (text === this.told) return;
    this.told = text;
    this.options.onChange(roster);
  }
}
