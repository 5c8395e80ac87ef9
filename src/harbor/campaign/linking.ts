// What the forms do to a campaign's file. Each gives edits, so that the file keeps its comments.
import { withEdits, type Edit } from '@/kernel/reading/edit';
import { rewriteFile } from '@/kernel/reading/rewrite';
import type { TypedFile } from '@/kernel/reading/typed-file';
import { sideRenamed } from '../design/references';
import { SIDES } from '../model/units';
import type { Scenario } from '../scenario/schema';
import { branchGiven, idAt } from './branches';
import { CAMPAIGN_FORMAT } from './format';
import { campaignFileSchema, type Campaign, type CampaignFile } from './schema';
import { isNamesake, placesIn, type Place } from './ships';

export const BLANK_CAMPAIGN = `{
  "format": "${CAMPAIGN_FORMAT}",
  "version": 1,
  "name": "My campaign",
  "battles": []
}
`;

export function editedCampaign(file: TypedFile, edits: readonly Edit[]): string {
  return rewriteFile(file, edits, Object.keys(campaignFileSchema.shape));
}

/** A side that the campaign does not know takes the id of the one that the scenario lacks. */
export function withSideIds(scenario: Scenario, ids: readonly string[]): Scenario {
  return SIDES.reduce((now, side) => {
    const own = now.sides.map(({ id }) => id);
    const lacking = ids.includes(now.sides[side].id) ? undefined : ids.find((id) => !own.includes(id));
    return lacking === undefined ? now : withEdits(now, sideRenamed(now, side, lacking));
  }, scenario);
}

export function battleAdded({ battles }: CampaignFile, scenario: string | Scenario): Edit[] {
  const ids = battles.map((_, place) => idAt(battles, place));
  let number = battles.length + 1;
  while (ids.includes(`battle-${number}`)) number++;
  return [{ path: ['battles', battles.length], value: { id: `battle-${number}`, scenario } }];
}

/** A battle without an id goes by its number, which is about to change. */
function idsPinned({ battles }: CampaignFile): Edit[] {
  return battles.flatMap(({ id }, place) =>
    id ? [] : [{ path: ['battles', place, 'id'], value: idAt(battles, place) }],
  );
}

/** Whatever led to it then leads to the next in the list. */
export function battleRemoved(given: CampaignFile, gone: number): Edit[] {
  const id = idAt(given.battles, gone);
  const links = given.battles.flatMap(({ next = {} }, place) => {
    const path = ['battles', place, 'next'];
    if (typeof next === 'string') return next === id ? [path] : [];
    return Object.keys(next).flatMap((result) => (next[result] === id ? [[...path, result]] : []));
  });
  return [...idsPinned(given), ...[...links, ['battles', gone]].map((path) => ({ path, value: undefined }))];
}

export function battleMoved(file: TypedFile, given: CampaignFile, from: number, to: number): Edit[] {
  const value = (withEdits(file.value, idsPinned(given)) as CampaignFile).battles[from];
  return [
    ...idsPinned(given),
    { path: ['battles', from], value: undefined },
    { path: ['battles', to], value, insert: true },
  ];
}

/** With no `id`, the result leads to the next in the list. */
export function branchSet(
  given: CampaignFile,
  place: number,
  results: readonly string[],
  result: string,
  id?: string,
): Edit[] {
  const branches = results.map((one) => [one, one === result ? id : branchGiven(given.battles[place], one)] as const);
  const isOne = branches.every(([, target]) => target === id);
  const value = isOne ? id : Object.fromEntries(branches.filter(([, target]) => target !== undefined));
  return [{ path: ['battles', place, 'next'], value }];
}

/** The ships that more than one battle names, each with those battles' numbers. */
export function recurringShips(campaign: Campaign): { place: Place; battles: number[] }[] {
  const ships: { place: Place; battles: number[] }[] = [];
  for (const [index, battle] of campaign.battles.entries()) {
    for (const place of placesIn(campaign, battle)) {
      const known = ships.find((one) => isNamesake(one.place, place));
      if (known) known.battles.push(index + 1);
      else ships.push({ place, battles: [index + 1] });
    }
  }
  return ships.filter(({ battles }) => battles.length > 1);
}
