// A scenario's own classes, and bringing in others from the shipyard or from another draft.
import { withEdits, type Edit } from '@/kernel/reading/edit';
import { advanced, type Point } from '../geometry/points';
import { MOST_GUNS, type GunType } from '../model/guns';
import type { ScenarioUnit, UnitClass } from '../model/unit-keys';
import type { Kind, Side } from '../model/values';
import { keysInEffect } from '../scenario/compile';
import type { Scenario } from '../scenario/schema';
import { Copier } from '../shipyard/adopt';
import { isAlike } from '../shipyard/copies';
import { keyIn } from '../shipyard/entries';
import type { Entry, Fleet } from '../shipyard/shipyard';
import { Berths } from './berths';
import { headingFrom, newUnit } from './units';
import { RAISE } from './version';

/** A fleet forms ranks of this many abreast, with these inches between neighbours and between ranks. */
const FORMATION = { abreast: 5, beside: 5, astern: 7 };

export function unitsOfClass(scenario: Scenario, key: string): ScenarioUnit[] {
  const { classes = {}, units } = keysInEffect(scenario);
  return units.filter((unit) => unit.class !== undefined && keyIn(classes, unit.class) === key);
}

/** Whether any class or unit lists the gun type. */
export function isCarried(scenario: Scenario, key: string): boolean {
  const { gunTypes = {}, classes = {}, units } = keysInEffect(scenario);
  return [...Object.values(classes), ...units].some(
    ({ guns }) => Array.isArray(guns) && guns.some((id) => keyIn(gunTypes, id) === key),
  );
}

/** A scenario's class has no kind, so one that no unit uses is judged by its keys. */
function likelyKind({ guns, type, batteries, hidden, boxes }: UnitClass): Kind {
  if (batteries || hidden || boxes?.magazine || (guns?.length ?? 0) > MOST_GUNS.warship) return 'fort';
  return guns || type ? 'warship' : 'merchantman';
}

function gunTypesIn({ gunTypes = {} }: Scenario, guns: UnitClass['guns'] = []): Record<string, GunType> {
  return Object.fromEntries(Object.entries(gunTypes).filter(([key]) => guns.some((id) => keyIn(gunTypes, id) === key)));
}

export function entriesIn(given: Scenario): Entry[] {
  const scenario = keysInEffect(given);
  return Object.entries(scenario.classes ?? {}).map(([key, unitClass]) => ({
    key,
    name: unitClass.name ?? key,
    kind: unitsOfClass(scenario, key)[0]?.kind ?? likelyKind(unitClass),
    unitClass,
    gunTypes: gunTypesIn(scenario, unitClass.guns),
  }));
}

/** Copies classes and gun types into a scenario, unless they are its own already. */
export class Adoption {
  private readonly own: Scenario;
  private readonly copier: Copier;

  constructor(scenario: Scenario) {
    this.own = keysInEffect(scenario);
    this.copier = new Copier(this.own);
  }

  get edits(): Edit[] {
    return [RAISE, ...this.copier.edits];
  }

  /** The scenario with all that has been copied. */
  get scenario(): Scenario {
    return withEdits(this.own, this.edits);
  }

  classKey(entry: Entry): string {
    const here = this.own.classes?.[entry.key];
    const isOwn = isAlike(here, entry.unitClass) && isAlike(gunTypesIn(this.own, here?.guns), entry.gunTypes);
    return isOwn ? entry.key : this.copier.copyClass(entry);
  }

  gunKey(key: string, gunType: GunType): string {
    return isAlike(this.own.gunTypes?.[key], gunType) ? key : this.copier.copy('gunTypes', gunType, key);
  }
}

export interface Launch {
  /** What copies the classes in, and the scenario as it then is. */
  edits: Edit[];
  scenario: Scenario;
  units: ScenarioUnit[];
}

/** New units of these classes, with the middle of their first rank at `place`. */
export function launched(given: Scenario, ships: Fleet['ships'], side: Side, place: Point, wanted?: number): Launch {
  const adoption = new Adoption(given);
  const keys = ships.map(({ entry }) => adoption.classKey(entry));
  const { edits, scenario } = adoption;
  const heading = wanted ?? headingFrom(scenario, place);
  const units: ScenarioUnit[] = [];
  for (const [index, { entry, name }] of ships.entries()) {
    const { abreast, beside, astern } = FORMATION;
    const rank = Math.floor(index / abreast);
    const width = Math.min(abreast, ships.length - rank * abreast);
    const middle = advanced({ ...place, heading }, -rank * astern);
    const at = advanced({ ...middle, heading: heading + 90 }, ((index % abreast) - (width - 1) / 2) * beside);
    const pattern = { kind: entry.kind, side, class: keys[index], type: 2, ram: false } as const;
    const unit = newUnit({ ...scenario, units: [...scenario.units, ...units] }, pattern, at, heading);
    const isNameFree = name && ![...scenario.units, ...units].some((other) => other.name === name);
    units.push(isNameFree ? { ...unit, name } : unit);
  }
  return { edits, scenario, units };
}

/** The units, each eased by at most `within` inches into clear water. */
export function afloat({ scenario, units }: Launch, within: number): ScenarioUnit[] {
  const berths = new Berths(scenario, scenario.units);
  return units.map((unit) => ({ ...unit, at: berths.placeFor(unit, within) }));
}
