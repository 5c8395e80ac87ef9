import { entriesOf, expect, exported, simonsHarbor, test } from './fixtures';

/** Waits until the game needs the player, and says for what. */
async function turn(app) {
  const decision = app.page.getByRole('heading', { name: /: move$|: pick targets$|^Victory|^A drawn/ });
  await app.settled();
  await decision.waitFor();
  return decision.textContent();
}

test('a solo game is played to its end in at most five inputs a bound, and then reviewed', async ({ app, page }) => {
  await app.begin('Play solo');
  await page.evaluate(() => {
    window.inputs = {};
    const count = () => {
      const bound = document.querySelector('.clock')?.innerText.match(/\d+/)[0];
      window.inputs[bound] = (window.inputs[bound] ?? 0) + 1;
    };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, count, true);
  });
  await app.drag([11, 24], [84, 15]);
  await app.button('Lead the line').click();
  for (let doing = await turn(app); /move|targets/.test(doing); doing = await turn(app)) {
    if (doing.endsWith('move') && (await app.clock.innerText()).includes('Bound 8'))
      await app.button('Captains steer').click();
    await app.nextStep.click();
  }

  const inputs = await page.evaluate(() => window.inputs);
  expect(Object.keys(inputs)).toHaveLength(12);
  expect(Math.max(...Object.values(inputs))).toBeLessThanOrEqual(5);
  const entries = entriesOf(await exported(app));
  const moves = entries.filter(({ order }) => order.do === 'move');
  expect(new Set(moves.map(({ order }) => order.unit)).size).toBeGreaterThanOrEqual(10);
  expect(moves.filter(({ order }) => order.unit >= 'J' && !order.reason)).toEqual([]);
  expect(page.workers()).toHaveLength(1);

  await page.getByRole('link', { name: 'Replay' }).click();
  await expect(page.getByRole('region', { name: 'Luck' })).toContainText(
    /Union: .*\d+ hits from \d+ dice.*expected [\d.]+ ±.*Confederacy: /,
  );
  await expect(page.getByRole('img', { name: /^Union, bound by bound: (\d+, ){11}[1-9]/ })).toBeVisible();
  await page.getByRole('slider').fill('70');
  const moment = (await page.getByRole('status').innerText()).match(/Bound \d+ of 12/)[0];
  await app.button('Play on from here').click();
  await expect(app.clock).toContainText(moment);
  await turn(app);
  await page.getByRole('link', { name: 'First screen' }).click();
  await expect(page.getByRole('list', { name: 'Your games' }).getByRole('link')).toHaveText([
    /from bound/,
    /Victory|drawn/,
  ]);
});

test("undo goes back past the computer's turn, and the same orders bring the same answer", async ({ app }) => {
  await app.begin('Play solo', { scenario: simonsHarbor((scenario) => (scenario.rules.deck = [2])) });
  const play = async () => {
    await app.nextStep.click();
    await turn(app);
    return app.log.innerText();
  };
  const [aiming, answered] = [await play(), await play()];
  await app.button('Undo').click();
  await expect(app.log).toHaveText(aiming, { useInnerText: true });
  await app.button('Redo').click();
  await expect(app.log).toHaveText(answered, { useInnerText: true });
  await app.button('Undo').click();
  await app.settled();
  expect(await play()).toBe(answered);
});

test('undo takes back a course and a choice of target, and Enter then does what the big button says', async ({
  app,
  page,
}) => {
  await app.begin('Play solo', { scenario: simonsHarbor((scenario) => (scenario.rules.deck = [2])) });
  await app.drag([11, 24], [84, 15]);
  await app.button('Undo').click();
  await app.settled();
  await page.keyboard.press('Enter');
  await app.button('Hold fire').click();
  await expect(app.log.getByRole('listitem')).toHaveText([/Fire card/]);
  await page.keyboard.press('Control+z');
  await expect(app.button("Captain's choice")).toHaveAttribute('aria-pressed', 'true');
});

test('the player may take the second side, sees only their own secrets, and can ask for a hint', async ({
  app,
  page,
}) => {
  await app.begin('Play solo', {
    scenario: simonsHarbor((scenario) => (scenario.rules.deck = [1])),
    prepare: () => app.button('Change sides').click(),
  });
  expect(await turn(app)).toBe('Confederacy: move');
  await expect(app.sheet('S')).toHaveAttribute('title', /3 of 3 batteries/);
  await app.button('Hint').click();
  await app.button('Make it so').click();
  await expect(app.log.getByRole('listitem').first()).toContainText(/\([J-M]\):/);
  await app.button('Menu').click();
  await app.button('Change sides').click();
  await expect(app.sheet('S')).toHaveAttribute('title', /strength unknown/);
  await page.getByRole('combobox').first().selectOption('midshipman');
  await expect(app.clock).toContainText(/Victory|drawn/, { timeout: 120_000 });
});

test('the guided game teaches moving, the card, a volley, the sheet and a ram', async ({ app, page }) => {
  await page.goto(app.url);
  await app.button(/Learn in five minutes/).click();
  const lesson = page.getByRole('complementary', { name: 'Lesson' }).getByRole('heading');
  await expect(lesson).toHaveText('Get under way');
  await app.drag([6, 12], [16, 12]);
  await expect(lesson).toHaveText('The fire card');
  await app.nextStep.click();
  await expect(lesson).toHaveText('A volley');
  await app.nextStep.click();
  await expect(lesson).toHaveText('The data sheet');
  await app.button('Got it').click();
  await expect(lesson).toHaveText('Ram!');
  while ((await turn(app)) !== 'Union: move') await app.nextStep.click();
  await app.drag([11, 21], [23.8, 23]);
  await expect(lesson).toHaveText('That is the whole game');
  while (/move|targets/.test(await turn(app))) await app.nextStep.click();
  await expect(app.clock).toContainText('6:00 PM');
});
