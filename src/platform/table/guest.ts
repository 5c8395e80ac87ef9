// A phone's end of the table. It needs neither Vue nor zod, and runs on plain http and in Node.

import { io, type Socket } from 'socket.io-client';
import type { Order } from '@/harbor/model/orders';
import { withDifference } from '@/harbor/table/difference';
import { TABLE_LIMITS, TOO_LONG } from '@/harbor/table/messages';
import type { Deed, GuestMessage, HostMessage, OrderId, Reply, Role, SeatState } from '@/harbor/table/messages';
import { recall, remember, type GuestStorage, type Memory, type Unanswered } from './guest-memory';
import { Allowance, freshKey, SEAT_PATH, type FromSeat, type ToSeat } from './wire';

const BEAT_MS = 2000;
const BEATS_MISSED = 2;
/** Room for the token, and for messages that bunch up on the way. */
const [SPARE_BYTES, SPARE_MESSAGES] = [100, 4];
const PAUSE_MS = 100;

/** 'in-touch' means that the umpire's tab answers, and not just the relay. */
export type Link = 'connecting' | 'in-touch' | 'no-table' | 'out-of-touch';

/** A request's `code` is empty until the umpire's tab has heard it. */
export type Standing =
  | { is: 'stranger'; reason?: string | undefined }
  | { is: 'asking'; code: string }
  | { is: 'seated'; name: string; role: Role };

/** The reason for a refusal, or nothing once the umpire's tab has stored the order. */
type Answer = Promise<string | undefined>;

const keyOf = ({ page, number }: OrderId): string => `${page} ${number}`;

function standingOf({ request, seat }: Memory, reason?: string): Standing {
  if (request) return { is: 'asking', code: '' };
  return seat ? { is: 'seated', name: seat.name, role: seat.role } : { is: 'stranger', reason };
}

export class Guest {
  link: Link = 'connecting';
  standing: Standing;
  /** Null until it has come, and between games. Each change gives a new object. */
  state: SeatState | null = null;
  /** The refusal of a seat's request, or of an order given before the page was reloaded, until the next of either. */
  lateRefusal: string | undefined;

  private readonly socket: Socket<ToSeat, FromSeat>;
  private readonly timer: ReturnType<typeof setInterval>;
  private readonly allowance = new Allowance(TABLE_LIMITS.messagesASecond - SPARE_MESSAGES);
  private readonly page = freshKey().slice(0, 12);
  private readonly promised = new Map<string, (refusal: string | undefined) => void>();
  private memory: Memory;
  /** A request that was taken back, until the umpire's tab agrees. If he had granted it, the old seat is gone. */
  private withdrawn: Memory['request'];
  private pause: ReturnType<typeof setTimeout> | undefined;
  private isOpen = false;
  private orders = 0;
  private call = 0;
  private serial = 0;
  private missed = 0;
  private heardAt = Date.now();

  constructor(
    url: string,
    private readonly storage: GuestStorage,
    private readonly onChange: () => void,
    private readonly beatMs = BEAT_MS,
  ) {
    this.memory = recall(storage);
    this.standing = standingOf(this.memory);
    this.socket = io(new URL(url).origin, {
      path: SEAT_PATH,
      transports: ['websocket'],
      forceNew: true,
      timeout: 5000,
      reconnectionDelay: beatMs / 4,
      reconnectionDelayMax: beatMs,
    });
    this.socket.on('table', (isOpen) => this.tableIs(isOpen));
    this.socket.on('message', (text) => this.hear(JSON.parse(text) as HostMessage));
    for (const event of ['disconnect', 'connect_error'] as const) this.socket.on(event, () => this.lose());
    this.timer = setInterval(() => this.beat(), beatMs);
  }

  /** The orders that are still on their way. They survive a reload. */
  get unanswered(): number {
    return this.memory.orders.length;
  }

