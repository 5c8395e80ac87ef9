import { HAIR, HALF_BEAM, HALF_KEEL, squareToKeel, TOUCH } from './hulls';
import { cosine, normalHeading, sine, type Pose } from './points';

const REACH = 2 * HALF_BEAM;

/** Further than this from her centre, ahead or abeam, a bow is well clear of a hull. */
const CLEAR = HALF_KEEL + REACH + 2 * TOUCH;

/** Whether a bow is within `gap` of a hull whose keel lies along the first axis, about the origin. */
function isWithin(along: number, abeam: number, gap: number): boolean {
  return squareToKeel(along, abeam) <= (REACH + gap) * (REACH + gap);
}

/** How far a ship runs ahead from `from` before her bow touches the target's hull, if it does within `length`. */
export function runToContact(from: Pose, length: number, target: Pose): number | undefined {
  const sin = sine(from.heading);
  const cos = cosine(from.heading);
  const x = from.x + sin * HALF_KEEL - target.x;
  const y = from.y - cos * HALF_KEEL - target.y;
  if (Math.abs(x * cos + y * sin) > CLEAR) return undefined;
  const ahead = y * cos - x * sin;
  return ahead < -CLEAR || ahead > length + CLEAR ? undefined : runToHull(x, y, from, length, target);
}

/** The same, for a bow at x, y from the target's centre. */
function runToHull(x: number, y: number, from: Pose, length: number, target: Pose): number | undefined {
  const along = x * sine(target.heading) - y * cosine(target.heading);
  const abeam = x * cosine(target.heading) + y * sine(target.heading);
  if (isWithin(along, abeam, HAIR)) return 0;
  const angle = normalHeading(from.heading - target.heading);
  const dAlong = cosine(angle);
  const dAbeam = sine(angle);

  // The bow first touches one of her sides or one of her rounded ends.
  let first = Infinity;
  for (let hand = -1; hand <= 1; hand += 2) {
    const toEnd = hand * HALF_KEEL - along;
    const nearest = toEnd * dAlong - abeam * dAbeam;
    const missBySquared = toEnd * toEnd + abeam * abeam - nearest * nearest;
    const end = nearest - Math.sqrt(Math.max(0, REACH * REACH - missBySquared));
    const side = (hand * REACH - abeam) / dAbeam;
    if (end >= 0 && end < first && isWithin(along + dAlong * end, abeam + dAbeam * end, HAIR)) first = end;
    if (side >= 0 && side < first && isWithin(along + dAlong * side, abeam + dAbeam * side, HAIR)) first = side;
  }
  if (first <= length) return first;
  return isWithin(along + dAlong * length, abeam + dAbeam * length, TOUCH + HAIR) ? length : undefined;
}
