import { skirmish } from '../harbor/balance/cases';
import { expectAccessible } from '../support/accessibility';
import { expect, test } from './fixtures';

async function openLab(app) {
  const { page } = app;
  await app.visit('/lab');
  await app.choose(app.button('Open a file'), skirmish());
  await page.getByRole('combobox', { name: 'Games' }).selectOption('1000');
  await page.locator('[data-variant=Skirmish]').first().waitFor();
  await page.getByText('Finished').waitFor();
  await page.getByText(/Tracks from/).waitFor();
}

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
  }
}

test('the lab finds a balance, replays a cell, compares, exports and can be stopped', async ({ app, page }) => {
  await openLab(app);
  await expect(page.getByRole('heading', { name: 'The Union wins heavily' })).toBeVisible();

  const cell = app.button(/^Hunt the fleet first against Sortie/);
  await cell.press('Enter');
  await page.getByRole('slider').press('End');
  await expect(page.getByText('The battle is over')).toBeVisible();
  await app.button('Back to the lab').press('Escape');
  await expect(cell).toBeFocused();

  await app.button('Compare with dicing for them').click();
  await expect(page.getByRole('columnheader', { name: '3 batteries' })).toBeVisible();
  await expect(page.getByText(/in 1,000 games/)).toHaveCount(2);
  await expect(page.getByText(/On the same dice, the Union share is \d+% here against/)).toBeVisible();
  await expectAccessibleInBothThemes(page);
  const csv = await app.downloaded(app.button('Export CSV'));
  expect(csv).toContain('Skirmish,Result,,,,games,1000');
  expect(csv).toContain('With the hidden forts diced for,Fort rolls,Union,fort R (R),3,share,');

  await page.getByRole('combobox', { name: 'Games' }).selectOption('100000');
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await app.button('Stop').click();
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect(page.getByText(/Tracks from/).first()).toBeVisible();

  await app.choose(app.button('Open a file'), { ...skirmish(), version: 9 });
  await expect(page.getByRole('alert')).toContainText('Open it in a newer release');
  await app.follow(app.button('First screen'));
  await expect(page.getByRole('link', { name: /Continue/ })).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a proposal keeps to the locks, is applied with one click, and can be undone', async ({ app, page }) => {
  await openLab(app);
  await app.button('Tune').click();
  for (const kind of ['Fort batteries', 'Ship types', 'Ship numbers', 'Point values', 'Bounds', 'Fire deck'])
    await app.button(`Lock ${kind}`).click();
  await app.button('Find changes that make it fair').click();
  const proposal = page.getByRole('article');
  await expect(proposal.getByRole('listitem')).toHaveText([/^The Confederacy has a handicap of/], { timeout: 90_000 });
  await expectAccessibleInBothThemes(page);
  await page.reload();
  await app.button('Tune').click();
  const points = Number(/of ([\d.]+) point/.exec(await proposal.innerText())[1]);

  await app.button('Apply').click();
  await expect(app.button('Applied')).toBeVisible();
  expect(JSON.parse(await app.downloaded(app.button('Save the scenario'))).sides[1].handicap).toBe(points);
  await app.button('Findings').click();
  await expect(page.getByRole('region', { name: 'Findings' }).getByText('Skirmish (before tuning)')).toBeVisible();
  await app.button('Undo').click();
  await expect(page.getByRole('combobox', { name: 'Compare with' })).toHaveValue('');
  await app.button('Tune').click();

  await app.button('Apply').click();
  await app.follow(page.getByRole('link', { name: 'Open it in the editor' }));
  await app.button('Battle').click();
  await expect(page.getByRole('region', { name: 'Second side' }).getByLabel('Handicap')).toHaveValue(String(points));
});
