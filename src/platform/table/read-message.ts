import { z } from 'zod';
import { demandOf, narrowed, type Issue } from '@/kernel/reading/demand';
import { shortened } from '@/kernel/reading/fault';
import { columnSchema } from '@/harbor/model/columns';
import { givenOrderSchema } from '@/harbor/model/orders';
import { LIMITS } from '@/harbor/model/values';
import { TABLE_LIMITS, type Deed, type GuestMessage, type OrderId } from '@/harbor/table/messages';

const key = z.string().regex(/^[\w-]{8,64}$/, 'be 8 to 64 letters and digits');
const count = z.int().min(0);
const id = z.object({ page: key, number: count });

/** One line, with nothing in it that could hide or reorder the text round it. */
const line = z.string().overwrite((text) =>
  text
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s\u200b]+/gu, ' ')
    .trim()
    .normalize(),
);

const order = givenOrderSchema.refine(
  ({ reason = '' }) => reason.length <= LIMITS.text,
  `have a reason of at most ${LIMITS.text} characters`,
);

const deedSchema: z.ZodType<Deed> = z.discriminatedUnion('is', [
  z.object({ is: z.literal('orders'), orders: z.array(order).min(1).max(TABLE_LIMITS.orders) }),
  z.object({
    is: z.literal('reply'),
    reply: z.union([
      z.literal('roll the rest'),
      z.object({ dice: z.array(z.int().min(1).max(10).nullable()).min(1) }),
      z.object({ boxes: z.array(columnSchema).min(1) }),
    ]),
  }),
  z.object({ is: z.literal('claim'), order }),
  z.object({ is: z.literal('deployed') }),
]);

const envelopeSchema = z.object({ is: z.literal('order'), token: key, id });

const messageSchema: z.ZodType<GuestMessage> = z.discriminatedUnion('is', [
  z.object({
    is: z.literal('ask'),
    ticket: key,
    token: key.optional(),
    name: line.min(1).max(TABLE_LIMITS.name),
    role: z.enum(['player', 'onlooker']),
    wants: line.max(TABLE_LIMITS.wants),
  }),
  z.object({ is: z.literal('withdraw'), ticket: key, staysSeated: z.boolean().optional() }),
  z.object({ is: z.literal('hello'), token: key, call: count }),
  z.object({ is: z.literal('leave'), token: key }),
  envelopeSchema.extend({ phase: z.string().max(500), deed: deedSchema }),
]);

/** It has the order's id or the request's ticket if those can be read, so that the phone stops repeating it. */
export interface Unreadable {
  is: 'unreadable';
  reason: string;
  id?: OrderId | undefined;
  ticket?: string | undefined;
}

const ticketSchema = z.object({ is: z.literal('ask'), ticket: key });

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The one way in for anything that a phone sends. Unknown keys, such as a `seat` on an order, are dropped. */
export function readMessage(text: string): GuestMessage | Unreadable {
  const value = jsonIn(text);
  if (value === undefined) return { is: 'unreadable', reason: 'The message could not be read: it is not JSON.' };
  const parsed = messageSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues.slice(0, 1).flatMap(narrowed) as [Issue];
  const place = issue.path.length > 0 ? `"${shortened(issue.path.join('.'), 120)}"` : 'it';
  return {
    is: 'unreadable',
    reason: `The message could not be read: ${place} must ${demandOf(issue)}.`,
    id: envelopeSchema.safeParse(value).data?.id,
    ticket: ticketSchema.safeParse(value).data?.ticket,
  };
}
