import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { riversOf } from '@/harbor/campaign/map';
import { lineOf, namesOn, riverLetterings, riverName } from '@/ui/harbor/campaign/lettering';

const { map } = JSON.parse(readFileSync('campaigns/mississippi-1862.json', 'utf8'));
const gap = (ones, others) => Math.min(...ones.flatMap(([x, y]) => others.map(([a, b]) => Math.hypot(x - a, y - b))));

it("keeps each river's name clear of the towns' and regions' names, and of the water", () => {
  const [rivers, names] = [riversOf({ map }), namesOn({ map }, [])];
  const water = rivers.flatMap(({ points }) => points);
  for (const [place, lettering] of riverLetterings(rivers, names).entries()) {
    const line = lineOf(lettering, rivers[place].name);
    expect(gap(line, names), rivers[place].name).toBeGreaterThan(3);
    expect(gap(line, water), rivers[place].name).toBeGreaterThan(2);
  }
});

it("moves a river's name when a town takes its place", () => {
  const rivers = riversOf({
    map: {
      rivers: [
        {
          name: 'Pearl',
          course: [
            [10, 80],
            [90, 80],
          ],
        },
      ],
    },
  });
  const [alone] = riverLetterings(rivers, []);
  const names = namesOn({ map: { towns: [{ name: 'Jackson', at: [alone.x + 6, alone.y] }] } }, []);
  expect(gap(lineOf(alone, 'Pearl'), names)).toBeLessThan(2);
  expect(gap(lineOf(riverLetterings(rivers, names)[0], 'Pearl'), names)).toBeGreaterThan(3);
});

it('calls nothing a river twice', () => {
  expect(['Red', 'Pearl River', 'Bayou Teche', 'Red R.'].map(riverName)).toEqual([
    'Red R.',
    'Pearl River',
    'Bayou Teche',
    'Red R.',
  ]);
});
