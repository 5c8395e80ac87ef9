// What the helm's buttons do to a drafted path.

import { finalRun, lengthOf, type Leg } from '@/harbor/geometry/path';
import type { Routes } from '@/harbor/movement/routes';

export function withRun(routes: Routes, path: Leg[], inches: number): Leg[] {
  const [last, run] = [path.at(-1), Math.min(inches, routes.speed - lengthOf(path))];
  if (last?.astern) return last.astern > inches ? [{ astern: last.astern - inches }] : [];
  if (run <= 0) return path;
  return last?.ahead ? [...path.slice(0, -1), { ahead: last.ahead + run }] : [...path, { ahead: run }];
}

/** She first makes whatever straight run the turn needs. */
export function withTurn(routes: Routes, path: Leg[], turn: number): Leg[] {
  const ahead = path.filter((leg) => !leg.astern);
  return [...withRun(routes, ahead, routes.ship.turn - finalRun(ahead)), { turn }];
}

/** Takes back the last inch or turn, and from her start goes astern. */
export function backed(path: Leg[]): Leg[] {
  const last = path.at(-1);
  if (!last || last.astern) return [{ astern: (last?.astern ?? 0) + 1 }];
  return (last.ahead ?? 0) > 1 ? [...path.slice(0, -1), { ahead: (last.ahead ?? 0) - 1 }] : path.slice(0, -1);
}
