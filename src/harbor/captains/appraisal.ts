import { RAM_HITS } from '../combat/ramming';
import { worthOf } from '../combat/score';
import type { Shot } from '../combat/shot';
import type { Battle, Unit } from '../model/battle';
import { firstGuns, gunCount } from '../model/gun-set';
import { BATTERY, type Gun } from '../model/guns';
import { boxesFor } from '../model/ruleset';
import { speedOf } from '../model/sheet';
import { enemyOf, isInPlay, isLost, isShip } from '../model/units';
import type { Side } from '../model/values';
import { batteriesAmong, usableGuns, weightOf, type Battery } from './batteries';
import { freshMemory, type Memory } from './memory';
import type { Navigator } from './navigator';
import { outlookOf, type Outlook } from './outlook';
import type { Route } from './route';
import { prizeForCrippling, prizeForFirstHit, stakeIn } from './stakes';
import { timesToFire, USUAL_CHANCE, type Volleys } from './volleys';

export const MEAN_D3 = 2;
export const MEAN_RAM_HITS = RAM_HITS + MEAN_D3;

// These rules of thumb were set by playing captains against one another. They are judgements, not rules of the game.
/** The share of her moves in which a ram strikes. */
const RAMS_A_BOUND = 0.17;
/** The share of a unit's other boxes that are marked by the time its last gun goes. */
const WASTED = 0.55;
/** The hits that one side can put into one target on one card. */
const HITS_A_CARD = 2;
/**
 * Dice fall short as often as not, so hits beyond the expected need still count for this much. In a large battle the
 * guns would all pile on to the best target for that.
 */
const SURPLUS = { usual: 0.25, large: 0.05 };
const LARGE_FLEET = 24;

/** What a side makes of one unit in play. */
export interface Rating {
  unit: Unit;
  /** Among the battle's units. */
  place: number;
  isShip: boolean;
  isTown: boolean;
  speed: number;
  /** Working guns, or a guess at a hidden fort's. */
  guns: number;
  batteries: readonly Battery[];
  /** Hits that it can be expected to take before it gives no more points. */
  stamina: number;
  /** The same, before its last gun goes. */
  toDisarm: number;
  /** The state of the sheet when it was last weighed. */
  signature: number;
  weighedInBound: number;
  /** The outlook that it was last rated by. */
  outlook: Outlook | undefined;
  /** A hidden fort as its owner knows it. */
  toOwner: Rating | undefined;
  /** The last route that was asked for to it, if it never moves. */
  way: { chart: Navigator; route: Route } | undefined;
  /** The points that it may yet score, and those that its loss would give. */
  menace: number;
  prize: number;
  /** The part of the prize that rides on objectives and exits, and the part that comes with crippling her. */
  stake: number;
  crippling: number;
  /** What the first hit on a cripple is worth besides, since it makes her roll to strike. */
  firstHit: number;
  /** What one hit on it is worth to its enemy, in points won and points saved. */
  hitWorth: number;
  /** The same, as a plan weighs it. */
  weighted: number;
  /** It falls from 1 as ships of a large fleet make this unit their quarry. */
  allure: number;
  /** What a hit beyond the expected need counts for. */
  surplus: number;
  /** Hits already meant for it in this phase. */
  pending: number;
  /** While a gun is being laid: the harm that it would do. */
  harm: number;
  /** While a battery is being laid: how many of its guns are on this unit, and the shot that they have. */
  laid: number;
  shot: Shot | undefined;
  /** Whether other guns were on it before them. */
  isShared: boolean;
}

/** How a side sees the battle. A hidden fort's guns are guessed here, so a simulation needs no view to keep the secret. */
export interface Appraisal {
  battle: Battle;
  side: Side;
  own: readonly Rating[];
  enemy: readonly Rating[];
  /** Fire cards to come, not counting one that is showing. */
  cards: number;
  /** How often each of the side's Types should yet fire, and each of the enemy's. */
  volleys: Volleys;
  enemyVolleys: Volleys;
  memory: Memory;
}

export function isLargeFleet({ own }: Appraisal): boolean {
  return own.length > LARGE_FLEET;
}

export function isLargeBattle({ units }: { units: readonly Unit[] }): boolean {
  return units.length > 2 * LARGE_FLEET;
}

/** A signature counts marked boxes below this, and from it up holds what can change with no box marked. */
const HIDDEN = 256;

