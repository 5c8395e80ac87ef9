import { Refusal } from '@/kernel/game';
import type { Coast } from '../geometry/coast';
import { bandsIn } from '../geometry/range';
import type { Battle, Unit } from '../model/battle';
import type { RuleContext } from '../model/context';
import { rollD10s } from '../model/d10';
import type { GunInVolley } from '../model/events';
import { gunCount, gunNumbers, hasGun, type GunSet } from '../model/gun-set';
import type { Gun } from '../model/guns';
import { armorAgainst } from '../model/optional-armor';
import type { OrderTo } from '../model/orders';
import { called, unitOf } from '../model/units';
import { gunsStillAimed } from './aiming';
import { hasCriticalPair, lowestCriticalPair, markChartDice } from './criticals';
import { reveal, takeHits } from './damage';
import { bandOf, shotOf, type Shot } from './shot';
import {
  ableGuns,
  aimAt,
  discharge,
  forcedGuns,
  gunsAmong,
  hasNamedTargets,
  refuseAsAimed,
  releaseGuns,
  unaimedGuns,
} from './targets';

/** The guns that an order would fire, and the aimed ones that it would release because they no longer reach. */
export interface Volley {
  firer: Unit;
  target: Unit;
  guns: GunSet;
  released: GunSet;
  /** The shot of one of its guns, if that has been worked out already. */
  shot?: Shot | undefined;
}

/** In version 1 a gun stays aimed whatever happens. */
function gunsReleased(battle: Battle, coast: Coast, firer: Unit, order: OrderTo<'fire'>): GunSet {
  if (battle.rulesVersion === 1) return 0;
  return firer.aims.reduce((released, aim) => {
    const range = aim.target === order.target ? order.range : aim.range;
    return released | (aim.gunSet & ~gunsStillAimed(battle, coast, firer, aim, range));
  }, 0);
}

/** It changes nothing, and refuses an order that cannot be carried out. */
export function volleyOf(battle: Battle, coast: Coast, order: OrderTo<'fire'>, vetted = false): Volley {
  const firer = unitOf(battle, order.unit);
  const target = unitOf(battle, order.target);
  if (order.override) {
    const guns = forcedGuns(firer, target, order.guns);
    if (firer === target) throw new Refusal(`${called(firer)} cannot be its own target.`);
    return { firer, target, guns, released: 0 };
  }
  const able = vetted ? firer.loadedGuns : ableGuns(battle, coast, firer, target, order);
  const released = vetted ? 0 : gunsReleased(battle, coast, firer, order);
  const aimed = able & (aimAt(firer, target)?.gunSet ?? 0);
  // Once its targets are named, a gun without one is held.
  const isNamed = hasNamedTargets(battle, firer);
  const guns = gunsAmong(order.guns, aimed, isNamed ? 0 : able & (unaimedGuns(firer) | released));
  if (guns !== 0) return { firer, target, guns, released };
  if (!isNamed) refuseAsAimed(firer);
  throw new Refusal(`${battle.sides[firer.side].name} has named its targets, and ${called(firer)} must fire as aimed.`);
}

/** Each gun's shot in a volley, from the left. */
export function shotsOf(
  battle: Battle,
  coast: Coast,
  { firer, target, guns, shot }: Volley,
  range: number | undefined,
): Shot[] {
  const shots = Array<Shot>(gunCount(guns));
  for (let index = 0, made = 0; made < shots.length; index++) {
    if (!hasGun(guns, index)) continue;
    const gun = firer.armament[index] as Gun;
    if (shot?.gun !== gun) shot = shotOf(battle, coast, firer, target, gun, { range, unchecked: true });
    shots[made++] = shot;
  }
  return shots;
}

function recordOf(
  { battle, gun, target, range, needed }: Shot,
  number: number,
  dice: number[],
  critical: boolean,
): GunInVolley {
  const [bands, armor] = [bandsIn(range, bandOf(gun, battle.rules)), armorAgainst(gun, target)];
  return { number, name: gun.name, dice, critical, needed, bonus: gun.bonus, bands, armor, damage: gun.damage };
}

export function fire(battle: Battle, order: OrderTo<'fire'>, context: RuleContext): void {
  fireVolley(battle, volleyOf(battle, context.coast, order, context.vetted), order.range, context);
}

/** Every gun's hit dice, then the column dice for the hits, then a chart die for each critical. */
export function fireVolley(battle: Battle, volley: Volley, measured: number | undefined, context: RuleContext): void {
  const { firer, target, guns } = volley;
  const shots = shotsOf(battle, context.coast, volley, measured);
  if (volley.released !== 0) releaseGuns(firer, volley.released);
  discharge(battle, firer, target, guns);
  let count = 0;
  for (const { gun } of shots) count += gun.dice;
  const dice = rollD10s(context.dice, 'hit', count, firer.id);
  battle.modifier = 0;

  const records: GunInVolley[] = [];
  let first = 0;
  let hits = 0;
  let damage = 0;
  let criticals = 0;
  for (const shot of shots) {
    const end = first + shot.gun.dice;
    for (let die = first; die < end; die++) {
      if ((dice[die] as number) < shot.needed) continue;
      hits++;
      damage += shot.gun.damage;
    }
    const critical =
      target.kind !== 'town' && hasCriticalPair(dice, first, end, lowestCriticalPair(firer, shot.needed, battle.rules));
    if (critical) criticals++;
    if (context.log)
      records.push(recordOf(shot, gunNumbers(guns)[records.length] as number, dice.slice(first, end), critical));
    first = end;
  }
  const { range, modifier } = shots[0] as Shot;
  context.log?.({
    is: 'volley',
    unit: firer.id,
    target: target.id,
    range,
    side: firer.capturedFrom === undefined ? undefined : firer.side,
    type: firer.type,
    toHit: battle.rules.toHit,
    modifier,
    armor: target.armor,
    hits,
    guns: records,
  });
  reveal(firer, context);

  takeHits(battle, target, damage, context);
  if (criticals > 0) markChartDice(battle, target, rollD10s(context.dice, 'chart', criticals, target.id), context);
}
