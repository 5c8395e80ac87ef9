import { advanced, distance, pointToSegment, type Point, type Pose } from '@/harbor/geometry/points';
import { captureText } from '@/harbor/model/names';
import { isShip } from '@/harbor/model/units';
import type { Scenario } from '@/harbor/scenario/schema';
import type { UnitView } from '@/harbor/sequence/view';
import type { Palette } from '../../../kit/canvas/palette';
import { FACES, fillAndStroke, letter, polyline, type Paint, type Pen } from '../../../kit/canvas/pen';
import { isShownCrippled } from '../../sheets/appearance';

const LONGEST_NAME = 24;

/** Round for the first side and square for the second, so that colour is not the only difference. */
function drawBadge(pen: Pen, unit: UnitView, { x, y }: Point, half: number, pixel: number, palette: Palette): void {
  const wide = half * (0.55 + 0.45 * unit.id.length);
  pen.globalAlpha = unit.status !== 'active' && unit.status !== 'silenced' ? 0.45 : 1;
  pen.beginPath();
  pen.roundRect(x - wide, y - half, 2 * wide, 2 * half, unit.side === 0 ? half : 0);
  fillAndStroke(pen, palette.sides[unit.side], palette.paper, pixel);
  letter(pen, unit.id, x, y + half * 0.08, { size: half * 1.5, colour: palette.onSide, style: '700' });
  pen.globalAlpha = 1;
}

/** In a crowd, a letter that lies near another ship is pinned to its own. */
function drawLeader(
  pen: Pen,
  ship: Pose,
  at: Point,
  hulls: readonly Pose[],
  colour: string,
  pixel: number,
  palette: Palette,
): void {
  const reach = distance(at.x, at.y, ship.x, ship.y) + 0.6;
  if (!hulls.some((other) => other !== ship && distance(at.x, at.y, other.x, other.y) < reach)) return;
  pen.lineCap = 'round';
  polyline(pen, [ship, at]);
  fillAndStroke(pen, null, palette.paper, 3.2 * pixel);
  fillAndStroke(pen, null, colour, 1.4 * pixel);
}

/** Degrees from her upper side. */
const ALL_ROUND = [0, 180, 45, -45, 135, -135, 90, -90];
/** A letter that lies on a hull can still be read, but one that lies on a letter cannot. */
const LETTER_WEIGHT = 4;

/** Beside the ship, on the upper side unless that would hide another ship or letter. In a crowd it stands further off. */
export function placeBeside(ship: Pose, half: number, hulls: readonly Pose[], taken: readonly Point[]): Point {
  const upper = ((ship.heading + 30) % 180) - 120;
  const at = (heading: number, reach: number): Point => advanced({ x: ship.x, y: ship.y, heading }, reach + half);
  const near = (other: Point): boolean => other !== ship && distance(ship.x, ship.y, other.x, other.y) < 5 + 3 * half;
  const keels = hulls.filter(near).map((hull) => [advanced(hull, 1.5), advanced(hull, -1.5)] as const);
  const letters = taken.filter(near);
  const fromLetters = ({ x, y }: Point): number =>
    Math.min(0, ...letters.map((other) => distance(x, y, other.x, other.y) - 2 * half));
  const room = (place: Point): number =>
    Math.min(
      LETTER_WEIGHT * fromLetters(place),
      ...keels.map(([bow, stern]) => pointToSegment(place.x, place.y, bow.x, bow.y, stern.x, stern.y) - 0.6 - half),
    );
  const bestOf = (places: Point[]): Point => places.reduce((best, place) => (room(place) > room(best) ? place : best));
  const close = bestOf([at(upper, 0.85), at(upper + 180, 0.85), at(ship.heading + 180, 2.2), at(ship.heading, 2.6)]);
  if (fromLetters(close) > -half / 4) return close;
  return bestOf([close, ...ALL_ROUND.map((turn) => at(upper + turn, 1.5 + half))]);
}

