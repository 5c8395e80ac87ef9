import { expect, it, onTestFinished, vi } from 'vitest';
import { saveMatch } from '@/harbor/sequence/save';
import { SaveStore } from '@/platform/save-store';
import { battleOf } from '../../support/battles';
import { dumpStorage } from '../../support/browser-storage';
import { hostOf } from '../../support/host';
import { openTable, phoneAt, rawAt, SKIRMISH, tabOf, until } from '../../support/table';

const TAPE = { umpired: true, tracked: false, ownDice: false };
const inMemory = () => hostOf(battleOf(SKIRMISH), TAPE, { commanders: { A: 'Ann', J: 'Jo' } });
const hello = (token) => ({ is: 'hello', token, call: 1 });

it('tells someone who has asked only their code, which the umpire sees too', async () => {
  const { standing, game } = await openTable();
  const raw = await rawAt(new URL(standing.url).origin);
  const ask = { is: 'ask', ticket: 'my-own-ticket', name: 'Ann', role: 'player', wants: 'Monitor' };
  const { code } = await raw.put(ask);
  game.enter({ do: 'card' });
  await game.finish();
  await raw.put(hello(ask.ticket));
  expect(standing).toMatchObject({ requests: [{ name: 'Ann', wants: 'Monitor', code }], seats: [] });
  expect(raw.heard).toEqual([
    { is: 'asking', ticket: ask.ticket, code: expect.stringMatching(/^\d{3}$/) },
    { is: 'stranger', key: ask.ticket, reason: expect.stringMatching(/no seat/) },
  ]);
  expect(standing.url).toMatch(/^http:\/\/[\d.]+:\d+\/join$/);
});

it('limits requests by address, and in all', async () => {
  const { ask, roster } = inMemory();
  for (const name of 'abcd') expect((await ask(name, 'player', 'one address')).is).toBe('asking');
  expect((await ask('e', 'player', 'one address')).reason).toMatch(/4 requests waiting/);
  for (let other = 0; other < 60; other++) await ask(`p${other}`);
  expect([(await ask('last')).reason, roster().requests.length]).toEqual([expect.stringMatching(/Too many/), 64]);
});

it('lets a request expire, however often it is repeated', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { ask, host, roster } = inMemory();
  await ask('Ann');
  const [{ id }] = roster().requests;
  vi.advanceTimersByTime(4 * 60_000);
  expect((await ask('Ann')).is).toBe('asking');
  vi.advanceTimersByTime(60_000);
  expect(host.admit(id, 'Ann')).toMatch(/expired/);
  expect([(await ask('Ann')).reason, roster()]).toEqual([
    expect.stringMatching(/5 minutes/),
    { requests: [], seats: [] },
  ]);
});

it('admits the request that was shown, and never a newer one', async () => {
  const { standing, host } = await openTable();
  const phone = phoneAt(standing.url);
  phone.ask('Ann', 'onlooker', '');
  const shown = await until(() => standing.requests[0]);
  phone.ask('Ann', 'player', 'everything');
  await until(() => standing.requests[0].role === 'player');
  expect([host.admit(shown.id, 'Ann'), standing.seats]).toEqual([expect.stringMatching(/changed/), []]);
  host.turnAway(standing.requests[0].id);
  await until(() => phone.standing.reason === 'The umpire has declined your request.');
});

it('keeps a seat through a request that is declined or withdrawn, and replaces it when one is granted', async () => {
  const { standing, host, seat } = await openTable();
  const phone = await seat('TV', 'onlooker');
  const token = phone.token();
  const ask = () => (phone.ask('Ann', 'player', ''), until(() => standing.requests[0]));

  const first = await ask();
  expect([first.seatedAs, JSON.stringify(first).includes(token)]).toEqual(['TV', false]);
  host.turnAway(first.id);
  expect(await until(() => phone.lateRefusal)).toMatch(/declined/);
  await ask();
  phone.withdraw();
  await until(() => standing.requests.length === 0);
  expect([phone.standing.name, phone.token(), phone.state.seat]).toEqual(['TV', token, 'onlooker']);

  host.admit((await ask()).id, 'Ann');
  await until(() => phone.standing.name === 'Ann' && phone.state);
  expect(standing.seats).toEqual([{ name: 'Ann', role: 'player', isConnected: true }]);
});

