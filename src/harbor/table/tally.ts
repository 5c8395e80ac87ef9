import type { Battle } from '../model/battle';
import { blowOf, type BattleEvent } from '../model/events';
import { isLost, unitOf } from '../model/units';
import { luckOf, type Luck } from '../solo/luck';
import { playersOf, type Commanders, type Player } from './players';

/** What one player's units did and suffered. */
export interface PlayerTally extends Player {
  volleys: number;
  /** By gunfire and by ramming. */
  hits: number;
  criticals: number;
  /** The enemies that the player's shot or ram finished. */
  victims: string[];
  hitsTaken: number;
  lost: string[];
  luck: Luck;
}

function hitsOn(units: readonly string[], event: BattleEvent): number {
  if (event.is === 'recoil' || event.is === 'mine') return units.includes(event.unit) ? event.hits : 0;
  const blow = blowOf([event]);
  const struck = blow?.is === 'ram' && blow.headOn ? [blow.target, blow.unit] : [blow?.target];
  return blow && units.some((id) => struck.includes(id)) ? blow.hits : 0;
}

/** `entries` are the events of each entry in the log. A prize stays on the tally of the player who lost her. */
export function talliesOf(
  entries: readonly (readonly BattleEvent[])[],
  battle: Battle,
  commanders: Commanders,
): PlayerTally[] {
  const units = battle.units.map((unit) => ({
    ...unit,
    side: unit.capturedFrom ?? unit.side,
    capturedFrom: undefined,
  }));
  return playersOf({ units }, commanders).map((player) => {
    const blows = entries.flatMap((events) => {
      const blow = blowOf(events);
      const isOwn = blow && player.units.includes(blow.unit ?? '') && (blow.is !== 'volley' || blow.side === undefined);
      return isOwn ? { blow, events } : [];
    });
    const effects = blows.flatMap(({ blow, events }) =>
      events.filter((one) => 'unit' in one && one.unit === blow.target),
    );
    return {
      ...player,
      volleys: blows.filter(({ blow }) => blow.is !== 'ram').length,
      hits: blows.reduce((sum, { blow }) => sum + blow.hits, 0),
      criticals: effects.filter(({ is }) => is === 'critical').length,
      victims: effects.flatMap((event) => (event.is === 'lost' ? event.unit : [])),
      hitsTaken: entries.flat().reduce((sum, event) => sum + hitsOn(player.units, event), 0),
      lost: player.units.filter((id) => isLost(unitOf(battle, id))),
      luck: luckOf(
        blows.map(({ blow }) => blow),
        battle,
        player.side,
      ),
    };
  });
}
