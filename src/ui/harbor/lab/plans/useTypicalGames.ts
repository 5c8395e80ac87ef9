import { computedAsync } from '@vueuse/core';
import type { Ref } from 'vue';
import type { Balance } from '@/harbor/balance/balance';
import type { GameNumber, Track } from '@/harbor/balance/exhibits';
import { SIDES } from '@/harbor/model/units';
import type { Side } from '@/harbor/model/values';
import type { Scenario } from '@/harbor/scenario/schema';
import type { Lab } from '@/platform/lab';

/** One plan of the table, in a typical game against the plan that the enemy plays most. */
export interface TypicalGame {
  side: Side;
  id: string;
  name: string;
  share: number;
  game: GameNumber;
  title: string;
  /** Of its own side's ships. */
  tracks: Track[];
}

function gamesOf({ sides, plans, table }: Balance): Omit<TypicalGame, 'tracks'>[] {
  const results = sides.map(({ id }) => plans[id] ?? []);
  return SIDES.flatMap((side) => {
    const [enemy] = results[1 - side]?.toSorted((one, other) => other.mix - one.mix) ?? [];
    return (results[side] ?? []).flatMap(({ id, name, share }) => {
      const cell = table.flat().find(({ plans: pair }) => pair[side] === id && pair[1 - side] === enemy?.id);
      if (!cell) return [];
      const game = { plans: cell.plans, game: cell.typical.game };
      return { side, id, name, share, game, title: `${name} against ${enemy?.name}` };
    });
  });
}

/** There are none until the lab has `settled`, since each reading would choose other games. */
export function useTypicalGames(source: {
  scenario: Scenario;
  lab: Lab;
  balance: Balance | undefined;
  settled: boolean;
}): Readonly<Ref<TypicalGame[]>> {
  return computedAsync(() => {
    const { scenario, lab, balance, settled } = source;
    if (!balance || !settled) return [];
    const sailed = gamesOf(balance).map(async (one) => {
      const tracks = await lab.tracks(scenario, balance.seed, [one.game]);
      return { ...one, tracks: tracks.filter(({ side }) => side === one.side) };
    });
    return Promise.all(sailed);
  }, []);
}
