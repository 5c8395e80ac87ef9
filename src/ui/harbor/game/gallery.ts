import type { Scenario } from '@/harbor/scenario/schema';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { BUNDLED_BALANCE, type MeasuredBalance } from '@/platform/bundled-balance';
import { bundledScenario, GUIDED_GAME, OFFERED, SIMONS_HARBOR } from './bundled';

/** A battle on offer. The player's own, from a draft or a file, have not been measured. */
export interface Offer {
  scenario: Scenario;
  /** What its card is headed, if not with the scenario's name. */
  title?: string | undefined;
  draft?: string | undefined;
  /** The name of a bundled one's file. */
  key?: string;
  /** What tells it from the others on its card. */
  version?: string | undefined;
  balance?: MeasuredBalance | undefined;
}

/** A battle's versions. The first is shown until another is chosen. */
export type Card = readonly [Offer, ...Offer[]];

/** The fair one is first, since that is where a newcomer starts. */
const SIMONS_VERSIONS = [
  [`${SIMONS_HARBOR}-balanced`, 'Balanced'],
  [`${SIMONS_HARBOR}-corrected`, 'Corrected'],
  [SIMONS_HARBOR, 'Original'],
] as const;

function offerOf(key: string, version?: string): Offer {
  return { scenario: bundledScenario(key), key, version, balance: BUNDLED_BALANCE.get(key) };
}

/** `asked` is a battle that the address names. It has a card even if it is not among those offered. */
export function bundledCards(asked: string): [Card, ...Card[]] {
  const keys = new Set([...OFFERED.filter((key) => key !== GUIDED_GAME), asked]);
  const others = [...keys].filter((key) => BUNDLED_SCENARIOS.has(key) && !key.startsWith(SIMONS_HARBOR));
  const simons = SIMONS_VERSIONS.map(([key, version]) => offerOf(key, version)) as [Offer, ...Offer[]];
  return [simons, ...others.map((key): Card => [offerOf(key)])];
}
