import { clamp } from '@/kernel/clamp';
import { landBetween, lastingModifier } from '../combat/shot';
import { endOf, type Leg } from '../geometry/path';
import { advanced, poseOf, type Point, type Pose } from '../geometry/points';
import { rangeBetween } from '../geometry/range';
import type { Unit } from '../model/battle';
import { firesOnlyAbeam, isAbeam } from '../model/optional-broadside-arcs';
import { screenBetween } from '../model/optional-screening';
import { isShip, SIDES } from '../model/units';
import { mainGunOf, MEAN_RAM_HITS, type Appraisal, type Rating } from './appraisal';
import { worthOfHits } from './hit-worth';
import { volleysIn, volleysOf, type Volleys } from './volleys';
import type { Navigator } from './navigator';
import type { Course } from './course';
import { costOf, explore, FUSS, pathTo } from './explore';
import { harmOf } from './harm';
import type { Helm } from './helm';
import { sternway } from './pilot';
import type { Goal } from './route';
import { canRam } from './tasks';

/** A ship weighs only this many of the nearest enemies, so that large battles stay quick. */
const MOST_WEIGHED = 14;
/** The search is this wide for a fleet of a dozen or fewer, and narrower for more. */
const WIDEST = 8;
/** An enemy may turn its guns on her once she is within this share of being its best target. */
const DRAWS_FIRE = 0.2;
/** The chance that an enemy ram in reach strikes her, and that she strikes a ship which she has lined up. */
const RAMMED = 0.4;
const RAMMING = 0.3;
/** She is said to keep clear of an enemy only if it costs her this many inches of way. */
const DETOUR = 5;

export interface Temper {
  /** How much of a bound's scoring is lost by a bound's delay. */
  haste: number;
  /** What a point given up weighs against one that is won. */
  caution: number;
}

export const EVEN_TEMPER: Temper = { haste: 0.6, caution: 1 };

export interface Improvement {
  path: Leg[];
  /** The enemy that she goes out of her way to avoid. */
  shunned: Unit | undefined;
}

interface Threat {
  enemy: Rating;
  /** What its volley is worth against the best of her friends, which is lost whatever she does. */
  elsewhere: number;
}

/** The admiral's eye for the exact spot: range bands, cover, the cards that can come next and the reach of rams. */
export class Tactics {
  /** By side and Type, the chance of firing on the next card, before the enemy can move, and on the one after. */
  private readonly next: Volleys[];
  private readonly after: Volleys[];
  private readonly width: number;

  constructor(
    private readonly appraisal: Appraisal,
    private readonly navigator: Navigator,
    private readonly temper = EVEN_TEMPER,
  ) {
    const { battle, cards, own } = appraisal;
    this.next = SIDES.map((side) => volleysIn(battle, 1, side));
    this.after = SIDES.map((side) =>
      volleysIn(battle, Math.min(2, cards), side).map((volleys, type) => volleys - (this.next[side]?.[type] ?? 0)),
    );
    this.width = clamp(Math.floor((12 * WIDEST) / own.length), 2, WIDEST);
  }

  /** A move that does better than `path`, if there is one. */
  improve(helm: Helm, ship: Rating, course: Course | undefined, path: Leg[]): Improvement | undefined {
    const { unit } = ship;
    const threats = this.threatsTo(ship);
    const later = Math.max(0, this.appraisal.cards - 2);
    const perInch =
      later === 0
        ? 0
        : (this.temper.haste * Math.max(0.3, (2 * ship.menace) / this.appraisal.cards)) / Math.max(4, helm.speed);
    const cost = (pose: Pose): number => {
      const way = course ? Math.min(1e4, costOf(helm, course, pose)) * perInch : 0;
      return way - this.exchangeAt(ship, pose, threats);
    };
    const settled = (pose: Pose, bare: number): number =>
      bare + (helm.steers && !helm.hasSeaRoom(pose) ? 6 * perInch : 0);

    const plain = endOf(unit, path);
    let least = settled(plain, cost(plain)) - 0.05;
    let best: Leg[] | undefined;
    const astern = sternway(helm);
    for (const other of astern > 0 ? [[], [{ astern }]] : [[]]) {
      const pose = endOf(unit, other);
      const total = settled(pose, cost(pose));
      if (total < least) [best, least] = [other, total];
    }
    for (const reach of explore(helm, poseOf(unit), this.width, cost, course, FUSS * perInch + 0.002)) {
      if (reach.cost >= least || !helm.mayRest(reach.pose) || (helm.steers && helm.isTrap(reach.pose))) continue;
      const total = settled(reach.pose, reach.cost);
      if (total < least) [best, least] = [pathTo(reach), total];
    }
    if (!best) return undefined;
    const end = endOf(unit, best);
    const detour = !course || course.costFrom(end) > course.costFrom(plain) + DETOUR;
    return { path: best, shunned: detour ? this.shunned(ship, plain, end, threats) : undefined };
  }

