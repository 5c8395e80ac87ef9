// How the war stands, as shapes on the campaign's map.
import { clamp } from '@/kernel/clamp';
import { battlesFrom, type Winner } from './branches';
import { MAP_SIZE, type Campaign, type CampaignBattle } from './schema';
import type { Standing } from './war';

export type MapPoint = readonly [number, number];

export interface Site {
  battle: CampaignBattle;
  at: MapPoint;
  /** One that is `passed` can no longer be reached. */
  stage: 'fought' | 'next' | 'ahead' | 'passed';
  winner: Winner | undefined;
  /** The hand on which its name has room. */
  hand: 'left' | 'right';
}

/** A stretch of river, held by whoever won the battle that is nearest to it. */
export interface Reach {
  points: MapPoint[];
  winner: Winner;
}

const STEPS = 8;
/** Names that are nearer than this, from top to bottom, are set on opposite hands. */
const CROWDED = 10;
/** The farthest that a victory holds the river. */
const HOLD = 26;

/** A smooth curve through the points (Catmull and Rom's). */
export function smoothed(course: readonly MapPoint[]): MapPoint[] {
  const at = (place: number): MapPoint => course[clamp(place, 0, course.length - 1)] as MapPoint;
  return Array.from({ length: (course.length - 1) * STEPS + 1 }, (_, step): MapPoint => {
    const [place, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const along = (axis: 0 | 1): number => {
      const [a, b, c, d] = [at(place - 1)[axis], at(place)[axis], at(place + 1)[axis], at(place + 2)[axis]];
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
    };
    return [along(0), along(1)];
  });
}

const PLAIN_RIVER = Array.from({ length: 25 }, (_, bend): MapPoint => {
  const sway = 5 * Math.sin(bend / 3.1) + 2.6 * Math.sin(bend * 2.3);
  return [MAP_SIZE.width / 2 + sway, (bend * MAP_SIZE.height) / 24];
});

/** The main river first. A campaign that draws none is given one. */
export function riversOf({ map }: Pick<Campaign, 'map'>): { name?: string | undefined; points: MapPoint[] }[] {
  const rivers = map?.rivers?.length ? map.rivers : [{ name: undefined, course: PLAIN_RIVER }];
  return rivers.map(({ name, course }) => ({ name, points: smoothed(course) }));
}

/** A battle that the file does not place is put on the main river, in the order of the list. */
export function sitesOf(campaign: Campaign, standing?: Standing): Site[] {
  const river = riversOf(campaign)[0]?.points ?? [];
  const ahead = battlesFrom(campaign, standing ? standing.eve?.battle : campaign.battles[0]);
  const sites: Site[] = [];
  for (const [place, battle] of campaign.battles.entries()) {
    const along = 0.08 + (0.84 * (place + 0.5)) / campaign.battles.length;
    const at = battle.at ?? (river[Math.floor(along * river.length)] as MapPoint);
    const winner = standing?.chapters.find(({ eve }) => eve.battle === battle)?.result.winner;
    const open = battle === standing?.eve?.battle ? 'next' : ahead.includes(battle) ? 'ahead' : 'passed';
    const neighbor = sites.findLast((other) => Math.abs(other.at[1] - at[1]) < CROWDED);
    const [across, isCrowded] = [at[0] / MAP_SIZE.width, neighbor?.hand === 'right'];
    const hand = across > 0.62 || (isCrowded && across > 0.38) ? 'left' : 'right';
    sites.push({ battle, at, winner, stage: winner === undefined ? open : 'fought', hand });
  }
  return sites;
}

export function reachesOf(river: readonly MapPoint[], sites: readonly Site[]): Reach[] {
  const live = sites.filter(({ stage }) => stage !== 'passed');
  const reaches: Reach[] = [];
  let last: Reach | undefined;
  for (const point of river) {
    const gap = ({ at }: Site): number => Math.hypot(at[0] - point[0], at[1] - point[1]);
    const [nearest] = live.filter((site) => gap(site) < HOLD).sort((one, other) => gap(one) - gap(other));
    const winner = nearest?.winner;
    last?.points.push(point);
    if (winner === last?.winner) continue;
    last = winner === undefined ? undefined : { winner, points: [point] };
    if (last) reaches.push(last);
  }
  return reaches;
}
