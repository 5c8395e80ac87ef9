import { counted, listed } from '@/kernel/words';
import { shortName } from '../model/names';
import { enemyOf, SIDES } from '../model/units';
import type { Side } from '../model/values';
import { lengthsOf, type Winner } from './branches';
import { battleName, type Correction } from './corrections';
import type { Eve } from './refit';
import type { ShipOutcome, Result } from './result';
import type { Campaign } from './schema';
import { boxesMarked, type Ship } from './ships';
import type { Chapter, Engagement, Standing, War } from './war';

const named = (names: readonly string[]): string => listed(names.map((name) => shortName({ name })));

export function lengthText(campaign: Campaign): string {
  const [fewest, most] = lengthsOf(campaign);
  return fewest === most ? counted(most, 'battle') : `${fewest} to ${most} battles`;
}

export function victoryText({ sides }: Campaign, winner: Winner): string {
  return winner === 'draw' ? 'Drawn' : `Victory for ${sides[winner].name}`;
}

export function resultText(campaign: Campaign, { winner, score, conceded }: Result): string {
  if (conceded) return `${victoryText(campaign, winner)}, by concession`;
  const figures = (winner === 1 ? score.toReversed() : score).join(' to ');
  return `${victoryText(campaign, winner)}${score.some(Boolean) ? `, ${figures}` : ''}`;
}

export function pointsText({ sides }: Campaign, { points }: Standing): string {
  return `${sides[0].name} ${points[0]} : ${points[1]} ${sides[1].name}`;
}

export function standingText(campaign: Campaign, standing: Standing): string {
  const { eve, winner = 'draw', underWay } = standing;
  const stage = eve ? `${eve.battle.name} is ${underWay ? 'under way' : 'next'}` : victoryText(campaign, winner);
  return `${stage} · ${pointsText(campaign, standing)}`;
}

export function recordText({ battles, hits, sank }: Ship): string {
  if (battles === 0) return 'Not yet in action';
  return [counted(battles, 'battle'), counted(hits, 'hit'), ...(sank.length > 0 ? [`sank ${named(sank)}`] : [])].join(
    ' · ',
  );
}

export function fateText(ship: Ship): string {
  if (ship.sunkAt !== undefined) return `Sunk at ${ship.sunkAt}`;
  const boxes = boxesMarked(ship);
  const condition = boxes === 0 ? 'Sound' : `${counted(boxes, 'box', 'boxes')} marked`;
  if (ship.takenAt === undefined) return condition;
  return `${ship.isRetaken ? 'Retaken' : 'Taken'} at ${ship.takenAt}; ${condition.toLowerCase()}`;
}

/** What a side did between battles, or nothing. */
export function refitText({ campaign, sent, bought }: Eve, side: Side, mended: number): string {
  const own = (ships: readonly Ship[]): string =>
    named(ships.filter((one) => one.side === side).map(({ name }) => name));
  const deeds = [
    mended > 0 && `mended ${counted(mended, 'box', 'boxes')}`,
    own(bought) && `bought ${own(bought)}`,
    own(sent) && `was sent ${own(sent)} from the reserve`,
  ].filter((deed) => typeof deed === 'string' && deed !== '') as string[];
  return deeds.length > 0 ? `${campaign.sides[side].name} ${listed(deeds)}.` : '';
}

export function preparationsText({ eve, engagement }: Pick<Chapter, 'eve' | 'engagement'>): string {
  const mended = (side: Side): number => engagement.purchases[side].filter((one) => 'mend' in one).length;
  return SIDES.map((side) => refitText(eve, side, mended(side)))
    .join(' ')
    .trim();
}

/** The losses on each side, and the ship that did most. */
export function lossesText({ eve, engagement, result }: Chapter): string {
  const ships = engagement.ships.map((ship, place) => ({ ...ship, ...(result.ships[place] as ShipOutcome) }));
  const whose = (side: Side, fate: ShipOutcome['fate']): string =>
    named(ships.filter((ship) => ship.side === side && ship.fate === fate).map(({ name }) => name));
  const losses = SIDES.flatMap((side) => {
    const [sunk, prizes] = [whose(side, 'sunk'), whose(enemyOf(side), 'taken')];
    const deeds = [sunk && `lost ${sunk}`, prizes && `captured ${prizes}`].filter(Boolean);
    return deeds.length > 0 ? `${eve.campaign.sides[side].name} ${deeds.join(', and ')}.` : [];
  });
  const [best] = ships.filter(({ hits }) => hits > 0).sort((one, other) => other.hits - one.hits);
  const feat =
    best &&
    `${named([best.name])} made ${counted(best.hits, 'hit')}${best.sank.length > 0 ? ` and sank ${named(best.sank)}` : ''}.`;
  return [...(losses.length > 0 ? losses : ['No ship was lost.']), feat].join(' ').trim();
}

export function amendmentText({ engagement }: Chapter): string {
  const notes = [
    engagement.corrected && 'This result has been corrected.',
    engagement.predates && 'It was begun before an earlier result was corrected, and stands as it was fought.',
  ];
  return notes.filter(Boolean).join(' ');
}

/** What a correction does to the battles after it. */
export function consequencesText(war: War, { kept, setAside }: Correction): string {
  const names = (some: readonly Engagement[]): string => listed(some.map((one) => battleName(war, one)));
  return [
    kept.length > 0 && `${names(kept)} will stand as fought.`,
    setAside.length > 0 &&
      `${names(setAside)} will be set aside, since the campaign no longer comes to the same battle with the same ships.`,
    war.purchases.flat().length > 0 && 'What has been spent for the next battle goes back to the purses.',
    'The campaign as it is now will be kept under Battles fought.',
  ]
    .filter(Boolean)
    .join(' ');
}
