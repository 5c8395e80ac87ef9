import { readFileSync } from 'node:fs';
import { skirmish } from '../harbor/balance/cases';
import { expectAccessible } from '../support/accessibility';
import { editorIn } from '../support/editor';
import { AS_SAVED, atTheLimits, changedLines, TYPED } from '../support/typed-scenarios';
import { expect, simonsHarbor, test as base } from './fixtures';

const test = base.extend({
  editor: async ({ app, context }, use) => {
    // The meter's games would take the processor from the test, and the lab has tests of its own.
    await context.route(/lab[.\w-]*worker/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await use(editorIn(app));
  },
});

const near = (...values) => values.map((value) => expect.closeTo(value, 0));

const storedTracing = async (app) => {
  await app.home();
  const backup = await app.downloaded(app.button('Back up'));
  return JSON.parse(/"tracing":\s*({[^}]*})/.exec(backup)[1]);
};

// prettier-ignore
const SHORE = [[30, -1], [36, 10], [80, 10], [96, 30], [80, 50], [36, 50], [30, 61]];

test('a new harbor is drawn, saved, reopened and played', async ({ app, page, editor }) => {
  await editor.start(/Open water/);
  await editor.stroke(...SHORE);
  await app.button('Smooth').click();
  for (const corner of ['56,18', '62,18', '62,23', '56,23', '56,18']) await editor.tap(corner.split(',').map(Number));
  await editor.tool('Warship');
  await editor.tap([12, 30]);
  await expect(editor.problems).toHaveText('Place units for Confederacy');
  await page.getByRole('group', { name: 'Side' }).getByRole('button', { name: 'Confederacy' }).click();
  await editor.stroke([70, 4], [66, 4], [60, 4]);
  await expect(editor.problems).toContainText(/1 fault.*Unit B .* on land/);
  await editor.stroke([70, 4], [70, 20], [70, 34]);
  await editor.tool('Fort');
  await editor.tap([59, 20.5]);
  await editor.tool('Exit');
  await editor.tap([3, 45]);
  await editor.tool('Lettering');
  await page.mouse.dblclick(...(await app.onScreen([40, 30])));
  await page.keyboard.type('The Swash\n');
  await app.button('Battle').click();
  await editor.enter('Name', 'Pelican Sound');
  await editor.enter('Bounds', '2');
  await editor.ready();
  await expect(editor.problems).toHaveText('Ready to play');
  const file = await editor.saved();
  expect(JSON.parse(file)).toMatchObject({
    land: [{ outline: expect.arrayContaining([[108, 0]]) }, { outline: { length: 4 } }],
    exits: [{ side: 'union', edge: 'left' }],
    labels: [{ text: 'The Swash' }],
    units: [
      { side: 'union', at: near(12, 30) },
      { side: 'confederate', at: near(70, 34), heading: 270 },
      { kind: 'fort', side: 'confederate' },
    ],
  });

  await editor.open('pelican.json', file);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pelican Sound');
  await editor.tap([12, 30]);
  await page.keyboard.press('ArrowRight');
  await app.follow(app.button('Test-play'));
  const decision = page.getByRole('heading', { name: /: move$|: pick targets$|^Victory|^A drawn/ });
  while (/move|targets/.test(await app.settled().then(() => decision.textContent()))) await app.nextStep.click();
  await expect(app.log).toContainText('Fire card');
  await app.follow(page.getByRole('link', { name: 'Replay' }));
  await page.getByRole('slider').waitFor();
  await app.follow(app.button('Back to the editor'));
  await app.button('Undo').click();
  expect(await editor.saved()).toEqual(file);
  await app.follow(page.getByRole('link', { name: 'First screen' }));
  await expect(page.getByRole('list', { name: 'Your games' }).getByRole('link')).toHaveText([/draft · 3 units/]);
});

