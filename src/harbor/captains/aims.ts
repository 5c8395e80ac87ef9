import { modifierAgainst, modifierFor, shotOf } from '../combat/shot';
import { unaimedGuns } from '../combat/targets';
import { gapBetween } from '../geometry/points';
import type { Unit } from '../model/battle';
import { gunNumbers, leftmost } from '../model/gun-set';
import { areAlike, type Gun } from '../model/guns';
import { appraise, type Appraisal, type Rating } from './appraisal';
import { batteriesAmong, type Battery } from './batteries';
import type { CaptainContext } from './context';
import { priceOfShot } from './few-shots';
import { ceilingOf, harmOf } from './harm';
import { worthOfHits } from './hit-worth';
import { FOR_HARM, Hopes } from './hopes';

function harmTo({ battle }: CaptainContext, firer: Unit, gun: Gun, { unit }: Rating): number {
  const modifier = modifierFor(battle, firer) + modifierAgainst(unit);
  return unit.targetable ? harmOf(firer, gun, unit, gapBetween(firer, unit), battle.rules, modifier) : 0;
}

/** A midshipman takes the nearest target, and others the one where this gun adds most. */
function meritOf({ level }: CaptainContext, firer: Unit, target: Rating, harm: number): number {
  if (harm === 0) return 0;
  return level === 'midshipman'
    ? Math.sign(target.hitWorth) / (1 + gapBetween(firer, target.unit))
    : worthOfHits(target, harm) + harm * FOR_HARM;
}

function hopesOf({ battle, memory }: CaptainContext): Hopes {
  return (memory.hopes ??= new Hopes(battle.units.length));
}

function appraiseTargets(context: CaptainContext): Appraisal {
  const appraisal = appraise(context.battle, context.side, context.memory);
  hopesOf(context).noteTargets(appraisal.enemy);
  return appraisal;
}

/** A gun with few shots passes over a target worth less than `price`. */
function weigh(context: CaptainContext, firer: Unit, gun: Gun, target: Rating, price: number | undefined): number {
  const harm = (target.harm = harmTo(context, firer, gun, target));
  const isPassedOver = price !== undefined && target.laid === 0 && worthOfHits(target, harm) < price;
  return isPassedOver ? 0 : meritOf(context, firer, target, harm);
}

/** Its place among the enemy, or -1. Of two as good it is the earlier. Nothing in the way is looked for. */
function likeliestTarget(
  context: CaptainContext,
  firer: Unit,
  gun: Gun,
  enemy: readonly Rating[],
  price: number | undefined,
): number {
  const hopes = hopesOf(context);
  const first = hopes.best();
  if (first < 0) return first;
  let best = first;
  let most = weigh(context, firer, gun, enemy[first] as Rating, price);
  // A midshipman's merit is not in points, so he must weigh them all.
  const scale = context.level === 'midshipman' ? 0 : 1;
  for (
    let place = hopes.nextRival(0, most * scale, best);
    place >= 0;
    place = hopes.nextRival(place + 1, most * scale, best)
  ) {
    const merit = place === first ? 0 : weigh(context, firer, gun, enemy[place] as Rating, price);
    if (merit < most || (merit === most && place > best)) continue;
    best = place;
    most = merit;
  }
  return most > 0 ? best : -1;
}

function hasClearShot({ battle, navigator }: CaptainContext, firer: Unit, gun: Gun, { unit }: Rating): boolean {
  // A bonus lasts for one volley, which may not be this one.
  return !shotOf(battle, navigator.coast, firer, unit, gun, { oneShot: Math.min(0, battle.modifier) }).obstacle;
}

function aimBattery(context: CaptainContext, firer: Unit, battery: Battery, appraisal: Appraisal): void {
  const { gun, count } = battery;
  const { battle, level } = context;
  const isSparing = gun.shots !== null && level !== 'midshipman';
  const price = isSparing ? priceOfShot(appraisal, context.navigator, firer, battery) : undefined;
  const tried: Rating[] = [];
  const { enemy } = appraisal;
  const hopes = hopesOf(context);
  hopes.noteGun(firer, ceilingOf(gun, battle.rules, modifierFor(battle, firer)));
  for (let left = count; left > 0;) {
    const place = likeliestTarget(context, firer, gun, enemy, price);
    if (place < 0) break;
    const target = enemy[place] as Rating;
    if (target.laid === 0 && !hasClearShot(context, firer, gun, target)) {
      hopes.ruleOut(place);
      continue;
    }
    if (target.laid === 0) tried.push(target);
    left -= layGuns(context, firer, target, left);
    hopes.noteWorth(place, target);
  }
  // Targets are named in the scenario's order.
  orderAims(context, firer, battery, tried.length > 1 ? enemy.filter(({ laid }) => laid !== 0) : tried);
}

/** Lays one gun on the best target, and more for as long as each adds as much as the first. Returns how many. */
function layGuns(context: CaptainContext, firer: Unit, target: Rating, left: number): number {
  const { harm } = target;
  const first = meritOf(context, firer, target, harm);
  let guns = 0;
  if (target.laid === 0) target.isShared = target.pending > 0;
  do target.pending += harm;
  while (++guns < left && meritOf(context, firer, target, harm) >= first);
  target.laid += guns;
  return guns;
}

function orderAims(context: CaptainContext, firer: Unit, { gunSet, count }: Battery, tried: readonly Rating[]): void {
  const isAll = count === firer.loaded || areAlike(firer.armament);
  let left = gunSet;
  for (let i = 0; i < tried.length; i++) {
    const target = tried[i] as Rating;
    const { unit, laid, isShared } = target;
    target.laid = 0;
    const why =
      unit.kind === 'town' ? 'shell' : context.level === 'midshipman' ? 'nearest' : isShared ? 'join' : 'fire';
    const guns = leftmost(left, laid);
    left ^= guns;
    context.give({ do: 'aim', unit: firer.id, target: unit.id, guns: isAll ? laid : gunNumbers(guns) }, why, unit);
  }
}

/** Aims each gun where it adds most, given the guns aimed before it. */
export function aimGuns(context: CaptainContext): void {
  const { battle, side, only } = context;
  if (battle.sides[side].ready) return;
  let appraisal: Appraisal | undefined;
  for (let i = 0; i < battle.units.length; i++) {
    const unit = battle.units[i] as Unit;
    if (unit.loaded === 0 || unit.side !== side || unit.ready || (only && !only.includes(unit.id))) continue;
    for (const battery of batteriesAmong(unit, unaimedGuns(unit)))
      aimBattery(context, unit, battery, (appraisal ??= appraiseTargets(context)));
  }
}
