import type { Battle, Unit } from '../model/battle';
import { columnsOf } from '../model/columns';
import type { RuleContext } from '../model/context';
import { rollD10s } from '../model/d10';
import type { Rules } from '../model/rules';
import { isOpen, markedIn, setMarks, statusBySheet } from '../model/sheet';
import { scoreLosses } from './score';

/** The column that a die marks, or -1 for none. */
function columnForDie(unit: Unit, die: number, rules: Rules): number {
  if (rules.columns === 'literal') return isOpen(unit, die - 1) ? die - 1 : -1;
  const columns = unit.marks.length;
  for (let step = 0; step < columns; step++) {
    const column = (die - 1 + step) % columns;
    if (isOpen(unit, column)) return column;
  }
  return -1;
}

export function reveal(unit: Unit, context: RuleContext): void {
  if (unit.hidden === false) return;
  unit.hidden = false;
  unit.looksLoaded = undefined;
  context.log?.({ is: 'revealed', unit: unit.id, batteries: unit.guns });
}

/** Brings a unit's status and the score into line with its sheet. */
export function updateStatusAndScore(battle: Battle, unit: Unit, context: RuleContext): void {
  const status = statusBySheet(unit);
  if (status !== unit.status && status !== 'active') {
    unit.burning = false;
    context.log?.({ is: 'lost', unit: unit.id, status });
  }
  const isAway = unit.status === 'waiting' || unit.status === 'left' || unit.status === 'struck';
  if (status !== 'active' || !isAway) unit.status = status;
  scoreLosses(battle, unit, context);
}

export function markBox(battle: Battle, unit: Unit, column: number, die: number | null, context: RuleContext): void {
  const marks = unit.status === 'active' && column >= 0;
  reveal(unit, context);
  context.log?.({ is: 'hit', unit: unit.id, die, column: marks ? (columnsOf(unit)[column] ?? null) : null });
  if (!marks) return;
  setMarks(battle, unit, column, markedIn(unit, column) + 1);
  // Nothing is lost until a column is full.
  if (!isOpen(unit, column)) updateStatusAndScore(battle, unit, context);
}

export function markColumnDice(battle: Battle, unit: Unit, dice: readonly number[], context: RuleContext): void {
  for (const die of dice) markBox(battle, unit, columnForDie(unit, die, battle.rules), die, context);
}

/** A town only counts its hits. Anything else rolls every column die, even if it is knocked out partway. */
export function takeHits(battle: Battle, unit: Unit, hits: number, context: RuleContext): void {
  if (unit.kind === 'town') {
    unit.hits += hits;
    scoreLosses(battle, unit, context);
  } else if (hits > 0) {
    markColumnDice(battle, unit, rollD10s(context.dice, 'column', hits, unit.id), context);
  }
}
