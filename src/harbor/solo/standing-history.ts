import { z } from 'zod';
import { standingOrderSchema, type StandingOrder, type StandingOrders } from './standing-order';

/** The orders to put back on passing a point of the log, which was `at` entries long. Null is no order. */
const changeSchema = z.object({ at: z.number(), orders: z.record(z.string(), standingOrderSchema.nullable()) });
export const standingHistorySchema = z.object({ done: z.array(changeSchema), undone: z.array(changeSchema) });

type Change = z.infer<typeof changeSchema>;
type History = z.infer<typeof standingHistorySchema>;
export type NewOrders = Record<string, StandingOrder | null>;

/** Standing orders are no entries of the log, so they keep a history of their own to follow Undo and Redo. */
export interface OrdersAndHistory {
  standing: StandingOrders;
  standingHistory?: History | undefined;
}

function historyOf({ standing, standingHistory }: OrdersAndHistory): History {
  if (standingHistory) return standingHistory;
  const done = Object.entries(standing).map(([id, { since = 0 }]) => ({ at: since, orders: { [id]: null } }));
  return { done: done.sort((a, b) => a.at - b.at), undone: [] };
}

/** The orders after some changes, and the changes that would reverse them, last first. */
function applied(standing: StandingOrders, changes: readonly Change[]): [StandingOrders, Change[]] {
  const now = new Map(Object.entries(standing));
  const reverses = changes.map(({ at, orders }) => {
    const before = Object.fromEntries(Object.keys(orders).map((id) => [id, now.get(id) ?? null]));
    for (const [id, order] of Object.entries(orders)) {
      if (order) now.set(id, order);
      else now.delete(id);
    }
    return { at, orders: before };
  });
  return [Object.fromEntries(now), reverses.reverse()];
}

export function withOrders(before: OrdersAndHistory, orders: NewOrders, at: number): OrdersAndHistory {
  const { done, undone } = historyOf(before);
  const [standing, reverses] = applied(before.standing, [{ at, orders }]);
  return { standing, standingHistory: { done: [...done, ...reverses], undone } };
}

/** After an undo has left the log `length` long. Unless the log `couldRedo` before it, nothing older can be redone. */
export function rewound(before: OrdersAndHistory, length: number, couldRedo: boolean): OrdersAndHistory {
  const { done, undone } = historyOf(before);
  const [standing, reverses] = applied(before.standing, done.filter(({ at }) => at > length).reverse());
  return {
    standing,
    standingHistory: {
      done: done.filter(({ at }) => at <= length),
      undone: [...reverses, ...(couldRedo ? undone : [])],
    },
  };
}

export function replayed(before: OrdersAndHistory, length: number): OrdersAndHistory {
  const { done, undone } = historyOf(before);
  const [standing, reverses] = applied(
    before.standing,
    undone.filter(({ at }) => at <= length),
  );
  return {
    standing,
    standingHistory: { done: [...done, ...reverses.reverse()], undone: undone.filter(({ at }) => at > length) },
  };
}
