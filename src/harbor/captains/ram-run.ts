import { areBowToBow, ramFault, sufferEqually } from '../combat/ramming';
import { runToContact } from '../geometry/contact';
import { HALF_BEAM, HALF_KEEL } from '../geometry/hulls';
import { addRun, cutAtContact, type Leg } from '../geometry/path';
import { advance, advanced, cosine, normalHeading, poseOf, sine, type Pose } from '../geometry/points';
import type { Unit } from '../model/battle';
import { columnsOf, GUN_COLUMNS, type Column } from '../model/columns';
import { boxesIn, markedIn } from '../model/sheet';
import { isLargeFleet, MEAN_D3, MEAN_RAM_HITS, type Appraisal, type Rating } from './appraisal';
import { worthOfHits } from './hit-worth';
import { turnToward, type Helm } from './helm';

const SHIP_LENGTH = 2 * (HALF_KEEL + HALF_BEAM);
const MOST_RECOIL = 3;
/** A ram counts her own damage at this share, since the enemy's guns would do some of it anyway. */
const BOLDNESS = 0.7;
const MOST_TURNS = 7;
/** Inches added to her first run, to give her room to come round. */
const OPENINGS = [0, 2, 1, 3, 4, 6];

export interface RamRun {
  target: Unit;
  path: Leg[];
  /** The path as the rule cuts it, at contact. */
  cut: Leg[];
  heading: number;
}

/** The turns of the try in hand. Most tries come to nothing, so a path is written out only for one that strikes. */
const turns: number[] = [];

function pathOf(first: number, run: number, runs: number, last: number): Leg[] {
  const path: Leg[] = [];
  for (let i = 0; i < runs; i++) {
    addRun(path, i === 0 ? first : run);
    if (turns[i]) path.push({ turn: turns[i] });
  }
  addRun(path, last);
  return path;
}

function isBeyond(from: Pose, x: number, y: number, inches: number): boolean {
  return (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y) > inches * inches;
}

function isAhead({ x, y, heading }: Pose, target: Unit): boolean {
  return (target.x - x) * sine(heading) > (target.y - y) * cosine(heading);
}

/** Runs `first` inches, then turns toward `mark` as tightly as she can until her bow meets the target. */
function runAt(helm: Helm, target: Unit, mark: Pose, first: number): RamRun | undefined {
  const { x, y } = target;
  let runs = 0;
  const pose = poseOf(helm.start);
  let left = helm.speed;
  let straight = 0;
  for (let inches = first, made = 0; 2 * made + Number(straight > 0) <= 2 * MOST_TURNS; inches = helm.run) {
    if (isBeyond(pose, x, y, left + SHIP_LENGTH)) return undefined;
    const contact = runToContact(pose, left + 1, target);
    if (contact !== undefined) {
      if (contact > left || straight + contact < helm.run || !helm.mayRest(advanced(pose, contact))) return undefined;
      // The rule cuts the path at contact, so a little over makes sure of it.
      const path = pathOf(first, helm.run, runs, Math.ceil(contact + 0.05));
      const cut = cutAtContact(helm.start, path, target);
      return cut?.length === path.length && helm.mayFollow(cut)
        ? { target, path, cut, heading: pose.heading }
        : undefined;
    }
    if (helm.steers === false || inches > left) return undefined;
    advance(pose, inches);
    left -= inches;
    straight += inches;
    const turn = turnToward(pose, mark);
    turns[runs++] = turn;
    if (!turn) continue;
    made++;
    pose.heading = normalHeading(pose.heading + turn);
    straight = 0;
  }
  return undefined;
}

function gainOf({ battle }: Appraisal, rammer: Rating, target: Rating, bowToBow: boolean): number {
  const equal = sufferEqually(rammer.unit, target.unit, bowToBow, battle.rules);
  const recoil = equal ? MEAN_RAM_HITS : battle.rules.rammerDamage === 'owner' ? MEAN_D3 / 2 : MEAN_D3;
  const sinks = recoil >= rammer.stamina ? rammer.prize : 0;
  return worthOfHits(target, MEAN_RAM_HITS) - BOLDNESS * Math.max(sinks, recoil * rammer.hitWorth);
}

/** The place of the first ship from `from` on that she could reach, or -1. */
function nextInReach(enemy: readonly Rating[], { unit: { x, y }, speed }: Rating, from: number): number {
  const square = (speed + SHIP_LENGTH) * (speed + SHIP_LENGTH);
  for (let place = from; place < enemy.length; place++) {
    const { unit, isShip } = enemy[place] as Rating;
    if (isShip === true && (unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y) <= square) return place;
  }
  return -1;
}

export function hasQuarryInReach({ enemy }: Appraisal, rammer: Rating): boolean {
  return nextInReach(enemy, rammer, 0) >= 0;
}

/**
 * The ram that pays best, if any pays. With `thorough` she also tries for the target's ends, and wider approaches.
 * In a large fleet she has one try at each, and none at those behind her.
 */
export function bestRam(
  appraisal: Appraisal,
  helm: Helm,
  rammer: Rating,
  thorough: boolean,
  only?: Rating,
): RamRun | undefined {
  const { ship, battle } = helm;
  let best: RamRun | undefined;
  let most = 0;
  const isHasty = !thorough && isLargeFleet(appraisal);
  const tries = thorough ? 3 * OPENINGS.length : isHasty ? 1 : 2;
  const enemy = only ? [only] : appraisal.enemy;
  for (let place = nextInReach(enemy, rammer, 0); place >= 0; place = nextInReach(enemy, rammer, place + 1)) {
    const rating = enemy[place] as Rating;
    const target = rating.unit;
    if (isHasty && !isAhead(helm.start, target)) continue;
    if (gainOf(appraisal, rammer, rating, false) <= most || ramFault(ship, target, battle.rules)) continue;
    const centre = { x: target.x, y: target.y, heading: target.heading };
    for (let tried = 0; tried < tries; tried++) {
      // Her centre first, after each length of opening run, and then her bow and her stern.
      const mark =
        tried < OPENINGS.length ? centre : advanced(centre, tried < 2 * OPENINGS.length ? HALF_KEEL : -HALF_KEEL);
      const run = runAt(helm, target, mark, helm.run + (OPENINGS[tried % OPENINGS.length] as number));
      if (!run) continue;
      const gain = gainOf(appraisal, rammer, rating, areBowToBow(run.heading, target.heading));
      if (gain <= most) continue;
      best = run;
      most = gain;
      break;
    }
  }
  return best;
}

/** The boxes that she will miss least: never a column's last while another has two, and the hull last of all. */
function cheapestBoxes(ship: Unit): Column[] {
  const open = new Map(columnsOf(ship).map((name, column) => [name, boxesIn(ship, column) - markedIn(ship, column)]));
  const openIn = (name: Column): number => open.get(name) ?? 0;
  const spare: Column[] = ['wheelhouse', ...GUN_COLUMNS, 'port', 'starboard', 'engines', 'hull'];
  const last: Column[] = [...GUN_COLUMNS, 'port', 'starboard', 'wheelhouse', 'engines', 'hull'];
  return Array.from({ length: MOST_RECOIL }, () => {
    const name = spare.find((one) => openIn(one) > 1) ?? last.find((one) => openIn(one) === 1) ?? 'hull';
    open.set(name, openIn(name) - 1);
    return name;
  });
}

export function boxesToLose({ ship, battle }: Helm): Column[] | undefined {
  return battle.rules.rammerDamage === 'owner' ? cheapestBoxes(ship) : undefined;
}
