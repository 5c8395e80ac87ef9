// One ship's move: what she is to do, and the order that does it.

import type { Unit } from '../model/battle';
import { wayOut } from '../movement/way-out';
import type { Appraisal, Rating } from './appraisal';
import type { CaptainContext } from './context';
import { Errands } from './errands';
import { Helm } from './helm';
import { departure } from './leaving';
import type { Navigator } from './navigator';
import type { Plan } from './plans';
import { courseFor, isOnStation, moveFor } from './steer';
import type { Tactics } from './tactics';
import { Tasks } from './tasks';
import { isFighter, shouldWithdraw, withdrawal } from './withdrawal';
import { goingTo, quarryIn, type Instruction } from './written-plans';

/** A midshipman never rings for full speed. */
const CAUTIOUS = 0.75;

/** A built-in plan, as the battle stands. */
export interface Duties {
  tasks: Tasks;
  errands: Errands | undefined;
}

export function dutiesUnder(plan: Plan, appraisal: Appraisal, { navigator, battle }: CaptainContext): Duties {
  const tasks = new Tasks(appraisal, navigator, plan);
  return { tasks, errands: battle.rulesVersion > 1 ? new Errands(tasks) : undefined };
}

export function helmFor({ battle, level, memory }: CaptainContext, chart: Navigator, ship: Unit): Helm {
  return new Helm(battle, chart, ship, level === 'midshipman' ? CAUTIOUS : 1, memory.traffic);
}

/** She does as she is told, however badly she is hurt. With `tactics` she picks her exact place. */
export function obey(
  context: CaptainContext,
  instruction: Instruction,
  tasks: Tasks,
  tactics: Tactics | undefined,
  helm: Helm,
  rating: Rating,
): void {
  const { goal } = instruction;
  const quarry = quarryIn(tasks.appraisal, instruction);
  const task = quarry ? tasks.engage(rating, quarry, helm.chart, true) : goal && goingTo(helm.battle, helm.ship, goal);
  const { path = [], why = task?.why ?? 'still' } = task ? moveFor(context, helm, task, rating) : {};
  const better = tactics?.improve(helm, rating, task && courseFor(helm, task), path);
  context.work += helm.probes;
  const { signals } = context;
  if (!better) signals.move(helm.ship, path, why === 'sent' && path.length === 0 ? 'still' : why, task?.about);
  else if (better.shunned) signals.move(helm.ship, better.path, 'evade', better.shunned);
  else if (why !== 'sent') signals.move(helm.ship, better.path, 'manoeuvre', task?.about);
  else signals.move(helm.ship, better.path, better.path.length === 0 ? 'still' : why, task?.about);
}

/** `manned` is her helm, if she has tried for a ram with it. A ship that lies still needs none. */
export function moveShip(
  context: CaptainContext,
  { tasks, errands }: Duties,
  tactics: Tactics | undefined,
  navigator: Navigator,
  rating: Rating,
  manned: Helm | undefined,
): void {
  const { battle } = context;
  const ship = rating.unit;
  const { appraisal } = tasks;
  const isWithdrawing =
    context.level === 'midshipman'
      ? !isFighter(rating)
      : shouldWithdraw(rating) || errands?.isTooPrecious(rating) === true;
  let fight = isWithdrawing
    ? withdrawal(rating, appraisal, navigator)
    : (errands?.escort(rating, navigator) ?? tasks.attack(rating, navigator));
  const isFree = isWithdrawing || !fight;
  // Her guns can do nothing to the enemy that is left.
  if (errands && !isWithdrawing && !fight && rating.guns > 0) fight = withdrawal(rating, appraisal, navigator);
  const holding = errands?.hold(rating, navigator, isFree);
  const leaving =
    battle.exits && !holding
      ? departure(rating, appraisal, navigator, isFree || tasks.plan.id === 'run' || errands?.isRunner(rating) === true)
      : undefined;
  const out = leaving && wayOut(battle, navigator.coast, ship, leaving.exit);
  if (out) return context.signals.move(ship, out, 'leave', undefined);
  const task = holding ?? leaving ?? fight;
  if (task !== undefined && manned === undefined && tactics === undefined && isOnStation(context, task, rating))
    return context.signals.move(ship, [], task.why === 'close' ? 'engage' : task.why, task.about);
  const helm = manned ?? helmFor(context, navigator, ship);
  const move = task && moveFor(context, helm, task, rating);
  let path = move?.path ?? [];
  let why = move?.why ?? task?.why ?? (isWithdrawing ? 'keep-away' : 'idle');
  let about = task?.about;
  const isBound = holding || leaving || why === 'escort';
  const better = isBound ? undefined : tactics?.improve(helm, rating, task && courseFor(helm, task), path);
  if (better) {
    path = better.path;
    if (better.shunned) [why, about] = ['evade', better.shunned];
    else if (why === 'idle' || why === 'engage' || why === 'boxed' || why === 'back-off') why = 'manoeuvre';
  }
  context.work += helm.probes;
  context.signals.move(ship, path, why, about);
}
