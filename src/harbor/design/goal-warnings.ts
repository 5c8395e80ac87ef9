// What is legal and foolish in where a side begins, and in where it is meant to go.
import type { Finding } from '@/kernel/reading/fault';
import { listed } from '@/kernel/words';
import { isInside, type Point } from '../geometry/points';
import type { Objective, Unit } from '../model/battle';
import { exitsFor, inchesFrom } from '../model/optional-exits';
import { isShip, SIDES } from '../model/units';
import { deployerFault } from '../movement/deploy';
import { edgeNear } from './outline';
import type { ReachMap } from './reach';

const idsOf = (units: readonly Unit[]): string[] => units.map(({ id }) => id);

export function zoneWarnings(reachMap: ReachMap): Finding[] {
  const { sides, units } = reachMap.battle;
  return SIDES.flatMap((side) => {
    const { name, deploy } = sides[side];
    const own = units.filter((unit) => unit.side === side);
    if (!deploy) return [];
    const path = ['sides', side, 'deploy'];
    if (reachMap.berthsInZone(side).length === 0)
      return [{ path, message: `The deployment zone of ${name} is on land or off the table. Draw it over water.` }];
    if (own.length === 0 || own.some((unit) => !deployerFault(reachMap.battle, unit))) return [];
    const message = `${name} has no ship that can be deployed: anchored, berthed and waiting ships stay where they are.`;
    return [{ path, message }];
  });
}

function objectiveWarning(
  reachMap: ReachMap,
  { name, side, when, units: ids, outline }: Objective,
): string | undefined {
  const { battle, cell } = reachMap;
  const units = battle.units.filter(({ id }) => ids.includes(id));
  const strays = idsOf(units.filter((unit) => (unit.side === side) === (when === 'lost')));
  if (strays.length > 0)
    return `“${name}” rewards ${battle.sides[side].name} for ${when === 'lost' ? 'losing its own' : "the success of the enemy's"} ${listed(strays)}. Check who scores it.`;
  const shut = when === 'left' ? units.filter((unit) => isShip(unit) && exitsFor(battle, unit).length === 0) : [];
  if (shut.length > 0) return `“${name}” needs an exit for ${listed(idsOf(shut))}. Add one with the Exit tool.`;
  const berthed = when === 'left' ? units.filter((unit) => unit.berthed) : [];
  if (berthed.length > 0) return `“${name}” needs ${listed(idsOf(berthed))} to move, and a berthed merchantman cannot.`;
  if (when !== 'holds' || !outline) return undefined;
  // An outline may be smaller than the gap between the water grid's nodes.
  const isThere = (at: Point): boolean => isInside(at, outline) || edgeNear(outline, at, cell * 0.75) !== undefined;
  if (reachMap.canGetTo(ids, isThere)) return undefined;
  return `“${name}” is out of reach: ${listed(ids)} cannot get inside its outline before the game ends. Move it nearer, over water, or add bounds.`;
}

export function objectiveWarnings(reachMap: ReachMap): Finding[] {
  return (reachMap.battle.objectives ?? []).flatMap((objective, index) => {
    const message = objectiveWarning(reachMap, objective);
    return message ? [{ path: ['objectives', index], message }] : [];
  });
}

export function exitWarnings(reachMap: ReachMap): Finding[] {
  const { table, sides, exits = [] } = reachMap.battle;
  return exits.flatMap(({ side, edge, units: named }, index) => {
    const path = ['exits', index];
    const ships = reachMap.openings.flatMap(({ unit, moves }) => (moves && unit.side === side ? [unit.id] : []));
    const unable = named?.filter((id) => !ships.includes(id)) ?? [];
    if (unable.length > 0)
      return [
        {
          path,
          message: `${listed(unable)} cannot leave by the ${edge} edge: that exit is only for ships of ${sides[side].name} that can move.`,
        },
      ];
    if (reachMap.canGetTo(named ?? ships, (at) => inchesFrom(edge, table, at) < reachMap.cell)) return [];
    const who = named ? `${listed(named)} cannot` : `No ship of ${sides[side].name} can`;
    return [{ path, message: `${who} reach the ${edge} edge before the game ends, so its exit is of no use.` }];
  });
}