  /** Asks to join, or changes the request. A phone that has a seat keeps it meanwhile. */
  ask(name: string, role: Role, wants: string): void {
    const ticket = this.memory.request?.ticket ?? freshKey();
    const request = { is: 'ask', ticket, name, role, wants, token: this.memory.seat?.token } as const;
    this.requestIs(request);
    this.post(request);
  }

  withdraw(): void {
    this.takeBack(this.memory.seat !== undefined);
  }

  leave(): void {
    const { seat } = this.memory;
    this.takeBack(false);
    if (!seat) return;
    this.post({ is: 'leave', token: seat.token });
    this.become({ is: 'stranger' }, { orders: [] });
  }

  /** All are carried out or none, except that a move or a volley stands whatever follows it. */
  send(orders: Order[]): Answer {
    return orders.length > 0 ? this.give({ is: 'orders', orders }) : Promise.resolve(undefined);
  }

  /** Gives the dice or boxes that `state.waiting` asks for. */
  answer(reply: Reply): Answer {
    return this.give({ is: 'reply', reply });
  }

  claim(order: Order): Answer {
    return this.give({ is: 'claim', order });
  }

  finishDeploying(): Answer {
    return this.give({ is: 'deployed' });
  }

  /** Call it when the page is shown again. A connection that has slept may be dead without knowing it. */
  wake(): void {
    const isFresh = this.socket.connected && Date.now() - this.heardAt < this.beatMs * BEATS_MISSED;
    if (isFresh) return this.repeat();
    this.socket.disconnect().connect();
    this.linkIs('connecting');
  }

  close(): void {
    clearInterval(this.timer);
    clearTimeout(this.pause);
    this.socket.off().disconnect();
  }

  private takeBack(staysSeated: boolean): void {
    const { request } = this.memory;
    this.withdrawn = staysSeated ? (request ?? this.withdrawn) : undefined;
    if (!request) return;
    this.post({ is: 'withdraw', ticket: request.ticket, staysSeated });
    this.requestIs(undefined);
  }

  private give(deed: Deed): Answer {
    if (!this.state) return Promise.resolve('There is no game at the table.');
    const id = { page: this.page, number: ++this.orders };
    const text = JSON.stringify({ is: 'order', id, phase: this.state.phase, deed } satisfies Unanswered);
    if (new Blob([text]).size > TABLE_LIMITS.bytes - SPARE_BYTES) return Promise.resolve(TOO_LONG);
    const answer = new Promise<string | undefined>((resolve) => this.promised.set(keyOf(id), resolve));
    this.lateRefusal = undefined;
    this.keep([...this.memory.orders, JSON.parse(text) as Unanswered]);
    if (this.unanswered === 1) this.postOrder();
    return answer;
  }

  private hear(message: HostMessage): void {
    const { request, seat } = this.memory;
    this.heardAt = Date.now();
    if (message.is === 'refused') return;
    this.missed = 0;
    if (message.is === 'answer') this.answered(message.id, message.refusal);
    else if (message.is === 'stranger') this.hearOfEnding(message);
    else if ('call' in message) {
      if (seat && message.call === this.call) this.follow(message);
    } else if (message.ticket === request?.ticket) this.hearOfRequest(message);
    // A seat is in touch only when its state is known to be the present one.
    if (this.isOpen && (!this.memory.seat || this.serial > 0)) this.linkIs('in-touch');
  }

  private hearOfEnding({ key, reason }: HostMessage & { is: 'stranger' }): void {
    if (key === this.withdrawn?.ticket) this.withdrawn = undefined;
    else if (key === this.memory.request?.ticket) this.requestIs(undefined, reason);
    else if (key === this.memory.seat?.token) {
      // The old seat ends just before a request is granted, so the request must outlast it.
      const memory = { request: this.memory.request ?? this.withdrawn, orders: [] };
      this.become(this.memory.request ? this.standing : standingOf(memory, reason), memory);
    }
  }

