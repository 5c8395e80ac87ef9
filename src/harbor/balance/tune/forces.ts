import { counted } from '@/kernel/words';
import { Berths, poseIn } from '../../design/berths';
import { newUnit } from '../../design/units';
import { advanced } from '../../geometry/points';
import { TYPES } from '../../model/guns';
import { className } from '../../model/names';
import { createUnit, designOf } from '../../model/ruleset';
import type { ScenarioUnit } from '../../model/unit-keys';
import { LIMITS, type Side } from '../../model/values';
import { keysInEffect, rulesetOf } from '../../scenario/compile';
import type { Scenario } from '../../scenario/schema';
import { sideCalled } from '../words';
import type { Change } from './change';
import { designChanges } from './designs';
import type { Locks } from './locks';

const MOST_ADDED = 2;

function placed<K extends ScenarioUnit['kind']>(
  { units }: Scenario,
  kind: K,
  locks: Locks,
): { unit: Extract<ScenarioUnit, { kind: K }>; index: number }[] {
  return units.flatMap((unit, index) =>
    unit.kind === kind && !locks.includes(unit.id) ? [{ unit: unit as Extract<ScenarioUnit, { kind: K }>, index }] : [],
  );
}

function batteryChanges(scenario: Scenario, weaker: Side, locks: Locks): Change[] {
  const ruleset = rulesetOf(scenario);
  return scenario.sides.flatMap(({ id, name }, side) => {
    const way = side === weaker ? 1 : -1;
    const forts = placed(scenario, 'fort', locks).filter(({ unit }) => unit.side === id);
    const ones = forts.flatMap(({ unit, index }) => {
      const { batteries, guns, damage } = designOf(unit, ruleset);
      if (guns || damage || !batteries) return [];
      const had = batteries === 'dice' ? 2 : batteries;
      return TYPES.filter((count) => (count - had) * way > 0).map((count): Change & { count: number } => ({
        kind: 'batteries',
        text: `${unit.name} has ${counted(count, 'battery', 'batteries')}, not ${batteries === 'dice' ? 'a number diced for' : had}`,
        size: 0.3 + 0.3 * Math.abs(count - had),
        // Forts differ by where they stand, but trying each of very many would leave no games for anything else.
        like: `batteries ${forts.length > 4 ? `${id} ${had}` : unit.id} ${count}`,
        touches: [unit.id],
        edits: [{ path: ['units', index, 'batteries'], value: count }],
        count,
      }));
    });
    const utmost = ones.filter(({ count }) => count === 2 + way);
    if (utmost.length < 2 || forts.length < scenario.units.filter((u) => u.kind === 'fort' && u.side === id).length)
      return ones;
    const all: Change = {
      kind: 'batteries',
      text: `Every fort of ${sideCalled(name)} has ${counted(2 + way, 'battery', 'batteries')}`,
      size: 0.7 * utmost.reduce((sum, { size }) => sum + size, 0),
      like: `batteries all ${id}`,
      touches: utmost.flatMap(({ touches }) => touches),
      edits: utmost.flatMap(({ edits }) => edits),
    };
    return [...ones, all];
  });
}

function shipChanges(scenario: Scenario, weaker: Side, locks: Locks): Change[] {
  const ruleset = rulesetOf(scenario);
  const { objectives = [], exits = [], plans = [], asFought } = keysInEffect(scenario);
  const planned = plans.flatMap(({ orders }) => orders.flatMap(({ units = [], attack = [] }) => units.concat(attack)));
  const named = new Set(
    [...objectives, ...exits]
      .flatMap(({ units = [] }) => units)
      .concat(planned, asFought?.lost ?? [], asFought?.left ?? []),
  );
  // The last of several sister ships is tried first, since flagships are listed first.
  return placed(scenario, 'warship', locks)
    .toReversed()
    .flatMap(({ unit, index }) => {
      const helped = unit.side === scenario.sides[weaker].id;
      const [ship, { guns, damage }] = [createUnit(unit, 0, ruleset), designOf(unit, ruleset)];
      const type = ship.type + (helped ? 1 : -1);
      const sisters = `${unit.side} ${ship.className ?? ''}${guns ?? ship.type} ${ship.ram} ${ship.armor ?? 0}`;
      const retyped: Change = {
        kind: 'types',
        text: `${unit.name} is Type ${type}, not ${ship.type}`,
        size: 0.8,
        like: `type ${sisters}`,
        touches: [unit.id],
        edits: [{ path: ['units', index, 'type'], value: type }],
      };
      const removed: Change = {
        kind: 'numbers',
        text: `${unit.name} (${guns ? className(ship) : `Type ${ship.type}`}) is left out`,
        size: 0.9 + 0.2 * ship.type,
        like: `without ${sisters}`,
        touches: [unit.id],
        edits: [{ path: ['units', index], value: undefined }],
      };
      return [
        ...(type >= 1 && type <= 3 && !guns && !damage ? [retyped] : []),
        ...(helped || named.has(unit.id) ? [] : [removed]),
      ];
    });
}

/** New ships lie astern of the side's last warship, or as near as there is room. */
function addedShips(scenario: Scenario, side: Side): Change[] {
  const fleet = placed(scenario, 'warship', []).filter(({ unit }) => unit.side === scenario.sides[side].id);
  const ruleset = rulesetOf(scenario);
  const last = fleet.findLast(({ unit }) => designOf(unit, ruleset).arrives === undefined) ?? fleet.at(-1);
  if (!last || scenario.units.length + MOST_ADDED > LIMITS.units) return [];
  const berths = new Berths(scenario, scenario.units);
  const [{ heading }, { arrives }] = [last.unit, designOf(last.unit, ruleset)];
  const [units, changes] = [[...scenario.units], [] as Change[]];
  for (let berth = 0; berth < MOST_ADDED; berth++) {
    const pattern = { kind: 'warship', side, type: 1, ram: false } as const;
    const wanted = newUnit({ ...scenario, units }, pattern, advanced(poseIn(last.unit), -5), heading);
    const ship = { ...wanted, at: berths.placeFor(wanted), ...(arrives && { arrives }) };
    units.push(ship);
    for (const type of TYPES) {
      changes.push({
        kind: 'numbers',
        text: `${ship.name}, a new Type-${type} warship, joins ${sideCalled(scenario.sides[side].name)}`,
        size: 1.1 + 0.2 * type,
        like: `with ${type}`,
        touches: [ship.id],
        edits: [{ path: ['units', (fleet.at(-1)?.index ?? 0) + 1], value: { ...ship, type }, insert: true }],
      });
    }
  }
  return changes;
}

/** The changes to forts and ships that should help the weaker side. */
export function forceChanges(scenario: Scenario, weaker: Side, locks: Locks): Change[] {
  return [
    ...batteryChanges(scenario, weaker, locks),
    ...shipChanges(scenario, weaker, locks),
    ...designChanges(scenario, weaker, locks),
    ...addedShips(scenario, weaker),
  ];
}
