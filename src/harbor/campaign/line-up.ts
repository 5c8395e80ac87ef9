// The scenario of a campaign's battle, with the ships that are left to fight it.
import { clamp } from '@/kernel/clamp';
import { withEdits } from '@/kernel/reading/edit';
import { Berths } from '../design/berths';
import { removed, unitRenamed } from '../design/references';
import { advanced } from '../geometry/points';
import { classOf, designOf } from '../model/ruleset';
import type { ScenarioUnit } from '../model/unit-keys';
import { SIDES } from '../model/units';
import type { Side } from '../model/values';
import type { Scenario } from '../scenario/schema';
import { Copier } from '../shipyard/adopt';
import { placesOf, prizesJoining, type Eve } from './refit';
import { freeId, holderOf, isNamesake, placesIn, type Place, type Ship } from './ships';

/** A ship that goes into a battle, with her letters there. */
export interface Entrant {
  id: string;
  name: string;
  side: Side;
}

/** How far astern of her consort a prize looks for room, and how far from the table's edge, in inches. */
const [ASTERN, MARGIN] = [6, 4];

const idsIn = ({ units }: Scenario): Set<string> => new Set(units.map(({ id }) => id));

/** She brings her own class and guns, and joins the last ship of her new side. Her old orders stay behind. */
function withPrize(scenario: Scenario, { name, id, damage, place }: Ship, consort: Place): Scenario {
  const copier = new Copier(scenario);
  const design = {
    ...designOf(place.unit, place.ruleset),
    anchored: undefined,
    anchoredUntil: undefined,
    arrives: undefined,
  };
  const unitClass = Object.fromEntries(
    Object.entries({
      name: classOf(place.unit, place.ruleset)?.name ?? 'Prize',
      ...design,
      damage: undefined,
      points: place.worth,
    }).filter(([, value]) => value !== undefined),
  );
  const gunTypes = place.scenario.gunTypes ?? {};
  const key = copier.copyClass({ key: place.unit.class ?? 'prize', name, kind: 'warship', unitClass, gunTypes });
  const fitted = withEdits(scenario, copier.edits);

  const { side, at } = consort.unit;
  const heading = Number(consort.unit.heading);
  const { arrives } = designOf(consort.unit, consort.ruleset);
  const unit = { id: freeId(id, idsIn(scenario)), kind: 'warship', class: key, side, name, heading, damage } as const;
  const berths = new Berths(fitted, fitted.units);
  const { x, y } = advanced({ x: at[0], y: at[1], heading }, -ASTERN);
  const inset = (inches: number, length: number): number => clamp(Math.round(inches), MARGIN, length - MARGIN);
  const wanted: ScenarioUnit['at'] = [inset(x, scenario.table.width), inset(y, scenario.table.height)];
  const joined: ScenarioUnit = { ...unit, at: berths.placeFor({ ...unit, at: wanted }), ...(arrives && { arrives }) };
  return { ...fitted, units: [...fitted.units, joined] };
}

export function lineUp(eve: Eve): { scenario: Scenario; ships: Entrant[] } {
  const { campaign, battle, fleet } = eve;
  const ships: Entrant[] = [];
  const empty: { list: 'units'; index: number }[] = [];
  let { scenario } = battle;
  for (const place of placesIn(campaign, battle)) {
    const [index, ship] = [battle.scenario.units.indexOf(place.unit), holderOf(fleet, place)];
    if (!ship) {
      empty.push({ list: 'units', index });
      continue;
    }
    const { name, side, damage } = ship;
    const id = isNamesake(ship, place) ? place.unit.id : freeId(ship.id, idsIn(scenario));
    const unit = { ...place.unit, name, damage };
    scenario = withEdits(scenario, [
      { path: ['units', index], value: unit },
      ...(id === unit.id ? [] : unitRenamed(scenario, index, id)),
    ]);
    ships.push({ id, name, side });
  }
  scenario = withEdits(scenario, removed(scenario, empty).edits);
  for (const side of SIDES) {
    const own = placesOf(eve, side);
    const consort = own.findLast(({ unit }) => unit.kind === 'warship') ?? own[0];
    for (const prize of prizesJoining(eve, side)) {
      scenario = withPrize(scenario, prize, consort as Place);
      ships.push({ id: (scenario.units.at(-1) as ScenarioUnit).id, name: prize.name, side });
    }
  }
  return { scenario, ships };
}
