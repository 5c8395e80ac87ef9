import { z } from 'zod';
import { isObject } from '@/kernel/reading/edit';
import { explain } from '@/kernel/reading/explain';
import { FileRefusal, orRefusal, quoted, shortened, type Fault, type Finding } from '@/kernel/reading/fault';
import { tooNewText } from '@/kernel/reading/format';
import { located, type Locate } from '@/kernel/reading/locate';
import { didYouMean } from '@/kernel/reading/nearest';
import { shapeOf } from '@/kernel/reading/shape';
import { TypedFile } from '@/kernel/reading/typed-file';
import { raisedScenario } from '../design/version';
import { lookUp } from '../model/ruleset';
import { lenient, listOf, type Findings } from '../scenario/lenient';
import { readScenario } from '../scenario/read';
import type { Scenario } from '../scenario/schema';
import { branchesAt, branchFindings, idAt } from './branches';
import { saleFindings, sideFaults } from './checks';
import { CAMPAIGN_LIMITS, campaignFileSchema, USUAL_RULES, type Campaign, type CampaignFile } from './schema';

/** The text of each scenario that a battle may name. */
export type Bundled = ReadonlyMap<string, string>;

const SHAPE = shapeOf(campaignFileSchema);
const { sides: sidesSchema, battles: battlesSchema } = campaignFileSchema.shape;
const { id: idSchema, next: nextSchema } = battlesSchema.element.shape;
const soundPartsSchema = z
  .object({
    sides: lenient(sidesSchema),
    battles: listOf(z.object({ id: lenient(idSchema), next: lenient(nextSchema) })),
  })
  .catch({ sides: undefined, battles: [] });

const OTHER_FILES = new Map<unknown, string>([
  ['harbor-campaign-save', 'This is a campaign in progress, not a campaign file. Import it on the first screen.'],
  ['harbor-scenario', 'This is one scenario, not a campaign.'],
  ['harbor-save', 'This is a saved battle, not a campaign.'],
  ['voyage-campaign', 'This is a campaign for Voyage, which is another game.'],
]);

/** A fault that makes further reading pointless or slow. */
function faultAtOnce(file: TypedFile): Finding | undefined {
  const [format, version, battles] = ['format', 'version', 'battles'].map((key) => file.valueAt([key]));
  const other = OTHER_FILES.get(format);
  if (other) return { path: ['format'], message: other };
  if (typeof version === 'number' && version > 1) {
    return { path: ['version'], message: tooNewText('The file', version, 1) };
  }
  if (!Array.isArray(battles) || battles.length <= CAMPAIGN_LIMITS.battles) return undefined;
  return {
    path: ['battles'],
    message: `There are ${battles.length} battles, and the limit is ${CAMPAIGN_LIMITS.battles}.`,
  };
}

const locate: Locate = (file, { path, message, line = file.lineOf(path) }) => {
  const [key, place] = path;
  if (key !== 'battles' || typeof place !== 'number') return { message, line };
  const name = [['name'], ['scenario', 'name'], ['id']]
    .map((part) => file.valueAt([key, place, ...part]))
    .find((value) => typeof value === 'string');
  return { message: `Battle ${place + 1}${name ? ` (${shortened(name, 60)})` : ''}: ${message}`, line };
};

/** At version 2, since only that can begin a ship with damage. */
function scenarioAt(file: TypedFile, place: number, bundled: Bundled, found: Findings): Scenario | undefined {
  const path = ['battles', place, 'scenario'];
  const given = file.valueAt(path);
  const { offset, length } = file.nodeNear(path);
  const text = typeof given === 'string' ? lookUp(bundled, given) : file.text.slice(offset, offset + length);
  if (typeof given === 'string' && text === undefined) {
    const mend = didYouMean(given, bundled.keys()) || ' Name one, or put the whole scenario here, in { }.';
    found.faults.push({ path, message: `There is no bundled scenario ${quoted(given)}.${mend}` });
  }
  if (text === undefined || !(typeof given === 'string' || isObject(given))) return undefined;

  const read = orRefusal(() => readScenario(text));
  const inFile = ({ message, line = 1 }: Fault): Finding => ({ path, message, line: file.lineOf(path) + line - 1 });
  if (isObject(given)) found.warnings.push(...read.warnings.map(inFile));
  if (read instanceof FileRefusal) return void found.faults.push(...read.faults.map(inFile));
  return read.scenario.version > 1 ? read.scenario : raisedScenario(text);
}

function filledIn(given: CampaignFile, sides: Campaign['sides'], scenarios: readonly Scenario[]): Campaign {
  const ids = sides.map(({ id }) => id);
  const battles = scenarios.map((scenario, place) => ({
    name: scenario.name,
    value: 1,
    ...given.battles[place],
    id: idAt(given.battles, place),
    next: branchesAt(given.battles, place, ids),
    scenario,
  }));
  return { ...given, sides, rules: { ...USUAL_RULES, ...given.rules }, battles };
}

/** A file that is JSON, with all that is wrong in it. It has `given` if each value is of the right kind, and `campaign` if it has no fault. */
export interface ExaminedCampaign {
  file: TypedFile;
  given: CampaignFile | undefined;
  sides: Campaign['sides'] | undefined;
  scenarios: (Scenario | undefined)[];
  campaign: Campaign | undefined;
  faults: Finding[];
  warnings: Finding[];
}

export function examineCampaign(source: Uint8Array | string, bundled: Bundled): ExaminedCampaign {
  const file = new TypedFile(source, CAMPAIGN_LIMITS.bytes, SHAPE);
  const atOnce = faultAtOnce(file);
  if (atOnce) throw new FileRefusal(located(file, [atOnce], locate));

  const { data: given, error } = campaignFileSchema.safeParse(file.value);
  // A scenario's own reader tells of the keys that are repeated within it.
  const repeats = file.faults.filter(({ path }) => path[2] !== 'scenario' || path.length === 3);
  const found: Findings = { faults: [...repeats, ...explain(file, error?.issues ?? [])], warnings: [...file.warnings] };
  const parts = soundPartsSchema.parse(file.value);
  const scenarios = parts.battles.map((_, place) => scenarioAt(file, place, bundled, found));
  saleFindings(given, scenarios, found);
  const first = scenarios.find(Boolean)?.sides.map(({ id, name }) => ({ id, name })) as Campaign['sides'] | undefined;
  const sides = parts.sides ?? first;
  const ids = sides?.map(({ id }) => id) ?? [];
  const branches = branchFindings(
    parts.battles.map((battle) => battle ?? {}),
    ids,
  );
  const faults = [...found.faults, ...sideFaults(scenarios, ids), ...branches.faults];
  if (given?.battles.length === 0) faults.push({ path: ['battles'], message: 'A campaign needs at least one battle.' });
  const campaign = given && sides && faults.length === 0 ? filledIn(given, sides, scenarios as Scenario[]) : undefined;
  return { file, given, sides, scenarios, campaign, faults, warnings: [...found.warnings, ...branches.warnings] };
}

/** Reads a campaign file, or throws a `FileRefusal` that lists all its faults. */
export function readCampaign(source: Uint8Array | string, bundled: Bundled): { campaign: Campaign; warnings: Fault[] } {
  const { file, campaign, faults, warnings } = examineCampaign(source, bundled);
  if (!campaign) throw new FileRefusal(located(file, faults, locate), located(file, warnings, locate));
  return { campaign, warnings: located(file, warnings, locate) };
}
