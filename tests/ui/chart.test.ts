import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Coast } from '@/harbor/geometry/coast';
import { lightAt } from '@/harbor/model/daylight';
import { minutesOf } from '@/harbor/model/time';
import { chartOf } from '@/ui/harbor/board/paint/chart';
import { placeBeside } from '@/ui/harbor/board/paint/labels';
import { clearest, isCaptionBelow, placeRose, survey } from '@/ui/harbor/board/paint/layout';
import { paletteIn } from '@/ui/harbor/board/paint/light';
import { inDrawingOrder } from '@/ui/harbor/board/paint/units';
import { bundled } from '../support/battles';

const bank = (top, bottom) => ({
  outline: [
    [0, top],
    [96, top],
    [96, bottom],
    [0, bottom],
  ],
});
const fleets = {
  table: { width: 96, height: 60 },
  stations: [
    { x: 20, y: 30, side: 0 },
    { x: 76, y: 30, side: 1 },
  ],
};

describe('the light', () => {
  it.each([
    ['03:30', 'night'],
    ['04:40', 'dawn'],
    ['05:30', 'dawn'],
    ['07:00', 'day'],
    ['14:00', 'day'],
    ['17:40', 'dusk'],
    ['19:00', 'dusk'],
    ['23:00', 'night'],
  ])('at %s is that of %s, on any day of a long battle', (time, hour) => {
    expect([0, 1440].map((later) => lightAt(minutesOf(time) + later).hour)).toEqual([hour, hour]);
  });

  it('leaves both sides and the lettering readable on land and water at every hour, in both themes', () => {
    const channels = (hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
    const under = (ground, wash) => {
      const tint = channels(wash);
      return channels(ground).map((value, place) => value + (tint[place] - value) * tint[3]);
    };
    const brightness = (colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, share, place) => sum + share * colour[place] ** 2.2, 0.05);
    const contrasts = [];
    for (let minutes = 0; minutes < 1440; minutes += 8)
      for (const isDark of [false, true]) {
        const { water, land, wash, sides, ink } = paletteIn(lightAt(minutes), isDark);
        for (const ground of [water, land].flatMap((one) => ['#00000000', ...wash].map((tint) => under(one, tint))))
          for (const mark of [...sides, ink])
            contrasts.push(Math.exp(Math.abs(Math.log(brightness(channels(mark)) / brightness(ground)))));
      }
    expect(Math.min(...contrasts)).toBeGreaterThan(3);
  });
});

describe('the compass rose', () => {
  const roseOf = (chart, coast = new Coast(chart.land ?? [])) => placeRose(chart, coast, survey(chart, coast));

  it.each(['memphis', 'forts-jackson-and-st-philip'])('keeps out of the river at %s', (name) => {
    expect(roseOf(chartOf(bundled(name))).ashore).toBe(true);
  });

  it('takes a corner of the open sea, away from an exit', () => {
    const { x, y } = roseOf({ ...fleets, exits: [{ edge: 'left' }, { edge: 'top' }] });
    expect([x > 80, y > 44]).toEqual([true, true]);
  });

  it('stays away from a chart that is all channel', () => {
    const table = { width: 96, height: 24 };
    const stations = fleets.stations.map((one) => ({ ...one, y: 12 }));
    expect(roseOf({ table, stations, land: [bank(0, 4), bank(20, 24)] })).toBeUndefined();
  });

  it.each(readdirSync('scenarios').map((file) => file.replace('.json', '')))('is clear of every unit in %s', (name) => {
    const chart = chartOf(bundled(name));
    const rose = roseOf(chart);
    expect(chart.stations.filter(({ x, y }) => rose && Math.hypot(x - rose.x, y - rose.y) < rose.radius + 3)).toEqual(
      [],
    );
  });
});

it('letters an objective on its landward side, and never off the table', () => {
  const below = (land, top, bottom) => isCaptionBelow({ ...fleets, land }, new Coast(land), 48, top, bottom);
  expect([below([bank(50, 60)], 40, 50), below([], 40, 50), below([], 0, 10)]).toEqual([true, false, true]);
});

it('moves a note from under the ships, and only when it must', () => {
  const places = [10, 20, 30].map((y) => ({ x: 50, y }));
  const rowOf = (...ships) =>
    clearest(
      places,
      6,
      1,
      ships.map(([x, y]) => ({ x, y })),
    ).y;
  expect([rowOf([70, 10]), rowOf([56, 11]), rowOf([56, 11], [50, 20])]).toEqual([10, 20, 30]);
});

it('hides no ship’s letter under another in a melee', () => {
  const hulls = Array.from({ length: 12 }, (_, i) => ({
    x: 40 + (i % 3) * 4.1,
    y: 20 + Math.floor(i / 3) * 1.6,
    heading: 90,
  }));
  const letters = [];
  for (const hull of hulls) letters.push(placeBeside(hull, 1, hulls, letters));
  const gaps = letters.flatMap((one, i) => letters.slice(0, i).map(({ x, y }) => Math.hypot(x - one.x, y - one.y)));
  expect(Math.min(...gaps)).toBeGreaterThan(1.6);
});

it('draws a ship that has left only while she glides off', () => {
  const units = [
    { id: 'A', status: 'left' },
    { id: 'B', status: 'active' },
  ];
  const drawn = (gliding) => inDrawingOrder(units, gliding).map(({ id }) => id);
  expect([drawn(), drawn(new Map([['A', {}]]))]).toEqual([['B'], ['A', 'B']]);
});
