// A campaign's ships. A ship is known by her name: every scenario that has that name has a place for her.
import { z } from 'zod';
import { gist } from '@/kernel/reading/shape';
import { worthOf } from '../combat/score';
import type { Unit } from '../model/battle';
import { columnSchema, columnsOf, MOST_BOXES } from '../model/columns';
import { classOf, createUnit, type Ruleset } from '../model/ruleset';
import { boxesIn, markedIn, unwreckedGuns, vitalColumn } from '../model/sheet';
import type { ScenarioUnit } from '../model/unit-keys';
import { isShip } from '../model/units';
import type { Side } from '../model/values';
import { rulesetOf, rulesOf } from '../scenario/compile';
import type { Scenario } from '../scenario/schema';
import type { Campaign, CampaignBattle } from './schema';

export const damageSchema = z.partialRecord(columnSchema, z.int().min(0).max(MOST_BOXES));
export type Damage = z.infer<typeof damageSchema>;

/** A ship as one scenario lists her. */
export interface Place {
  /** Hers, with a number if an earlier ship in the scenario has the same. */
  name: string;
  side: Side;
  unit: ScenarioUnit;
  scenario: Scenario;
  ruleset: Ruleset;
  worth: number;
  /** She comes only if she is bought, or is in the fleet already. */
  isForSale: boolean;
}

export interface Ship {
  name: string;
  /** The letters on her model. */
  id: string;
  side: Side;
  /** The last place that she held, which gives her design. A new ship takes the places of the one that she replaces. */
  place: Place;
  damage: Damage;
  battles: number;
  hits: number;
  /** The names of the ships that she sank. */
  sank: string[];
  /** Each is the name of a battle. */
  sunkAt?: string | undefined;
  takenAt?: string | undefined;
  /** Whether it was her own side that last took her. */
  isRetaken?: boolean;
}

export const sideIn = ({ sides }: Pick<Campaign, 'sides'>, id: string): Side => (id === sides[0].id ? 0 : 1);
export const isNamesake = (one: { name: string }, other: { name: string }): boolean =>
  gist(one.name) === gist(other.name);
export const isPrize = (ship: Ship): boolean => ship.takenAt !== undefined && !ship.isRetaken;
/** A captured ship that can join any battle, unlike a merchantman or a floating battery. */
export const isSpare = ({ takenAt, place: { unit, ruleset } }: Ship): boolean =>
  takenAt !== undefined && unit.kind === 'warship' && !classOf(unit, ruleset)?.anchored;
export const isAfloat = (ship: Ship): boolean => ship.sunkAt === undefined;

const PLACES = new WeakMap<CampaignBattle, Place[]>();

export function placesIn(campaign: Campaign, battle: CampaignBattle): Place[] {
  const known = PLACES.get(battle);
  if (known) return known;
  const { scenario } = battle;
  const [ruleset, rules] = [rulesetOf(scenario), rulesOf(scenario)];
  const places: Place[] = [];
  for (const unit of scenario.units.filter(isShip)) {
    let { name } = unit;
    for (let number = 2; places.some((place) => isNamesake(place, { name })); number++)
      name = `${unit.name} (${number})`;
    const worth = worthOf(createUnit(unit, 0, ruleset), rules);
    const isForSale = battle.forSale?.some((sold) => isNamesake({ name: sold }, unit)) ?? false;
    places.push({ name, side: sideIn(campaign, unit.side), unit, scenario, ruleset, worth, isForSale });
  }
  PLACES.set(battle, places);
  return places;
}

export function holderOf(fleet: readonly Ship[], place: Place): Ship | undefined {
  return fleet.find((ship) => isAfloat(ship) && ship.side === place.side && isNamesake(ship.place, place));
}

/** Her data sheet as it stands. */
export function sheetOf({ name, id, side, place, damage }: Ship): Unit {
  return createUnit({ ...place.unit, name, id, damage, arrives: undefined }, side, place.ruleset);
}

export function damageOn(unit: Pick<Unit, 'kind' | 'guns' | 'marks'>): Damage {
  const marked = columnsOf(unit).map((column, index) => [column, unit.marks[index]] as const);
  return Object.fromEntries(marked.filter(([, boxes]) => boxes));
}

export function boxesMarked({ damage }: Pick<Ship, 'damage'>): number {
  return Object.values(damage).reduce((sum, boxes) => sum + boxes, 0);
}

/** What her own crew mend for nothing: a box of each full column but the guns', and of one gun if none works. */
export function juryRigged(ship: Ship): Damage {
  const sheet = sheetOf(ship);
  const isDisarmed = unwreckedGuns(sheet) === 0;
  const marks = sheet.marks.map((marked, column) =>
    column >= sheet.guns || (column === 0 && isDisarmed)
      ? Math.min(marked, Math.max(0, boxesIn(sheet, column) - 1))
      : marked,
  );
  return damageOn({ ...sheet, marks });
}

/** She takes the scenario's design, and whichever is worse of her own damage and any that it gives her. */
export function inPlace(ship: Ship, place: Place): Ship {
  const [carried, given] = [sheetOf({ ...ship, place }), createUnit(place.unit, 0, place.ruleset)];
  const marks = carried.marks.map((marked, column) => Math.max(marked, markedIn(given, column)));
  const hull = vitalColumn(given);
  marks[hull] = Math.min(marks[hull] as number, boxesIn(given, hull) - 1);
  return { ...ship, place, damage: damageOn({ ...given, marks }) };
}

export function launched(place: Place, name = place.name, id = place.unit.id): Ship {
  return inPlace({ name, id, side: place.side, place, damage: {}, battles: 0, hits: 0, sank: [] }, place);
}

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Doubled letters come first, since no umpire's line could mean a ship that fires at herself. */
export function freeId(wanted: string, taken: ReadonlySet<string>): string {
  const first = wanted.charAt(0);
  const pairs = LETTERS.flatMap((one) => LETTERS.map((other) => one + other));
  const ids = [wanted, first.repeat(2), ...LETTERS.map((one) => one.repeat(2)), ...pairs];
  return ids.find((id) => !taken.has(id)) ?? (pairs.map((pair) => first + pair).find((id) => !taken.has(id)) as string);
}

const NUMERALS = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];

/** The ship that the scenario names, if she is new; or else her sister, with a name and letters that the campaign has not used. */
export function newShipFor(campaign: Campaign, fleet: readonly Ship[], place: Place): Ship {
  if (!fleet.some((ship) => isNamesake(ship, place))) return launched(place);
  const others = [...fleet, ...campaign.battles.flatMap((battle) => placesIn(campaign, battle))];
  const isFree = (name: string): boolean => !others.some((other) => isNamesake(other, { name }));
  const lists = Object.entries(campaign.sides[place.side].newShips ?? {});
  let name = lists.find(([key]) => gist(key) === gist(place.unit.class ?? ''))?.[1].find(isFree);
  for (let number = 0; !name || !isFree(name); number++) name = `${place.name} ${NUMERALS[number] ?? number + 2}`;
  const units = [...fleet, ...campaign.battles.flatMap(({ scenario }) => scenario.units)];
  return launched(place, name, freeId(place.unit.id, new Set(units.map(({ id }) => id))));
}

/** Of a side's ships, the one that sank most, and then hit most. */
export function bestShipOf(fleet: readonly Ship[], side: Side): Ship | undefined {
  return fleet
    .filter((ship) => ship.side === side && ship.hits > 0)
    .sort((one, other) => other.sank.length - one.sank.length || other.hits - one.hits)[0];
}
