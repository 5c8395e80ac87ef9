import { computed, shallowRef, type ComputedRef } from 'vue';
import type { Point } from '@/harbor/geometry/points';
import { unitOf } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import { halo, reach, ring } from '../board/paint/marks';
import { broadsides } from '../board/paint/ranges';
import { paintWakes } from '../board/paint/wakes';
import { usePalette } from '../board/usePalette';
import type { Palette } from '../../kit/canvas/palette';
import { together, type Paint } from '../../kit/canvas/pen';
import type { Grip } from '../../kit/canvas/useGestures';
import { usePreferences } from '../../kit/preferences';
import {
  paintDeploying,
  paintHint,
  paintRanges,
  paintFirePlans,
  paintPlot,
  paintShots,
  paintSighting,
  paintStandingOrders,
} from './overlays';
import type { Command } from './useCommand';

interface BoardPlay {
  palette: ComputedRef<Palette>;
  under: ComputedRef<Paint>;
  over(): Paint | undefined;
  grip(unit: UnitView): Grip | undefined;
  tap(at: Point, unit: UnitView | undefined): void;
  hover(at: Point | null, unit: UnitView | undefined): void;
}

/** What the board shows of the orders being given, and what a touch on it means in each turn. */
export function useBoardPlay(command: Command, unitAt: (at: Point) => UnitView | undefined): BoardPlay {
  const { view, log, selected, refusal, hint, lit, turn, player, deployment, moves, targeting } = command;
  const preferences = usePreferences();
  const palette = usePalette(() => view.value);
  const sighted = shallowRef<string | undefined>();
  const shading = computed(() => moves.routes.value && reach(moves.routes.value, palette.value));

  const wakes = computed(() => paintWakes(view.value, log.value, palette.value));

  const under = computed(() => {
    const colours = palette.value;
    const { units, table: size, rules } = view.value;
    const [chosen, firer] = [units.find((unit) => unit.id === selected.value), targeting.current.value?.firer];
    const own =
      turn.value.is === 'move'
        ? units.filter((unit) => unit.side === player.acting.value && unit.status === 'active')
        : [];
    return together(
      wakes.value,
      ...[...lit.value].map((id) => halo(unitOf(view.value, id), colours)),
      shading.value,
      chosen && paintRanges(view.value, chosen, firer && targeting.picked.value, colours),
      firer && broadsides(firer, rules, colours, size),
      firer && paintShots(firer, targeting.shots.value, colours),
      paintFirePlans(view.value, targeting.plans.value, selected.value, colours),
      paintStandingOrders(view.value, own, player.orders.value.standing, colours),
      ...[...moves.drafts.value].map(
        ([id, path]) =>
          id !== selected.value && paintPlot(unitOf(view.value, id), { path }, colours, preferences.measure),
      ),
      hint.value && paintHint(view.value, hint.value, colours),
      chosen && ring(chosen, 2.7, colours.ink, 1.5),
    );
  });

  function over(): Paint | undefined {
    const [placing, dragged] = [deployment.ship.value, deployment.dragged.value];
    if (placing && dragged) return paintDeploying(placing, dragged.pose, dragged.isLegal, palette.value);
    const [ship, plot, firer] = [moves.routes.value?.ship, moves.plot.value, targeting.current.value?.firer];
    if (ship && plot)
      return paintPlot(unitOf(view.value, ship.id), plot, palette.value, preferences.measure, view.value);
    const shot = firer && targeting.shots.value.find(({ target }) => target.id === sighted.value);
    return firer && shot && paintSighting(firer, shot, palette.value, preferences.measure);
  }

  function pick(unit: UnitView): void {
    const firer = targeting.current.value?.firer;
    if (firer && unit.side !== firer.side) refusal.value = targeting.pointAt(unit) ?? '';
    else selected.value = unit.id;
  }

  function grip(unit: UnitView): Grip | undefined {
    if (!targeting.plans.value.some(({ firer }) => firer.id === unit.id))
      return deployment.grip(unit) ?? moves.grip(unit);
    selected.value = unit.id;
    return {
      move: (to) => (sighted.value = unitAt(to)?.id),
      release(at) {
        const target = unitAt(at);
        if (target && target.side !== unit.side) pick(target);
      },
      cancel: () => (sighted.value = undefined),
    };
  }

  function tap(at: Point, unit: UnitView | undefined): void {
    if (unit) pick(unit);
    else if (!deployment.tap(at) && !moves.tap(at)) selected.value = null;
  }

  function hover(at: Point | null, unit: UnitView | undefined): void {
    sighted.value = unit?.id;
    moves.hover(unit ? null : at);
  }

  return { palette, under, over, grip, tap, hover };
}