test('a typed file comes back word for word, a moved ship changes one line, and the text keeps step', async ({
  app,
  page,
  editor,
}) => {
  await editor.open('tuesday.json', AS_SAVED['UTF-16 from Notepad']);
  expect(String(await editor.saved())).toBe(TYPED);
  await app.button('Snap').click();
  await editor.stroke([6, 24], [8, 22], [10, 20]);
  expect(changedLines(TYPED, String(await editor.saved()))).toEqual({
    gone: [expect.stringContaining('"At": ["6", 24.0]')],
    come: [expect.stringMatching(/"At": \[10, 20\], "heading": 90, "painted by": "Tom" \},$/)],
  });

  await app.button('Text').click();
  await expect(page.locator('.cm-picked').first()).toContainText('{ "ID": " a "');
  await editor.text.getByText('"USS Birch"').click();
  await expect(editor.field('Name')).toHaveValue('USS Birch');
  await page.keyboard.insertText('"');
  await expect(editor.problems).toContainText(/1 fault.*Line.16/);
  await expect(page.locator('.cm-lintRange-error').first()).toBeVisible();
  await editor.ready();
  await page.reload();
  await editor.problems.getByRole('button').click();
  await expect(editor.text).toBeFocused();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(TYPED.replace('"type": 1', '"type": 4'));
  await editor.problems.getByRole('button', { name: /Unit B .*"type" is 4/ }).click();
  await editor.field('Type').selectOption('2');
  await expect(editor.text).toContainText('"USS Birch", "type": 2, "ram": null');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.text).toContainText('"USS Birch", "type": 4');
});

test('a file is saved back where it came from, but not over changes made since', async ({ app, page, editor }) => {
  await editor.start();
  const onDisk = (text) =>
    page.evaluate(async (written) => {
      const handle = await (await navigator.storage.getDirectory()).getFileHandle('club.json', { create: true });
      window.showOpenFilePicker = async () => [handle];
      if (written) await handle.createWritable().then((stream) => stream.write(written).then(() => stream.close()));
      return (await handle.getFile()).text();
    }, text);
  await onDisk(TYPED);
  await app.button('Open a scenario file').click();
  await app.button(/^B: USS Birch/).click();
  await editor.field('Heading').fill('45');
  await page.keyboard.press('ControlOrMeta+s');
  await page.getByText('Saved to club.json').waitFor();
  expect(await onDisk()).toBe(TYPED.replace('[6, 30], "heading": 90', '[6, 30], "heading": 45'));

  const changed = await onDisk(TYPED.replace('Tuesday Night', 'Wednesday'));
  await app.button('Save').click();
  await app.button('Load its changes').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Wednesday');
  expect(await onDisk()).toBe(changed);
});

test('several pieces move, turn and copy as one undo each, and an outline is reshaped', async ({
  app,
  page,
  editor,
}) => {
  await editor.start('First Command');
  const opened = await editor.saved();
  await app.button('Snap').click();
  await editor.stroke([2, 8], [8, 15], [14, 25]);
  await editor.stroke([6, 12], [7, 11], [8, 10]);
  await page.keyboard.press('r');
  await page.keyboard.press('ControlOrMeta+d');
  await page.getByText('Optional rules').click();
  await editor.field('Armor').selectOption('1');
  await editor.tap([30, 1]);
  await editor.stroke([31, 2.2], [31, 4], [31, 6]);
  const { units, land } = await editor.scenario();
  expect([units[0], ...units.slice(6)]).toMatchObject([
    { at: near(9.3, 9.5), heading: 105 },
    { id: 'C', at: near(9.3, 13.5), model: 'monitor', armor: 1 },
    { id: 'D', ram: true, armor: 1 },
  ]);
  expect(land[0].outline[8]).toEqual([31, 6]);
  for (let gesture = 0; gesture < 5; gesture++) await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  expect(await editor.saved()).toEqual(opened);
});

