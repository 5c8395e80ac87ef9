// The adviser's first answer for a long tour, in Node and in the browser, and whether its advice wins at its own rate.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import { chanceOf } from '@/tour/adviser/advice';
import { solve } from '@/tour/adviser/solve';
import { tourGame } from '@/tour/game';
import { LENGTHS } from '@/tour/markers';
import { followAdviser } from '../support/adviser';
import { allAt } from '../support/tours';
import { inBrowser } from './in-browser';

const [SECONDS, MEGABYTES, GAMES] = [15, 200, 100_000];

function judge(what, seconds, megabytes, memory) {
  const met = seconds < SECONDS && megabytes < MEGABYTES;
  console.log(
    `  ${what}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB ${memory}; ${met ? 'under' : 'MISSES'} ${SECONDS} s and ${MEGABYTES} MB`,
  );
  if (!met) process.exitCode = 1;
}

await inBrowser(async ({ page, url, button, settled }) => {
  await page.goto(`${url}#/tour`);
  await button(/^Long tour/).click();
  await button(/^Report aboard/).click();
  await settled();
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const kilobytes =
    process.platform === 'win32'
      ? ['powershell', ['-Command', `Get-Process -Id ${pids} | ForEach-Object { $_.WorkingSet64 -shr 10 }`]]
      : ['ps', ['-o', 'rss=', '-p', pids.join()]];
  // The page and its worker share a process, which is the largest of the renderers.
  const resident = async () => Math.max(...(await promisify(execFile)(...kilobytes)).stdout.trim().split(/\s+/)) / 1024;

  const before = await resident();
  const [began, waits] = [performance.now(), []];
  let peak = before;
  await page.keyboard.press('a');
  while ((await page.locator('[data-chance]').count()) === 0) {
    peak = Math.max(peak, await resident());
    const pressed = performance.now();
    await page.keyboard.press(waits.length % 2 ? 'Control+z' : 'Enter');
    await page.locator(`[data-phase=${waits.length % 2 ? 'roll' : 'event'}]`).waitFor();
    waits.push(performance.now() - pressed);
    await page.waitForTimeout(250);
  }
  const seconds = (performance.now() - began) / 1000;
  peak = Math.max(peak, await resident());
  judge(
    'browser, first answer',
    seconds,
    peak - before,
    `more than before (the tab's process peaks at ${peak.toFixed(0)} MB)`,
  );
  console.log(
    `  meanwhile ${waits.length} rolls and undos were played, the slowest in ${Math.max(...waits).toFixed(0)} ms`,
  );

  await settled();
  const reloaded = performance.now();
  await page.reload();
  await page.locator('[data-chance]').waitFor();
  console.log(`  from a reload to the kept answer: ${((performance.now() - reloaded) / 1000).toFixed(2)} s`);
});

const [began, before] = [performance.now(), process.memoryUsage.rss()];
let peak = before;
const solution = solve(LENGTHS.long, () => (peak = Math.max(peak, process.memoryUsage.rss())));
judge('Node, 6 steps', (performance.now() - began) / 1000, (peak - before) / 2 ** 20, 'more than before');

const fromThrees = () => ({ length: LENGTHS.long, turn: 1, phase: 'roll', markers: allAt('3+'), roll: null });
for (const [name, start] of [
  ['a short tour', () => tourGame(LENGTHS.short).start()],
  ['a long tour', () => tourGame(LENGTHS.long).start()],
  ['all 3+, 5 steps', fromThrees],
]) {
  const [dice, chance] = [new SeededDice(generatorFor(name, 'bench')), chanceOf(solution, start())];
  let wins = 0;
  for (let game = 0; game < GAMES; game++) wins += Number(followAdviser(solution, start(), dice));
  const errors = (wins / GAMES - chance) / Math.sqrt((chance * (1 - chance)) / GAMES);
  console.log(
    `  ${name}: solved ${chance.toFixed(4)}, won ${(wins / GAMES).toFixed(4)} of ${GAMES} (${errors.toFixed(1)} standard errors)`,
  );
  if (Math.abs(errors) > 3.3) process.exitCode = 1;
}
