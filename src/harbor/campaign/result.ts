import { z } from 'zod';
import { scoreOf, winnerOf } from '../combat/score';
import type { Battle } from '../model/battle';
import type { BattleEvent } from '../model/events';
import { enemyOf, unitOf } from '../model/units';
import { amountSchema, countSchema, LIMITS, sideSchema, type Side } from '../model/values';
import type { Match } from '../sequence/save';
import { talliesOf } from '../table/tally';
import { nextHoldQuestion } from '../words/hold-questions';
import type { Entrant } from './line-up';
import type { Campaign } from './schema';
import { damageOn, damageSchema, isPrize, juryRigged, sideIn, type Ship } from './ships';

const shipOutcomeSchema = z.object({
  fate: z.enum(['afloat', 'sunk', 'taken']),
  damage: damageSchema,
  hits: countSchema,
  sank: z.array(z.string()).max(LIMITS.units),
});
export type ShipOutcome = z.infer<typeof shipOutcomeSchema>;

/** All that a campaign keeps of a battle. Sides are the campaign's, and `ships` is in the order of the line-up. */
export const resultSchema = z.object({
  winner: z.union([sideSchema, z.literal('draw')]),
  score: z.tuple([amountSchema, amountSchema]),
  ships: z.array(shipOutcomeSchema),
  conceded: z.literal(true).optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** `entries` are the events of each entry in the log. There is no result until the game is over, and its objectives settled. */
function resultIn(
  campaign: Campaign,
  ships: readonly Entrant[],
  battle: Battle,
  entries: readonly (readonly BattleEvent[])[],
): Result | undefined {
  const winner = winnerOf(battle);
  if (winner === null || (battle.conceded === null && nextHoldQuestion(battle))) return undefined;
  // Either side may move first, so the two orders are the same or reversed.
  const across = (side: Side): Side => sideIn(campaign, battle.sides[side].id);
  const tallies = talliesOf(entries, battle, Object.fromEntries(ships.map(({ id }) => [id, id])));
  const outcomeOf = ({ id, side }: Entrant): ShipOutcome => {
    const unit = unitOf(battle, id);
    const owner = across(unit.status === 'struck' ? enemyOf(unit.side) : unit.side);
    const { hits = 0, victims = [] } = tallies.find(({ name }) => name === id) ?? {};
    const sank = victims.map((victim) => unitOf(battle, victim)).filter(({ status }) => status === 'sunk');
    const fate = unit.status === 'sunk' ? 'sunk' : owner === side ? 'afloat' : 'taken';
    return { fate, damage: damageOn(unit), hits, sank: [...new Set(sank)].map(({ name }) => name) };
  };
  return {
    winner: winner === 'draw' ? winner : across(winner),
    score: [scoreOf(battle, across(0)), scoreOf(battle, across(1))],
    ships: ships.map(outcomeOf),
    ...(battle.conceded !== null && { conceded: true as const }),
  };
}

export function resultOf(campaign: Campaign, ships: readonly Entrant[], { journal }: Match): Result | undefined {
  return resultIn(
    campaign,
    ships,
    journal.state,
    journal.entries.map(({ events }) => events),
  );
}

export function fleetAfter(fleet: readonly Ship[], ships: readonly Entrant[], result: Result, battle: string): Ship[] {
  return fleet.map((ship) => {
    const place = ships.findIndex(({ name }) => name === ship.name);
    const outcome = result.ships[place];
    if (!outcome) return ship;
    const { fate, damage, hits, sank } = outcome;
    const record = { battles: ship.battles + 1, hits: ship.hits + hits, sank: [...ship.sank, ...sank] };
    const after = { ...ship, ...record, id: ships[place]?.id ?? ship.id, damage };
    if (fate === 'sunk') return { ...after, sunkAt: battle };
    if (fate === 'afloat') return { ...after, damage: juryRigged(after) };
    // A prize is a wreck, and would only be taken back if her captors did nothing for her.
    const halved = Object.fromEntries(Object.entries(damage).map(([column, boxes]) => [column, Math.floor(boxes / 2)]));
    const taken = { side: enemyOf(ship.side), takenAt: battle, isRetaken: isPrize(ship) };
    return { ...after, ...taken, damage: juryRigged({ ...after, damage: halved }) };
  });
}
