// From the Enter key to the frame after the volley is stored and drawn, early and late in a game.
import { beginMatch, saveMatch } from '@/harbor/sequence/save';
import { bundled } from '../support/battles';
import { randomPlayer } from '../support/random-play';
import { inBrowser, report } from './in-browser';

const VOLLEYS = 60;

function gameAt(bound) {
  const scenario = bundled('simons-harbor');
  const match = beginMatch({ ...scenario, clock: { ...scenario.clock, bounds: bound } }, 'bench');
  const { journal } = match;
  const next = randomPlayer('bench', match.game.coast);
  while (journal.state.bound < bound) {
    // Keeping one ship afloat keeps the game going.
    journal.play(journal.state.units[0].status === 'sunk' ? { do: 'refloat', unit: 'A' } : next(journal.state));
    if (journal.state.phase === 'over') journal.play({ do: 'clock', bounds: bound });
  }
  journal.play({ do: 'card' });
  return match;
}

for (const bound of [1, 12, 120]) {
  const match = gameAt(bound);
  await inBrowser(async (app) => {
    const { page } = app;
    await app.import({ ...saveMatch(match), settings: { screen: 'console' } });
    await page.getByRole('link', { name: /Continue/ }).click();
    await app.line.waitFor();
    await page.evaluate(() => {
      let pressed = 0;
      addEventListener('keydown', (event) => event.key === 'Enter' && (pressed = event.timeStamp), true);
      // The log changes only once the entry is stored; a task queued in the next frame runs after it is painted.
      const afterPaint = () =>
        requestAnimationFrame(() => setTimeout(() => window.measured(performance.now() - pressed)));
      new MutationObserver(afterPaint).observe(document.querySelector('.log ol'), { childList: true });
    });
    const times = [];
    for (let volley = 0; volley < VOLLEYS; volley++) {
      await page.keyboard.type(`${'ABCDE'[volley % 5]}${'JKLMNPQ'[volley % 7]}38!`, { delay: 40 });
      await page.evaluate(() => void (window.result = new Promise((resolve) => (window.measured = resolve))));
      await page.keyboard.press('Enter');
      times.push(await page.evaluate(() => window.result));
    }
    report(`bound ${bound}, after ${match.journal.entries.length} entries`, times, 50);
  });
}
