import { playCampaign } from '@/harbor/campaign/play';
import { readCampaign } from '@/harbor/campaign/read';
import { CAMPAIGN_LIMITS, type Campaign } from '@/harbor/campaign/schema';
import type { Standing } from '@/harbor/campaign/war';
import { fateText, lossesText, preparationsText, recordText, resultText, standingText } from '@/harbor/campaign/words';
import type { Level } from '@/harbor/captains/levels';
import { SIDES } from '@/harbor/model/units';
import { reportOf } from '@/harbor/sequence/report';
import type { Match } from '@/harbor/sequence/save';
import { viewOf } from '@/harbor/sequence/view';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { BUNDLED_CAMPAIGNS } from '@/platform/bundled-campaigns';
import { namedBytes } from './files';
import { load } from './loading';
import { columns, say, sayJson } from './output';
import { seedFor } from './seed';

function jsonOf({ sides }: Campaign, { chapters, fleet, points, winner }: Standing, matches: readonly Match[]): object {
  const bySide = (values: readonly unknown[]): object =>
    Object.fromEntries(SIDES.map((side) => [sides[side].id, values[side]]));
  const battles = chapters.map(({ eve, engagement }, place) => {
    const { journal, game } = matches[place] as Match;
    return {
      id: eve.battle.id,
      scenario: game.scenario.name,
      purse: bySide(eve.purses),
      spent: bySide(eve.spent),
      ships: Object.fromEntries(engagement.ships.map(({ id, name }) => [id, name])),
      opening: reportOf(viewOf(journal.history.opening, 'umpire')),
      report: reportOf(viewOf(journal.state, 'umpire')),
    };
  });
  const ships = fleet.map(({ name, id, side, damage, battles, hits, sank, sunkAt, takenAt }) => {
    return { name, id, side: sides[side].id, damage, battles, hits, sank, sunkAt, takenAt };
  });
  return { winner: typeof winner === 'number' ? sides[winner].id : winner, points: bySide(points), battles, ships };
}

function storyOf(campaign: Campaign, standing: Standing): string {
  const battles = standing.chapters.flatMap((chapter) => {
    const { name, date } = chapter.eve.battle;
    const lines = [preparationsText(chapter), `${resultText(campaign, chapter.result)}.`, lossesText(chapter)];
    return ['', [name, date].filter(Boolean).join(', '), ...lines.filter(Boolean).map((line) => `  ${line}`)];
  });
  const fleets = SIDES.flatMap((side) => {
    const rows = standing.fleet
      .filter((ship) => ship.side === side)
      .map((ship) => [ship.name, fateText(ship), recordText(ship)]);
    return ['', campaign.sides[side].name, ...columns(rows).map((row) => `  ${row}`)];
  });
  return [campaign.name, ...battles, ...fleets, '', standingText(campaign, standing)].join('\n');
}

export function playWholeCampaign(
  name: string,
  options: { seed?: string; captains: [Level, Level]; json?: boolean },
): void {
  const { campaign } = load(name, () =>
    readCampaign(namedBytes(name, BUNDLED_CAMPAIGNS, 'campaign', CAMPAIGN_LIMITS.bytes), BUNDLED_SCENARIOS),
  );
  const { standing, matches } = playCampaign(campaign, seedFor('campaign', options.seed), options.captains);
  if (options.json) sayJson(jsonOf(campaign, standing, matches));
  else say(storyOf(campaign, standing));
}