  private hearOfRequest(message: Extract<HostMessage, { ticket: string }>): void {
    if (message.is === 'admitted') {
      const { token, name, role } = message;
      this.become({ is: 'seated', name, role }, { seat: { token, name, role }, orders: [] });
      this.callAgain();
    } else if (this.standing.is === 'asking' && this.standing.code !== message.code) {
      this.standing = { is: 'asking', code: message.code };
      this.onChange();
    }
  }

  private follow(message: Extract<HostMessage, { serial: number }>): void {
    if (message.serial <= this.serial) return;
    if (message.is === 'state') this.state = message.state;
    else if (message.is === 'difference' && message.serial === this.serial + 1 && this.state)
      this.state = withDifference(this.state, message.difference);
    else return this.callAgain();
    this.serial = message.serial;
    this.onChange();
  }

  private answered(id: OrderId, refusal: string | undefined): void {
    const [first, ...rest] = this.memory.orders;
    if (!first || keyOf(first.id) !== keyOf(id)) return;
    const resolve = this.promised.get(keyOf(id));
    this.promised.delete(keyOf(id));
    if (!resolve) this.lateRefusal = refusal;
    this.keep(rest);
    resolve?.(refusal);
    this.postOrder();
  }

  private tableIs(isOpen: boolean): void {
    [this.isOpen, this.missed, this.heardAt] = [isOpen, 0, Date.now()];
    if (!isOpen) return this.linkIs('no-table');
    this.linkIs(this.standing.is === 'stranger' ? 'in-touch' : 'connecting');
    this.callAgain();
  }

  private lose(): void {
    this.isOpen = false;
    this.linkIs('out-of-touch');
  }

  private beat(): void {
    if (!this.isOpen || this.standing.is === 'stranger') return;
    if (this.missed++ >= BEATS_MISSED) this.linkIs('out-of-touch');
    this.repeat();
  }

  /** Asks for the whole state. Whatever is still on its way from the last call is ignored. */
  private callAgain(): void {
    [this.call, this.serial] = [this.call + 1, 0];
    this.repeat();
  }

  /** Any message may be lost, so all that is unanswered is said again. */
  private repeat(): void {
    const { request, seat } = this.memory;
    if (request) this.post(request);
    if (seat) this.post({ is: 'hello', token: seat.token, call: this.call });
    this.postOrder();
  }

  private postOrder(): void {
    const [{ seat }, [order]] = [this.memory, this.memory.orders];
    if (seat && order) this.post({ ...order, token: seat.token });
  }

  private post(message: GuestMessage): void {
    if (!this.isOpen) return;
    if (this.allowance.take()) return void this.socket.emit('message', JSON.stringify(message));
    clearTimeout(this.pause);
    this.pause = setTimeout(() => (message.is === 'order' ? this.postOrder() : this.post(message)), PAUSE_MS);
  }

  private requestIs(request: Memory['request'], refusal?: string): void {
    this.memory = { ...this.memory, request };
    this.lateRefusal = this.memory.seat && refusal;
    this.standing = standingOf(this.memory, refusal);
    if (this.isOpen && this.standing.is === 'stranger') this.link = 'in-touch';
    this.keep(this.memory.orders);
  }

  private become(standing: Standing, memory: Memory): void {
    const reason = (standing.is === 'stranger' && standing.reason) || 'You have left the table.';
    for (const resolve of this.promised.values()) resolve(reason);
    this.promised.clear();
    this.withdrawn = undefined;
    [this.standing, this.memory, this.state] = [standing, memory, null];
    if (this.isOpen && standing.is === 'stranger') this.link = 'in-touch';
    this.keep(memory.orders);
  }

  private keep(orders: Unanswered[]): void {
    this.memory = { ...this.memory, orders };
    remember(this.storage, this.memory);
    this.onChange();
  }

  private linkIs(link: Link): void {
    if (link === this.link) return;
    this.link = link;
    this.onChange();
  }
}