  private shunned(ship: Rating, plain: Pose, chosen: Pose, threats: readonly Threat[]): Unit | undefined {
    let most = 0.5;
    let about: Unit | undefined;
    for (const threat of threats) {
      const saved = this.dangerAt(ship, goalAt(plain), threat) - this.dangerAt(ship, goalAt(chosen), threat);
      if (saved > most) [about, most] = [threat.enemy.unit, saved];
    }
    return about;
  }

  private threatsTo(ship: Rating): Threat[] {
    const { own, enemy } = this.appraisal;
    const nearest = (ratings: readonly Rating[], to: Unit): readonly Rating[] =>
      ratings.length <= MOST_WEIGHED
        ? ratings
        : ratings
            .map((rating) => ({ rating, range: rangeBetween(rating.unit, to) / (rating.unit.kind === 'town' ? 3 : 1) }))
            .sort((a, b) => a.range - b.range)
            .slice(0, MOST_WEIGHED)
            .map(({ rating }) => rating);
    const friends = nearest(own, ship.unit).filter((friend) => friend !== ship);
    return nearest(enemy, ship.unit).map((one) => {
      let elsewhere = 0;
      for (const friend of one.guns > 0 ? friends : [])
        elsewhere = this.volley(one, one.unit, friend, friend.unit, elsewhere);
      return { enemy: one, elsewhere };
    });
  }

  /** The greater of `least` and what a volley between these two places is worth. */
  private volley(firer: Rating, from: Goal, target: Rating, to: Goal, least: number, nearer = 0): number {
    const range = Math.max(0, rangeBetween(from, to) - nearer);
    const { battle } = this.appraisal;
    const modifier = battle.rulesVersion > 1 ? lastingModifier(battle, firer.unit, target.unit) : 0;
    let harm = 0;
    for (const { gun, count } of firer.batteries)
      harm += count * harmOf(firer.unit, gun, target.unit, range, battle.rules, modifier);
    const worth = worthOfHits(target, harm);
    if (!(worth > least)) return least;
    if (mainGunOf(firer).overLand) return worth;
    const isScreened =
      battle.rules.screening &&
      screenBetween(battle, { x: from.x, y: from.y, id: firer.unit.id }, { x: to.x, y: to.y, id: target.unit.id });
    return isScreened || landBetween(this.navigator.coast, from, to) ? least : worth;
  }

  /** The chance that a unit's main guns fire on one of these cards. */
  private chanceOf(firer: Rating, cards: readonly Volleys[]): number {
    return volleysOf(mainGunOf(firer), cards[firer.unit.side] as Volleys);
  }

  private bears(firer: Unit, from: Pose, target: Point): boolean {
    return !firesOnlyAbeam(firer, this.appraisal.battle.rules) || isAbeam(from, target);
  }

  private dangerAt(ship: Rating, place: Goal, { enemy, elsewhere }: Threat): number {
    let danger = 0;
    if (enemy.guns > 0) {
      const floor = elsewhere * (1 - DRAWS_FIRE);
      const now = this.bears(enemy.unit, enemy.unit, place)
        ? this.volley(enemy, enemy.unit, ship, place, floor) - floor
        : 0;
      const then = enemy.speed > 0 ? this.volley(enemy, enemy.unit, ship, place, floor, enemy.speed / 2) - floor : now;
      danger = this.chanceOf(enemy, this.next) * now + this.chanceOf(enemy, this.after) * then;
    }
    if (this.appraisal.cards > 1 && canRam(enemy)) {
      const ahead = advanced(enemy.unit, enemy.unit.turn + 1);
      if (rangeBetween(ahead, place) < enemy.speed) danger += RAMMED * worthOfHits(ship, MEAN_RAM_HITS);
    }
    return danger;
  }

  /** Points given less points taken, over the two cards before she moves again. */
  private exchangeAt(ship: Rating, pose: Pose, threats: readonly Threat[]): number {
    const place = goalAt(pose);
    let best = 0;
    let danger = 0;
    let hope = 0;
    const ahead = canRam(ship) && this.appraisal.cards > 2 ? advanced(pose, ship.speed / 2 + 1) : undefined;
    for (const threat of threats) {
      const { enemy } = threat;
      if (ship.guns > 0 && this.bears(ship.unit, pose, enemy.unit))
        best = this.volley(ship, place, enemy, enemy.unit, best);
      danger += this.dangerAt(ship, place, threat);
      if (ahead && isShip(enemy.unit) && rangeBetween(ahead, enemy.unit) < ship.speed / 2) {
        hope = Math.max(hope, worthOfHits(enemy, MEAN_RAM_HITS));
      }
    }
    return (
      best * (this.chanceOf(ship, this.next) + this.chanceOf(ship, this.after)) +
      RAMMING * hope -
      this.temper.caution * danger
    );
  }
}

function goalAt({ x, y }: Pose): Goal {
  return { kind: 'warship', x, y };
}
