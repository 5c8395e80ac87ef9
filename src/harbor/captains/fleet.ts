import { centreOf, gapBetween } from '../geometry/points';
import type { Unit } from '../model/battle';
import type { Minefield } from '../model/optional-minefields';
import { speedOf } from '../model/sheet';
import { wayOut } from '../movement/way-out';
import { appraise, isLargeFleet, type Appraisal, type Rating } from './appraisal';
import type { CaptainContext } from './context';
import { Errands } from './errands';
import { Helm } from './helm';
import { departure } from './leaving';
import { minesKnownTo } from './mines';
import type { Navigator } from './navigator';
import type { Plan } from './plans';
import { bestRam, hasQuarryInReach, ramOrder } from './ram-run';
import { courseFor, moveFor } from './steer';
import { Tactics } from './tactics';
import { canRam, Tasks } from './tasks';
import { Traffic } from './traffic';
import { isFighter, shouldWithdraw, withdrawal } from './withdrawal';
import { goingTo, instructionFor, quarryIn, type Instruction } from './written-plans';

/** A midshipman never rings for full speed. */
const CAUTIOUS = 0.75;

/** A built-in plan, as the battle stands. */
interface Duties {
  tasks: Tasks;
  errands: Errands | undefined;
}

function dutiesUnder(plan: Plan, appraisal: Appraisal, { navigator, battle }: CaptainContext): Duties {
  const tasks = new Tasks(appraisal, navigator, plan);
  return { tasks, errands: battle.rulesVersion > 1 ? new Errands(tasks) : undefined };
}

/** She does as she is told, however badly she is hurt. With `tactics` she picks her exact place. */
function obey(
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
  const order = { do: 'move', unit: helm.ship.id, path: better?.path ?? path } as const;
  if (better?.shunned) context.give(order, 'evade', better.shunned);
  else if (better && why !== 'sent') context.give(order, 'manoeuvre', task?.about);
  else context.give(order, why === 'sent' && order.path.length === 0 ? 'still' : why, task?.about);
}

function moveShip(
  context: CaptainContext,
  { tasks, errands }: Duties,
  tactics: Tactics | undefined,
  helm: Helm,
  rating: Rating,
): void {
  const { battle, ship, chart: navigator } = helm;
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
  if (out) return context.give({ do: 'move', unit: ship.id, path: out }, 'leave');
  const task = holding ?? leaving ?? fight;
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
  context.give({ do: 'move', unit: ship.id, path }, why, about);
}

function isWaitingOn({ only }: CaptainContext, unit: Unit): boolean {
  return !unit.moved && (only === undefined || only.includes(unit.id));
}

export function isToMove(context: CaptainContext, unit: Unit): boolean {
  return unit.side === context.side && isWaitingOn(context, unit) && speedOf(unit, context.battle.rules) > 0;
}

function tryRam(context: CaptainContext, appraisal: Appraisal, helm: Helm, rating: Rating, only?: Rating): boolean {
  const run = bestRam(appraisal, helm, rating, context.level === 'admiral', only);
  if (run) context.give(ramOrder(helm, run), 'ram', run.target);
  return run !== undefined;
}

/** In a large fleet those nearest the enemy go first, and leave room for the rest. Once a ram has struck, only rams are left. */
function inOrderOfSailing(appraisal: Appraisal): readonly Rating[] {
  const { own, enemy } = appraisal;
  if (!isLargeFleet(appraisal) || enemy.length === 0 || own.some(({ unit }) => unit.moved)) return own;
  const centre = centreOf(enemy.map(({ unit }) => unit));
  return own
    .filter(({ speed }) => speed > 0)
    .map((rating) => ({ rating, gap: gapBetween(rating.unit, centre) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ rating }) => rating);
}

/** One side's move, as the battle stands. */
class FleetMove {
  private readonly appraisal: Appraisal;
  private readonly tactics: Tactics | undefined;
  private readonly traffic: Traffic;
  private readonly mined: readonly Minefield[];
  private duties: Duties;
  private shallowChart: Navigator | undefined = undefined;
  private deepChart: Navigator | undefined = undefined;

  constructor(
    private readonly context: CaptainContext,
    private readonly plan: Plan,
  ) {
    const { battle, navigator, side, memory } = context;
    const appraisal = (this.appraisal = appraise(battle, side, memory));
    this.tactics = context.level === 'admiral' ? new Tactics(appraisal, navigator, plan.temper) : undefined;
    this.traffic = (memory.traffic ??= new Traffic(battle)).muster();
    this.mined = minesKnownTo(battle, side);
    this.duties = dutiesUnder(instructionFor(plan, appraisal)?.follow ?? plan, appraisal, context);
    context.work += battle.units.length;
  }

  /** Rams with an enemy in reach go last, and the first to strike ends the batch: then it returns true. */
  carryOut(): boolean {
    const { context, appraisal, plan } = this;
    const rams: Rating[] = [];
    const ships = inOrderOfSailing(appraisal);
    for (const rating of this.duties.errands?.withEscortsLast(ships) ?? ships) {
      if (rating.speed === 0 || !isWaitingOn(context, rating.unit)) continue;
      const instruction = instructionFor(plan, appraisal, rating.unit);
      if (canRam(rating) && hasQuarryInReach(appraisal, rating) && this.mayRam(rating, instruction)) rams.push(rating);
      else this.move(rating, instruction, this.helmOf(rating));
    }
    for (const rating of rams) {
      const instruction = instructionFor(plan, appraisal, rating.unit);
      const helm = this.helmOf(rating);
      if (tryRam(context, appraisal, helm, rating, instruction && quarryIn(appraisal, instruction))) return true;
      this.move(rating, instruction, helm);
    }
    return false;
  }

  private move(rating: Rating, instruction: Instruction | undefined, helm: Helm): void {
    const { context, tactics } = this;
    if (instruction && !instruction.follow)
      obey(context, instruction, this.duties.tasks, this.plan.temper && tactics, helm, rating);
    else moveShip(context, this.dutiesFor(instruction), tactics, helm, rating);
  }

  private mayRam(rating: Rating, instruction: Instruction | undefined): boolean {
    if (instruction && !instruction.follow) return instruction.attack !== undefined;
    return !this.dutiesFor(instruction).errands?.isPressed(rating, this.context.navigator);
  }

  /** Tasks write their weights on the enemy's ratings, so only the latest are good. */
  private dutiesFor(instruction: Instruction | undefined): Duties {
    const follow = instruction?.follow;
    if (follow && follow !== this.duties.tasks.plan) this.duties = dutiesUnder(follow, this.appraisal, this.context);
    return this.duties;
  }

  private helmOf({ unit }: Rating): Helm {
    const { battle, level } = this.context;
    const chart = unit.deep ? (this.deepChart ??= this.chartFor(unit)) : (this.shallowChart ??= this.chartFor(unit));
    return new Helm(battle, chart, unit, level === 'midshipman' ? CAUTIOUS : 1, this.traffic);
  }

  private chartFor({ deep }: Unit): Navigator {
    const { battle, navigator, side } = this.context;
    return navigator.for(deep, this.mined).round(battle, side);
  }
}

/** Moves the side's ships. It returns true if it has stopped at a ram, and must be called again for the rest. */
export function moveFleet(context: CaptainContext, plan: Plan): boolean {
  return context.battle.units.some((unit) => isToMove(context, unit)) && new FleetMove(context, plan).carryOut();
}
