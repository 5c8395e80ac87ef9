import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { Staff } from '@/harbor/captains/staff';
import { gunsThatReach, reachFault } from '@/harbor/combat/shot';
import { canFireAt, targetFault } from '@/harbor/combat/targets';
import { gunsNumbered, hasGun, type GunSet } from '@/harbor/model/gun-set';
import { unitOf } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import {
  HOLD,
  oddsByTarget,
  firePlans,
  type ChosenTargets,
  type FirePlan,
  type TargetOdds,
} from '@/harbor/solo/targets';
import type { Commander } from './commander';

export interface Targeting {
  plans: ComputedRef<FirePlan[]>;
  /** The unit whose targets are being picked, the number of the gun (null for all that are loaded), and their odds. */
  current: ComputedRef<FirePlan | undefined>;
  gun: Ref<number | null>;
  picked: ComputedRef<GunSet>;
  shots: ComputedRef<TargetOdds[]>;
  /** A target's id, `HOLD`, or null to leave the choice to the captain. */
  choose(target: string | null): void;
  /** Returns why the unit cannot be the target, if it cannot. */
  pointAt(target: UnitView): string | undefined;
  /** Undoes the last choice made on this card, and returns whether there was one. */
  takeBack(): boolean;
  firstWithTarget(): string | undefined;
}

/** Collects the player's targets. They become orders, all together, when the turn ends. */
export function useTargeting(player: Commander, staff: Staff, selected: Ref<string | null>): Targeting {
  const { coast, view, acting, orders } = player;
  const gun = ref<number | null>(null);
  const hasShot = ({ firer }: FirePlan): boolean =>
    view.value.units.some((target) => canFireAt(view.value, coast, firer, target, firer.loadedGuns));
  // Those with a shot come first. Whether they take it does not count, or a row would move as it was pressed.
  const plans = computed(() => {
    if (acting.value === null || view.value.phase !== 'fire') return [];
    const all = firePlans(view.value, acting.value, coast, staff, orders.value.targets);
    const own = all.filter(({ firer }) => player.commands(firer));
    const able = own.filter(hasShot);
    return [...able, ...own.filter((plan) => !able.includes(plan))];
  });
  const current = computed(() => plans.value.find(({ firer }) => firer.id === selected.value));
  const picked = computed(() =>
    gun.value === null ? (current.value?.firer.loadedGuns ?? 0) : gunsNumbered([gun.value]),
  );
  const shots = computed(() =>
    current.value ? oddsByTarget(view.value, coast, current.value.firer, picked.value) : [],
  );
  watch([selected, () => current.value?.firer.loadedGuns], () => (gun.value = null), { flush: 'sync' });

  const earlier: ChosenTargets[] = [];
  watch([() => view.value.card, acting], () => (earlier.length = 0), { flush: 'sync' });

  function takeBack(): boolean {
    const targets = earlier.pop();
    if (targets) player.updateOrders({ targets });
    return targets !== undefined;
  }

  function firstWithTarget(): string | undefined {
    return (plans.value.find(({ guns }) => guns.some(({ target }) => target !== HOLD)) ?? plans.value[0])?.firer.id;
  }

  function choose(target: string | null): void {
    if (!current.value) return;
    const [{ firer }, { targets }] = [current.value, orders.value];
    const isUnit = target !== null && target !== HOLD;
    const guns = isUnit
      ? gunsThatReach(view.value, coast, firer, unitOf(view.value, target), picked.value)
      : picked.value;
    const before = firer.armament.map((_, index) => targets[firer.id]?.[index] ?? null);
    const after = before.map((old, index) => (hasGun(guns, index) ? target : old));
    if (after.join() === before.join()) return;
    earlier.push(targets);
    player.updateOrders({ targets: { ...targets, [firer.id]: after } });
  }

  function pointAt(target: UnitView): string | undefined {
    const firer = current.value?.firer;
    const fault = firer && (targetFault(firer, target) ?? reachFault(view.value, coast, firer, target, picked.value));
    if (!fault) choose(target.id);
    return fault;
  }

  return { plans, current, gun, picked, shots, choose, pointAt, takeBack, firstWithTarget };
}
