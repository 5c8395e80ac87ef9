import { readCampaign } from '@/harbor/campaign/read';
import { lengthText } from '@/harbor/campaign/words';
import { designWarningsOf } from '@/harbor/design/warnings';
import { readScenario } from '@/harbor/scenario/read';
import { readShipyard } from '@/harbor/shipyard/file';
import { NOUNS, TABLES } from '@/harbor/shipyard/shipyard';
import type { Fault } from '@/kernel/reading/fault';
import { counted, listed } from '@/kernel/words';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { reading } from './files';
import { Failure, noteFaults, REFUSED, say, sayJson, type FileFault } from './output';
import { whichFile } from './which-file';

/** Each says in a sentence what a sound file holds. */
const CHECKS = {
  scenario(bytes) {
    const { scenario, warnings } = readScenario(bytes, designWarningsOf);
    const { name, units, clock } = scenario;
    return { about: `"${name}" has ${counted(units.length, 'unit')} and ${counted(clock.bounds, 'bound')}.`, warnings };
  },
  campaign(bytes) {
    const { campaign, warnings } = readCampaign(bytes, BUNDLED_SCENARIOS);
    return { about: `"${campaign.name}" is a campaign of ${lengthText(campaign)}.`, warnings };
  },
  shipyard(bytes) {
    const { shipyard, warnings } = readShipyard(bytes);
    const counts = TABLES.map((table) => counted(Object.keys(shipyard[table]).length, ...NOUNS[table]));
    return { about: `It is a shipyard of ${listed(counts)}.`, warnings };
  },
} satisfies Record<string, (bytes: Uint8Array) => { about: string; warnings: Fault[] }>;

export function validate(names: string[], { json }: { json?: boolean }): void {
  const [errors, warnings]: [FileFault[], FileFault[]] = [[], []];
  for (const name of names) {
    try {
      const { kind, bytes } = whichFile(name);
      const read = reading(name, () => CHECKS[kind](bytes));
      for (const warning of read.warnings) warnings.push(warning);
      if (!json) say(`${name}: sound. ${read.about}`);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      for (const error of thrown.errors) errors.push(error);
      for (const warning of thrown.warnings) warnings.push(warning);
    }
  }
  if (errors.length > 0) throw new Failure(errors, REFUSED, warnings);
  noteFaults('warning', warnings);
  if (json) sayJson({ errors, warnings });
}
