import { expect, simonsHarbor, test } from './fixtures';

const placement = async (app) => JSON.parse(await app.board.getAttribute('data-placement'));
const layer = (app, place) =>
  app.board
    .locator('canvas')
    .nth(place)
    .evaluate((canvas) => canvas.toDataURL());
const frame = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

test.beforeEach(({ app }) => app.begin('Two at one screen'));

test('the ruler reads the same at 25% and at 400% after panning, in inches or centimetres', async ({ app, page }) => {
  const fitted = (await placement(app)).scale;
  const reading = page.getByLabel('Ruler reading');
  for (const [zoom, factor] of [
    ['Zoom out', 0.25],
    ['Zoom in', 4],
  ]) {
    await app.button('Show the whole table').click();
    for (let step = 0; step < 4; step++) await app.button(zoom).click();
    await app.drag([48, 28], [53, 34]);
    expect((await placement(app)).scale / fitted).toBeCloseTo(factor);
    await app.button('Ruler').click();
    await app.drag([44, 18], [44, 30]);
    await expect(reading).toHaveText('12 in');
    if (factor < 1) await app.button('Ruler').click();
  }
  await (await app.menu('Show centimetres')).click();
  await expect(reading).toHaveText('30.48 cm');
});

test('a wheel zooms about the pointer, two fingers pan without zooming, and a pinch zooms', async ({ app }) => {
  const [x, y] = await app.onScreen([30, 20]);
  let time = 0;
  const scroll = async (init) => {
    const before = await placement(app);
    // Each scroll is dated a second after the last, so that it is a gesture of its own.
    await app.board.evaluate(
      (board, [event, value]) =>
        board.dispatchEvent(Object.defineProperty(new WheelEvent('wheel', event), 'timeStamp', { value })),
      [{ clientX: Math.round(x), clientY: Math.round(y), ...init }, (time += 1000)],
    );
    const after = await placement(app);
    return { zoom: after.scale / before.scale, dx: after.x - before.x, dy: after.y - before.y };
  };
  // A chart that is all in sight gives only a little.
  expect((await scroll({ deltaX: 300, deltaY: 1 })).dx).toBeCloseTo(-48);
  expect((await scroll({ deltaX: -48, deltaY: -1 })).dx).toBeCloseTo(48);
  expect((await scroll({ deltaY: -120 })).zoom).toBeCloseTo(1.2);
  expect((await app.onScreen([30, 20]))[0]).toBeCloseTo(x, 0);
  expect(await scroll({ deltaX: 7, deltaY: 12 })).toEqual({ zoom: 1, dx: expect.closeTo(-7), dy: expect.closeTo(-12) });
  expect(await scroll({ deltaY: 4 })).toMatchObject({ zoom: 1, dy: expect.closeTo(-4) });
  expect((await scroll({ deltaY: -10, ctrlKey: true })).zoom).toBeCloseTo(1.105);
});

test('one finger drags a ship, and two pinch the chart', async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await touch('touchStart', await app.onScreen([11, 24]));
  await touch('touchMove', await app.onScreen([20, 24]));
  await touch('touchEnd');
  await expect(app.log).toContainText('Allegiance (A): ahead 9');
  const { scale } = await placement(app);
  await touch('touchStart', [450, 300], [550, 300]);
  await touch('touchMove', [400, 300], [600, 300]);
  await touch('touchEnd');
  await expect.poll(async () => (await placement(app)).scale / scale).toBeCloseTo(2, 1);
});

test('after a drag that is abandoned or not allowed, the board matches the state', async ({ app, page }) => {
  await page.evaluate(() => document.fonts.ready);
  await frame(page);
  const before = [await layer(app, 2), await layer(app, 3)];
  await app.drag([11, 24], [20, 22], { release: false });
  await frame(page);
  expect(await layer(app, 3)).not.toBe(before[1]);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await app.drag([90, 24], [80, 24]);
  await app.button('Show the whole table').click();
  await frame(page);
  expect([await layer(app, 2), await layer(app, 3)]).toEqual(before);
  await expect(app.log).toContainText('The log is empty');
});

test('the canvas follows a change of pixel ratio, and no Konva node is reactive', async ({ app, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 1300,
    height: 768,
    deviceScaleFactor: 2,
    mobile: false,
  });
  const ratios = () =>
    app.board
      .locator('canvas')
      .evaluateAll((all) => all.map((canvas) => Math.round(canvas.width / canvas.clientWidth)));
  await expect.poll(ratios).toEqual([2, 2, 2, 2, 2]);
  const proxied = await page.evaluate(() =>
    window.Konva.stages
      .flatMap((stage) => [stage, ...stage.find(() => true)])
      .map((node) => '__v_raw' in node || node.__v_raw !== undefined),
  );
  expect(proxied.length).toBeGreaterThan(22);
  expect(proxied).not.toContain(true);
});

test('one press zooms to the ships, and keeps them all in sight', async ({ app }) => {
  const scenario = simonsHarbor((all) => (all.units = all.units.filter(({ id }) => 'ACNS'.includes(id))));
  await app.begin('Play solo', { scenario });
  const scale = async () => (await placement(app)).scale;
  const whole = await scale();
  await app.button('Zoom to the ships').click();
  await expect.poll(scale).toBeGreaterThan(1.5 * whole);
  const box = await app.board.boundingBox();
  for (const { at } of scenario.units.filter(({ kind }) => kind === 'warship')) {
    const [x, y] = await app.onScreen(at);
    expect([x > box.x, x < box.x + box.width, y > box.y, y < box.y + box.height]).not.toContain(false);
  }
});