test('rules, house rules, rescaling and a traced picture are kept, and warnings follow them', async ({
  app,
  page,
  editor,
}) => {
  await editor.start('First Command');
  await app.button('Rules').click();
  await app.button('As Simon played').click();
  const fewer = page.getByRole('group', { name: 'Cards of 1' }).getByRole('button', { name: 'One fewer' });
  for (let card = 0; card < 2; card++) await fewer.click();
  await expect(editor.problems).toContainText('no card for Type-1 guns, so B can never fire');
  await page.getByRole('group', { name: 'Critical chart for forts' }).getByLabel('10').selectOption('magazine');
  await editor.enter('Name these house rules', 'Tuesday club');
  await app.button('Keep').click();
  await app.button('Defaults').click();
  await editor.tool('Trace');
  await editor.choose(app.button('Choose a picture'), 'map.png', readFileSync('public/icon-512.png'));
  await editor.enter('Width', '20');
  await editor.ready();

  await page.reload();
  await editor.tool('Trace');
  await expect(editor.field('Width')).toHaveValue('20');
  await app.button('Rules').click();
  await app.button('Tuesday club').click();
  await app.button('Battle').click();
  await page.getByText('Rescale to another table').click();
  await app.button('Ping-pong').click();
  await app.button('Rescale').click();
  expect(await editor.scenario()).toMatchObject({
    table: { width: 108, height: 60 },
    units: expect.arrayContaining([expect.objectContaining({ id: 'A', at: [12, 24] })]),
    rules: {
      deck: [2, 2, 3, 3],
      headOn: 'mover',
      points: { townHit: 3 },
      criticalCharts: { fort: expect.arrayContaining(['magazine']) },
    },
  });
});

test('a traced drawing is sharp, takes a decimal comma, and follows Rescale and Undo', async ({
  app,
  page,
  editor,
}) => {
  await editor.start('First Command');
  await editor.tool('Trace');
  await app.choose(app.button('Choose a picture'), 'tests/fixtures/map-without-size.svg');
  const width = page.getByRole('group', { name: 'Tool options' }).getByLabel('Width');
  await width.fill('20,5');
  await app.button('Battle').click();
  await page.getByText('Rescale to another table').click();
  await page.getByLabel('New width').fill('108');
  await page.getByLabel('New depth').fill('37,5');
  await app.button('Rescale').click();
  await expect(width).toHaveValue('41');
  await expect(editor.field('Depth')).toHaveValue('37.5');

  await app.button('Undo').click();
  await expect(width).toHaveValue('20.5');
  await app.button('Redo').click();
  await expect(width).toHaveValue('41');

  await editor.ready();
  const { picture, stretch } = await storedTracing(app);
  expect(stretch).toBeCloseTo(37.5 / 30 / 2);
  const size = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    return image.decode().then(() => [image.width, image.height]);
  }, picture);
  expect(size).toEqual([1800, 1200]);
});

test('each tool keeps its side, keys work on a Russian layout, and a side keeps its units', async ({
  app,
  page,
  editor,
}) => {
  await editor.start('First Command');
  const side = page.getByRole('group', { name: 'Side', exact: true }).getByRole('button', { pressed: true });
  await editor.tool('Fort');
  await expect(side).toHaveText('Confederacy');
  await page.dispatchEvent('body', 'keydown', { key: 'ц', code: 'KeyW' });
  await expect(side).toHaveText('Union');
  await app.button('Battle').click();
  await app.button('Swap who moves first').click();
  await expect(page.getByRole('region', { name: 'Second side' }).getByLabel('Name')).toHaveValue('Union');
  await expect(side).toHaveText('Union');

  const id = page.getByRole('region', { name: 'Second side' }).getByLabel('In the file');
  await id.fill('draw');
  await id.blur();
  await expect(page.getByRole('alert')).toContainText('"draw" names a drawn game');
  await expect(id).toHaveValue('union');
});

test('every tool and its settings, the chart and the forms are in view on a phone and at 200%', async ({
  app,
  page,
  editor,
}) => {
  await editor.start('First Command');
  await editor.tool('Warship');
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [683, 384],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Test-play', 'Trace', 'Confederacy', 'Type 3', 'Add one', 'Snap', 'Rules'])
      await expect(app.button(name).first()).toBeInViewport({ ratio: 0.95 });
    await expect.poll(async () => (await app.board.boundingBox()).height).toBeGreaterThan(200);
  }
  await page.setViewportSize({ width: 844, height: 390 });
  await app.button('Give the chart the whole screen').click();
  await expect.poll(async () => (await app.board.boundingBox()).width).toBeGreaterThan(600);
  await expect.poll(async () => (await app.board.boundingBox()).height).toBeGreaterThan(280);
  await page.setViewportSize({ width: 390, height: 844 });
  await app.button('Give the forms the whole screen').click();
  await expect(app.board).toBeHidden();
  await app.button('Text').click();
  await expect(editor.text).toBeVisible();
});

