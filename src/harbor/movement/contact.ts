import { HALF_BEAM, HALF_KEEL, HAIR, TOUCH } from './clearance';
import { advanced, pointToSegment, RADIANS, type Pose } from './geometry';

const REACH = 2 * HALF_BEAM;

/** How far a ship runs ahead from `from` before her bow touches the target's hull, if it does within `length`. */
export function runToContact(from: Pose, length: number, target: Pose): number | undefined {
  // In the target's own frame her keel lies along the first axis, about the origin.
  const stem = advanced(from, HALF_KEEL);
  const [sin, cos] = [Math.sin(target.heading * RADIANS), Math.cos(target.heading * RADIANS)];
  const along = (stem.x - target.x) * sin - (stem.y - target.y) * cos;
  const abeam = (stem.x - target.x) * cos + (stem.y - target.y) * sin;
  const angle = (from.heading - target.heading) * RADIANS;
  const [dAlong, dAbeam] = [Math.cos(angle), Math.sin(angle)];
  const gapAfter = (run: number): number =>
    pointToSegment(along + dAlong * run, abeam + dAbeam * run, -HALF_KEEL, 0, HALF_KEEL, 0) - REACH;
  if (gapAfter(0) <= HAIR) return 0;

  // The bow first touches one of her sides or one of her rounded ends.
  const runs = [(REACH - abeam) / dAbeam, (-REACH - abeam) / dAbeam];
  for (const end of [-HALF_KEEL, HALF_KEEL]) {
    const nearest = (end - along) * dAlong - abeam * dAbeam;
    const missBySquared = (end - along) ** 2 + abeam ** 2 - nearest ** 2;
    runs.push(nearest - Math.sqrt(Math.max(0, REACH ** 2 - missBySquared)));
  }
  const first = Math.min(...runs.filter((run) => run >= 0 && run <= length && gapAfter(run) <= HAIR));
  if (first <= length) return first;
  return gapAfter(length) <= TOUCH + HAIR ? length : undefined;
}
