import { hitChance } from '../combat/odds';
import { bandOf, neededToHit } from '../combat/shot';
import { distance, gapBetween } from '../geometry/points';
import type { Unit } from '../model/battle';
import type { Gun } from '../model/guns';
import { armorAgainst } from '../model/optional-armor';
import { sightLimit } from '../model/optional-visibility';
import type { Rules } from '../model/rules';
import { isShip } from '../model/units';
import { isLargeFleet, mainGunOf, type Appraisal, type Rating } from './appraisal';
import { weightOf, type Battery } from './batteries';
import { priceOfShot, worthOfShot } from './few-shots';
import type { Navigator } from './navigator';
import type { Plan } from './plans';
import { bestRangeOf, POINT_BLANK, shareOfFire } from './ranges';
import type { Route } from './route';
import { fitToGuns } from './stations';
import { makeFor, type Task } from './task';
import { waterAround } from './waters';

const RAMMING_DISTANCE = 7;
/** A guard leaves her post for an enemy this near to it. */
const GUARDED = 32;
/** Any ship on guard turns on an enemy this near to herself. */
const CLOSE_ABOARD = 16;
/** How a plan weighs its first business, what it is there to shell, and a fort that is out of its way. */
const WEIGHT = { first: 16, prize: 6, aside: 0.2 };
/** A fort is not worth stopping for once only this share of the battle is left for what lies beyond it. */
const PRESS_ON = 0.6;
/** A ram trusts to her bow against armor that leaves her less than this share of her fire. */
const FUTILE = 0.3;
/** Each bound that it takes to reach an enemy makes her less inviting by about this share. */
const DELAY = 0.25;
/** A large fleet that made for one quarry would jam, so each pursuer makes it less inviting by about this share. */
const JOSTLING = 0.18;
/** Each of its ships chooses among about this many of the enemy, who are dealt out like cards. */
const MOST_WEIGHED = 15;

export function canRam({ unit, speed }: Rating): boolean {
  return unit.ram === true && speed >= unit.turn;
}

function shareThroughArmor(gun: Gun, target: Unit, rules: Rules): number {
  return hitChance(neededToHit(gun, 0, rules, target)) / (hitChance(neededToHit(gun, 0, rules)) || 1);
}

/** Whether her guns are worth less than her bow. */
function isLightlyArmed({ batteries, unit }: Rating): boolean {
  return batteries.length === 0 || (unit.guns === 1 && weightOf(batteries[0] as Battery) === 1);
}

function outranks(one: Rating, other: Rating): boolean {
  return one.weighted > other.weighted || (one.weighted === other.weighted && one.place < other.place);
}

/** The enemy in the order that they were last ranked in, which is nearly right still. */
function rankingOf({ enemy, side, memory: { rankings } }: Appraisal): Rating[] {
  const last = rankings[side];
  if (last?.of === enemy) return last.ranked;
  const kept = last?.ranked.filter(({ unit }) => unit.status === 'active');
  const ranked = kept?.length === enemy.length ? kept : enemy.slice();
  rankings[side] = { of: enemy, ranked };
  return ranked;
}

/** To a unit that never moves. */
function routeTo(target: Rating, chart: Navigator): Route {
  if (target.way?.chart !== chart) target.way = { chart, route: chart.routeTo(target.unit, false) };
  return target.way.route;
}

/** A plan turned into a task for each ship, as the battle stands. */
export class Tasks {
  private readonly bounds: number;
  /** How many ships have been found a quarry. */
  private sent = 0;
  private ranked: Rating[] | undefined = undefined;
  private readonly post: Rating | undefined;
  /** Whether the battle may have guns besides Simon's Types, tags that matter, and screening. */
  private readonly hasOwnGuns: boolean;

  constructor(
    readonly appraisal: Appraisal,
    private readonly navigator: Navigator,
    readonly plan: Plan,
  ) {
    this.hasOwnGuns = appraisal.battle.rulesVersion > 1;
    this.bounds = appraisal.cards / 2;
    this.post = plan.id === 'forts' || plan.id === 'towns' ? this.threatenedPost() : undefined;
  }

  /** The best-paying come first, so that most of the rest can be passed over unmeasured. */
  private get targets(): readonly Rating[] {
    return (this.ranked ??= this.rankTargets());
  }

  private rankTargets(): Rating[] {
    const { appraisal, plan } = this;
    const gate = this.bounds > appraisal.battle.clock.bounds * PRESS_ON ? plan.gate : undefined;
    const { enemy } = appraisal;
    for (let place = 0; place < enemy.length; place++) {
      const target = enemy[place] as Rating;
      target.weighted = target.hitWorth * this.weigh(target, gate);
      if (this.hasOwnGuns) this.allowForStakes(target);
    }
    const ranked = rankingOf(appraisal);
    for (let next = 1; next < ranked.length; next++) {
      const target = ranked[next] as Rating;
      let place = next;
      for (; place > 0 && outranks(target, ranked[place - 1] as Rating); place--)
        ranked[place] = ranked[place - 1] as Rating;
      if (place !== next) ranked[place] = target;
    }
    return ranked;
  }

