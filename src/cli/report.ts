import { scoreItems, scoreOf } from '@/harbor/combat/score';
import type { Battle } from '@/harbor/model/battle';
import { columnsOf } from '@/harbor/model/columns';
import { className } from '@/harbor/model/names';
import { boxesIn, markedIn } from '@/harbor/model/sheet';
import { SIDES } from '@/harbor/model/units';
import type { Side } from '@/harbor/model/values';
import { reportOf } from '@/harbor/sequence/report';
import type { Match } from '@/harbor/sequence/save';
import { viewOf, type UnitView, type View, type Viewer } from '@/harbor/sequence/view';
import { entriesSeen, isPreparation, lineOf, lineText } from '@/harbor/words/log';
import { clockText, conditionText, phaseText, scoreItemText, scoreText } from '@/harbor/words/standing';
import { listed } from '@/kernel/words';
import { columns, say, sayJson, wrongCall } from './output';

export function viewerFor({ sides }: Battle, as: string | undefined): Viewer {
  if (as === undefined) return 'umpire';
  const side = SIDES.find((one) => sides[one].id === as.trim().toLowerCase());
  if (side !== undefined) return side;
  const ids = listed(
    sides.map(({ id }) => id),
    'or',
  );
  wrongCall(`--as must be ${ids}, not "${as}".`);
}

function damageText(unit: UnitView): string {
  return columnsOf(unit)
    .flatMap((name, column) =>
      markedIn(unit, column) > 0 ? [`${name} ${markedIn(unit, column)}/${boxesIn(unit, column)}`] : [],
    )
    .join(', ');
}

function sideLines(view: View, side: Side): string[] {
  const units = view.units
    .filter((unit) => unit.side === side)
    .map((unit) => [unit.id, unit.name, className(unit), conditionText(unit, view, 'in'), damageText(unit)]);
  const points = scoreItems(view, side).map((item) => [String(item.points).padStart(4), scoreItemText(view, item)]);
  const indented = [...columns(units), ...(points.length > 0 ? ['', ...columns(points)] : [])].map(
    (line) => line && `  ${line}`,
  );
  return ['', `${view.sides[side].name}: ${scoreOf(view, side)}`, ...indented];
}

export function printReport({ game, journal }: Match, viewer: Viewer, json: boolean | undefined): void {
  const view = viewOf(journal.state, viewer);
  const seen = entriesSeen(journal.entries, view);
  if (json) return sayJson(reportOf(view, seen));
  const log = seen
    .filter((entry) => !isPreparation(entry))
    .map((entry) => {
      const text = lineText(lineOf(entry, view, 'in'));
      return entry.events.some((event) => event.is === 'phase' || event.is === 'over') ? `\n${text}` : `  ${text}`;
    });
  const standing = `${clockText(view)} · ${phaseText(view)} · ${scoreText(view)}`;
  say([game.scenario.name, ...log, ...SIDES.flatMap((side) => sideLines(view, side)), '', standing].join('\n'));
}
