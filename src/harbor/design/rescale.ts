import { clamp } from '@/kernel/clamp';
import type { Edit } from '@/kernel/reading/edit';
import { designOf } from '../model/ruleset';
import { LIMITS } from '../model/values';
import { rulesetOf } from '../scenario/compile';
import { plansIn } from '../scenario/plans';
import type { Scenario } from '../scenario/schema';
import { Berths } from './berths';
import { tidy, type Corner } from './outline';
import { outlineOf, outlinePath, piecesIn } from './pieces';

/**
 * Stretches the chart to another table. Models and ranges keep their size, so a ship that would be aground or foul of
 * another is eased into open water. With `keepPace`, the bounds change with the distance to be steamed.
 */
export function rescaled(scenario: Scenario, width: number, height: number, keepPace: boolean): Edit[] {
  const [across, down] = [width / scenario.table.width, height / scenario.table.height];
  const scale = Math.sqrt(across * down);
  const moved = ([x, y]: Corner): Corner => [tidy(x * across), tidy(y * down)];
  const stretched = <T extends { outline: Corner[] }>(areas: T[] = []): T[] =>
    areas.map((area) => ({ ...area, outline: area.outline.map(moved) }));
  const paced = (bound: number): number => clamp(Math.round(bound * scale), 1, LIMITS.bounds);

  const [land, shoals] = [stretched(scenario.land), stretched(scenario.shoals)];
  const [berths, ruleset] = [
    new Berths({ ...scenario, table: { width, height }, land, shoals }, []),
    rulesetOf(scenario),
  ];
  const edits: Edit[] = [
    { path: ['table', 'width'], value: width },
    { path: ['table', 'height'], value: height },
  ];
  for (const piece of piecesIn(scenario)) {
    const outline = outlineOf(scenario, piece);
    if (outline?.length) edits.push({ path: outlinePath(piece), value: outline.map(moved) });
  }
  for (const [index, { at, size }] of (scenario.labels ?? []).entries()) {
    edits.push({ path: ['labels', index, 'at'], value: moved(at) });
    if (size) edits.push({ path: ['labels', index, 'size'], value: clamp(tidy(size * scale), 0.1, 100) });
  }
  for (const [index, unit] of scenario.units.entries()) {
    edits.push({ path: ['units', index, 'at'], value: berths.placeFor({ ...unit, at: moved(unit.at) }) });
    for (const key of keepPace ? (['arrives', 'anchoredUntil'] as const) : []) {
      const bound = designOf(unit, ruleset)[key];
      if (typeof bound === 'number' && bound > 1) edits.push({ path: ['units', index, key], value: paced(bound) });
    }
  }
  for (const [index, { orders }] of plansIn(scenario).entries()) {
    for (const [place, { goTo, from, until }] of orders.entries()) {
      const order = ['plans', index, 'orders', place];
      if (goTo) edits.push({ path: [...order, 'goTo'], value: moved(goTo) });
      // An order that begins as another ends still does.
      const first = from && from > 1 ? Math.min(paced(from - 1) + 1, paced(until ?? LIMITS.bounds)) : from;
      if (keepPace && from) edits.push({ path: [...order, 'from'], value: first });
      if (keepPace && until) edits.push({ path: [...order, 'until'], value: paced(until) });
    }
  }
  if (keepPace) edits.push({ path: ['clock', 'bounds'], value: paced(scenario.clock.bounds) });
  return edits;
}
