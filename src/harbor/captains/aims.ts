import { modifierAgainst, modifierFor, shotOf, type Shot } from '../combat/shot';
import { unaimedGuns } from '../combat/targets';
import { gapBetween } from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { gunCount, leftmost, type GunSet } from '../model/gun-set';
import { areAlike, type Gun } from '../model/guns';
import { appraise, isLargeBattle, type Appraisal, type Rating } from './appraisal';
import { batteriesAmong } from './batteries';
import type { CaptainContext } from './context';
import { priceOfShot } from './few-shots';
import { harmOf } from './harm';
import { worthOfHits } from './hit-worth';
import { FOR_HARM, Hopes } from './hopes';
import type { Why } from './reasons';

interface Care {
  /** Another target is weighed only if it might be worth this many times the best so far. */
  rival: number;
  /** A battery's next gun joins the first if it adds this share as much. */
  more: number;
}

const EXACT: Care = { rival: 1, more: 1 };
/** Among very many targets, one that is nearly the best does as well. */
const HASTY: Care = { rival: 1.2, more: 0.6 };

/** A side's are noted afresh on each card, so one table serves it in every game. */
const HOPES = [new Hopes(), new Hopes()] as const;

/** Aims one side's guns on one card, each where it adds most, given the guns aimed before it. */
export class Gunner {
  private readonly battle: Battle;
  /** A midshipman takes the nearest target, and spares no shot. */
  private readonly isGreen: boolean;
  private readonly care: Care;
  private readonly hopes: Hopes;
  private appraisal: Appraisal | undefined = undefined;

  constructor(private readonly context: CaptainContext) {
    const { battle, level, side } = context;
    this.battle = battle;
    this.isGreen = level === 'midshipman';
    this.care = isLargeBattle(battle) ? HASTY : EXACT;
    this.hopes = HOPES[side];
  }

  aim(firer: Unit): void {
    const guns = unaimedGuns(firer);
    if (guns === 0) return;
    const { armament } = firer;
    if (areAlike(armament)) return this.aimBattery(firer, armament[0] as Gun, guns, true);
    for (const { gun, gunSet, count } of batteriesAmong(firer, guns))
      this.aimBattery(firer, gun, gunSet, count === firer.loaded);
  }

  private appraiseTargets(): Appraisal {
    const { battle, side, memory } = this.context;
    const appraisal = (this.appraisal = appraise(battle, side, memory));
    this.hopes.noteTargets(appraisal.enemy);
    return appraisal;
  }

  private aimBattery(firer: Unit, gun: Gun, gunSet: GunSet, areAll: boolean): void {
    const { battle, hopes } = this;
    const appraisal = this.appraisal ?? this.appraiseTargets();
    const { enemy } = appraisal;
    const count = gunCount(gunSet);
    const isSparing = gun.shots !== null && !this.isGreen;
    const price = isSparing ? priceOfShot(appraisal, this.context.navigator, firer, { gun, gunSet, count }) : undefined;
    const modifier = modifierFor(battle, firer);
    hopes.noteGun(firer, gun, battle.rules, modifier);
    // Targets are named in the scenario's order, so only the span of those that are taken is kept.
    let first = enemy.length;
    let last = -1;
    for (let left = count; left > 0;) {
      const place = this.likeliestTarget(firer, gun, modifier, enemy, price);
      if (place < 0) break;
      const target = enemy[place] as Rating;
      if (target.laid === 0 && (target.shot = this.shotAt(firer, gun, target)).obstacle !== undefined) {
        hopes.ruleOut(place);
        continue;
      }
      if (place < first) first = place;
      if (place > last) last = place;
      left -= this.layGuns(firer, target, left);
      hopes.noteWorth(place, target);
    }
    for (let place = first, left = gunSet; place <= last; place++) {
      const target = enemy[place] as Rating;
      if (target.laid === 0) continue;
      const guns = leftmost(left, target.laid);
      left ^= guns;
      target.laid = 0;
      this.context.signals.aim(target.shot as Shot, guns, areAll, this.reasonFor(target));
    }
  }

  /** Its place among the enemy, or -1. Of two as good it is the earlier. Nothing in the way is looked for. */
  private likeliestTarget(
    firer: Unit,
    gun: Gun,
    modifier: number,
    enemy: readonly Rating[],
    price: number | undefined,
  ): number {
    const { hopes } = this;
    const first = hopes.best();
    if (first < 0) return first;
    let best = first;
    let most = this.weigh(firer, gun, modifier, enemy[first] as Rating, price);
    // A midshipman's merit is not in points, so he must weigh them all.
    const scale = this.isGreen === true ? 0 : this.care.rival;
    if (most > 0 && hopes.isUnrivalled(most * scale)) return best;
    for (
      let place = hopes.nextRival(0, most * scale, best);
      place >= 0;
      place = hopes.nextRival(place + 1, most * scale, best)
    ) {
      const merit = place === first ? 0 : this.weigh(firer, gun, modifier, enemy[place] as Rating, price);
      if (merit < most || (merit === most && place > best)) continue;
      best = place;
      most = merit;
    }
    return most > 0 ? best : -1;
  }

  /** A gun with few shots passes over a target worth less than `price`. */
  private weigh(firer: Unit, gun: Gun, modifier: number, target: Rating, price: number | undefined): number {
    const { unit } = target;
    const harm = (target.harm =
      unit.targetable === true
        ? harmOf(firer, gun, unit, gapBetween(firer, unit), this.battle.rules, modifier + modifierAgainst(unit))
        : 0);
    const isPassedOver = price !== undefined && target.laid === 0 && worthOfHits(target, harm) < price;
    return isPassedOver ? 0 : this.meritOf(firer, target, harm);
  }

  private meritOf(firer: Unit, target: Rating, harm: number): number {
    if (harm === 0) return 0;
    return this.isGreen === true
      ? Math.sign(target.hitWorth) / (1 + gapBetween(firer, target.unit))
      : worthOfHits(target, harm) + harm * FOR_HARM;
  }

  private shotAt(firer: Unit, gun: Gun, { unit }: Rating): Shot {
    const { battle } = this;
    // A bonus lasts for one volley, which may not be this one.
    const how = { oneShot: Math.min(0, battle.modifier) };
    return shotOf(battle, this.context.navigator.coast, firer, unit, gun, how);
  }

  /** Lays one gun on the best target, and more for as long as each adds enough. Returns how many. */
  private layGuns(firer: Unit, target: Rating, left: number): number {
    const { harm } = target;
    const first = left > 1 ? this.meritOf(firer, target, harm) : 0;
    let guns = 0;
    if (target.laid === 0) target.isShared = target.pending > 0;
    do target.pending += harm;
    while (++guns < left && this.meritOf(firer, target, harm) >= first * this.care.more);
    target.laid += guns;
    return guns;
  }

  private reasonFor({ isTown, isShared }: Rating): Why {
    return isTown === true ? 'shell' : this.isGreen === true ? 'nearest' : isShared === true ? 'join' : 'fire';
  }
}

export function aimGuns(context: CaptainContext): void {
  const { battle, side, only } = context;
  if (battle.sides[side].ready) return;
  const gunner = new Gunner(context);
  for (const unit of battle.units)
    if (unit.side === side && !unit.ready && (!only || only.includes(unit.id))) gunner.aim(unit);
}
