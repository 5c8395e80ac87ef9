import type { Edit } from '@/kernel/reading/edit';
import type { Path } from '@/kernel/reading/fault';
import { advanced, bearing, centreOfCorners, gapBetween, normalHeading, type Point } from '../geometry/points';
import { keysInEffect } from '../scenario/compile';
import { AREA_LISTS } from '../scenario/limits';
import type { Scenario } from '../scenario/schema';
import { cornerOf, pointOf, tidy, type Outline } from './outline';

/** A piece of `sides` is that side's deployment zone. */
export const PIECE_LISTS = ['units', 'labels', ...AREA_LISTS, 'objectives', 'sides'] as const;

/** Anything on the chart that can be picked up, by its place in the file. */
export interface Piece {
  list: (typeof PIECE_LISTS)[number];
  index: number;
}

export const pathOf = ({ list, index }: Piece, ...keys: Path): Path =>
  list === 'sides' ? [list, index, 'deploy', ...keys] : [list, index, ...keys];
export const outlinePath = (piece: Piece): Path => (piece.list === 'sides' ? pathOf(piece) : pathOf(piece, 'outline'));
export const isSame = (a: Piece, b: Piece): boolean => a.list === b.list && a.index === b.index;

export function pieceAt([key, index, inner]: Path): Piece | undefined {
  const list = PIECE_LISTS.find((one) => one === key && (one !== 'sides' || inner === 'deploy'));
  return list && typeof index === 'number' ? { list, index } : undefined;
}

export function piecesIn(scenario: Scenario, lists: readonly Piece['list'][] = PIECE_LISTS): Piece[] {
  const inEffect = keysInEffect(scenario);
  return lists
    .flatMap((list) => (inEffect[list] ?? []).map((_, index) => ({ list, index })))
    .filter(({ list, index }) => list !== 'sides' || inEffect.sides[index]?.deploy);
}

/** An objective that is not held has no corners. */
export function outlineOf(scenario: Scenario, { list, index }: Piece): Outline | undefined {
  if (list === 'units' || list === 'labels') return undefined;
  if (list === 'sides') return keysInEffect(scenario).sides[index]?.deploy ?? [];
  return (list === 'objectives' ? keysInEffect(scenario) : scenario)[list]?.[index]?.outline ?? [];
}

/** An area's corners, or the one point at which anything else stands. */
export function cornersOf(scenario: Scenario, piece: Piece): Outline {
  const { list, index } = piece;
  const at = list === 'units' || list === 'labels' ? scenario[list]?.[index]?.at : undefined;
  return at ? [at] : (outlineOf(scenario, piece) ?? []);
}

export function middleOf(scenario: Scenario, pieces: readonly Piece[]): Point {
  const corners = pieces.flatMap((piece) => cornersOf(scenario, piece));
  return centreOfCorners(corners);
}

function carried(scenario: Scenario, piece: Piece, carry: (from: Point) => Point): Edit[] {
  const corners = cornersOf(scenario, piece).map((corner) => cornerOf(carry(pointOf(corner))));
  if (corners.length === 0) return [];
  return outlineOf(scenario, piece)
    ? [{ path: outlinePath(piece), value: corners }]
    : [{ path: pathOf(piece, 'at'), value: corners[0] }];
}

export function shifted(scenario: Scenario, pieces: readonly Piece[], by: Point): Edit[] {
  return pieces.flatMap((piece) => carried(scenario, piece, ({ x, y }) => ({ x: x + by.x, y: y + by.y })));
}

/** Turns the pieces as one body about their middle, so that a line of ships stays a line. */
export function turned(scenario: Scenario, pieces: readonly Piece[], degrees: number): Edit[] {
  const middle = middleOf(scenario, pieces);
  const swing = (from: Point): Point =>
    advanced({ ...middle, heading: bearing(middle, from) + degrees }, gapBetween(middle, from));
  return pieces.flatMap((piece) => {
    const edits = pieces.length > 1 || outlineOf(scenario, piece) ? carried(scenario, piece, swing) : [];
    const unit = piece.list === 'units' ? scenario.units[piece.index] : undefined;
    const label = piece.list === 'labels' ? scenario.labels?.[piece.index] : undefined;
    const from = (angle: number): number => normalHeading(tidy(normalHeading(angle + degrees)));
    if (unit?.kind === 'warship' || unit?.kind === 'merchantman')
      edits.push({ path: pathOf(piece, 'heading'), value: tidy(from(unit.heading)) });
    if (label) edits.push({ path: pathOf(piece, 'angle'), value: tidy(from((label.angle ?? 0) + 180) - 180) });
    return edits;
  });
}

/** Something to be added to one of the chart's lists. */
export interface Addition {
  list: Exclude<Piece['list'], 'sides'>;
  value: object;
}

export function added(scenario: Scenario, additions: readonly Addition[]): { edits: Edit[]; pieces: Piece[] } {
  const inEffect = keysInEffect(scenario);
  const counts = new Map(PIECE_LISTS.map((list) => [list, inEffect[list]?.length ?? 0]));
  const pieces = additions.map(({ list }) => {
    const index = counts.get(list) ?? 0;
    counts.set(list, index + 1);
    return { list, index };
  });
  return { pieces, edits: pieces.map((piece, place) => ({ path: pathOf(piece), value: additions[place]?.value })) };
}
