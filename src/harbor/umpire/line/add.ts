import type { Battle } from '../../model/battle';
import type { Order } from '../../model/orders';
import { classOf } from '../../model/ruleset';
import type { UnitClass } from '../../model/unit-keys';
import { isShip } from '../../model/units';
import { keysInEffect, rulesetOf } from '../../scenario/compile';
import type { Scenario } from '../../scenario/schema';
import type { ParseContext, ShipClass } from './reading';
import { pickRanked, sideIn, unquoted } from './words';

function freeLetters(battle: Battle): string {
  const letters = [...'ABCDEFGHJKLMNPQRSTUVWYZ'];
  const ids = [...letters, ...letters.flatMap((first) => letters.map((second) => first + second))];
  return ids.find((id) => battle.units.every((unit) => unit.id !== id)) ?? 'ZZZ';
}

/** The classes of the scenario's own ships. A fort's is left out, since it may be a secret. */
export function shipClassesOf(scenario: Scenario): ShipClass[] {
  const [classes, ruleset] = [new Map<UnitClass, ShipClass>(), rulesetOf(scenario)];
  for (const unit of keysInEffect(scenario).units.filter(isShip)) {
    const [id, unitClass] = [unit.class, classOf(unit, ruleset)];
    if (id === undefined || !unitClass) continue;
    classes.set(unitClass, {
      id,
      name: unitClass.name ?? id,
      kind: unit.kind === 'warship' ? unit.kind : 'merchantman',
    });
  }
  return [...classes.values()];
}

/** A new ship starts beside her side's last warship, for the umpire to put in place. */
export function addShip([sideWord, typeWord, ...rest]: string[], context: ParseContext): Order {
  const { battle, classes = [] } = context;
  const [side, id] = [sideIn(sideWord, context), freeLetters(battle)];
  const type = pickRanked<1 | 2 | 3 | 'merchantman' | ShipClass>(
    typeWord,
    [[1, 2, 3, 'merchantman'], classes],
    (one) => (typeof one === 'object' ? one.id : String(one)),
    classes.length > 0 ? 'her Type or class' : 'her Type',
  );
  const ram = typeof type === 'number' && rest[0]?.toLowerCase() === 'ram';
  const name = unquoted(rest.slice(ram ? 1 : 0).join(' '));
  const consort = battle.units.findLast((unit) => unit.kind === 'warship' && battle.sides[unit.side].id === side);
  const at: [number, number] = [
    consort?.x ?? battle.table.width / 2,
    Math.min(battle.table.height, (consort?.y ?? 0) + 4),
  ];
  const ship = {
    id,
    side,
    name: name || `Ship ${id}`,
    at,
    heading: consort?.heading ?? 0,
  };
  if (typeof type === 'object') return { do: 'add', ship: { kind: type.kind, class: type.id, ...ship } };
  return {
    do: 'add',
    ship: type === 'merchantman' ? { kind: type, ...ship } : { kind: 'warship', type, ram, ...ship },
  };
}
