// A phone's message goes through the reader and on into a game, as the umpire's tab would take it.
import assert from 'node:assert/strict';
import { Journal } from '@/kernel/journal/journal';
import { orderSchema } from '@/harbor/model/orders';
import { noOrders } from '@/harbor/solo/seat-orders';
import { carryOut } from '@/harbor/table/deeds';
import { phoneRecordSchema } from '@/harbor/table/record';
import { phaseOf, sceneOf } from '@/harbor/table/scene';
import { seatStates } from '@/harbor/table/seat-state';
import { readMessage } from '@/platform/table/read-message';
import { practice, ram, warship } from '../support/battles';
import { throughJson } from '../support/random-play';
import { mutateFile } from './mutate';
import { assertClear } from './oracles';

const ANN = { name: 'Ann', role: 'player' };
const settings = { commanders: { A: 'Ann', J: 'Jo' }, seats: ['remote', 'remote'], seatOrders: noOrders() };
const [card, aim] = [
  { do: 'card', type: 1 },
  { do: 'aim', unit: 'A', target: 'J', range: 9, guns: [1] },
];
const readies = ['union', 'confederate'].map((side) => ({ do: 'ready', side }));
const fire = { ...aim, do: 'fire' };
const charge = { do: 'move', unit: 'A', path: [{ turn: 0 }, { ahead: 12 }], ram: 'J' };
const orders = (...list) => ({ is: 'orders', orders: list });

/** Each deed with a moment at which it is in order. */
const MOMENTS = [
  { before: [card], deed: orders(aim, { do: 'unaim', unit: 'A' }, aim, { ...readies[0], units: ['A'] }) },
  { before: [card, readies[1]], deed: orders({ ...aim, reason: 'Closest' }, { ...readies[0], units: ['A'] }) },
  { before: [card, aim, ...readies], ownDice: true, deed: orders(fire) },
  { before: [card, aim, ...readies], ownDice: true, pending: fire, deed: { is: 'reply', reply: { dice: [10, null] } } },
  { tracked: true, deed: orders(charge) },
  { tracked: true, pending: charge, deed: { is: 'reply', reply: { boxes: ['hull'] } } },
  { deed: { is: 'claim', order: { do: 'ram', unit: 'A', target: 'J', headOn: true } } },
  { umpired: false, tracked: true, deed: orders({ do: 'move', unit: 'A', path: [{ astern: 1 }] }, { do: 'card' }) },
].map(({ before = [], pending, deed, umpired = true, tracked = false, ownDice = false }, place) => {
  const battle = practice([ram('A', 1, [20, 20], 90), warship('B', 1, [20, 40], 90), warship('J', 1, [32, 20], 0)], {
    rules: { rammerDamage: 'owner' },
  });
  battle.play(...before);
  if (pending) battle.journal.enter({ order: { ...pending, seat: { side: 0 } }, answers: [], byHand: ownDice });
  const setting = { id: `game ${place}`, title: 'Ours', table: { umpired, tracked, ownDice }, measure: 'in', settings };
  return { battle, setting, deed, phase: phaseOf(sceneOf(battle, setting)) };
});

const [token, ticket] = ['0123456789abcdef', 'fedcba9876543210'];
const MESSAGES = [
  { is: 'ask', ticket, name: 'Ann', role: 'player', wants: 'Monitor' },
  { is: 'hello', token, call: 1 },
  ...MOMENTS.map(({ phase, deed }) => ({ is: 'order', token, id: { page: 'the-page', number: 1 }, phase, deed })),
];

function verdictOnOrder(message) {
  const { battle, setting } = MOMENTS.find(({ phase }) => phase === message.phase) ?? MOMENTS[0];
  const { game, journal: old } = battle;
  const match = { game, journal: new Journal(game, { ...old.history, steps: [...old.history.steps] }) };
  const { journal } = match;
  const { refusal, changes } = carryOut(match, sceneOf(match, setting), ANN, message);
  if (refusal !== undefined) assertClear(refusal);
  if (!changes) {
    assert(refusal, 'Nothing was done, and no reason is given');
    assert.deepEqual([journal.state, journal.history], [old.state, old.history], 'A refusal changed the game');
    return 'refused';
  }
  for (const { order } of journal.entries.slice(old.entries.length)) {
    orderSchema.parse(order);
    // Only the volleys that a last order sets off are the umpire's.
    assert(order.seat ? order.seat.side === 0 : order.do === 'fire', `Ann is not the sender of a ${order.do}`);
    assert(!order.override && (order.unit ?? 'A') !== 'J', 'Ann has given an order that is not hers');
    assert(!setting.table.umpired || (order.unit ?? 'A') === 'A', 'Ann has ordered another player’s ship');
  }
  const stored = throughJson(changes.fromPhones);
  assert.deepEqual(throughJson(phoneRecordSchema.parse(stored)), stored, 'The record would not be read back');
  JSON.stringify(seatStates(sceneOf(match, { ...setting, settings: { ...settings, ...changes } }))(ANN));
  return 'read';
}

export const wire = {
  input: (random) => mutateFile(random.pick(MESSAGES), random),
  check(bytes) {
    const message = readMessage(bytes.toString());
    if (message.is === 'unreadable') return (assertClear(message.reason), 'refused');
    if (message.is === 'ask') assert(/^[^\p{Cc}]{1,40}$/u.test(message.name), 'A name is not one short line');
    return message.is === 'order' ? verdictOnOrder(message) : 'read';
  },
};
