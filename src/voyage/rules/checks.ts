import { clamp } from '@/kernel/clamp';
import { Refusal } from '@/kernel/game';
import { quoted } from '@/kernel/reading/fault';
import { capitalised, signed } from '@/kernel/words';
import type { Skill } from '../model/campaign';
import type { Rules } from '../model/settings';
import type { OrderOf, Party } from '../model/orders';
import type { Officer, Unit } from '../model/state';
import type { Turn, World } from '../model/turn';
import { moraleOf, powered } from './conditions';

/** Ends the label of every check's die, so that a screen can offer to take the result instead. */
export const CHECK = 'check';

export interface Attempt {
  officer: Officer;
  skill: number;
  crew: number;
}

export function targetFor(rules: Rules, crew: number): number {
  return Math.max(rules.checkFloor, rules.checkTarget - Math.floor(crew / rules.crewPerStep));
}

export function chanceOf(world: World, unit: Unit, { skill, crew }: Omit<Attempt, 'officer'>): number {
  const { rules } = world.state;
  const needed = targetFor(rules, crew) - skill - moraleOf(world, unit);
  return clamp((rules.checkDie - needed + 1) / rules.checkDie, 0, 1);
}

export function check(turn: Turn, unit: Unit, what: string, { officer, skill, crew }: Attempt): boolean {
  const { rules } = turn.state;
  const heading = `${capitalised(what)}, under ${officer.name}`;
  const ruled = turn.order.results?.[turn.checksMade++];
  if (ruled !== undefined) {
    turn.tell(unit, `${heading}: ${ruled ? 'passed' : 'failed'}, as the referee finds.`, 'check');
    return ruled;
  }
  const die = turn.roll(`${what} ${CHECK}`, rules.checkDie, unit.name);
  const [morale, target] = [moraleOf(turn, unit), targetFor(rules, crew)];
  const total = die + skill + morale;
  const sum = `${die} ${signed(skill)} skill ${signed(morale)} morale = ${String(total).replace('-', '−')}`;
  turn.tell(unit, `${heading}: ${sum} against ${target}, ${total >= target ? 'passed' : 'failed'}.`, 'check');
  return total >= target;
}

export function onDuty(officer: Officer, skill: Skill): Attempt {
  return { officer, skill: officer.skills[skill] ?? 0, crew: officer.duty.crew };
}

/** Of the Engineering officers rostered to these tasks, the one likeliest to pass. */
export function engineerOn(rules: Rules, unit: Unit, ...tasks: string[]): Attempt | undefined {
  const edge = ({ skill, crew }: Attempt): number => skill - targetFor(rules, crew);
  return unit.officers
    .filter((officer) => officer.skills.engineering && tasks.includes(officer.duty.task))
    .map((officer) => onDuty(officer, 'engineering'))
    .sort((a, b) => edge(b) - edge(a))[0];
}

export function officerNamed(unit: Unit, name: string): Officer {
  const officer = unit.officers.find((one) => one.name === name);
  if (!officer) throw new Refusal(`${unit.name} has no officer ${quoted(name)} aboard.`);
  return officer;
}

export const ableCrew = (unit: Unit): number => unit.crew - unit.inBrig;

/** Who may lead a mission, the standing orders' choice first and then the best at Combat. */
export function leadersOf(unit: Unit, spent: readonly string[] = []): Officer[] {
  const merit = ({ name, skills }: Officer): number => (name === unit.standing.leader ? 100 : (skills.combat ?? 0));
  return unit.officers.filter(({ name }) => !spent.includes(name)).sort((a, b) => merit(b) - merit(a));
}

/** Whatever the party leaves unsaid comes from the standing orders. With no officer left to lead, there is none. */
export function missionParty(unit: Unit, party: Party, spent: readonly string[] = []): Attempt | undefined {
  const officer = party.leader === undefined ? leadersOf(unit, spent)[0] : officerNamed(unit, party.leader);
  const crew = party.crew ?? Math.min(unit.standing.crew, ableCrew(unit));
  return officer && { officer, skill: (officer.skills.combat ?? 0) + powered(unit, 'combat'), crew };
}

/** A combat mission stands outside the roster: anyone may go. */
export function mission(turn: Turn, unit: Unit, party: Party, spent: string[] = []): boolean {
  const attempt = missionParty(unit, party, spent);
  if (!attempt) {
    turn.tell(unit, 'No officer is left to lead the combat mission, and it fails.', 'alarm');
    return false;
  }
  const { name } = attempt.officer;
  turn.forbid(attempt.crew > ableCrew(unit) && `${unit.name} has only ${ableCrew(unit)} crew to send.`);
  turn.forbid(spent.includes(name) && `${name} has already led a mission against the Locusts today.`);
  spent.push(name);
  return check(turn, unit, 'combat mission', attempt);
}

/** A check for whatever the referee has an officer attempt. */
export function freeCheck(turn: Turn, order: OrderOf<'check'>): void {
  const unit = turn.unit(order.unit);
  const officer = officerNamed(unit, order.officer);
  const { task, note, crew } = officer.duty;
  turn.forbid(task === 'none' && `${officer.name} has no task on this week's roster, and so can make no check.`);
  const skill = (order.skill ? (officer.skills[order.skill] ?? 0) : 0) + (order.bonus ?? 0);
  check(turn, unit, order.skill ?? note ?? 'task', { officer, skill, crew });
}
