import { z } from 'zod';
import { explain } from '@/kernel/reading/explain';
import { FileRefusal, type Fault, type Finding } from '@/kernel/reading/fault';
import { tooNewText } from '@/kernel/reading/format';
import { locateAmong, located } from '@/kernel/reading/locate';
import { shapeOf } from '@/kernel/reading/shape';
import { TypedFile } from '@/kernel/reading/typed-file';
import sample from '../../../campaigns/the-long-west.json?raw';
import { cautionsOf, crossChecks } from '../rules/campaign-checks';
import { CAMPAIGN_VERSION, campaignSchema, LIMITS, type Campaign } from '../model/campaign';

const SHAPE = shapeOf(campaignSchema);
const OTHER_FILES: Record<string, string> = {
  'voyage-save': 'This is a saved voyage, not a campaign file. Import it on the first screen.',
  'harbor-scenario': 'This is a harbor scenario, not a Voyage campaign.',
  'harbor-save': 'This is a saved battle, not a Voyage campaign.',
};

const headSchema = z.object({
  format: z.string().catch(''),
  version: z.number().catch(0),
  vehicles: z.array(z.unknown()).catch([]),
});

/** Faults that make further reading pointless or slow. */
function faultAtOnce(value: unknown): Finding | undefined {
  const { format = '', version = 0, vehicles = [] } = headSchema.safeParse(value).data ?? {};
  if (Object.hasOwn(OTHER_FILES, format)) return { path: ['format'], message: OTHER_FILES[format] ?? '' };
  if (version > CAMPAIGN_VERSION) {
    return { path: ['version'], message: tooNewText('The file', version, CAMPAIGN_VERSION) };
  }
  const message = `There are ${vehicles.length} Vehicles, and the limit is ${LIMITS.vehicles}.`;
  return vehicles.length > LIMITS.vehicles ? { path: ['vehicles'], message } : undefined;
}

const locate = locateAmong('vehicles', 'Vehicle');

export function campaignFile(source: Uint8Array | string): TypedFile {
  return new TypedFile(source, LIMITS.bytes, SHAPE);
}

/** Reads a campaign file, or throws a `FileRefusal` that lists all its faults. */
export function readCampaign(source: Uint8Array | string): { campaign: Campaign; warnings: Fault[] } {
  const file = campaignFile(source);
  const atOnce = faultAtOnce(file.value);
  if (atOnce) throw new FileRefusal(located(file, [atOnce], locate));

  const parsed = campaignSchema.safeParse(file.value);
  const found = [...file.faults, ...explain(file, parsed.error?.issues ?? []), ...crossChecks(file.value)];
  const faults = located(file, found, locate);
  const warnings = located(file, [...file.warnings, ...(parsed.success ? cautionsOf(parsed.data) : [])], locate);
  if (!parsed.success || faults.length > 0) throw new FileRefusal(faults, warnings);
  return { campaign: parsed.data, warnings };
}

export function sampleCampaign(): Campaign {
  return readCampaign(sample).campaign;
}
