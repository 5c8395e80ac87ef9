import type { Battle, Unit } from './battle';
import { gunCount, type GunSet } from './gun-set';
import { fullSpeedOf } from './optional-own-speed';
import type { Rules } from './rules';
import { isInPlay, isShip } from './units';

const TOWN_IN_FLAMES = 6;
/** The inches of speed that a marked engine box costs. */
export const SPEED_PER_BOX = 1;

// The columns after the guns, counted from the right-hand end, since the number of gun columns varies.
const [PORT, STARBOARD, ENGINES, WHEELHOUSE, VITAL] = [5, 4, 3, 2, 1];

export function boxesIn(unit: Unit, column: number): number {
  return unit.boxes[column] ?? 0;
}

export function markedIn(unit: Unit, column: number): number {
  return unit.marks[column] ?? 0;
}

/** A town's hits, or all the boxes marked on anything else. */
export function harmTo({ hits, marks }: Unit): number {
  let harm = hits;
  for (let column = 0; column < marks.length; column++) harm += marks[column] as number;
  return harm;
}

export function isOpen(unit: Unit, column: number): boolean {
  return markedIn(unit, column) < boxesIn(unit, column);
}

type Sheet = Pick<Unit, 'kind' | 'guns' | 'boxes' | 'marks'>;

function isOpenFromRight({ marks, boxes }: Sheet, place: number): boolean {
  return (marks[marks.length - place] as number) < (boxes[marks.length - place] as number);
}

/** A ship's hull column, or a fort's magazine. */
export function vitalColumn(unit: Unit): number {
  return unit.marks.length - VITAL;
}

/** The guns whose columns are not full, whether or not the unit is in play. */
export function unwreckedGuns({ guns, marks, boxes }: Sheet): GunSet {
  let set = 0;
  for (let gun = 0; gun < guns; gun++) if ((marks[gun] as number) < (boxes[gun] as number)) set |= 1 << gun;
  return set;
}

export function workingGunSet(unit: Unit): GunSet {
  return isInPlay(unit) ? unwreckedGuns(unit) : 0;
}

export function workingGuns(unit: Unit): number {
  return gunCount(workingGunSet(unit));
}

/** Times that a gun may yet fire. A spent gun still counts as working. */
export function shotsLeft(unit: Unit, index: number): number {
  return Math.max(0, (unit.armament[index]?.shots ?? Infinity) - (unit.shotsFired?.[index] ?? 0));
}

/** Working guns that have no shot left. */
export function spentGuns(unit: Unit): number {
  const working = workingGunSet(unit);
  return unit.armament.filter((_, index) => working & (1 << index) && shotsLeft(unit, index) === 0).length;
}

function hasPower(ship: Sheet): boolean {
  return isOpenFromRight(ship, ENGINES) && (isOpenFromRight(ship, PORT) || isOpenFromRight(ship, STARBOARD));
}

export function speedOf(unit: Unit, rules: Rules): number {
  if (!isShip(unit) || unit.berthed === true || unit.anchored === true || unit.status !== 'active' || !hasPower(unit))
    return 0;
  const { marks } = unit;
  const end = marks.length;
  const marked = (marks[end - PORT] as number) + (marks[end - STARBOARD] as number) + (marks[end - ENGINES] as number);
  return Math.max(0, fullSpeedOf(unit, rules) - marked * SPEED_PER_BOX);
}

export function canSteer(ship: Unit): boolean {
  return isShip(ship) && isOpenFromRight(ship, WHEELHOUSE);
}

export function isCrippled(unit: Sheet): boolean {
  return unit.kind === 'warship' && ((unit.guns > 0 && unwreckedGuns(unit) === 0) || !hasPower(unit));
}

export function statusBySheet(unit: Unit): 'active' | 'sunk' | 'silenced' {
  if (unit.kind === 'town') return 'active';
  if (unit.kind !== 'fort') return isOpenFromRight(unit, VITAL) ? 'active' : 'sunk';
  return isOpenFromRight(unit, VITAL) && unwreckedGuns(unit) !== 0 ? 'active' : 'silenced';
}

/** Every change to a sheet comes through here, since a cripple may strike only in a bound in which she is hurt. */
export function setMarks(battle: Battle, unit: Unit, column: number, marked: number): void {
  if (marked > markedIn(unit, column)) unit.markedInBound = battle.bound;
  unit.marks[column] = marked;
}

export function setLoaded(unit: Unit, guns: GunSet): void {
  unit.loadedGuns = guns;
  unit.loaded = gunCount(guns);
}

export function isInFlames(unit: Unit): boolean {
  return unit.burning || unit.hits >= TOWN_IN_FLAMES;
}
