// Fleet plans of the designer's own. They change no rule.
import { z } from 'zod';
import {
  boundSchema,
  LIMITS,
  pointSchema,
  shortNameSchema,
  sideIdSchema,
  unitIdSchema,
  unitIdsSchema,
} from '../model/values';

/** The plans that the captains make from the map. */
export const PLAN_IDS = [
  'left-shore',
  'right-shore',
  'middle',
  'raid',
  'hunt',
  'bombard',
  'sortie',
  'forts',
  'towns',
  'ram',
  'run',
  'escort',
  'objectives',
] as const;

export const planOrderSchema = z.looseObject({
  units: unitIdsSchema.optional().describe('The ships that it is for. Without it, all of them.'),
  from: boundSchema.optional().describe('Its first bound.'),
  until: boundSchema.optional().describe('Its last bound.'),
  hold: z.literal(true).optional().describe('Stay still.'),
  goTo: pointSchema.optional().describe('Go as near to this point as may be.'),
  attack: unitIdSchema.optional().describe('Close on this enemy, and ram if it pays.'),
  follow: z.enum(PLAN_IDS).optional().describe('Follow this built-in plan.'),
});
export type PlanOrder = z.infer<typeof planOrderSchema>;

export const writtenPlanSchema = z.looseObject({
  id: shortNameSchema.describe('Its key in the lab, which must differ from those of the built-in plans.'),
  name: shortNameSchema.optional().describe('Without it, the id.'),
  side: sideIdSchema.describe('The side that may follow it.'),
  orders: z
    .array(planOrderSchema)
    .max(LIMITS.planOrders)
    .describe('In each bound a ship obeys the first of these that takes her in.'),
});
export type WrittenPlan = z.infer<typeof writtenPlanSchema>;

interface Planned {
  version?: number | undefined;
  sides?: readonly { id: string }[] | undefined;
  plans?: WrittenPlan[] | undefined;
}

/** The plans that a scenario has of its own. In version 1 the key may hold a note. */
export function plansIn({ version, plans }: Planned): WrittenPlan[] {
  return (version === 2 && plans) || [];
}

export function plansBySide(scenario: Planned): WrittenPlan[][] {
  return (scenario.sides ?? []).map(({ id }) => plansIn(scenario).filter(({ side }) => side === id));
}

/** The first of `trick-1`, `trick-2` and so on that none of the plans has. */
export function unusedId(stem: string, plans: readonly { id: string }[]): string {
  let number = 1;
  while (plans.some(({ id }) => id === `${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}