base("the meter opens the lab, whose proposal becomes one undo and one line's change", async ({ app, page }) => {
  const editor = editorIn(app);
  await editor.open('skirmish.json', JSON.stringify(skirmish()).replaceAll('},{', '},\n{'));
  const opened = await editor.saved();
  await app.button(/Open the balance lab. The Union wins heavily/).click();
  await expect(app.button('Tune')).toBeVisible();
  await page.goBack();
  await expect(app.button(/Open the balance lab/)).toBeFocused();
  await page.goForward();
  await app.button('Tune').click();
  for (const kind of ['Fort batteries', 'Ship types', 'Ship numbers', 'Point values', 'Bounds', 'Fire deck'])
    await app.button(`Lock ${kind}`).click();
  await app.button('Find changes that make it fair').click();
  await app.button('Apply').click({ timeout: 120_000 });
  await app.button('Back to the editor').click();
  await expect(app.button(/Open the balance lab/)).toBeFocused();
  await expect(page.getByText('A fair game')).toBeVisible({ timeout: 60_000 });
  expect(changedLines(String(opened), String(await editor.saved())).come).toEqual([
    expect.stringContaining('handicap'),
  ]);
  await app.button('Undo').click();
  expect(await editor.saved()).toEqual(opened);
});

test('a dropped file past a limit, or in a code page, is refused by name', async ({ page, editor }) => {
  await editor.start();
  for (const [bytes, cause] of [
    [Buffer.from(JSON.stringify({ units: Array(501).fill({}) })), /501 units, and the limit is 500/],
    [Buffer.from(TYPED, 'latin1'), /Line 1: .*Windows-1252/],
  ]) {
    const dataTransfer = await page.evaluateHandle(
      (codes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(codes)], 'ours.json'));
        return transfer;
      },
      [...bytes],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect(page.getByRole('alert')).toContainText('ours.json cannot be opened');
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('a scenario at the limits is edited, and is not let past them', async ({ app, page, editor }) => {
  await editor.open('limits.json', JSON.stringify(atTheLimits()));
  await page.getByTitle(/^AA: Unit 0,/).click();
  await page.keyboard.press('ArrowDown');
  await expect(editor.field('From top')).toHaveValue('21');
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.getByRole('alert')).toContainText('501 units, and the limit is 500');
  await app.button('Dismiss').click();
  expect((await editor.scenario()).units).toMatchObject({ length: 500, 0: { at: [30, 21] } });
});

test('markup in a name stays text, and no page has a serious fault of accessibility', async ({ app, page, editor }) => {
  const MARKUP = '<img src=x onerror=alert(1)>';
  async function check() {
    await expectAccessible(page);
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }
  const scenario = simonsHarbor((file, { A }) => {
    file.name = file.sides[0].name = file.land[0].name = file.labels[0].text = A.name = A[MARKUP] = MARKUP;
    A.at = [33, 5];
  });
  await editor.open('markup.json', JSON.stringify(scenario, null, 1));
  await editor.problems.getByRole('button', { name: `Fault: Unit A (${MARKUP}): She is on land (${MARKUP})` }).click();
  await app.button('Text').click();
  await page.locator('.cm-lint-marker-error').hover();
  await expect(page.locator('.cm-tooltip-lint')).toContainText(MARKUP);
  await check();
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const tab of ['Battle', 'Rules']) await app.button(tab).click().then(check);
  await editor.start();
  await expect(page.getByRole('list', { name: 'Your drafts' })).toContainText(MARKUP);
  await check();
});

test('the frozen draft and house rules import, and are worked on', async ({ app, page, editor }) => {
  for (const file of ['house-rules-1.json', 'house-rules-2.json', 'draft-1.json']) {
    await app.import(`tests/fixtures/${file}`);
    await page.getByText('Imported 1').waitFor();
  }
  await app.follow(page.getByRole('link', { name: 'Continue Tuesday Night' }));
  await editor.ready();
  expect(String(await editor.saved())).toBe(TYPED);
  await app.button('Rules').click();
  await app.button('Tuesday club').click();
  await expect(editor.field('Full speed')).toHaveValue('10');
  await app.button('Thursday club').click();
  expect(String(await editor.saved())).toMatch(/"striking": 4/);
});