it('leaves a seated phone with a seat when its Cancel crosses the umpire’s Admit, and a newcomer with none', async () => {
  const { standing, host, seat } = await openTable();
  async function cross(phone, name) {
    phone.ask(name, 'player', '');
    const { id } = await until(() => standing.requests[0]);
    phone.withdraw();
    expect(host.admit(id, name)).toBeUndefined();
  }
  const [seated, newcomer] = [await seat('TV', 'onlooker'), phoneAt(standing.url)];
  await cross(seated, 'Ann');
  await until(() => seated.standing.name === 'Ann' && seated.state);
  await cross(newcomer, 'Bo');
  await until(() => standing.seats.length === 1);
  expect([standing.seats[0].name, newcomer.standing.is]).toEqual(['Ann', 'stranger']);
});

it('gives a seat again to a phone that missed its token, until the token has been used', async () => {
  const { ask, say, host, roster, tokens } = inMemory();
  await ask('Ann');
  host.admit(roster().requests[0].id, 'Ann');
  expect((await ask('Ann')).is).toBe('admitted');
  await say('Ann', hello(tokens.Ann));
  expect((await ask('Ann')).is).toBe('stranger');
});

it('takes a name as no proof, and ends a token when its seat is moved, revoked or left', async () => {
  const { game, host, relay, seat, standing, table, browser } = await openTable();
  game.enter({ do: 'card', type: 1 });
  const [first, bo, jo, screen] = [await seat('Ann'), await seat('Bo'), await seat('Jo'), await seat('TV', 'onlooker')];
  const ended = [first, bo, jo].map((phone) => phone.token());
  const { phase } = first.state;
  const second = await seat('Ann');
  expect([second.token(), ended.includes(second.token())]).toEqual([expect.stringMatching(/^[\da-f]{32}$/), false]);
  host.revoke('Bo');
  jo.leave();
  await until(() => standing.seats.length === 2 && !bo.state);
  expect([first.standing.reason, first.state]).toEqual([expect.stringMatching(/moved to another device/), null]);
  expect(bo.standing.reason).toMatch(/removed you/);

  table.stop();
  await tabOf(relay.origin, browser, game).table.invite();
  const raw = await rawAt(relay.origin);
  const deed = { is: 'orders', orders: [{ do: 'hold', unit: 'A' }] };
  for (const token of [...ended, 'f'.repeat(32)]) {
    const order = { is: 'order', token, name: 'Ann', id: { page: 'the-page', number: 1 }, phase, deed };
    expect([(await raw.put(order)).is, (await raw.put(hello(token))).is]).toEqual(['stranger', 'stranger']);
  }
  expect(await screen.send(deed.orders)).toBe('An onlooker gives no orders.');
  expect([game.match.journal.entries.length, await second.send(deed.orders)]).toEqual([1, undefined]);
});

it('keeps tokens out of the games’ storage, from which every save, backup and export is made', async () => {
  const { game, seat, browser } = await openTable({ saves: new SaveStore() });
  const ann = await seat('Ann');
  await ann.claim({ do: 'next' });
  vi.stubGlobal('localStorage', {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const stored = JSON.stringify([await dumpStorage(), saveMatch(game.match), game.settings.value]);
  expect([stored.split('receipts').length, stored.includes(ann.token())]).toEqual([3, false]);
  expect(await browser.tokens.read()).toMatchObject([{ name: 'Ann', token: ann.token() }]);
});

it('has 64 seats, one of which can still be moved', async () => {
  const { seat, host, roster } = inMemory();
  for (let count = 0; count < 64; count++) expect(await seat(`p${count}`)).toBeUndefined();
  expect(await seat('late')).toMatch(/table is full: it has 64 seats/);
  expect([roster().seats.length, host.admit(roster().requests[0].id, 'p0')]).toEqual([64, undefined]);
});

it.each([
  ['<b>Ann</b> & "Co"', '<b>Ann</b> & "Co"'],
  ['__proto__', '__proto__'],
  [' Ann\n\u202eLee\0', 'Ann Lee'],
])('keeps the name %j as text', async (name, kept) => {
  const { say, roster } = inMemory();
  await say('phone', { is: 'ask', ticket: 'the-ticket', name, role: 'player', wants: '' });
  expect(roster().requests[0].name).toBe(kept);
});

it('tells a phone why its name will not do', async () => {
  const phone = phoneAt((await openTable()).standing.url);
  phone.ask('x'.repeat(41), 'player', '');
  expect(await until(() => phone.standing.reason)).toMatch(/"name" must have at most 40 characters/);
});

it('keeps a seat revoked when the tokens cannot be stored and the connection is made again', async () => {
  const { seat, host, browser, standing } = await openTable();
  await seat('Ann');
  await browser.tokens.read();
  vi.spyOn(browser.tokens, 'write').mockRejectedValue(new Error('full'));
  host.revoke('Ann');
  await host.resume();
  expect(standing.seats).toEqual([]);
});
