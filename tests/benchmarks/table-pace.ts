// One whole game with every player on a phone: the umpire's keys, the time that each tap takes, and the bytes sent.
import { setTimeout as pause } from 'node:timers/promises';
import { randomOf } from '../fuzz/mutate';
import { choicesOf, inRoom, mobileBay, until, within } from './table-room';

const PLAYERS = 16;
const BETWEEN_TAPS_MS = 60;
/** A key that has done nothing for this long is pressed again, and counted again. */
const KEY_MS = 5000;
const MOST_KEYS = 6;

const volleysIn = ({ log }) => log.filter(({ events }) => events[0].is === 'volley').length;

/** Being ready is public, so it lengthens every seat's log. */
async function timed(phones, guest, orders) {
  const start = performance.now();
  const shown = phones.map((phone) => {
    const { length } = phone.guest.state.log;
    return new Promise((resolve) => (phone.onChange = () => phone.guest.state.log.length > length && resolve()));
  });
  if (await guest.send(orders)) return undefined;
  await Promise.all(shown);
  return performance.now() - start;
}

export function playAtPace(count) {
  return inRoom(async (room) => {
    const [{ phones }, { page }, random] = [room, room.app, randomOf('pace')];
    const save = mobileBay('pace', PLAYERS);
    await room.open(save);
    const found = { keys: [], volleys: [], taps: [], lastTaps: [], bytes: Array(count).fill(0) };
    for (let place = 0; place < count; place++) {
      await room.seat(`Player ${place}`, place < PLAYERS ? 'player' : 'onlooker');
      const { guest } = phones[place];
      found.bytes[place] = Buffer.byteLength(JSON.stringify(guest.state));
      guest.socket.on('message', (text) => (found.bytes[place] += Buffer.byteLength(text)));
    }
    found.players = phones.filter(({ guest }) => guest.state.seat !== 'onlooker').length;
    await page.evaluate(() => ((window.keys = 0), addEventListener('keydown', () => window.keys++, true)));
    const now = () => phones[0].guest.state;

    async function moveOn() {
      const { phase } = now();
      for (let tries = 0; now().phase === phase; tries++) {
        if (tries === MOST_KEYS) throw new Error(`Enter does not move the game on from ${phase}.`);
        await page.keyboard.press('Enter');
        await within(KEY_MS, () => now().phase !== phase);
      }
      await until('every phone', () => phones.every(({ guest }) => guest.state.phase === now().phase));
    }

    while (now().asked.view.phase !== 'over') {
      const before = volleysIn(now());
      await moveOn();
      for (const { guest } of phones) {
        const choices = choicesOf(guest.state, random);
        if (!choices) continue;
        await pause(BETWEEN_TAPS_MS);
        // An aim at random may be out of range.
        const { aims, ready } = choices;
        const time = (await timed(phones, guest, [...aims, ready])) ?? (await timed(phones, guest, [ready]));
        found.taps.push(time);
        if (volleysIn(now()) > before) found.lastTaps.push(time);
      }
      await moveOn();
      found.keys.push(await page.evaluate(() => [window.keys, (window.keys = 0)][0]));
      found.volleys.push(volleysIn(now()) - before);
    }
    return { ...found, whole: Buffer.byteLength(JSON.stringify(now())) };
  });
}
