import type { Level } from '../captains/levels';
import { playOut } from '../captains/play';
import { beginMatch, type Match } from '../sequence/save';
import { resultOf, type Result } from './result';
import type { Campaign } from './schema';
import { sideIn } from './ships';
import { beginWar, conclude, engage, standingOf, type Standing, type War } from './war';

/** Has the computer fight a whole campaign. `levels` are by the campaign's sides, and `matches` has each battle's game. */
export function playCampaign(
  campaign: Campaign,
  seed: string,
  levels: readonly [Level, Level],
): { war: War; standing: Standing; matches: Match[] } {
  let war = beginWar(campaign, seed);
  const matches: Match[] = [];
  let standing = standingOf(war);
  while (standing.eve) {
    const next = engage(war);
    const match = beginMatch(next.scenario, next.seed);
    const [first, second] = next.scenario.sides;
    playOut(match, [levels[sideIn(campaign, first.id)], levels[sideIn(campaign, second.id)]]);
    war = conclude(next.war, resultOf(campaign, next.war.engagements.at(-1)?.ships ?? [], match) as Result);
    standing = standingOf(war);
    matches.push(match);
  }
  return { war, standing, matches };
}
