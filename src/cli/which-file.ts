import { LOOKS_LIKE_CAMPAIGN } from '@/harbor/campaign/format';
import { CAMPAIGN_LIMITS } from '@/harbor/campaign/schema';
import { LOOKS_LIKE_SHIPYARD } from '@/harbor/shipyard/format';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { FileRefusal, orRefusal } from '@/kernel/reading/fault';
import { statesFormat } from '@/kernel/reading/format';
import { readJson } from '@/kernel/reading/json';
import { textOf } from '@/kernel/reading/text';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { BUNDLED_CAMPAIGNS } from '@/platform/bundled-campaigns';
import { handling, namedBytes } from './files';

type TypedKind = 'scenario' | 'campaign' | 'shipyard';

/** Whatever is too large, or is not text, is left for the scenario's reader to refuse. */
function kindOf(bytes: Uint8Array): TypedKind {
  const text = orRefusal(() => textOf(bytes, CAMPAIGN_LIMITS.bytes));
  if (text instanceof FileRefusal) return 'scenario';
  const other = LOOKS_LIKE_CAMPAIGN.test(text) ? 'campaign' : LOOKS_LIKE_SHIPYARD.test(text) ? 'shipyard' : undefined;
  if (!other) return 'scenario';
  const value = orRefusal(() => readJson(bytes, CAMPAIGN_LIMITS.bytes));
  return statesFormat(value, 'harbor-scenario') ? 'scenario' : other;
}

/** For a command that takes several kinds of file. It reads the file only once, since it may be a pipe. */
export function whichFile(name: string): { kind: TypedKind; bytes: Uint8Array } {
  const bundled = BUNDLED_CAMPAIGNS.has(name.toLowerCase()) ? BUNDLED_CAMPAIGNS : BUNDLED_SCENARIOS;
  const bytes = handling(name, 'read', () => namedBytes(name, bundled, 'scenario', SAVE_BYTES));
  return { kind: kindOf(bytes), bytes };
}