  attack(ship: Rating, navigator = this.navigator): Task | undefined {
    const quarry = this.hasOwnGuns
      ? this.quarryForGuns(ship, navigator)
      : this.quarryOf(ship, this.isRamming(ship, this.plan.id), navigator);
    const { post, plan } = this;
    if (
      post &&
      (!quarry || (gapBetween(quarry.unit, post.unit) > GUARDED && gapBetween(quarry.unit, ship.unit) > CLOSE_ABOARD))
    ) {
      const why = plan.id === 'forts' ? 'shelter' : 'guard';
      return makeFor(post.unit, POINT_BLANK, false, why, post.unit);
    }
    if (quarry && isLargeFleet(this.appraisal)) quarry.allure = 1 / (1 / quarry.allure + JOSTLING);
    return quarry && this.engage(ship, quarry, navigator);
  }

  /** How she goes about attacking this enemy: as the plan has it, or with `closely` whatever the plan. */
  engage(ship: Rating, quarry: Rating, navigator: Navigator, closely = false): Task {
    const { appraisal } = this;
    const plan = closely ? undefined : this.plan.id;
    const { unit } = quarry;
    const { rules } = appraisal.battle;
    const gun = mainGunOf(ship);
    const ramming = this.isRamming(ship, plan) || (this.hasOwnGuns && canRam(ship) && this.isFutile(ship, quarry));
    const task = makeFor(unit, POINT_BLANK, isShip(unit) && !unit.berthed, 'close', unit);
    if (
      plan === 'bombard' &&
      ship.guns > 0 &&
      !(ramming && isShip(unit) && gapBetween(unit, ship.unit) < 2 * ship.speed)
    ) {
      task.within =
        POINT_BLANK + Math.max(0, ((gun.bonus >= 3 ? 3 : 2) - armorAgainst(gun, unit)) * bandOf(gun, rules));
      task.why = 'stand-off';
    } else if (ramming && isShip(unit)) {
      task.within = RAMMING_DISTANCE;
      task.why = 'stalk';
    } else if (plan === 'ram' && this.appraisal.own.some(canRam)) {
      task.within = POINT_BLANK + 10;
      task.why = 'support';
    }
    if (this.hasOwnGuns && task.why !== 'stalk') return fitToGuns(task, ship, quarry, appraisal, navigator);
    const limit = sightLimit(rules);
    if (limit < Infinity) task.within = Math.min(task.within, Math.max(RAMMING_DISTANCE / 2, limit - 0.5));
    return task;
  }

  private isRamming(ship: Rating, plan: string | undefined): boolean {
    return canRam(ship) && (isLightlyArmed(ship) || plan === 'ram');
  }

  private isFutile(ship: Rating, { unit }: Rating): boolean {
    return shareOfFire(ship, unit, this.appraisal.battle) < FUTILE;
  }

  /** Under any plan, what rides on a unit is first business, and so is a cripple that one hit may bring to strike. */
  private allowForStakes(enemy: Rating): void {
    const { stake, prize, hitWorth, weighted, firstHit } = enemy;
    if (stake > 0 && prize > 0)
      enemy.weighted += Math.max(0, hitWorth * WEIGHT.first - weighted) * Math.min(1, stake / prize);
    enemy.weighted += firstHit;
  }

  private quarryForGuns(ship: Rating, navigator: Navigator): Rating | undefined {
    const ramming = this.isRamming(ship, this.plan.id);
    const main = ship.batteries[0];
    const isSparing = main && !ramming && ship.batteries.every(({ gun }) => gun.shots !== null);
    const quarry = isSparing ? this.quarryForFewShots(ship, main, navigator) : this.quarryOf(ship, ramming, navigator);
    if (ramming || !canRam(ship) || (quarry && !this.isFutile(ship, quarry))) return quarry;
    return this.quarryOf(ship, true, navigator);
  }

  /** Whatever the plan, she goes only for an enemy that she would spend a shot on. */
  private quarryForFewShots(ship: Rating, battery: Battery, navigator: Navigator): Rating | undefined {
    const { appraisal } = this;
    const price = priceOfShot(appraisal, navigator, ship.unit, battery);
    let best: Rating | undefined;
    let most = 0;
    for (const target of this.targets) {
      const worth = worthOfShot(appraisal.battle, ship.unit, battery.gun, target);
      const merit = worth * this.timeliness(gapBetween(ship.unit, target.unit), ship.speed);
      if (worth >= price && merit > most && this.canGetAt(ship, target.unit, navigator)) [best, most] = [target, merit];
    }
    return best;
  }

