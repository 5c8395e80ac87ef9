import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { randomOf } from '../fuzz/mutate';
import { appIn } from './app';

const MOST_MS = 350;
const PATIENCE_MS = 20_000;

export const launchIn = (profile) =>
  chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });

/** Playwright waits for ever on a process that has died unnoticed. */
function inTime(what, promise) {
  const late = pause(PATIENCE_MS, undefined, { ref: false }).then(() =>
    Promise.reject(new Error(`Waited in vain for ${what}.`)),
  );
  return Promise.race([promise, late]);
}

async function processesOf(context, type) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.flatMap((one) => (one.type === type ? one.id : []));
}

/** Readies a blow that gives no warning to the browser's own process, or to the renderers of its pages. */
export async function killerOf(context, type) {
  const ids = await processesOf(context, type);
  return async () => {
    const closed = type === 'browser' && once(context, 'close');
    for (const id of ids) {
      try {
        process.kill(id, 'SIGKILL');
      } catch (thrown) {
        // A spare renderer may have ended by itself.
        if (thrown.code !== 'ESRCH') throw thrown;
      }
    }
    if (closed) return closed;
    // Until the browser has noticed, it may give a dead spare renderer to the next page.
    while ((await processesOf(context, type)).some((id) => ids.includes(id))) await pause(20);
  };
}

/** An entry is acknowledged once the log shows it. The page reports its log, newest first, whenever that changes. */
function watchLog() {
  const list = document.querySelector('.log ol');
  const lines = () =>
    [...list.children].map((item) => [Number(item.querySelector('.number').textContent), item.textContent]);
  new MutationObserver(() => console.info(JSON.stringify(lines()))).observe(list, { childList: true });
  return lines();
}

/** Types without waiting for storage, except round an undo, since what an undo takes back may rightly be gone. */
async function playUntilKilled({ page, settled }, { pick, oneIn, below }, table) {
  for (;;) {
    const target = pick([...'JKLRSUVW']);
    const volley = `${pick([...'ABCDE'])}${target}${1 + below(30)}!`;
    for (const line of pick([[volley], [volley], ['U/1'], [`/points union ${1 + below(9)}`], ['CK34x1 88!', '']])) {
      await page.keyboard.insertText(line);
      table.isStoring = true;
      await page.keyboard.press('Enter');
    }
    if (!oneIn(5)) continue;
    await settled();
    table.isUndoing = true;
    await page.keyboard.press('Control+z');
    await settled();
    table.isUndoing = table.isStoring = false;
    await pause(below(40));
  }
}

function lossIn(revived, { shown, isUndoing, isStoring }) {
  const [now, oldest] = [new Map(revived), revived.at(-1)?.[0] ?? 0];
  const lost = shown.slice(isUndoing ? 1 : 0).find(([number, text]) => number >= oldest && now.get(number) !== text);
  if (lost) return `Entry ${lost[0]} is lost or changed: ${lost[1]}`;
  return !isStoring && revived[0][0] !== shown[0][0] ? `An undone entry is back: ${revived[0][1]}` : undefined;
}

/** Umpires one game through `kills` deaths at random moments. Every fourth is of the whole browser. */
export async function killRepeatedly(url, kills, seed) {
  const [profile, random] = [mkdtempSync(join(tmpdir(), 'harbor-profile-')), randomOf(seed)];
  const tally = { renderer: 0, browser: 0, unacknowledged: 0, entries: 0, losses: [] };
  let context = await launchIn(profile);
  try {
    let app = appIn(await context.newPage(), url);
    await app.begin('Umpire a table');
    await app.enter('2');
    const address = app.page.url();
    let shown = await app.page.evaluate(watchLog);
    for (let round = 1; round <= kills; round++) {
      const type = round % 4 === 0 ? 'browser' : 'renderer';
      const table = { shown, isUndoing: false, isStoring: false };
      app.page.on('console', (message) => message.type() === 'info' && (table.shown = JSON.parse(message.text())));
      const kill = await inTime('the list of processes', killerOf(context, type));
      const crashed = type === 'renderer' && once(app.page, 'crash');
      const stopped = playUntilKilled(app, random, table).catch((thrown) => thrown);
      const early = await Promise.race([stopped, pause(random.below(MOST_MS))]);
      if (early) throw early;
      await inTime(`the ${type} to die`, Promise.all([kill(), crashed]));
      tally[type]++;

      if (type === 'browser') context = await launchIn(profile);
      else await inTime('the dead page to close', app.page.close());
      app = appIn(await inTime('a new page', context.newPage()), url);
      await app.page.goto(address);
      await app.line.waitFor();
      shown = await inTime('the log', app.page.evaluate(watchLog));
      const loss = lossIn(shown, table);
      if (loss) tally.losses.push(`Kill ${round}, of the ${type}. ${loss}`);
      tally.unacknowledged += Number(shown[0][0] > table.shown[0][0]);
      tally.entries = shown[0][0];
      // A volley may have been left waiting for its dice.
      await app.line.press('Escape');
      await app.settled();
    }
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
  return tally;
}
