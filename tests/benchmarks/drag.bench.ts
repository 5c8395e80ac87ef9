// The time from frame to frame while a ship is dragged, with a new pointer position in every frame.
import { bundled } from '../support/battles';
import { inBrowser, report } from './in-browser';

const FRAMES = 300;
const RAM = [4, 28];

function harborOf(count) {
  const scenario = bundled('simons-harbor');
  const places = [];
  for (let x = 10; x <= 92; x += 5) {
    for (let y = 14.5; y <= 45; y += 1.9) {
      const inTheWay = (x < 18 && y > 20 && y < 39) || (x > 50 && x < 67 && y > 24 && y < 36) || (x > 75 && y > 21);
      if (!inTheWay) places.push([x, y]);
    }
  }
  const added = places.slice(0, Math.max(0, count - scenario.units.length)).map((at, n) => ({
    id: String.fromCharCode(65 + Math.floor(n / 26), 65 + (n % 26)),
    kind: 'warship',
    side: at[0] < 50 ? 'union' : 'confederate',
    name: `Ship ${n}`,
    type: (n % 3) + 1,
    at,
    heading: 90,
  }));
  return { ...scenario, units: [...scenario.units, ...added].slice(0, count) };
}

for (const count of [20, 200]) {
  const scenario = harborOf(count);
  await inBrowser(async (app) => {
    await app.begin('Two at one screen', { scenario });
    // A Type-1 ship has the most paths to search. She is led round and round, in and out of her reach.
    const points = [];
    for (let frame = 0; frame < FRAMES; frame++) {
      const radius = 4 + frame / 20;
      points.push([RAM[0] + 8 + Math.cos(frame / 12) * radius, RAM[1] + Math.sin(frame / 12) * radius]);
    }
    const [origin, inch] = [await app.onScreen([0, 0]), await app.onScreen([1, 1])];
    await app.drag(RAM, [12, 20], { release: false });
    const { times, plots } = await app.board.evaluate(
      async (board, screenPoints) => {
        const [times, plots] = [[], new Set()];
        let last = await new Promise(requestAnimationFrame);
        for (const [clientX, clientY] of screenPoints) {
          board.dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, clientX, clientY }));
          const now = await new Promise(requestAnimationFrame);
          times.push(now - last);
          plots.add(document.querySelector('.plot').textContent);
          last = now;
        }
        return { times, plots: plots.size };
      },
      points.map((point) => point.map((inches, axis) => origin[axis] + inches * (inch[axis] - origin[axis]))),
    );
    if (plots < 30) throw new Error('The ship was not being dragged.');
    report(`${scenario.units.length} units`, times, 20);
  });
}
