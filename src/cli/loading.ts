import { LIMITS } from '@/harbor/model/values';
import { readScenario } from '@/harbor/scenario/read';
import type { Scenario } from '@/harbor/scenario/schema';
import { readOrders, type OrdersFile } from '@/harbor/sequence/read-orders';
import { openMatch, type Match } from '@/harbor/sequence/save';
import { SAVE_BYTES } from '@/kernel/journal/save';
import type { Fault } from '@/kernel/reading/fault';
import { readJson } from '@/kernel/reading/json';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { bytesOf, handling, namedBytes, reading } from './files';
import { noteFaults } from './output';

/** Reads a file that a person typed, and tells its warnings. */
export function load<T extends { warnings: Fault[] }>(file: string, read: () => T): T {
  const result = reading(file, read);
  noteFaults('warning', result.warnings);
  return result;
}

export function loadScenario(name: string): { scenario: Scenario; bytes: Uint8Array } {
  return load(name, () => {
    const bytes = namedBytes(name, BUNDLED_SCENARIOS, 'scenario', LIMITS.bytes);
    return { ...readScenario(bytes), bytes };
  });
}

export function loadOrders(file: string): OrdersFile {
  return load(file, () => readOrders(bytesOf(file, LIMITS.bytes)));
}

export function loadMatch(file: string): Match {
  return handling(file, 'read', () => openMatch(readJson(bytesOf(file, SAVE_BYTES), SAVE_BYTES)));
}
