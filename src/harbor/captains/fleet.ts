import { centreOf, gapBetween } from '../geometry/points';
import type { Unit } from '../model/battle';
import type { Minefield } from '../model/optional-minefields';
import { speedOf } from '../model/sheet';
import { appraise, isLargeFleet, type Appraisal, type Rating } from './appraisal';
import { cheapest } from './cheapest';
import type { CaptainContext } from './context';
import type { Helm } from './helm';
import { minesKnownTo } from './mines';
import type { Navigator } from './navigator';
import type { Plan } from './plans';
import { bestRam, boxesToLose, hasQuarryInReach } from './ram-run';
import { dutiesUnder, helmFor, moveShip, obey, type Duties } from './ship-move';
import { Tactics } from './tactics';
import { canRam } from './tasks';
import { Traffic } from './traffic';
import { instructionFor, quarryIn, type Instruction } from './written-plans';

function isWaitingOn({ only }: CaptainContext, unit: Unit): boolean {
  return unit.moved === false && (only === undefined || only.includes(unit.id));
}

export function isToMove(context: CaptainContext, unit: Unit): boolean {
  return unit.side === context.side && isWaitingOn(context, unit) && speedOf(unit, context.battle.rules) > 0;
}

function tryRam(context: CaptainContext, appraisal: Appraisal, helm: Helm, rating: Rating, only?: Rating): boolean {
  const run = bestRam(appraisal, helm, rating, context.level === 'admiral', only);
  if (run) context.signals.ram(helm.ship, run, boxesToLose(helm));
  return run !== undefined;
}

/** In a large fleet those nearest the enemy go first, and leave room for the rest. Once a ram has struck, only rams are left. */
function inOrderOfSailing(appraisal: Appraisal): readonly Rating[] {
  const { own, enemy } = appraisal;
  if (!isLargeFleet(appraisal) || enemy.length === 0 || own.some(({ unit }) => unit.moved)) return own;
  const centre = centreOf(enemy.map(({ unit }) => unit));
  const ships = own.filter(({ speed }) => speed > 0);
  const gaps = ships.map((rating) => ({ rating, cost: gapBetween(rating.unit, centre) }));
  return cheapest(gaps, gaps.length).map(({ rating }) => rating);
}

/** One side's move, as the battle stands. */
class FleetMove {
  private readonly appraisal: Appraisal;
  private readonly tactics: Tactics | undefined;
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
    (memory.traffic ??= new Traffic(battle)).muster();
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
      else this.move(rating, instruction, undefined);
    }
    for (const rating of rams) {
      const instruction = instructionFor(plan, appraisal, rating.unit);
      const helm = helmFor(context, this.chartOf(rating.unit), rating.unit);
      if (tryRam(context, appraisal, helm, rating, instruction && quarryIn(appraisal, instruction))) return true;
      this.move(rating, instruction, helm);
    }
    return false;
  }

  private move(rating: Rating, instruction: Instruction | undefined, manned: Helm | undefined): void {
    const { context, tactics } = this;
    const chart = this.chartOf(rating.unit);
    if (instruction === undefined || instruction.follow)
      return moveShip(context, this.dutiesFor(instruction), tactics, chart, rating, manned);
    const helm = manned ?? helmFor(context, chart, rating.unit);
    obey(context, instruction, this.duties.tasks, this.plan.temper && tactics, helm, rating);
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

  private chartOf(ship: Unit): Navigator {
    return ship.deep === true ? (this.deepChart ??= this.chartFor(ship)) : (this.shallowChart ??= this.chartFor(ship));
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
