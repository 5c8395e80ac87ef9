import type { Entry } from '@/kernel/journal/entry';
import { Journal } from '@/kernel/journal/journal';
import { openSave, saveOf, type Save, type SaveFormat } from '@/kernel/journal/save';
import { battleSchema, doUnitsAgree, type Battle } from '../model/battle';
import { eventSchema, type BattleEvent } from '../model/events';
import { orderSchema, type Order } from '../model/orders';
import { embeddedScenarioSchema } from '../scenario/embedded';
import type { Scenario } from '../scenario/schema';
import { HarborGame } from './game';
import { migrateFrom1 } from './save-1';

export type HarborJournal = Journal<Battle, Order, BattleEvent>;
export type HarborEntry = Entry<Order, BattleEvent>;
export type HarborSave = Save<Scenario, Battle, Order, BattleEvent>;

/** A battle in progress: its scenario's rules and land, and all that has happened. */
export interface Match {
  game: HarborGame;
  journal: HarborJournal;
}

const HARBOR_SAVE: SaveFormat<Scenario, Battle, Order, BattleEvent> = {
  name: 'harbor-save',
  migrations: [migrateFrom1],
  setup: embeddedScenarioSchema,
  state: battleSchema,
  strayReference: ({ units }) => (doUnitsAgree(units) ? undefined : ['units']),
  order: orderSchema,
  event: eventSchema,
  game: (scenario) => new HarborGame(scenario),
};

export function beginMatch(scenario: Scenario, seed: string): Match {
  const game = new HarborGame(scenario);
  return { game, journal: Journal.begin(game, seed) };
}

export function saveMatch({ game, journal }: Match): HarborSave {
  return saveOf(HARBOR_SAVE, game.scenario, journal);
}

/** Opens a parsed save, or throws a `FileRefusal`. */
export function openMatch(value: unknown): Match {
  const { setup, journal } = openSave(HARBOR_SAVE, value);
  return { game: new HarborGame(setup), journal };
}