const UNARMED: readonly Battery[] = [];
const GUESSED: readonly Battery[] = [{ gun: BATTERY, gunSet: firstGuns(MEAN_D3), count: MEAN_D3 }];
const GUESSED_SHEET = { boxes: boxesFor('fort', MEAN_D3), marks: [0, 0, 0, 0] };

function unrated(place: number, units: readonly Unit[]): Rating {
  const unit = units[place] as Unit;
  return {
    unit,
    place,
    isShip: isShip(unit),
    isTown: unit.kind === 'town',
    speed: 0,
    guns: 0,
    batteries: UNARMED,
    stamina: 0,
    toDisarm: 0,
    signature: -1,
    weighedInBound: 0,
    outlook: undefined,
    toOwner: undefined,
    way: undefined,
    menace: 0,
    prize: 0,
    stake: 0,
    crippling: 0,
    firstHit: 0,
    hitWorth: 0,
    weighted: 0,
    allure: 1,
    surplus: isLargeBattle({ units }) ? SURPLUS.large : SURPLUS.usual,
    pending: 0,
    harm: 0,
    laid: 0,
    shot: undefined,
    isShared: false,
  };
}

function rateTown(rating: Rating, { rules }: Battle): void {
  const { unit } = rating;
  rating.stamina = Math.max(0, (rules.points.townHitLimit ?? Infinity) - unit.hits);
  rating.hitWorth = rating.stamina > 0 ? worthOf(unit, rules) : 0;
}

/** Changes whenever anything that `weighSheet` reads does, since boxes are only ever added within one simulation. */
function signatureOf(unit: Unit): number {
  const { marks, hidden, anchored } = unit;
  let signature = (hidden === true ? HIDDEN : 0) + (anchored === true ? 2 * HIDDEN : 0);
  if (unit.shotsFired !== undefined) signature += 4 * HIDDEN * usableGuns(unit);
  for (let column = 0; column < marks.length; column++) signature += marks[column] as number;
  return signature;
}

/** Most units have not been touched since they were last weighed, and their sheets need not be read again. */
function mayHaveChanged({ unit, signature, weighedInBound }: Rating): boolean {
  const isMarksAlone = signature >= 0 && signature < HIDDEN && unit.shotsFired === undefined;
  return !isMarksAlone || (unit.markedInBound ?? 0) >= weighedInBound;
}

/** All of a rating that follows from the unit's sheet alone. */
function weighSheet(rating: Rating, battle: Battle, unknown: boolean): void {
  const { rules } = battle;
  const { unit } = rating;
  const { marks, boxes } = unknown ? GUESSED_SHEET : unit;
  const ship = isShip(unit);
  const usable = usableGuns(unit);
  const guns = unknown ? MEAN_D3 : gunCount(usable);
  // Guns are only ever lost within one simulation, so the same number means the same guns.
  if (unknown) rating.batteries = GUESSED;
  else if (guns !== rating.guns || rating.batteries === GUESSED) rating.batteries = batteriesAmong(unit, usable);
  rating.guns = guns;
  rating.speed = speedOf(unit, rules);
  rating.prize = (unknown ? rules.points.fortGun : worthOf(unit, rules)) * (ship ? 1 : guns);
  const gunColumns = unknown ? MEAN_D3 : unit.guns;
  let open = 0;
  let gunBoxes = 0;
  let vital = 0;
  for (let column = 0; column < marks.length; column++) {
    vital = (boxes[column] as number) - (marks[column] as number);
    open += vital;
    if (column < gunColumns) gunBoxes = open;
  }
  // As if hits fell evenly on the open boxes; read literally, only one face in ten finds the vital column.
  rating.stamina =
    rules.columns === 'literal' ? vital * (ship ? 10 : 5) : vital + ((open - vital) * vital) / (vital + 1);
  rating.toDisarm = Math.min(rating.stamina, gunBoxes + (open - gunBoxes) * WASTED);
  if (battle.rulesVersion === 1) return;
  rating.stake = stakeIn(battle, unit, rating.speed);
  rating.prize = (isLost(unit) ? 0 : rating.prize - (unit.crippleShare ?? 0)) + rating.stake;
  rating.crippling = prizeForCrippling(battle, unit, rating.prize);
}

/** Some of the prize comes sooner than her sinking, where cripples score or strike. */
function allowForCrippling(rating: Rating, cards: number): void {
  const { guns, stamina, toDisarm, crippling } = rating;
  const perHit = (hits: number): number => Math.min(1, ((cards + 1) * HITS_A_CARD) / hits) / hits;
  if (guns > 0) rating.hitWorth += crippling * (perHit(toDisarm) - perHit(stamina));
}