/**
 * Writes a fort's or town's name on the side nearer the table's edge, unless it would hide more `others` there. It
 * returns places along the name, the first of which is for its letter.
 */
function drawName(
  pen: Pen,
  unit: UnitView,
  others: readonly Point[],
  half: number,
  table: Scenario['table'],
  palette: Palette,
): [Point, ...Point[]] {
  const name = unit.name.length > LONGEST_NAME ? `${unit.name.slice(0, LONGEST_NAME - 1)}…` : unit.name;
  const [size, wide] = [half * 1.85, half * (0.55 + 0.45 * unit.id.length)];
  const length = name.length * size * 0.47;
  const offset = (unit.kind === 'fort' ? 2.3 : 1.8) + half;
  const x = Math.max(wide, Math.min(unit.x - length / 2, table.width - length - wide - half));
  const hidden = (y: number): number =>
    y < half || y > table.height - half
      ? Infinity
      : others.filter(
          (other) => other !== unit && pointToSegment(other.x, other.y, x, y, x + length + wide, y) < half + 1.5,
        ).length;
  const outward = unit.y > table.height / 2 ? offset : -offset;
  const at = { x, y: unit.y + (hidden(unit.y - outward) < hidden(unit.y + outward) ? -outward : outward) };
  letter(pen, name, at.x + wide + half * 0.4, at.y, {
    size,
    colour: palette.ink,
    face: FACES.names,
    halo: palette.paper,
    align: 'left',
  });
  return [at, ...[0.25, 0.5, 0.75, 1].map((part) => ({ x: x + wide + part * length, y: at.y }))];
}

function noteOn(unit: UnitView): string | undefined {
  if (unit.status !== 'active') return unit.status === 'waiting' ? `due bound ${unit.arrives}` : undefined;
  return isShownCrippled(unit) ? 'crippled' : captureText(unit);
}

/** Every unit's letter, at a size that does not change with the zoom. */
export function paintLabels(
  units: readonly UnitView[],
  poses: ReadonlyMap<string, Pose>,
  table: Scenario['table'],
  palette: Palette,
): Paint {
  const poseOf = (unit: UnitView): Pose => poses.get(unit.id) ?? unit;
  const hulls = units.filter((unit) => isShip(unit) && unit.status === 'active').map(poseOf);
  const standing = units.filter(({ status }) => status !== 'sunk');
  // The ships' letters are placed round the names'.
  const shoreFirst = units.toSorted((a, b) => Number(isShip(a)) - Number(isShip(b)));
  return (pen, pixel) => {
    const half = Math.min(7.5 * pixel, 1.4);
    const [taken, letters] = [[] as Point[], new Map<UnitView, Point>()];
    for (const unit of shoreFirst) {
      const places = isShip(unit)
        ? ([placeBeside(poseOf(unit), half, hulls, taken)] as const)
        : drawName(pen, unit, standing, half, table, palette);
      const [at] = places;
      taken.push(...places);
      if (hulls.includes(poseOf(unit)))
        drawLeader(pen, poseOf(unit), at, hulls, palette.sides[unit.side], pixel, palette);
      drawBadge(pen, unit, at, half, pixel, palette);
      letters.set(unit, at);
    }
    // A note that would hide another ship or letter is left to her sheet.
    for (const [unit, at] of letters) {
      const [note, pose] = [noteOn(unit), poseOf(unit)];
      if (!note) continue;
      const [y, reach] = [pose.y + (at.y > pose.y + half ? -1 : 1) * (0.9 + half), note.length * half * 0.35];
      const hides = (other: Point): boolean =>
        other !== pose &&
        other !== at &&
        pointToSegment(other.x, other.y, pose.x - reach, y, pose.x + reach, y) < 1.7 * half;
      if (!hulls.some(hides) && !taken.some(hides))
        letter(pen, note, pose.x, y, { size: half * 1.5, colour: palette.ink, halo: palette.paper });
    }
  };
}
