// Whole games through faults. Each order is marked, so that the stored game shows how often it was carried out.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { openMatch } from '@/harbor/sequence/save';
import { sceneOf } from '@/harbor/table/scene';
import { seatStates } from '@/harbor/table/seat-state';
import { randomOf } from '../fuzz/mutate';
import { appIn } from '../support/app';
import { dumpStorage } from '../support/browser-storage';
import { killerOf } from '../support/kill';
import { throughJson } from '../support/random-play';
import { CLI, startServer } from '../support/server';
import { choicesOf, inRoom, mobileBay, until, within } from './table-room';
import { wifiTo } from './table-wifi';

const PLAYERS = 6;
const BEAT_MS = 400;
const LONGEST_GAME_MS = 15 * 60_000;
const TABLE = { umpired: true, tracked: false, ownDice: false };
const OF_MESSAGES = ['dropped', 'delayed', 'repeated'];
/** These fall just after an order has left its phone, when they can do most harm. */
const OF_PHONES = ['slept', 'reloaded'];
const KILLS = ['relay killed', 'tab killed'];
/** A kill takes seconds to mend, so it comes only once in this many faults. */
const FAULTS_A_KILL = 20;

const totalOf = ({ faults }) => Object.values(faults).reduce((sum, count) => sum + count, 0);

async function storedGame(page) {
  const id = page.url().match(/game\/(\w+)/)[1];
  const { cards, openings, steps } = (await page.evaluate(dumpStorage)).stores;
  const [card, opening] = [cards, openings].map(({ rows }) => rows.find(([key]) => key === id)[1]);
  const own = steps.rows.flatMap(([[game], step]) => (game === id ? [step] : []));
  return { card, match: openMatch({ ...opening, steps: own, cursor: card.cursor, pending: card.pending }) };
}

async function killRelay(room) {
  await room.server.kill();
  room.server = await startServer(CLI, new URL(room.server.url).port);
}

async function killTab(room, kill) {
  const { page, url } = room.app;
  const address = page.url();
  await Promise.all([once(page, 'crash'), kill()]);
  await page.close();
  room.app = appIn(await room.context.newPage(), url);
  await room.app.page.goto(address);
  await room.app.line.waitFor();
}

/** With `isSabotaged`, the network gives each copy of an order a new id, and answers some that it has dropped. */
function troubleFor(room, random, tally, isSabotaged) {
  const trouble = { isOn: false, outage: undefined, killTab: undefined };
  const asleep = new Set();
  const count = (kind) => (tally.faults[kind] = (tally.faults[kind] ?? 0) + 1);
  const later = (most, work) => pause(random.below(most)).then(work);
  let [copies, kills] = [0, 0];
  const isKillDue = () => !isSabotaged && totalOf(tally) >= (kills + 1) * FAULTS_A_KILL;

  function strike(kind, link) {
    const { phone } = link;
    if (kind === 'reloaded') void later(30, phone.reload);
    else if (kind === 'slept') {
      asleep.add(phone);
      if (random.oneIn(2)) link.cut();
      void later(2500, () => (asleep.delete(phone), phone.guest.wake()));
    } else {
      kills++;
      trouble.outage = later(40, () => (kind === 'tab killed' ? killTab(room, trouble.killTab) : killRelay(room)))
        .then(async () => (trouble.killTab = await killerOf(room.context, 'renderer')))
        .then(() => (trouble.outage = undefined));
    }
    count(kind);
  }

  trouble.carry = (message, link, onward, back) => {
    link.phone ??= message.token && room.phones.find(({ guest }) => guest.memory.seat?.token === message.token);
    if (asleep.has(link.phone)) return;
    const renamed = (page) => onward({ ...message, id: { ...message.id, page } });
    const pass = () => {
      if (!isSabotaged || !message.id) return onward(message);
      return renamed(message.is === 'order' ? `${message.id.page}-${copies++}` : message.id.page.split('-')[0]);
    };
    if (isSabotaged && message.is === 'order' && random.oneIn(8)) return back({ is: 'answer', id: message.id });
    // Faults are not wasted on heartbeats, or on an order that has no tab to go to.
    const odds = { order: 4, answer: 10, difference: 60, state: 30 }[message.is];
    if (!trouble.isOn || trouble.outage || !odds || !random.oneIn(odds)) return pass();
    if (message.is === 'order' && random.oneIn(2))
      return (pass(), strike(isKillDue() ? KILLS[kills % 2] : random.pick(OF_PHONES), link));
    const kind = random.pick(OF_MESSAGES);
    count(kind);
    if (kind === 'repeated') pass();
    if (kind !== 'dropped') void later(1500, pass);
  };
  return trouble;
}