/** An `unknown` unit is a hidden fort, as its enemy sees it. */
function checkSheet(rating: Rating, battle: Battle, unknown: boolean): void {
  const signature = signatureOf(rating.unit);
  if (signature !== rating.signature) {
    weighSheet(rating, battle, unknown);
    rating.outlook = undefined;
  }
  rating.signature = signature;
  rating.weighedInBound = battle.bound;
}

/** The part of a rating that follows from the cards to come. */
function weighProspects(rating: Rating, battle: Battle, outlook: Outlook): void {
  const { unit, guns, batteries, speed, stamina, prize } = rating;
  const { cards, pay } = outlook;
  const volleys = outlook.volleys[unit.side];
  rating.outlook = outlook;
  let dice = 0;
  for (let i = 0; i < batteries.length; i++) {
    const battery = batteries[i] as Battery;
    dice += weightOf(battery) * timesToFire(unit, battery, volleys);
  }
  const gunnery = dice * USUAL_CHANCE * (pay[unit.side] as number);
  const ramming =
    unit.ram === true && speed >= unit.turn
      ? (cards / 2) * RAMS_A_BOUND * MEAN_RAM_HITS * Math.min(1, speed / battle.rules.speed)
      : 0;
  // Damage that there is no time to finish wins nothing.
  const finish = Math.min(1, ((cards + 1) * HITS_A_CARD) / stamina);
  rating.menace = gunnery + ramming;
  rating.hitWorth = (prize * finish + ramming) / stamina + (guns ? gunnery / rating.toDisarm : 0);
  if (battle.rulesVersion > 1) allowForCrippling(rating, cards);
}

const NONE: readonly Rating[] = [];

function listOf({ units }: Battle, side: Side, isOwn: boolean, { ratings }: Memory): Rating[] {
  const list: Rating[] = [];
  for (let i = 0; i < units.length; i++) {
    const unit = units[i] as Unit;
    if (i === ratings.length) ratings.push(unrated(i, units));
    if (unit.side !== side || !isInPlay(unit)) continue;
    const rating = ratings[i] as Rating;
    list.push(isOwn && unit.hidden ? (rating.toOwner ??= unrated(i, units)) : rating);
  }
  return list;
}

/** A side's units on the table, as it sees them itself or as its enemy does. */
function rated(battle: Battle, side: Side, isOwn: boolean, outlook: Outlook, memory: Memory): readonly Rating[] {
  const key = 2 * side + +isOwn;
  const list = (memory.lists[key] ??= listOf(battle, side, isOwn, memory));
  let areAllThere = true;
  const mayStrike = Boolean(battle.rules.striking);
  for (let place = 0; place < list.length; place++) {
    const rating = list[place] as Rating;
    const { unit } = rating;
    rating.pending = 0;
    rating.allure = 1;
    if (unit.status !== 'active') areAllThere = false;
    else if (rating.isTown === true) rateTown(rating, battle);
    else {
      if (mayHaveChanged(rating)) checkSheet(rating, battle, !isOwn && unit.hidden);
      if (rating.outlook !== outlook) weighProspects(rating, battle, outlook);
      if (mayStrike) rating.firstHit = prizeForFirstHit(battle, unit, rating.prize);
    }
  }
  if (areAllThere) return list;
  const inPlay: Rating[] = (memory.lists[key] = []);
  let isAnyWaiting = false;
  for (const rating of list) {
    if (isInPlay(rating.unit)) inPlay.push(rating);
    isAnyWaiting ||= rating.unit.status === 'waiting';
  }
  return isAnyWaiting ? inPlay.filter(({ unit }) => unit.status === 'active') : inPlay;
}

/** In a fire phase only the enemy is rated. With a `memory` of this battle, only what has changed is worked out again. */
export function appraise(battle: Battle, side: Side, memory = freshMemory()): Appraisal {
  const outlook = (memory.outlook = outlookOf(battle, memory.outlook));
  const own = battle.phase === 'move' ? rated(battle, side, true, outlook, memory) : NONE;
  const enemy = rated(battle, enemyOf(side), false, outlook, memory);
  const { cards, volleys } = outlook;
  return { battle, side, own, enemy, cards, volleys: volleys[side], enemyVolleys: volleys[enemyOf(side)], memory };
}

/** The gun that counts for most. A unit that has none left is judged by the first that it carried. */
export function mainGunOf({ batteries, unit }: Rating): Gun {
  return batteries[0]?.gun ?? unit.armament[0] ?? BATTERY;
}
