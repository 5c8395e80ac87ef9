import { z } from 'zod';
import { hexSchema } from './hex';

/** The audience of what no captain may know. No unit's id is in lower case. */
export const REFEREE = 'referee';

export const THING_KINDS = ['unit', 'point', 'small-orb', 'large-orb', 'artefact', 'redoubt', 'array'] as const;
export type ThingKind = (typeof THING_KINDS)[number];

/** The audience is the unit that was there. Whether its captain hears of it is worked out from the other events. */
const witnessed = { day: z.number(), audience: z.string() };

/** A Zero Point or a site: something that is worth keeping on a chart once it is out of sight. */
const markSchema = z.object({ kind: z.enum(THING_KINDS), at: hexSchema });
export type Mark = z.infer<typeof markSchema>;
export const isMark = (kind: ThingKind): boolean => kind !== 'unit' && !kind.endsWith('orb');

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({ ...witnessed, kind: z.enum(['news', 'alarm', 'check']), text: z.string() }),
  z.object({ ...witnessed, kind: z.literal('sighting'), text: z.string(), thing: z.enum(THING_KINDS), at: hexSchema }),
  z.object({
    ...witnessed,
    kind: z.literal('look'),
    at: hexSchema,
    range: z.int().min(0).max(200),
    /** All that lay within the range. Without it, the look says nothing of what was there. */
    marks: z.array(markSchema).optional(),
  }),
  z.object({ ...witnessed, kind: z.literal('touch'), parent: z.string(), on: z.boolean() }),
  z.object({ ...witnessed, kind: z.enum(['sent', 'landed']), glider: z.number() }),
]);

export type VoyageEvent = z.infer<typeof eventSchema>;
