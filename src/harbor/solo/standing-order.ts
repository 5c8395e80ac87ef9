import { z } from 'zod';

/** What a ship does, bound after bound, unless the player moves her. */
export const standingOrderSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('course'), x: z.number(), y: z.number() }),
  z.object({ is: z.literal('follow'), leader: z.string() }),
  z.object({ is: z.literal('captain') }),
]);
export type StandingOrder = z.infer<typeof standingOrderSchema>;
export type StandingOrders = Record<string, StandingOrder>;
