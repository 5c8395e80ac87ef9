import { computed, type ComputedRef } from 'vue';
import type { Unit } from '@/harbor/model/battle';
import { shortName } from '@/harbor/model/names';
import type { Order, OrderTo } from '@/harbor/model/orders';
import { unitOf } from '@/harbor/model/units';
import type { Turn } from '@/harbor/sequence/turn';
import type { View } from '@/harbor/sequence/view';
import { nameTargets, stopWaiting } from '@/harbor/table/acting';
import { closeTurns } from '@/harbor/table/gunfire';
import type { ParsedLine } from '@/harbor/umpire/line/reading';
import type { Preview } from '@/harbor/umpire/preview';
import { listed } from '@/kernel/words';
import { secretFireAt, viewWithAims, type SecretFire } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';
import { usePlayers } from '../table/usePlayers';
import { waiting, type Intent } from './intent';

/** The console's part in a fire phase whose targets are named on phones. At any other time `stage` is undefined. */
export interface SecretFiring {
  stage: ComputedRef<SecretFire['stage'] | undefined>;
  /** The view that the line reads: it has the aims that the umpire typed and, once all are ready, everyone's. */
  view: ComputedRef<View>;
  /** The units that are waited for, beginning with those that the umpire must act for. */
  turn: ComputedRef<Turn | undefined>;
  /** What an entry does, where that is not what it does when targets are named aloud. */
  intentOf(reading: ParsedLine, preview: Preview): Intent | undefined;
  /** What an empty line does, unless the umpire is to act for `lit`. */
  whenEmpty(lit: Unit): Intent | undefined;
  /** The volley that a unit has aimed, once it is to be rolled. */
  aimedBy(unit: Unit | undefined): OrderTo<'fire'> | undefined;
  name(id: string, aims: readonly OrderTo<'aim'>[], isDone: boolean): string | undefined;
}

export function useSecretFire(game: OpenGame, seen: ComputedRef<View>): SecretFiring {
  const players = usePlayers(game, seen);
  const fire = computed(() => secretFireAt(game, players.usePhones.value));
  const stage = computed(() => fire.value?.stage);
  const isOnPhone = (id: string): boolean => players.commanderOf(id)?.phone === 'connected';
  const ids = computed(() => (fire.value?.units ?? []).toSorted((a, b) => Number(isOnPhone(a)) - Number(isOnPhone(b))));
  const view = computed(() => {
    const open = ids.value.filter((id) => stage.value === 'rolling' || !isOnPhone(id));
    return open.length > 0 ? viewWithAims(game, seen.value, open) : seen.value;
  });
  const turn = computed((): Turn | undefined => {
    if (!stage.value) return undefined;
    return stage.value === 'spent'
      ? { is: 'card-spent' }
      : { is: 'fire', units: ids.value.map((id) => unitOf(view.value, id)) };
  });
  const awaited = (): string =>
    listed([...new Set(ids.value.map((id) => players.commanderOf(id)?.name ?? shortName(unitOf(view.value, id))))]);

  const doing = (text: string, work: () => string | undefined): Intent => ({
    text,
    fault: false,
    run: () => game.act(work),
  });
  const name: SecretFiring['name'] = (...given) => game.act(() => nameTargets(game.match, game.table, ...given));
  const rollAll = (): Intent =>
    doing('Roll all the volleys that have been aimed', () => closeTurns(game.match, game.table, ['volleys']));

  function naming(order: Order, preview: Preview): Intent | undefined {
    if (order.do === 'next')
      return doing(`Stop waiting for ${awaited()}. Guns with no target are held`, () =>
        stopWaiting(game.match, game.table),
      );
    if ((order.do !== 'fire' && order.do !== 'hold') || !ids.value.includes(order.unit)) return undefined;
    if (order.do === 'fire')
      return doing(`${preview.text.replace(/\.$/, '')}. It is rolled when all are ready`, () =>
        name(order.unit, [{ ...order, do: 'aim' }], false),
      );
    return doing(`${shortName(unitOf(view.value, order.unit))} is ready. Guns with no target are held`, () =>
      name(order.unit, [], true),
    );
  }

  function intentOf({ order, dice }: ParsedLine, preview: Preview): Intent | undefined {
    if (stage.value === 'rolling' && order.do === 'next') return rollAll();
    if (stage.value !== 'naming' || (order.do !== 'next' && (preview.fault || order.override || dice.length > 0)))
      return undefined;
    return naming(order, preview);
  }

  function whenEmpty(lit: Unit): Intent | undefined {
    if (stage.value === 'rolling' && !game.table.ownDice) return rollAll();
    if (!stage.value || !isOnPhone(lit.id)) return undefined;
    const text =
      stage.value === 'naming'
        ? `Waiting for ${awaited()} to name targets. Type a volley to act for anyone, or . to stop waiting.`
        : `Waiting for ${awaited()} to roll. Type the dice for ${shortName(lit)}, or . to have the app roll the rest.`;
    return waiting(text);
  }

  function aimedBy(unit: Unit | undefined): OrderTo<'fire'> | undefined {
    const aim = stage.value === 'rolling' ? unit?.aims[0] : undefined;
    return unit && aim && { do: 'fire', unit: unit.id, target: aim.target, range: aim.range, override: aim.forced };
  }

  return { stage, view, turn, intentOf, whenEmpty, aimedBy, name };
}
