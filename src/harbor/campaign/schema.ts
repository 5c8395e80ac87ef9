import { z } from 'zod';
import { shapeOf } from '@/kernel/reading/shape';
import { LIMITS, nameSchema, shortNameSchema, sideIdSchema } from '../model/values';
import { embeddedScenarioSchema } from '../scenario/embedded';
import { CAMPAIGN_FORMAT } from './format';

export const CAMPAIGN_LIMITS = { bytes: 8 * 1024 * 1024, battles: 40, money: 1000, value: 100 };
export const MAP_LIMITS = { rivers: 20, seas: 20, towns: 100, regions: 100, points: 200 };
export const MAP_SIZE = { width: 100, height: 170 };
/** What `next` says when no battle follows. */
export const END = 'end';

const text = z.string().optional();
const money = z.int().min(0).max(CAMPAIGN_LIMITS.money);
const battleId = shortNameSchema.toLowerCase().meta({ examples: ['memphis'] });
const mapPoint = z
  .tuple([z.number().min(0).max(MAP_SIZE.width), z.number().min(0).max(MAP_SIZE.height)])
  .meta({ examples: [[50, 80]] });

const rulesSchema = z.object({
  purse: money.describe('What each side may spend before each battle after the first. A box costs 1 to mend.'),
  beaten: money.describe('Added to the purse of the side that lost the last battle.'),
  shipCost: z.number().min(0.1).max(10).describe('A new ship costs this many times her points.'),
  reserves: z
    .number()
    .min(0)
    .max(1)
    .describe("Ships are sent free until a side has this share of the points of the scenario's fleet."),
  prizes: z.int().min(0).max(10).describe('The most prizes that a side may bring to one battle.'),
});
export type CampaignRules = z.infer<typeof rulesSchema>;
export const USUAL_RULES: CampaignRules = { purse: 10, beaten: 10, shipCost: 1.5, reserves: 0.6, prizes: 1 };

const sideSchema = z.object({
  id: sideIdSchema.describe('As in the scenarios.'),
  name: nameSchema,
  purse: money.optional().describe("Its own purse, in place of the rules'."),
  newShips: z
    .record(z.string(), z.array(shortNameSchema).max(100))
    .optional()
    .describe('Names for the ships that replace its losses, by the key of their class.'),
});

const named = z.object({ name: shortNameSchema, at: mapPoint });
const mapSchema = z.object({
  rivers: z
    .array(z.object({ name: shortNameSchema.optional(), course: z.array(mapPoint).min(2).max(MAP_LIMITS.points) }))
    .max(MAP_LIMITS.rivers)
    .optional()
    .describe('The main river first, each from its source.'),
  seas: z
    .array(z.object({ outline: z.array(mapPoint).min(3).max(MAP_LIMITS.points) }))
    .max(MAP_LIMITS.seas)
    .optional(),
  towns: z.array(named).max(MAP_LIMITS.towns).optional(),
  regions: z.array(named).max(MAP_LIMITS.regions).optional(),
});

const branchesSchema = z.record(z.string(), battleId);
const battleSchema = z.object({
  id: battleId.optional().describe('What "next" calls it. By default, its number in the list.'),
  name: nameSchema.optional().describe("By default, the scenario's."),
  date: shortNameSchema.optional(),
  value: z.int().min(0).max(CAMPAIGN_LIMITS.value).optional().describe('Campaign points for winning it: 1 by default.'),
  at: mapPoint.optional().describe('Where it is on the map.'),
  next: z
    .union([battleId, branchesSchema])
    .optional()
    .describe(`A later battle's id, or "${END}"; or one of those for each side's id and for "draw".`),
  forSale: z
    .array(nameSchema)
    .max(LIMITS.units)
    .optional()
    .describe('The names of ships that come only if they are bought.'),
  scenario: z.union([nameSchema, z.looseObject({})]).describe("A bundled scenario's name, or a whole scenario."),
});

export const campaignFileSchema = z.object({
  $schema: text,
  format: z.literal(CAMPAIGN_FORMAT),
  version: z.literal(1),
  name: nameSchema,
  briefing: text.describe('Plain text.'),
  history: text.describe('What really happened, in plain text.'),
  sides: z.tuple([sideSchema, sideSchema]).optional().describe("By default, the first battle's."),
  rules: rulesSchema.partial().optional().describe('Only what differs from the defaults.'),
  map: mapSchema.optional().describe(`${MAP_SIZE.width} across and ${MAP_SIZE.height} down, from the top left corner.`),
  battles: z.array(battleSchema).max(CAMPAIGN_LIMITS.battles).describe('The campaign opens with the first.'),
});
export type CampaignFile = z.infer<typeof campaignFileSchema>;

/** The file with nothing left to a default, and each scenario in it at version 2. A save holds this. */
export const campaignSchema = campaignFileSchema.required({ sides: true }).extend({
  rules: rulesSchema,
  battles: z
    .array(
      battleSchema.required({ id: true, name: true, value: true }).extend({
        next: branchesSchema,
        scenario: embeddedScenarioSchema.refine(({ version }) => version > 1, 'be of version 2'),
      }),
    )
    .min(1)
    .max(CAMPAIGN_LIMITS.battles),
});
export type Campaign = z.infer<typeof campaignSchema>;
export type CampaignBattle = Campaign['battles'][number];

/** The published JSON Schema. */
export function campaignJsonSchema(): string {
  return `${JSON.stringify({ ...shapeOf(campaignFileSchema), title: 'Harbor campaign' }, null, 2)}\n`;
}
