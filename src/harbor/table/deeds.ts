// What is done with a seat's message. The sender has been found from its token.

import type { Order, PlayerSeat } from '../model/orders';
import type { Match } from '../sequence/save';
import { sideFault, unitFault } from '../sequence/seats';
import { sideDeploying } from '../solo/deployment';
import type { BothSeatsOrders } from '../solo/seat-orders';
import type { Deed, OrderId } from './messages';
import { giveOrders, giveReply } from './phone-orders';
import { NO_RECORD, withReceipt, type PhoneRecord } from './record';
import { mayFinish, phaseOf, seatIn, type Person, type Scene } from './scene';

const CLAIMS: Order['do'][] = ['ram', 'leave', 'mine', 'result', 'card', 'next', 'concede', 'anchor', 'strike', 'note'];
const MOST_CLAIMS = 5;

export interface SettingsChanges {
  fromPhones?: PhoneRecord;
  seatOrders?: BothSeatsOrders;
}

/** `changes` must be stored in the same write as the journal. There are none if nothing was done. */
export interface DeedResult {
  refusal?: string | undefined;
  changes?: SettingsChanges;
}

/** Whether the rules allow a claim is for the umpire to find, since the answer might tell a secret. */
function claimFault({ state, table }: Scene, seat: PlayerSeat, order: Order): string | undefined {
  if (!table.umpired) return 'This game has no umpire to ask.';
  if (!CLAIMS.includes(order.do)) return `The order "${order.do}" cannot be put to the umpire.`;
  if (order.override) return 'Only the umpire may force an order.';
  if (order.dice) return 'A claim has no dice: the umpire rolls for it.';
  if ('unit' in order && order.unit !== undefined) return unitFault(state, seat, order.unit);
  return 'side' in order && order.side !== undefined ? sideFault(state, seat, order.side) : undefined;
}

function claim(scene: Scene, seat: PlayerSeat, name: string, { page, number }: OrderId, order: Order): DeedResult {
  const record = scene.settings.fromPhones ?? NO_RECORD;
  const open = record.claims.filter((one) => one.name === name && !one.answer);
  const refusal = claimFault(scene, seat, order);
  if (refusal !== undefined) return { refusal };
  if (open.some((one) => JSON.stringify(one.order) === JSON.stringify(order)))
    return { refusal: 'The umpire has that claim already.' };
  if (open.length >= MOST_CLAIMS) return { refusal: `The umpire has yet to answer your last ${MOST_CLAIMS} claims.` };
  const id = JSON.stringify([name, page, number]);
  return { changes: { fromPhones: { ...record, claims: [...record.claims, { id, name, order }] } } };
}

function finishDeploying({ state, table, settings, entries }: Scene, { side }: PlayerSeat): DeedResult {
  if (table.umpired) return { refusal: 'Tell the umpire when you have deployed.' };
  if (sideDeploying(state, settings.seatOrders) !== side) return { refusal: 'It is not your turn to deploy.' };
  const seatOrders: BothSeatsOrders = [...settings.seatOrders];
  seatOrders[side] = { ...seatOrders[side], deployedAt: entries.length };
  return { changes: { seatOrders } };
}

/** With no umpire the sides deploy in turn, and play waits for both. */
function deployingFault({ state, table, settings }: Scene, seat: PlayerSeat, orders: Order[]): string | undefined {
  if (table.umpired || orders.every((order) => order.do === 'concede')) return undefined;
  const side = sideDeploying(state, settings.seatOrders);
  if (side === undefined) return orders.some((order) => order.do === 'deploy') ? 'Deploying is over.' : undefined;
  if (side !== seat.side) return `Wait: ${state.sides[side].name} is deploying.`;
  return orders.every((order) => order.do === 'deploy') ? undefined : 'Finish deploying first.';
}

function play(
  match: Match,
  scene: Scene,
  seat: PlayerSeat,
  deed: Deed & { is: 'orders' | 'reply' },
): string | undefined {
  const { waiting, table, state } = scene;
  const isOwn = waiting !== undefined && mayFinish(state, seat, waiting);
  if (deed.is === 'reply')
    return isOwn ? giveReply(match, table, waiting, deed.reply) : 'No order of yours is waiting for dice or boxes.';
  // An order that could be replaced after its dice were seen could be given until they suited.
  if (waiting) return isOwn ? 'Finish the order that is waiting first.' : 'Wait: another order is being finished.';
  return deployingFault(scene, seat, deed.orders) ?? giveOrders(match, table, seat, deed.orders);
}

function resultOf(match: Match, scene: Scene, seat: PlayerSeat, name: string, id: OrderId, deed: Deed): DeedResult {
  if (deed.is === 'claim') return claim(scene, seat, name, id, deed.order);
  if (deed.is === 'deployed') return finishDeploying(scene, seat);
  const { journal } = match;
  const [{ state }, { pending }] = [journal, journal.history];
  const refusal = play(match, scene, seat, deed);
  return journal.state === state && journal.history.pending === pending ? { refusal } : { refusal, changes: {} };
}

/** Carries out a deed that has not been seen before. `scene` is the match as it stands. */
export function carryOut(
  match: Match,
  scene: Scene,
  sender: Person,
  { id, phase, deed }: { id: OrderId; phase: string; deed: Deed },
): DeedResult {
  const seat = seatIn(scene, sender);
  if (phase !== phaseOf(scene)) return { refusal: 'Too late: the game has moved on since you gave that order.' };
  if (seat === 'onlooker')
    return { refusal: sender.role === 'player' ? 'You have no ships in this game.' : 'An onlooker gives no orders.' };
  const { refusal, changes } = resultOf(match, scene, seat, sender.name, id, deed);
  if (!changes) return { refusal };
  const record = changes.fromPhones ?? scene.settings.fromPhones ?? NO_RECORD;
  const receipts = withReceipt(record.receipts, { name: sender.name, ...id, refusal });
  return { refusal, changes: { ...changes, fromPhones: { ...record, receipts } } };
}
