import { measureBalance, USUAL_GAMES, type Balance, type BalanceWishes } from '@/harbor/balance/balance';
import { usualSearchGames } from '@/harbor/balance/search/effort';
import { searchBalance, type SearchedBalance, type SearchNews } from '@/harbor/balance/search/search';
import { SEARCH_CAVEAT, searchText, trickText } from '@/harbor/balance/search/words';
import { objectiveRows, unitRows } from '@/harbor/balance/tables';
import { CAVEAT, idlenessText, intervalText, sourceName } from '@/harbor/balance/words';
import { plansAdded } from '@/harbor/design/plans';
import { editedFile } from '@/harbor/design/version';
import { LIMITS } from '@/harbor/model/values';
import { plansIn } from '@/harbor/scenario/plans';
import { counted, percent } from '@/kernel/words';
import { scenarioDestination, type OutOptions } from './destination';
import { inLab, type LabOptions } from './lab';
import { loadScenario } from './loading';
import { columns, note, say, sayJson, wrongCall } from './output';

function headline(result: Balance): string[] {
  const { scenario, games, sides, wins, interval, verdict, dominant, warnings = [] } = result;
  const shares = sides.map(({ id, name }, side) => {
    const doubt = side === 0 ? ` (95% interval ${intervalText(interval)})` : '';
    return `${name} ${percent(wins[id] ?? 0)}${doubt}`;
  });
  return [
    `${scenario}, ${counted(games, 'game')}. ${verdict}.`,
    `When each side mixes its plans best: ${shares.join(', ')}, drawn ${percent(wins.draw ?? 0)}.`,
    ...(dominant ? [`${dominant.text}.`] : []),
    `${idlenessText(result)}.`,
    ...warnings.map((warning) => `${warning}.`),
  ];
}

function planTable({ sides, plans, table }: Balance): string[] {
  const [rows = [], across = []] = sides.map(({ id }) => plans[id]);
  const mix = (share: number): string => (share > 0 ? percent(share) : '-');
  return [
    `${sides[0]?.name} share with each pair of plans, a draw counting half:`,
    ...columns([
      ['', ...across.map(({ name }) => name), 'Best mix'],
      ...rows.map((plan, row) => [plan.name, ...(table[row] ?? []).map(({ share }) => percent(share)), mix(plan.mix)]),
      ['Best mix', ...across.map((plan) => mix(plan.mix))],
    ]),
  ];
}

function pointLines({ sides, points }: Balance): string[] {
  return sides.map(({ id, name }) => {
    const sources = Object.entries(points[id] ?? {}).sort(([, a], [, b]) => b - a);
    const total = sources.reduce((sum, [, mean]) => sum + mean, 0);
    const parts = sources.map(([source, mean]) => `${sourceName(source)} ${mean.toFixed(1)}`).join(', ');
    return `${name} points a game: ${total.toFixed(1)}${parts && ` (${parts})`}`;
  });
}

const unitTable = (balance: Balance): string[] => columns(unitRows(balance));
const objectiveTable = (balance: Balance): string[] => columns(objectiveRows(balance));

function fortLines({ fortRolls, sides }: Balance): string[] {
  if (fortRolls.length === 0) return [];
  const rows = [...new Set(fortRolls.map(({ fort }) => fort))].map((id) => [
    `Fort ${id}`,
    ...fortRolls.filter(({ fort }) => fort === id).map(({ share }) => (share === null ? '-' : percent(share))),
  ]);
  return columns([[`${sides[0]?.name} share, by batteries rolled`, '1', '2', '3'], ...rows]);
}

function trickLines(result: Balance | SearchedBalance): string[] {
  if (!('search' in result)) return [];
  const tricks = result.search.tricks.flatMap((trick) => {
    const { id, name, side } = trick.plan;
    const sideName = result.sides.find((one) => one.id === side)?.name;
    return ['', `${id}, for ${sideName}: ${name}`, `  ${trick.text}`, `  ${trickText(trick, result.sides)}`];
  });
  return [searchText(result), ...tricks];
}

interface Options extends LabOptions, OutOptions {
  games?: number;
  search?: boolean;
}

export async function balance(
  name: string,
  { games: asked, seed, workers, json, search, out, force }: Options,
): Promise<void> {
  if (out !== undefined && !search) wrongCall('--out keeps the plans that a search finds. Add --search.');
  const write = scenarioDestination({ out, force }, [name]);
  const { scenario, bytes } = loadScenario(name);
  const games = asked ?? (search ? usualSearchGames(scenario) : USUAL_GAMES);
  const { result } = await inLab(workers, async (runner, show) => {
    if (search) {
      const onProgress = ({ done, doing }: SearchNews): void => show(done, doing);
      const found = await searchBalance(runner, scenario, { games, seed, onProgress });
      return { result: found, games: found.search.games };
    }
    const onProgress: BalanceWishes['onProgress'] = (trials) =>
      show(Math.min(1, trials.games / games), `${trials.games} of ${games} games`);
    const found = await measureBalance(runner, scenario, { games, seed, onProgress });
    const idle = Object.values(found.doingNothing ?? {}).reduce((sum, one) => sum + one.games, 0);
    return { result: found as Balance | SearchedBalance, games: found.games + idle };
  });
  if (result.games > games) note(`warning: there are ${result.games} pairs of plans, so each was played once.`);
  if (write && 'search' in result) {
    const room = LIMITS.plans - plansIn(scenario).length;
    const found = result.search.tricks.map(({ plan }) => plan);
    write(() => editedFile(bytes, plansAdded(scenario, found.slice(0, room))));
    const left = found.length > room ? ` A file may have ${LIMITS.plans} plans, so the rest are left out.` : '';
    note(`Wrote ${out}, with ${counted(Math.min(room, found.length), 'new plan')}.${left}`);
  }
  if (json) return sayJson(result);
  const parts = [headline, trickLines, planTable, pointLines, unitTable, objectiveTable, fortLines].map((part) =>
    part(result).join('\n'),
  );
  say([...parts.filter(Boolean), search ? SEARCH_CAVEAT : CAVEAT].join('\n\n'));
}
