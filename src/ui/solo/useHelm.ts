import { computed, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { isShip } from '@/harbor/battle';
import type { Staff } from '@/harbor/captains/staff';
import { distance, type Point } from '@/harbor/movement/geometry';
import { endOf } from '@/harbor/movement/path';
import { Routes } from '@/harbor/movement/routes';
import type { Leg } from '@/harbor/orders';
import type { UnitView, View } from '@/harbor/sequence/view';
import { canMove, plotToward } from '@/harbor/solo/standing';
import type { StandingOrder } from '@/harbor/solo/standing-order';
import type { Grip } from '../board/useGestures';
import type { OpenGame } from '../game/open-game';
import type { Director } from './useDirector';

/** A move that is shown and not yet made. `onward` is where she goes on to in later bounds. */
export interface Plot {
  path: Leg[];
  ram?: string;
  onward?: Point;
}

export interface Helm {
  /** The selected ship's possible paths, while she may move. */
  routes: ComputedRef<Routes | undefined>;
  /** The plot under the pointer, or else the one being built with the helm's buttons. */
  plot: ComputedRef<Plot | null>;
  drafted: ShallowRef<Plot | null>;
  make(plot: Plot): void;
  stand(orders: Record<string, StandingOrder | undefined>): void;
  grip(unit: UnitView): Grip | undefined;
  hover(at: Point | null): void;
  /** Returns whether the tap was a move. */
  tap(at: Point): boolean;
}

interface Surroundings {
  game: OpenGame;
  director: Director;
  staff: Staff;
  view: ComputedRef<View>;
  selected: Ref<string | null>;
  unitAt(at: Point): UnitView | undefined;
}

/** Turns drags and taps in a move phase into legal moves. */
export function useHelm({ game, director, staff, view, selected, unitAt }: Surroundings): Helm {
  const [pointed, drafted] = [shallowRef<Plot | null>(null), shallowRef<Plot | null>(null)];
  const mayMove = (unit: UnitView): boolean =>
    unit.side === director.acting.value && canMove(view.value, unit) && !game.shown.value.pending;
  const routes = computed(() => {
    const ship = view.value.units.find((unit) => unit.id === selected.value);
    return ship && mayMove(ship) ? new Routes(view.value, game.match.game.coast, ship) : undefined;
  });
  watch(routes, () => (pointed.value = drafted.value = null), { flush: 'sync' });

  function plotTo(at: Point): Plot | null {
    if (!routes.value) return null;
    const { ship } = routes.value;
    if (distance(ship.x, ship.y, at.x, at.y) < 0.5) return null;
    const target = unitAt(at);
    const ramming = target && isShip(target) && target.side !== ship.side ? routes.value.toRam(target) : undefined;
    if (target && ramming) return { path: ramming, ram: target.id };
    const { path, onward } = plotToward(view.value, staff, routes.value, at);
    return path.length === 0 ? null : { path, onward: onward ? at : undefined };
  }

  /** Without a drag, only a point that she can reach this bound counts as an order. */
  function plotNear(at: Point | null): Plot | null {
    const ship = routes.value?.ship;
    if (!at || !ship || distance(ship.x, ship.y, at.x, at.y) > (routes.value?.speed ?? 0) + 0.5) return null;
    const path = routes.value?.toward(at) ?? [];
    const end = endOf(ship, path);
    return path.length > 0 && distance(end.x, end.y, at.x, at.y) < 0.8 ? { path } : null;
  }

  function stand(orders: Record<string, StandingOrder | undefined>): void {
    const since = game.latest.value.entries.length;
    const given = Object.entries(orders).flatMap(([id, order]) => (order ? [[id, { since, ...order }]] : []));
    const kept = Object.entries(game.settings.value.standing).filter(([id]) => !(id in orders));
    game.arrange({ standing: Object.fromEntries([...kept, ...given]) });
  }

  function make({ path, ram, onward }: Plot): void {
    const unit = routes.value?.ship.id;
    if (!unit || game.isStoring.value) return;
    director.give({ do: 'move', unit, path, ram });
    if (onward) stand({ [unit]: { is: 'course', x: onward.x, y: onward.y } });
    else if (game.settings.value.standing[unit]?.is === 'course') stand({ [unit]: undefined });
  }

  function grip(unit: UnitView): Grip | undefined {
    if (!mayMove(unit)) return undefined;
    selected.value = unit.id;
    drafted.value = null;
    return {
      move: (to) => (pointed.value = plotTo(to)),
      release(at) {
        const plot = (pointed.value = plotTo(at));
        if (plot) make(plot);
      },
      cancel: () => (pointed.value = null),
    };
  }

  function tap(at: Point): boolean {
    const plot = plotNear(at);
    if (plot) make(plot);
    return plot !== null;
  }

  return {
    routes,
    plot: computed(() => pointed.value ?? drafted.value),
    drafted,
    make,
    stand,
    grip,
    tap,
    hover: (at) => (pointed.value = drafted.value ? null : plotNear(at)),
  };
}
