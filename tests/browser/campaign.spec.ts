import { expectAccessible } from '../support/accessibility';
import { expect, test } from './fixtures';

test('a campaign takes up an umpired battle, notices its undoing, and is fought to its end', async ({ app, page }) => {
  const link = (name) => page.getByRole('link', { name });
  const points = page.getByRole('status', { name: 'Campaign points' });
  await app.home();
  await app.follow(link(/^Campaign/));
  await app.choose(app.button('Open a campaign file'), 'tests/fixtures/campaign-1.json');
  await page.getByRole('heading', { name: 'The Sound' }).waitFor();
  await expectAccessible(page);
  await page.getByLabel('A club').check();
  await app.follow(app.button('Begin the campaign'));
  await app.follow(app.button('Begin the battle'));

  await app.line.waitFor();
  await app.enter('/sink B', '/mark A hull 2', '/concede union');
  await expect(app.button('Rematch')).toHaveCount(0);
  await app.follow(link('Back to the campaign'));
  await expect(points).toHaveText(/Union 0.*Confederacy 1/);
  await app.button('Buy USS Cedar for 10').click();
  await page.getByRole('listitem', { name: 'USS Alder' }).getByRole('checkbox', { name: 'hull, box 2' }).click();
  await page.reload();
  await expect(page.getByText('5 of 16 to spend')).toBeVisible();
  await expectAccessible(page);

  await app.follow(link('The game'));
  await app.button('Undo').click();
  await app.settled();
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('no longer finished');
  await app.button('Keep the recorded result').click();

  await app.button('Leave it to the computer').click();
  await app.button('Let the computer fight it').click();
  await app.follow(link('Read its history'));
  await expect(page.getByRole('main')).toContainText(/Union lost Birch.*bought Cedar/s);
  await expectAccessible(page);

  await app.visit('/campaigns');
  await app.follow(app.button('Link your battles'));
  await page.getByLabel('Add a battle').selectOption({ index: 1 });
  await expect(app.button('Play it')).toBeEnabled();

  const map = page.getByRole('img', { name: /^The map of the campaign/ });
  await app.button('Add a river').click();
  await map.click({ position: { x: 100, y: 100 } });
  await expect(app.button('Finish')).toBeDisabled();
  await page.getByLabel('Briefing').fill('A change made meanwhile drops no tap.');
  await map.dblclick({ position: { x: 250, y: 500 } });
  await app.button('Finish').click();
  await app.button('Add a town').click();
  await map.click();
  await page.getByLabel('Town 1').fill('Helena');
  await page.keyboard.press('Enter');
  await expect(map).toContainText('Helena');
  expect(JSON.parse(await app.downloaded(app.button('Save as a file'))).map).toMatchObject({
    rivers: [{ course: { length: 2 } }],
    towns: [{ name: 'Helena', at: [50, 85] }],
  });
  await expectAccessible(page);
});
