import { holds, unitsMeeting } from '@/harbor/combat/objectives';
import type { Battle, Objective, Unit } from '@/harbor/model/battle';
import { exitsFor } from '@/harbor/model/optional-exits';
import { isLost, isShip } from '@/harbor/model/units';
import { listed } from '@/kernel/words';

/**
 * Each side's objectives, led by its exits as if they were objectives too, since an exit may be all that a side came for.
 * A side's exits of equal worth go together, because a ship that has left keeps only her points.
 */
export function aimsOf(battle: Battle): Objective[] {
  if (!battle.objectives) return [];
  const scoring = battle.exits?.filter(({ points }) => points > 0) ?? [];
  const ways = scoring.flatMap((exit): Objective[] => {
    const { side, points } = exit;
    const alike = scoring.filter((other) => other.side === side && other.points === points);
    const units = battle.units
      .filter((unit) => isShip(unit) && (unit.status !== 'left' || unit.gained === points))
      .filter((unit) => (unit.capturedFrom ?? unit.side) === side)
      .filter(({ id }) => exitsFor({ exits: alike }, { side, id }).length > 0)
      .map(({ id }) => id);
    const name = `Leave by ${listed([...new Set(alike.map((one) => one.name))], 'or')}`;
    return exit === alike[0] && units.length > 0 ? [{ name, side, points, when: 'left', units }] : [];
  });
  return [...ways, ...battle.objectives].sort((one, other) => one.side - other.side);
}

export interface Progress {
  /** `likely` would score if the game ended now. */
  outlook: 'scored' | 'likely' | 'open' | 'failed';
  text: string;
  /** Whether nothing has changed for her since the battle began. */
  isAsBegun?: true;
}

/** How one of an objective's units stands. Where positions are not `tracked`, only the umpire can say who holds. */
export function progressOf(battle: Battle, objective: Objective, unit: Unit, tracked: boolean): Progress {
  const { when, heldBy } = objective;
  if (unitsMeeting(battle, objective).some(({ id }) => id === unit.id)) return { outlook: 'scored', text: 'scored' };
  if (isLost(unit)) return { outlook: 'failed', text: 'lost' };
  if (when === 'survives') return { outlook: 'likely', text: 'safe so far', isAsBegun: true };
  if (unit.status === 'left') return { outlook: 'failed', text: 'got away' };
  if (when === 'holds' && !heldBy && (!tracked || battle.untracked))
    return { outlook: 'open', text: 'for the umpire to say' };
  if (battle.phase === 'over') return { outlook: 'failed', text: 'not scored' };
  if (when === 'holds' && holds(battle, objective, unit)) return { outlook: 'likely', text: 'in place' };
  return { outlook: 'open', text: 'not yet', isAsBegun: true };
}
