import type { Advice } from '@/harbor/captains/staff';
import { lastingModifier } from '@/harbor/combat/shot';
import type { Pose } from '@/harbor/geometry/points';
import { hasGun, type GunSet } from '@/harbor/model/gun-set';
import { workingGunSet } from '@/harbor/model/sheet';
import { lengthOf, posesAlong } from '@/harbor/geometry/path';
import { lengthText, roughLengthText, type Measure } from '@/harbor/model/measure';
import { cutAtExit } from '@/harbor/model/optional-exits';
import { crossesField } from '@/harbor/model/optional-minefields';
import { unitOf } from '@/harbor/model/units';
import type { UnitView, View } from '@/harbor/sequence/view';
import { orderInForce } from '@/harbor/solo/standing';
import type { StandingOrders } from '@/harbor/solo/standing-order';
import { HOLD, type FirePlan, type TargetOdds } from '@/harbor/solo/targets';
import { counted } from '@/kernel/words';
import { arrow, line, plottedMove, ring, tag } from '../board/paint/marks';
import { broadsides, rangeRings } from '../board/paint/ranges';
import type { Palette } from '../../kit/canvas/palette';
import { together, type Paint } from '../../kit/canvas/pen';
import type { Plot } from './useMoves';

/** With `view`, it also shows exits, mines and broadsides. */
export function paintPlot(
  ship: UnitView,
  { path, ram, onward }: Plot,
  palette: Palette,
  measure: Measure,
  view?: View,
): Paint {
  const leaving = view && cutAtExit(view, ship, path);
  const poses = posesAlong(ship, leaving?.path ?? path);
  const mined = view?.minefields?.some((field) => field.side !== ship.side && crossesField(field, poses));
  const deed = ram
    ? `Ram ${ram}!`
    : leaving
      ? `Leave, for ${counted(leaving.exit.points, 'point')}`
      : roughLengthText(lengthOf(path), measure);
  const end = poses.at(-1) ?? ship;
  const colour = palette.sides[ship.side];
  return together(
    view && !leaving && broadsides({ ...ship, ...end }, view.rules, palette, view.table),
    onward && line([end, onward], colour, 1.5, [2, 5]),
    onward && ring(onward, 0.7, colour, 2),
    onward && tag('then on to here', onward, colour, palette, 18),
    plottedMove(ship, poses, palette),
    tag(mined ? `${deed}, through mines` : deed, end, ram || mined ? palette.danger : colour, palette, 24),
  );
}

export function paintStandingOrders(
  view: View,
  ships: readonly UnitView[],
  orders: StandingOrders,
  palette: Palette,
): Paint {
  return together(
    ...ships.flatMap((ship) => {
      const [order, colour] = [orderInForce(view, orders, ship), `${palette.sides[ship.side]}aa`];
      if (order?.is === 'course') return [line([ship, order], colour, 1.5, [2, 5]), ring(order, 0.7, colour, 2)];
      return order?.is === 'follow' ? [arrow(ship, unitOf(view, order.leader), colour, 1, [2, 4])] : [];
    }),
  );
}

export function paintHint(view: View, hint: readonly Advice[], palette: Palette): Paint {
  return together(
    ...hint.map(({ order }) => {
      if (order.do !== 'move' && order.do !== 'deploy') return undefined;
      const ship = unitOf(view, order.unit);
      if (order.do === 'move') return plottedMove(ship, posesAlong(ship, order.path), palette);
      return plottedMove(
        ship,
        [ship, { x: order.at[0], y: order.at[1], heading: order.heading ?? ship.heading }],
        palette,
      );
    }),
  );
}

export function paintDeploying(ship: UnitView, pose: Pose, isLegal: boolean, palette: Palette): Paint {
  return together(
    plottedMove(ship, [pose], palette),
    !isLegal && together(ring(pose, 2.7, palette.danger, 2), tag('Not here', pose, palette.danger, palette, 30)),
  );
}

/** Rings for each kind of gun `picked`. With none picked: a fort's guns, and those of a ship that have limits of range. */
export function paintRanges(view: View, unit: UnitView, picked: GunSet | undefined, palette: Palette): Paint {
  const working = unit.status === 'active' ? workingGunSet(unit) : 0;
  const guns = unit.armament.filter((gun, index) => {
    if (picked !== undefined) return hasGun(picked, index);
    const isKnown = !unit.masked || view.rulesVersion === 1;
    return isKnown && hasGun(working, index) && (unit.kind === 'fort' || gun.minRange > 0 || gun.maxRange !== null);
  });
  const kinds = [...new Map(guns.map((gun) => [gun.id, gun])).values()];
  const modifier = lastingModifier(view, unit, { ...unit, tags: undefined }) + view.modifier;
  return rangeRings(view, unit, kinds, modifier, palette);
}

export function paintFirePlans(
  view: View,
  plans: readonly FirePlan[],
  selected: string | null,
  palette: Palette,
): Paint {
  return together(
    ...plans.flatMap(({ firer, guns }) =>
      guns.map(({ target, chosen }) => {
        const [colour, width] = [palette.sides[firer.side], firer.id === selected ? 2.2 : 1.2];
        return target !== HOLD && arrow(firer, unitOf(view, target), colour, width, chosen ? [] : [6, 4]);
      }),
    ),
  );
}

/** A ring round each possible target, and the lines that are blocked. */
export function paintShots(firer: UnitView, shots: readonly TargetOdds[], palette: Palette): Paint {
  return together(
    ...shots.map(({ target, isBlocked }) => isBlocked && line([firer, target], `${palette.danger}70`, 1, [1, 4])),
    ...shots.map(({ target, obstacle }) => obstacle === null && ring(target, 2.6, `${palette.brass}cc`, 1.2)),
  );
}

export function paintSighting(
  firer: UnitView,
  { target, range, odds, obstacle }: TargetOdds,
  palette: Palette,
  measure: Measure,
): Paint {
  const verdict = obstacle ?? `hits on ${Math.max(1, odds.needed)}+`;
  const colour = obstacle ? palette.danger : palette.ink;
  const middle = { x: (firer.x + target.x) / 2, y: (firer.y + target.y) / 2 };
  return together(
    line([firer, target], colour, 1.2),
    tag(`${lengthText(range, measure)}, ${verdict}`, middle, colour, palette, 10),
  );
}
