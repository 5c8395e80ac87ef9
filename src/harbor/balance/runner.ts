import type { Scenario } from '../scenario/schema';
import { Player, type Batch, type Plans } from './player';
import type { Tally } from './tally';

/** Whoever plays the games: worker threads, Web Workers, or the caller itself. */
export interface SimulationRunner {
  /** How many batches it can play at once. This sets the pace, and changes no result. */
  size: number;
  plans(scenario: Scenario): Promise<Plans>;
  play(batch: Batch): Promise<Tally[]>;
}

/** Plays in the calling thread. */
export function inlineRunner(player = new Player()): SimulationRunner {
  return { size: 1, plans: async (scenario) => player.plans(scenario), play: async (batch) => player.play(batch) };
}
