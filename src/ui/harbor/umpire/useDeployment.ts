import { computed, ref, type ComputedRef } from 'vue';
import { deployerFault } from '@/harbor/movement/deploy';
import type { View } from '@/harbor/sequence/view';
import { eventsThisPhase } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';

export interface Deployment {
  isPossible: ComputedRef<boolean>;
  /** Whether a drag on the chart deploys a ship, and does not move her. */
  isOpen: ComputedRef<boolean>;
  setOpen(open: boolean): void;
}

/** A model dragged in bound 1 is no order of play, so the console itself must know when the deployment has ended. */
export function useDeployment(game: OpenGame, view: ComputedRef<View>): Deployment {
  const isWanted = ref(true);
  const isPossible = computed(
    () =>
      view.value.deploying === true &&
      view.value.units.some((unit) => !deployerFault(view.value, unit)) &&
      !eventsThisPhase(game).some(({ is }) => is === 'placed'),
  );
  return {
    isPossible,
    isOpen: computed(() => isPossible.value && isWanted.value && game.settings.value.tracking),
    setOpen: (open) => void (isWanted.value = open),
  };
}
