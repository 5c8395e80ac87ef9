import { stalemate } from '../harbor/balance/cases';
import { expectAccessible } from '../support/accessibility';
import { expect, test } from './fixtures';

async function openPlans(app) {
  const { page } = app;
  await app.visit('/lab');
  await app.choose(app.button('Open a file'), stalemate());
  await page.getByRole('combobox', { name: 'Games' }).selectOption('1000');
  await page.getByText('The Union need not attack: it gets 100% by never moving.').waitFor();
  await app.button('Plans').click();
}

test('the lab searches for a trick, replays it and keeps it', async ({ app, page }) => {
  await openPlans(app);
  await app.button('Search for tricks').click();
  await expect(page.getByText(/new plans?, the Union share goes from/)).toBeVisible();
  await expectAccessible(page);
  await app.button('Replay').first().click();
  await expect(page.getByText('The opening position')).toBeVisible();
  await page.getByRole('slider', { name: 'Point in the battle' }).press('End');
  await expect(page.getByText('The battle is over')).toBeVisible();
  await app.button('Back to the lab').click();
  await app.follow(app.button('Replay').first());
  await page.goBack();

  await app.button('Keep it in the scenario').first().click();
  await expect(app.button('Kept')).toBeVisible();
  await expect(page.getByText(/It is \d+% of its side's best mix/)).toBeVisible();
  const { version, plans } = JSON.parse(await app.downloaded(app.button('Save the scenario')));
  expect([version, plans.length, plans[0].side]).toEqual([2, 1, 'union']);

  const kept = page.getByRole('group', { name: 'In this scenario' });
  await kept.getByRole('button', { name: 'Change' }).click();
  await app.button('Wait').click();
  await page.reload();
  await app.button('Keep it, and play it').click();
  await expect(kept.getByRole('heading')).not.toHaveText(plans[0].name);

  await app.follow(app.button(/^Watch .*Sortie/));
  await expect(page.getByRole('heading', { name: /^Sortie against/ })).toBeVisible();
  await page.goBack();
  await page.reload();
  await app.button('Plans').click();
  await expect(page.getByText(/new plans?, the Union share goes from/)).toBeVisible();
});

test('a plan that is drawn on the chart joins the table, and the solo enemy follows it', async ({ app, page }) => {
  await openPlans(app);
  await app.button('Draw a plan').click();
  await app.button('Wait').click();
  await page.getByRole('img', { name: /with the plan's orders/ }).click();
  await expect(
    page.getByText(/^The fleet lies still for 2 bounds, then makes for the middle of the table/),
  ).toBeVisible();
  const first = page.getByRole('listitem', { name: 'Order 1' });
  await first.getByLabel('From bound').fill('5');
  await expect(app.button('Keep it, and play it')).toBeDisabled();
  await first.getByLabel('From bound').fill('1');
  await page.getByLabel("The plan's name").fill('Dawdle');
  await expectAccessible(page);
  await first.getByLabel('From bound').fill('99');
  await first.getByLabel('From bound').blur();
  await first.getByLabel('From bound').fill('');
  await expect(first).not.toContainText('Give a whole number');
  await app.button('Keep it, and play it').click();
  await app.button('Findings').click();
  await expect(app.button(/^Dawdle against Sortie/)).toBeVisible();

  await page.getByRole('link', { name: 'Open it in the editor' }).waitFor();
  await app.visit('/new/solo');
  await app.button('Change sides').click();
  await page.getByLabel('Union plan').selectOption('Dawdle');
  await app.button(/^Begin/).click();
  await expect(app.button(/warship A \(A\): holds her place/)).toBeVisible();
});

test('a drawing survives a double click, Enter and a change of side, and a reload keeps the battle', async ({
  app,
  page,
}) => {
  await app.visit('/lab');
  const [battle, orders] = [
    page.getByLabel('Scenario', { exact: true }),
    page.getByRole('listitem', { name: /^Order/ }),
  ];
  await battle.selectOption({ label: 'Memphis, 1862' });
  await page.getByRole('combobox', { name: 'Games' }).selectOption('1000');
  await app.button('Plans').click();
  await app.button('Draw a plan').click();
  const chart = page.getByRole('img', { name: /with the plan's orders/ });
  const { width, height } = await chart.boundingBox();
  await chart.click({ position: { x: 0.4 * width, y: 0.55 * height } });
  await expect(page.getByRole('alert')).toHaveText('That is land. Tap the water, or an enemy.');
  await chart.dblclick({ position: { x: 0.57 * width, y: 0.4 * height } });
  await expect(orders).toHaveCount(2);
  await orders.first().getByLabel('To bound').press('Enter');
  for (const side of ['Confederacy', 'Union']) await page.getByLabel('Side', { exact: true }).selectOption(side);
  await expect(orders).toHaveCount(2);

  for (const name of ['Wait', 'Go to', 'Attack', 'Wait']) await app.button(name).press('Enter');
  await expect(orders).toHaveCount(6);
  await expect(app.button('Keep it, and play it')).toBeInViewport({ ratio: 1 });

  await page.reload();
  await expect(battle.locator('option:checked')).toHaveText('Memphis, 1862');
});