  /** Whether there is water near enough to a unit ashore for any of her guns. */
  private canGetAt({ unit, batteries }: Rating, target: Unit, navigator: Navigator): boolean {
    const { rules } = this.appraisal.battle;
    const reaches = ({ gun }: Battery): boolean =>
      gun.maxRange === null || waterAround(navigator, target, bestRangeOf(gun, rules), unit) !== undefined;
    return isShip(target) || batteries.some(reaches);
  }

  /** The share of her fire that would tell on the target. */
  private shareAgainst(ship: Rating, target: Unit, navigator: Navigator): number {
    const { battle } = this.appraisal;
    if (this.hasOwnGuns) return this.canGetAt(ship, target, navigator) ? shareOfFire(ship, target, battle) : 0;
    return target.armor ? shareThroughArmor(mainGunOf(ship), target, battle.rules) : 1;
  }

  private weigh({ unit, menace }: Rating, gate: string | undefined): number {
    const { plan, post } = this;
    if (plan.prizes) {
      if (unit.id === gate) return WEIGHT.first;
      return plan.prizes.includes(unit.id) ? WEIGHT.prize : unit.kind === 'fort' ? WEIGHT.aside : 1;
    }
    if (plan.id === 'bombard') return 1;
    const weight = unit.kind === 'warship' && menace > 0 ? WEIGHT.first : 1;
    return post && gapBetween(unit, post.unit) <= GUARDED ? weight * 2 : weight;
  }

  /** The fort or town to stand by: the one that the enemy's fleet will come to first, favouring a strong fort. */
  private threatenedPost(): Rating | undefined {
    const { own, enemy } = this.appraisal;
    const fleet = { x: 0, y: 0 };
    let menace = 0;
    for (const rating of enemy) {
      if (!isShip(rating.unit)) continue;
      fleet.x += rating.unit.x * rating.menace;
      fleet.y += rating.unit.y * rating.menace;
      menace += rating.menace;
    }
    if (menace === 0) return undefined;
    fleet.x /= menace;
    fleet.y /= menace;
    let best: Rating | undefined;
    let least = Infinity;
    for (const rating of own) {
      const { unit } = rating;
      if (this.plan.id === 'forts' ? unit.kind !== 'fort' : unit.kind !== 'town' && !unit.berthed) continue;
      // A hidden fort's strength is left out, or the ships would give it away.
      const cost = gapBetween(unit, fleet) - (unit.hidden ? 2 : rating.guns) * 15 + (unit.berthed ? 30 : 0);
      if (cost >= least) continue;
      best = rating;
      least = cost;
    }
    return best;
  }

  /** The enemy that pays best for the time that it will take to get there. */
  private quarryOf(ship: Rating, ramming: boolean, navigator: Navigator): Rating | undefined {
    const enemy = this.targets;
    const { speed } = ship;
    const { x, y } = ship.unit;
    let best: Rating | undefined;
    let most = 0;
    let bestWorth = 0;
    let bestWay = 0;
    const eagerness = ramming ? WEIGHT.prize : 1;
    const perInch = DELAY / speed;
    const isThinned = enemy.length > MOST_WEIGHED && isLargeFleet(this.appraisal);
    const stride = isThinned ? Math.ceil(enemy.length / MOST_WEIGHED) : 1;
    for (let i = this.sent++ % stride; i < enemy.length; i += stride) {
      const target = enemy[i] as Rating;
      if (eagerness * target.weighted <= most) break;
      const afloat = target.isShip === true;
      const { allure } = target;
      const atMost = (afloat ? eagerness : 1) * target.weighted * allure;
      if (atMost <= most) continue;
      const range = distance(x, y, target.unit.x, target.unit.y);
      if ((range >= bestWay && atMost <= bestWorth) || atMost < most * (1 + (range - POINT_BLANK) * perInch)) continue;
      if (!afloat && ship.guns === 0) continue;
      const worth =
        target.weighted *
        allure *
        (ramming && afloat
          ? target.menace > 0
            ? WEIGHT.prize
            : WEIGHT.prize / 2
          : this.shareAgainst(ship, target.unit, navigator));
      // Timeliness is never over 1, so one that is worth no more than the best so far need not be measured.
      if (worth <= most) continue;
      let way = range;
      let merit = worth * this.timeliness(way, speed);
      if (merit > most && range > POINT_BLANK && (!afloat || target.unit.berthed)) {
        const charted = routeTo(target, navigator).costAt(x, y) - POINT_BLANK;
        way = Math.max(range, Math.min(charted, 1000));
        merit = worth * this.timeliness(way, speed);
      }
      if (merit <= most) continue;
      best = target;
      most = merit;
      bestWorth = worth;
      bestWay = way;
    }
    return best;
  }

  /** Near 1 for an enemy at hand, and near 0 for one that cannot be reached before dark. */
  private timeliness(way: number, speed: number): number {
    const bounds = way > POINT_BLANK ? (way - POINT_BLANK) / speed : 0;
    const left = 1 - bounds / (this.bounds + 2);
    return (left > 0.05 ? left : 0.05) / (1 + bounds * DELAY + way * 0.001);
  }
}
