import { z } from 'zod';
import { cardSchema } from './cards';
import { columnSchema, criticalSchema } from './columns';
import { event, tallySchema } from './declaring';
import { OPTIONAL_EVENTS } from './optional-rules';
import { legSchema } from './orders';
import { kindSchema, sideSchema } from './values';

const unit = z.string();
const count = tallySchema;
const gunInVolley = z.object({
  number: count,
  name: z.string(),
  dice: z.array(count),
  critical: z.boolean(),
  /** The lowest die that hits, and what went into it besides the volley's `toHit` and `modifier`. */
  needed: z.int(),
  bonus: z.int(),
  bands: z.int(),
  armor: count,
  damage: count,
});
const pose = z.object({ x: z.number(), y: z.number(), heading: z.number() });

export const eventSchema = z.discriminatedUnion('is', [
  event('move', { unit, from: pose, path: z.array(legSchema) }),
  event('placed', { unit, from: pose, to: pose }),
  event('deployed', { unit, from: pose, to: pose }),
  event('card', { card: cardSchema, byHand: z.boolean(), text: z.string().optional() }),
  event('aim', { unit, target: unit, guns: count }),
  event('unaim', { unit }),
  event('ready', { side: sideSchema, units: z.array(unit).optional() }),
  event('hold', { unit }),
  event('volley', {
    unit,
    target: unit,
    range: z.number(),
    /** The side that a captured ship fired for. Without it, she fired for her first. */
    side: sideSchema.optional(),
    /** The firer's Type, as a label. It may be whatever a unit's may. */
    type: z.int().min(0).max(3),
    toHit: z.int(),
    /** The card's, the tags' and the umpire's, together. */
    modifier: z.int(),
    armor: count.optional(),
    guns: z.array(gunInVolley),
    /** Dice that hit, before any gun's `damage` multiplies them. */
    hits: count,
  }),
  event('result', { unit: unit.nullable(), target: unit, hits: count, criticals: count }),
  event('ram', { unit, target: unit, headOn: z.boolean(), die: count, hits: count }),
  event('recoil', { unit, die: count, hits: count }),
  /** `die` is null where the owner picked the box, and `column` where the hit marked nothing. */
  event('hit', { unit, die: count.nullable(), column: columnSchema.nullable() }),
  event('critical', { unit, die: count, result: criticalSchema, effective: z.boolean() }),
  event('fire-check', { unit, die: count, out: z.boolean() }),
  ...OPTIONAL_EVENTS,
  event('revealed', { unit, batteries: count }),
  event('striking', { unit, die: count, number: count, strikes: z.boolean() }),
  event('lost', { unit, status: z.enum(['sunk', 'silenced', 'struck']) }),
  event('score', {
    side: sideSchema,
    source: z.enum([...kindSchema.options, 'umpire', 'exit', 'crippled', 'objective']),
    objective: z.string().optional(),
    points: z.number(),
  }),
  event('phase', { bound: count, mover: sideSchema }),
  event('over', { conceded: sideSchema.nullable() }),
  event('ruling', { text: z.string() }),
  event('note', { text: z.string() }),
  event('roll', { sides: count, faces: z.array(count) }),
  event('reason', { text: z.string() }),
  event('forced', {}),
]);

export type BattleEvent = z.infer<typeof eventSchema>;
export type GunInVolley = z.infer<typeof gunInVolley>;
export type EventThat<Is extends BattleEvent['is']> = Extract<BattleEvent, { is: Is }>;

/** The column dice that a volley's hits called for, or its hits on a town. */
export function damageIn({ guns }: EventThat<'volley'>): number {
  return guns.reduce((sum, { dice, needed, damage }) => sum + damage * dice.filter((die) => die >= needed).length, 0);
}

/** The volley or ram among an entry's events. */
export function blowOf(events: readonly BattleEvent[]): EventThat<'volley' | 'result' | 'ram'> | undefined {
  return events.find((event) => event.is === 'volley' || event.is === 'result' || event.is === 'ram');
}
