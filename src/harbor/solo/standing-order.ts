import { z } from 'zod';

/** How long the log was when the order was given, so that an undo to before then takes it back. */
const since = z.number().optional();

/** What a ship does, bound after bound, unless the player moves her. */
export const standingOrderSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('course'), x: z.number(), y: z.number(), since }),
  z.object({ is: z.literal('follow'), leader: z.string(), since }),
  z.object({ is: z.literal('captain'), since }),
]);
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export type StandingOrders = Record<string, StandingOrder>;
