import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import {
  bearing,
  centreOf,
  gapBetween,
  isInside,
  centreOfCorners,
  normalHeading,
  type Outline,
  type Point,
  type Pose,
} from '../geometry/points';
import type { Battle, Unit } from '../model/battle';
import { exitsFor } from '../model/optional-exits';
import { enemyOf } from '../model/units';
import { deployerFault, deploymentFault } from '../movement/deploy';
import { cheapest } from './cheapest';
import type { CaptainContext } from './context';
import { Helm } from './helm';
import { NO_WAY } from './leaving';
import { minesKnownTo } from './mines';
import type { Navigator } from './navigator';
import { placeToHold, pointsForRunning } from './stakes';

/** A ship takes the best of this many places that the seed offers her, so that no two battles begin alike. */
const CHOICES = 6;
const MOST_DRAWS = 200;
/** Inches between centres that leave each ship room to get under way. */
const ELBOW_ROOM = 5;

/** Places in the zone that follow from the seed and the ship alone. They fall on odd quarter inches, where no designer puts a ship. */
function* placesFor(ship: Unit, zone: Outline, seed: string): Generator<Point> {
  const dice = new SeededDice(generatorFor(seed, `deploy ${ship.id}`));
  const drawer = (axis: 0 | 1): (() => number) => {
    const halves = zone.map((corner) => Math.round(corner[axis] * 2));
    const [least, most] = [Math.min(...halves), Math.max(...halves)];
    return () => (least + dice.face(Math.max(1, most - least))) / 2 - 0.25;
  };
  const [across, down] = [drawer(0), drawer(1)];
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const at = { x: across(), y: down() };
    if (isInside(at, zone)) yield at;
  }
}

function isAtPlaceFor(ship: Unit, zone: Outline, seed: string): boolean {
  if ((ship.x * 4) % 2 !== 1) return false;
  for (const { x, y } of placesFor(ship, zone, seed)) if (x === ship.x && y === ship.y) return true;
  return false;
}

/** Where her errand lies, if she has one. */
function errandOf(battle: Battle, navigator: Navigator, ship: Unit): Point | undefined {
  const outline = placeToHold(battle, ship)?.outline;
  if (outline) return centreOfCorners(outline);
  const exits = pointsForRunning(battle, ship) > 0 ? exitsFor(battle, ship) : [];
  return exits
    .flatMap(({ edge }) => navigator.gatesOn(edge).map(({ goal }) => goal))
    .sort((a, b) => gapBetween(a, ship) - gapBetween(b, ship))[0];
}

function enemyCentre(battle: Battle, ship: Unit): Point {
  const zone = battle.sides[enemyOf(ship.side)].deploy;
  if (zone) return centreOfCorners(zone);
  const enemy = battle.units.filter(({ side }) => side !== ship.side);
  return enemy.length > 0 ? centreOf(enemy) : { x: battle.table.width / 2, y: battle.table.height / 2 };
}

function bestPlace({ battle, side, navigator }: CaptainContext, ship: Unit, places: Iterable<Point>): Pose | undefined {
  const helm = new Helm(battle, navigator.for(ship.deep, minesKnownTo(battle, side)), ship);
  const errand = errandOf(battle, helm.chart, ship);
  const mark = errand ?? enemyCentre(battle, ship);
  const hangsBack = !errand && !ship.ram && ship.armament.every((gun) => gun.minRange > 0);
  // The zone may take in a lake, or a creek with no way out.
  const home = helm.chart.routeTo({ kind: 'warship', x: ship.x, y: ship.y }, true);
  const poses: Pose[] = [];
  for (const { x, y } of places) {
    const pose = { x, y, heading: normalHeading(Math.round(bearing({ x, y }, mark) / 15) * 15) };
    if (deploymentFault(battle, navigator.coast, ship, pose) || home.costAt(x, y) > NO_WAY || !helm.hasSeaRoom(pose))
      continue;
    if (helm.chart.dangers.mined.some(({ outline }) => isInside(pose, outline))) continue;
    if (poses.push(pose) === CHOICES) break;
  }
  const cost = (pose: Pose): number =>
    gapBetween(pose, mark) * (hangsBack ? -1 : 1) +
    (battle.units.some((unit) => unit !== ship && gapBetween(unit, pose) < ELBOW_ROOM) ? 1000 : 0);
  return cheapest(
    poses.map((pose) => ({ pose, cost: cost(pose) })),
    1,
  )[0]?.pose;
}

/** Deploys the side's ships, and says whether it moved any. One that lies at a place that this seed offers her is left. */
export function deployFleet(context: CaptainContext, seed: string): boolean {
  const { battle, side, only } = context;
  const zone = battle.sides[side].deploy ?? [];
  let moved = false;
  for (const ship of battle.units) {
    if (ship.side !== side || (only && !only.includes(ship.id)) || deployerFault(battle, ship)) continue;
    const pose = isAtPlaceFor(ship, zone, seed) ? undefined : bestPlace(context, ship, placesFor(ship, zone, seed));
    if (!pose) continue;
    context.signals.deploy({ do: 'deploy', unit: ship.id, at: [pose.x, pose.y], heading: pose.heading });
    moved = true;
  }
  return moved;
}
