// How a campaign fits its battles' scenarios.

import { quoted, type Finding } from '@/kernel/reading/fault';
import { didYouMean } from '@/kernel/reading/nearest';
import { listed } from '@/kernel/words';
import { isShip } from '../model/units';
import type { Findings } from '../scenario/lenient';
import type { Scenario } from '../scenario/schema';
import type { CampaignFile } from './schema';
import { isNamesake } from './ships';

/** Ships go from one battle to the next by their side's id. */
export function sideFaults(scenarios: readonly (Scenario | undefined)[], sideIds: readonly string[]): Finding[] {
  if (sideIds.length > 0 && sideIds[0] === sideIds[1])
    return [
      { path: ['sides', 1, 'id'], message: `Both sides have the id ${quoted(sideIds[0])}. Give this one another.` },
    ];
  return scenarios.flatMap((scenario, place) => {
    const own = scenario?.sides.map(({ id }) => id) ?? sideIds;
    if (sideIds.every((id) => own.includes(id))) return [];
    const message = `Its scenario's sides are ${listed(own.map(quoted))}, and the campaign's are ${listed(sideIds.map(quoted))}. Give them the same ids.`;
    return [{ path: ['battles', place, 'scenario'], message }];
  });
}

export function saleFindings(
  given: CampaignFile | undefined,
  scenarios: readonly (Scenario | undefined)[],
  found: Findings,
): void {
  for (const [place, { forSale = [] }] of given?.battles.entries() ?? []) {
    const [path, ships] = [['battles', place, 'forSale'], scenarios[place]?.units.filter(isShip)];
    if (!ships) continue;
    for (const [index, name] of forSale.entries()) {
      const message = `Its scenario has no ship named ${quoted(name)}.${didYouMean(
        name,
        ships.map((ship) => ship.name),
      )}`;
      if (!ships.some((ship) => isNamesake(ship, { name }))) found.faults.push({ path: [...path, index], message });
    }
    const isSold = (ship: { name: string }): boolean => forSale.some((name) => isNamesake(ship, { name }));
    const bare = ships.find(({ side }) => ships.every((ship) => ship.side !== side || isSold(ship)));
    if (bare)
      found.faults.push({
        path,
        message: `Every ship of ${quoted(bare.side)} is for sale. Leave it one that it need not buy.`,
      });
    else if (place === 0 && forSale.length > 0)
      found.warnings.push({
        path,
        message: 'There is no purse before the first battle, so these ships will not be in it.',
      });
  }
}
