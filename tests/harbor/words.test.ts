import { describe, expect, it } from 'vitest';
import { shortName } from '@/harbor/model/names';
import { viewOf } from '@/harbor/sequence/view';
import { beginMatch } from '@/harbor/sequence/save';
import { briefNames, widthOf } from '@/harbor/words/brief-names';
import { lineText } from '@/harbor/words/log';
import { tell } from '@/harbor/words/tell';
import { readdirSync } from 'node:fs';
import { bundled } from '../support/battles';

describe('a volley in words', () => {
  const view = viewOf(beginMatch(bundled('simons-harbor'), '1').journal.state, 'public');
  const gun = { number: 1, name: 'gun', critical: false, needed: 8, bonus: 2, bands: 3, armor: 0, damage: 1 };
  function told(dice, columns, ...after) {
    const volley = { is: 'volley', unit: 'C', target: 'K', range: 34, guns: [{ ...gun, dice }], hits: columns.length };
    return tell([volley, ...columns.map((column) => ({ is: 'hit', unit: 'K', die: 1, column })), ...after], view, 'in');
  }

  it('gives the result before the dice', () => {
    expect(lineText(told([8, 9, 10], ['port', 'hull', 'port']))).toBe(
      'Constant (C) at Kestrel (K), 34 in. 3 hits: port engine ×2, hull. Rolled 8 9 10, needing 8',
    );
  });

  it.each([
    [[], 'No hits'],
    [[null, null, null], '3 hits: no damage'],
    [['hull', null, null], '3 hits: hull, 2 harmless'],
  ])('tells the boxes %j as "%s"', (columns, result) => {
    expect(told([1], columns).result).toBe(result);
  });

  it('sets a sinking apart', () => {
    expect(told([9], ['hull'], { is: 'lost', unit: 'K', status: 'sunk' }).losses).toEqual(['Kestrel (K) sinks']);
  });
});

describe('names on a narrow sheet', () => {
  const brief = (most, ...names) => [
    ...briefNames(
      names.map((name, id) => ({ id, name })),
      most,
    ).values(),
  ];

  it('tell a ship from the fort that she is named for', () => {
    expect(brief(6, 'CSS Morgan', 'Fort Morgan')).toEqual(['Morgan', 'Fort Morgan']);
    expect(brief(4.8, 'CSS Gaines', 'Fort Gaines')).toEqual(['Gaines', 'Ft Gaines']);
  });

  it.each([
    ['Brooklyn & Octorara', 'Brooklyn'],
    ['General Van Dorn', 'Van Dorn'],
    ['General Sterling Price', 'Price'],
    ['Water battery', 'Water'],
    ['Fort Beauregard', 'Beauregard'],
    ['Queen of the West', 'Queen'],
    ['CSS Palmetto State', 'Palmetto'],
    ['Cummings Point', 'Cummings'],
    ['Fort St. Philip', 'Ft Philip'],
    ['Gunboat No. 16', 'Gunboat 16'],
    ['USS Monongahela', 'Monongah.'],
  ])('shorten %s to %s', (name, short) => {
    expect(brief(5.1, name)).toEqual([short]);
  });

  it('never call the Mound City “City”', () => {
    expect(brief(4.2, 'USS Mound City')).toEqual(['Mound']);
  });

  it('keep the word that differs', () => {
    expect(brief(5, 'Delaware Belle', 'Kentucky Belle')).toEqual(['Delaware', 'Kentucky']);
  });

  it.each(readdirSync('scenarios').map((file) => file.replace('.json', '')))('are all different in %s', (name) => {
    const { units } = bundled(name);
    for (const most of [4.2, 5, 7]) {
      const names = [...briefNames(units, most).values()];
      expect(new Set(names).size).toBe(new Set(units.map(shortName)).size);
      expect(names.filter((one) => widthOf(one) > most)).toEqual([]);
    }
  });
});
