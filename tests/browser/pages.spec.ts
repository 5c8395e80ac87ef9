import { expectAccessible } from '../support/accessibility';
import { expect, simonsHarbor, test } from './fixtures';

const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

test('the print kit groups sheets by player, is true to size, and puts each page on one sheet of A4 or Letter', async ({
  app,
  page,
}) => {
  await app.begin('Umpire a table');
  await app.enter('2', 'CK/448');
  await app.follow(app.menu('Print kit'));
  for (const ship of ['Allegiance', 'Gadfly']) await page.getByLabel(ship).fill('Left flank');
  await page.getByLabel('The umpire’s secrets').check();
  const papers = page.locator('.paper');
  await expect(papers.first()).toContainText(/Left flank \(Union\).*Allegiance.*Gadfly/);
  await expect(papers.first().locator('.sheet')).toHaveCount(2);
  await expect(papers.nth(2).getByRole('img', { name: 'Damage: port engine 2 of 3, hull 1 of 3' })).toBeVisible();
  await expect(papers.nth(3)).toContainText(/Yet to fire\s*D \(2 guns\).*Cards in the deck\s*1, 1, 2, 3, 3/);
  await expect(papers.nth(4)).toContainText(/are picked by her owner \[S\].*a hit on a town 3/s);

  await expect(papers.last()).toContainText('For the umpire only');

  await page.emulateMedia({ media: 'print' });
  const inchesHigh = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((shape) => shape.getBoundingClientRect().height / 96);
  expect([await inchesHigh('.check'), await inchesHigh('.stick rect')]).toEqual([
    expect.closeTo(4, 1.7),
    expect.closeTo(10, 1.7),
  ]);
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(await papers.count());
});

/** The words of each label, sheet or line that something hides, or that runs out of its box. */
const cutTextIn = (page) =>
  page
    .locator('.paper :is(.name, .labels p, .sheet, .sheet > div, th, td)')
    .evaluateAll((boxes) =>
      boxes
        .filter(
          (box) =>
            box.scrollWidth > box.clientWidth + 1 ||
            (box.matches('.sheet, p') && box.scrollHeight > box.clientHeight + 1),
        )
        .map((box) => box.textContent),
    );

for (const [battle, lastStrip] of [
  ['mobile-bay', /20 in.*beyond the black bar, at 30 in/s],
  ['forts-jackson-and-st-philip', /10 in.*beyond the black bar, at 15 in/s],
]) {
  test(`the kit of ${battle} cuts nothing, has the mine rule, and measures as far as can be seen`, async ({
    app,
    page,
  }) => {
    await app.begin('Umpire a table', { scenario: `scenarios/${battle}.json` });
    await app.follow(app.menu('Print kit'));
    await expect(page.getByRole('row', { name: /^Minefields/ })).toContainText('4 + d3 hits');
    await expect(page.locator('.stick > g').last()).toContainText(lastStrip);
    await page.getByLabel('The umpire’s secrets').check();
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => document.fonts.ready);
    expect(await cutTextIn(page)).toEqual([]);
    const depths = await page.locator('.paper').evaluateAll((papers) => papers.map((paper) => paper.offsetHeight / 96));
    // Letter is the shorter sheet: 11 inches, less the margins.
    expect(Math.max(...depths)).toBeLessThan(10.2);
  });
}

test('each page of the largest battles’ kits fits on a sheet of Letter', async ({ app, page }) => {
  for (const battle of ['mobile-bay-1864', 'new-orleans-1862', 'charleston-1863']) {
    await app.begin('Umpire a table', { battle });
    await app.follow(app.menu('Print kit'));
    await page.evaluate(() => document.fonts.ready);
    expect.soft(pagesIn(await page.pdf({ format: 'Letter' })), battle).toBe(await page.locator('.paper').count());
  }
});

test('the page of rules gives the mine rule in a battle that shows no optional rule', async ({ app, page }) => {
  await app.begin('Umpire a table');
  await app.follow(app.menu('Print kit'));
  await expect(page.locator('.paper.rules')).toContainText(/minefield, charted or not.*4 \+ d3 hits/s);
});

test("users' text stays text on every page and in the saved report", async ({ app, page, context }) => {
  const nasty = '<img src=x onerror=alert(1)>';
  const scenario = simonsHarbor((all, units) => (all.name = all.briefing = all.sides[0].name = units.K.name = nasty));
  await app.begin('Umpire a table', { scenario });
  await app.enter('2', 'CK/888', `/points union 1; ${nasty}`, '/concede confederate');
  const game = new URL(page.url()).hash.slice(1);
  for (const address of ['/', game, `${game}/kit`, `${game}/replay`, `${game}/report`]) {
    await app.visit(address);
    await expect(page.locator('#app')).toContainText(nasty);
    await expect(page.locator('img')).toHaveCount(0);
  }
  const saved = await context.newPage();
  await saved.setContent(await app.downloaded(app.button('Save as a web page')));
  await expect(saved.locator('body')).toContainText(`${nasty} went down under the guns of Constant.`);
  await expect(saved.locator('img')).toHaveAttribute('src', /^data:image/);
});

test('the rules can be read in the app, with their marks and this game’s settings', async ({ app, page }) => {
  await app.begin('Umpire a table');
  await app.follow(app.menu('Rules'));
  await expect(page.getByRole('row', { name: /Two rams bow to bow/ })).toContainText('make an ordinary ram [S]');
  for (const title of ['Stated by Wally Simon', 'A house rule'])
    await expect(page.getByTitle(title).first()).toBeVisible();
});

for (const colorScheme of ['light', 'dark']) {
  test(`no screen has a serious accessibility fault, or overflows 1366 × 768, in the ${colorScheme} theme`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    async function check(ready) {
      await ready.waitFor();
      await expectAccessible(page);
      expect
        .soft(await page.locator('.page').evaluate((room) => [room.scrollWidth, room.scrollHeight]))
        .toEqual([1366, 768]);
    }
    await app.begin('Two at one screen', {
      scenario: simonsHarbor((scenario) => (scenario.rules.deck = [2])),
      prepare: () => check(app.button('Begin the battle')),
    });
    await app.sheet('A').click();
    await check(app.button('Lead the line'));
    await app.nextStep.click();
    await check(app.button('Hold fire'));
    await app.follow(app.menu('Replay'));
    await check(page.getByRole('slider'));
    await app.begin('Umpire a table');
    await app.enter('2', 'CK5', '/sink L');
    await app.button('Rulings').click();
    await check(page.getByLabel('Reason'));
    await app.home();
    await check(page.getByRole('link', { name: /Continue/ }));
  });
}
