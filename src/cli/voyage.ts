import { counted, percent } from '@/kernel/words';
import { readCampaign, sampleCampaign } from '@/voyage/campaign/read';
import { LIMITS, type Campaign } from '@/voyage/model/campaign';
import { ENCOUNTER_NAMES } from '@/voyage/model/tables';
import { forecast, type Forecast } from '@/voyage/forecast';
import { bytesOf } from './files';
import { load } from './loading';
import { columns, say, sayJson } from './output';

interface Options {
  weeks: number;
  seed: string;
  json?: boolean;
}

function loadCampaign(file: string): Campaign {
  return load(file, () => readCampaign(bytesOf(file, LIMITS.bytes))).campaign;
}

function forecastText(name: string, result: Forecast): string {
  const shares = Object.values(ENCOUNTER_NAMES).map((title, row): [string, number] => [
    title,
    result.encounters[row] ?? 0,
  ]);
  if (result.otherEncounters > 0) shares.push(['Other, or none', result.otherEncounters]);
  return [
    `${name}: the average of ${counted(result.weeks, 'week')}, each rolled afresh.\n`,
    ...columns([
      ['Band', ...result.zeroPointsPerWeek.map((_, place) => String(place + 1).padStart(4))],
      ['Zero Points', ...result.zeroPointsPerWeek.map((points) => points.toFixed(2))],
    ]),
    `\n${result.orbsPerWeek.toFixed(2)} Orbs a week. A room malfunctions in ${percent(result.malfunctionsPerRoomWeek, 1)} of weeks.\n`,
    ...columns([['Encounter', ' Share'], ...shares.map(([title, share]) => [title, percent(share, 1).padStart(6)])]),
    '',
    ...columns([
      ['Vehicle', 'Supply eaten', 'Supply grown', 'Supply lasts', 'Parts used'],
      ...result.vehicles.map((one) => [
        one.name,
        `${one.supplyEatenPerWeek.toFixed(1)} a week`,
        `${one.supplyGrownPerWeek.toFixed(1)} a week`,
        one.weeksOfSupply === null ? 'for ever' : `${one.weeksOfSupply.toFixed(1)} weeks`,
        `${one.partsPerWeek.toFixed(2)} a week`,
      ]),
    ]),
    '\nStores are for each Vehicle as it sets out, and leave out scavenging and the cost of encounters.',
  ].join('\n');
}

export function forecastVoyage(file: string | undefined, { weeks, seed, json }: Options): void {
  const campaign = file === undefined ? sampleCampaign() : loadCampaign(file);
  const result = forecast(campaign, weeks, seed);
  if (json) sayJson(result);
  else say(forecastText(campaign.name, result));
}
