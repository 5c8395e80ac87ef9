import type { Dice } from '@/kernel/dice/dice';
import { sideOf, type Battle, type Side, type Unit } from '../battle';
import { d3, rollD10 } from '../combat/d10';
import { columnsOf } from '../combat/sheet';
import { normalHeading } from '../movement/geometry';
import { DEFAULT_RULES, rulesWith } from '../scenario/rules';
import type { Scenario, ScenarioUnit } from '../scenario/schema';
import { minutesOf } from '../scenario/time';

const BATTERY_TYPE = 2;

function armament(given: ScenarioUnit, dice: Dice): { type: number; guns: number } {
  if (given.kind === 'warship') return { type: given.type, guns: given.type };
  if (given.kind !== 'fort') return { type: 0, guns: 0 };
  const guns = given.batteries === 'dice' ? d3(rollD10(dice, 'batteries', given.id)) : given.batteries;
  return { type: BATTERY_TYPE, guns };
}

export function muster(given: ScenarioUnit, side: Side, dice: Dice): Unit {
  const ship = given.kind === 'warship' || given.kind === 'merchantman' ? given : undefined;
  const { type, guns } = armament(given, dice);
  return {
    id: given.id,
    name: given.name,
    kind: given.kind,
    side,
    model: ship?.model ?? null,
    type,
    guns,
    ram: given.kind === 'warship' && given.ram === true,
    x: given.at[0],
    y: given.at[1],
    heading: normalHeading(ship?.heading ?? 0),
    status: 'active',
    burning: false,
    hidden: given.kind === 'fort' && given.hidden === true,
    berthed: given.kind === 'merchantman',
    marks: columnsOf(given).map(() => 0),
    hits: 0,
    losses: 0,
    yielded: 0,
    rates: [],
    moved: false,
    loaded: 0,
    fired: 0,
    targetable: false,
    aims: [],
  };
}

function force({ id, name, handicap = 0 }: Scenario['sides'][Side]): Battle['sides'][Side] {
  return { id, name, handicap, awarded: 0, ready: false };
}

export function setUp(scenario: Scenario, dice: Dice): Battle {
  const { table, clock } = scenario;
  const sides: Battle['sides'] = [force(scenario.sides[0]), force(scenario.sides[1])];
  return {
    table: { width: table.width, height: table.height },
    clock: { start: minutesOf(clock.start) ?? 0, minutesPerBound: clock.minutesPerBound, bounds: clock.bounds },
    sides,
    rules: rulesWith(DEFAULT_RULES, scenario.rules),
    bound: 1,
    phase: 'move',
    mover: 0,
    card: null,
    deck: [],
    firing: false,
    modifier: 0,
    conceded: null,
    units: scenario.units.map((unit) => muster(unit, sideOf({ sides }, unit.side), dice)),
  };
}