/** Gives one order at a time, and notes how the phone showed it to have ended, through any reload. */
async function command(phone, random, game) {
  async function give(order) {
    const [reason, { guest }] = [`${phone.name} ${game.marks++}`, phone];
    const answer = guest.send([{ ...order, reason }]);
    await until(`an answer to ${reason}`, () => phone.guest.unanswered === 0);
    const refusal = guest.unanswered === 0 ? await answer : phone.guest.lateRefusal;
    (refusal === undefined ? game.accepted : game.refused).push(reason);
  }
  for (; !game.isOver; await pause(20)) {
    const choices = phone.guest.state && choicesOf(phone.guest.state, random);
    if (!choices) continue;
    await give(choices.aims.length > 0 && !random.oneIn(3) ? random.pick(choices.aims) : choices.ready);
  }
}

/** Enter does nothing while phones are awaited. Now and then the umpire stops waiting, which makes orders late. */
async function umpire(room, random, trouble, isDone) {
  async function press({ page }) {
    if (!random.oneIn(60)) return page.keyboard.press('Enter');
    // In a move phase the stop would stay on the line.
    for (const key of ['.', 'Backspace']) await page.keyboard.press(key);
  }
  for (const end = Date.now() + LONGEST_GAME_MS; !isDone(); await pause(100)) {
    if (Date.now() > end) throw new Error('The game has stalled.');
    await trouble.outage;
    const { app } = room;
    await press(app).catch((thrown) => {
      if (!trouble.outage && app === room.app) throw thrown;
    });
  }
}

async function audit(room, game, tally) {
  const { card, match } = await storedGame(room.app.page);
  const times = new Map();
  for (const { order } of match.journal.entries)
    if (order.seat) times.set(order.reason, (times.get(order.reason) ?? 0) + 1);
  tally.accepted += game.accepted.length;
  tally.refused += game.refused.length;
  tally.lost += game.accepted.filter((mark) => !times.has(mark)).length;
  tally.twice += [...times.values()].filter((count) => count > 1).length;
  tally.denied += game.refused.filter((mark) => times.has(mark)).length;
  const scene = sceneOf(match, { ...card, table: TABLE, measure: 'in' });
  const stateOf = seatStates(scene, `${room.server.url}join`);
  const astray = () =>
    room.phones.filter((phone) => !isDeepStrictEqual(phone.guest.state, throughJson(stateOf(phone))));
  await within(10 * BEAT_MS, () => astray().length === 0);
  tally.astray += astray().length;
  tally.games++;
}

export function playThroughFaults(wanted, seed, isSabotaged = false) {
  return inRoom(async (room) => {
    const random = randomOf(seed);
    const tally = { faults: {}, games: 0, accepted: 0, refused: 0, lost: 0, twice: 0, denied: 0, astray: 0 };
    const total = () => totalOf(tally);
    const trouble = troubleFor(room, random, tally, isSabotaged);
    const wifi = await wifiTo(room.server.url, trouble.carry);
    try {
      while (total() < wanted) {
        await room.open({ ...mobileBay(`${seed} ${tally.games}`, PLAYERS), title: `Game ${tally.games}` });
        for (let place = room.phones.length; place <= PLAYERS; place++)
          await room.seat(`Player ${place}`, place < PLAYERS ? 'player' : 'onlooker', { ...wifi, beatMs: BEAT_MS });
        await until('the game', () => room.phones.every(({ guest }) => guest.state?.title === `Game ${tally.games}`));
        trouble.killTab = await killerOf(room.context, 'renderer');
        trouble.isOn = true;

        const game = { marks: 0, accepted: [], refused: [], isOver: false };
        const hasEnded = ({ guest }) => guest.state?.asked.view.phase === 'over';
        const isDone = () => (game.isOver = room.phones.some(hasEnded) || (isSabotaged && total() >= wanted));
        await Promise.all([
          umpire(room, random, trouble, isDone),
          ...room.phones.map((phone) => command(phone, random, game)),
        ]);
        trouble.isOn = false;
        await trouble.outage;
        // Whatever is still delayed or asleep may yet do harm.
        await pause(3000);
        await audit(room, game, tally);
      }
    } finally {
      trouble.isOn = false;
      await Promise.allSettled([trouble.outage, wifi.close()]);
    }
    return { ...tally, total: total() };
  });
}
