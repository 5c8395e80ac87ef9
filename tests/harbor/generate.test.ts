import { describe, expect, it } from 'vitest';
import { generateHarbor, HARBOR_LIMITS } from '@/harbor/scenario/generate';
import { areaOf, outlinesOf } from '@/harbor/scenario/generate-outlines';
import { readScenario } from '@/harbor/scenario/read';
import { Survey } from './captains/trials';

const harbors = Array.from({ length: 24 }, (_, seed) => generateHarbor(`${seed}`));
const count = (scenario, kind, side = 'confederate') =>
  scenario.units.filter((unit) => unit.kind === kind && unit.side === side).length;
const islandsOf = (scenario) => scenario.land.filter((land) => land.name !== 'Mainland');

describe('the harbor generator', () => {
  it('makes scenarios that read back unchanged, with no warning', () => {
    for (const scenario of harbors) expect(readScenario(JSON.stringify(scenario))).toEqual({ scenario, warnings: [] });
  });

  it('repeats for a seed, and differs between seeds', () => {
    expect(generateHarbor('3')).toEqual(harbors[3]);
    expect(new Set(harbors.map((scenario) => JSON.stringify(scenario.land))).size).toBe(harbors.length);
  });

  it('gives each harbor two fleets, forts, towns, merchantmen and an island', () => {
    for (const scenario of harbors) {
      const counts = ['warship', 'fort', 'town', 'merchantman'].map((kind) => count(scenario, kind));
      expect(Math.min(...counts, count(scenario, 'warship', 'union'), islandsOf(scenario).length)).toBeGreaterThan(0);
    }
  });

  it('puts forts and towns on land, and everything by water that the raiders can reach', () => {
    for (const scenario of harbors.slice(0, 12)) {
      const survey = new Survey(scenario);
      const water = survey.reach({ x: scenario.units[0].at[0], y: scenario.units[0].at[1] });
      for (const {
        kind,
        at: [x, y],
      } of scenario.units) {
        expect(survey.coast.landAt(x, y) !== undefined).toBe(kind === 'fort' || kind === 'town');
        expect(water.some((place) => Math.hypot(place.x - x, place.y - y) < 7)).toBe(true);
      }
    }
  });

  it('makes narrow channels and dead ends', () => {
    const found = harbors.slice(0, 12).map((scenario) => {
      const { coast, places } = new Survey(scenario);
      const shutWithin = (inches) =>
        [...places.values()].map(({ x, y }) =>
          [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => {
            const [dx, dy] = [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)];
            return coast.landAcross(x, y, x + inches * dx, y + inches * dy) !== undefined;
          }),
        );
      return {
        channel: shutWithin(4).some((ways) =>
          [0, 1, 2, 3].some((i) => ways[i] && ways[i + 4] && !ways[i + 2] && !ways[(i + 6) % 8]),
        ),
        deadEnd: shutWithin(8).some((ways) => ways.filter(Boolean).length >= 7),
      };
    });
    expect(found.filter((one) => one.channel).length).toBeGreaterThanOrEqual(10);
    expect(found.filter((one) => one.deadEnd).length).toBeGreaterThanOrEqual(8);
  });

  it('takes its counts from the options, and keeps the coast when only the forces change', () => {
    const scenario = generateHarbor('3', { attackers: 30, defenders: 2, forts: 0, towns: 5, merchantmen: 0 });
    expect(count(scenario, 'warship', 'union')).toBe(30);
    expect(['warship', 'fort', 'town', 'merchantman'].map((kind) => count(scenario, kind))).toEqual([2, 0, 5, 0]);
    expect(scenario.land).toEqual(harbors[3].land);
    expect(readScenario(JSON.stringify(scenario)).warnings).toEqual([]);
  });

  it.each([-5, 1e9])('holds options of %d within its limits', (value) => {
    const scenario = generateHarbor('1', Object.fromEntries(Object.keys(HARBOR_LIMITS).map((key) => [key, value])));
    expect(scenario.table.width).toBe(HARBOR_LIMITS.width[value < 0 ? 0 : 1]);
    expect(readScenario(JSON.stringify(scenario)).warnings).toEqual([]);
  });

  it('traces a ring of land as one outline, with its lake filled in', () => {
    const outlines = outlinesOf(40, 40, (x, y) => 3 - Math.abs(Math.hypot(x - 20, y - 20) - 9));
    expect(outlines).toHaveLength(1);
    expect(areaOf(outlines[0]) / (Math.PI * 12 ** 2)).toBeCloseTo(1, 1);
  });
});
