import { Refusal } from '@/kernel/game';
import { shortened } from '@/kernel/reading/fault';
import type { Battle, Unit } from './battle';
import type { Side } from './values';

export const SIDES: readonly Side[] = [0, 1];

export function enemyOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isShip(unit: Pick<Unit, 'kind'>): boolean {
  return unit.kind === 'warship' || unit.kind === 'merchantman';
}

/** Where a unit with each first and last letter was last found, which is nearly always where it is again. */
const lastPlaces = new Uint16Array(1024);

export function placeOf({ units }: { units: readonly Unit[] }, id: string): number {
  const letters = (id.charCodeAt(0) * 33 + id.charCodeAt(id.length - 1)) & 1023;
  const last = lastPlaces[letters] as number;
  return last < units.length && (units[last] as Unit).id === id ? last : (lastPlaces[letters] = findPlace(units, id));
}

function findPlace(units: readonly Unit[], id: string): number {
  const place = units.findIndex((unit) => unit.id === id);
  if (place < 0) throw new Refusal(`There is no unit ${id}.`);
  return place;
}

export function unitOf<U extends Unit>(battle: { units: readonly U[] }, id: string): U {
  return battle.units[placeOf(battle, id)] as U;
}

export function sideOf(battle: Pick<Battle, 'sides'>, id: string): Side {
  const side = SIDES.find((one) => battle.sides[one].id === id);
  if (side !== undefined) return side;
  throw new Refusal(
    `There is no side "${shortened(id)}": the sides are "${battle.sides[0].id}" and "${battle.sides[1].id}".`,
  );
}

/** How a refusal names a unit. */
export function called(unit: Pick<Unit, 'id' | 'name'>): string {
  return `${unit.name} (${unit.id})`;
}

/** Why a unit that is not on the table can do nothing, and suffer nothing. */
export function absenceOf(unit: Unit): string | undefined {
  if (unit.status === 'active') return undefined;
  if (unit.status === 'waiting') return `${called(unit)} does not arrive until bound ${unit.arrives}.`;
  return `${called(unit)} ${unit.status === 'left' ? 'has left the table' : unit.status === 'struck' ? 'has struck' : `is ${unit.status}`}.`;
}

/** A unit that is waiting to arrive still keeps its side in the game. */
export function isInPlay({ status }: Pick<Unit, 'status'>): boolean {
  return status === 'active' || status === 'waiting';
}

/** A captured ship is lost to her first side, whatever becomes of her. */
export function isLost({ status, capturedFrom }: Unit): boolean {
  return status === 'sunk' || status === 'silenced' || status === 'struck' || capturedFrom !== undefined;
}
