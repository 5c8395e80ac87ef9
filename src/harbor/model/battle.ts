import { z } from 'zod';
import { cardSchema } from './cards';
import { columnsOf, MOST_BOXES } from './columns';
import { firstGuns, gunCount, gunSetSchema } from './gun-set';
import { gunSchema, MOST_GUNS } from './guns';
import { OPTIONAL_BATTLE_STATE, OPTIONAL_UNIT_STATE } from './optional-rules';
import { rulesSchema } from './rules';
import {
  amountSchema,
  countSchema,
  kindSchema,
  LIMITS,
  modelSchema,
  outlineSchema,
  sideSchema,
  tableSchema,
  versionSchema,
} from './values';

const [count, amount] = [countSchema, amountSchema];
const bound = count.max(LIMITS.bounds);
const gunCountSchema = count.max(MOST_GUNS.fort);
const sheetSchema = z.array(count.max(MOST_BOXES)).max(10);

export const tagModifierSchema = z.int().min(-9).max(9);
const tagSchema = z.object({ name: z.string(), firing: tagModifierSchema, firedAt: tagModifierSchema });
const tagsSchema = z.array(tagSchema).max(LIMITS.tags).optional();

/** `guns` counts `gunSet`. An aim keeps the range that was measured for it, and whether it was forced. */
const aimSchema = z.object({
  target: z.string(),
  guns: gunCountSchema,
  gunSet: gunSetSchema,
  range: amount.optional(),
  forced: z.boolean().optional(),
});

const unitStateSchema = z
  .object({
    id: z.string().regex(/^[A-Z]{1,3}$/),
    name: z.string(),
    kind: kindSchema,
    side: sideSchema,
    model: modelSchema.nullable(),
    className: z.string().optional(),
    /** Its Type, or 0. It is only a label: the rules read the fields that were compiled from it. */
    type: count.max(3),
    /** Guns carried, working or not: how many, and which from the left. */
    guns: gunCountSchema,
    armament: z.array(gunSchema),
    /** Whether a fort's guns were listed, and so are not a number of batteries. */
    listsGuns: z.boolean().optional(),
    /** Boxes, column by column. */
    boxes: sheetSchema,
    /** Inches to run before a turn or a ram. */
    turn: z.number().min(0.1).max(1000),
    ram: z.boolean(),
    /** Its own value. Without one, it is worth the rules' points for its kind this many times. */
    points: amount.optional(),
    pointsMultiple: count,
    x: amount,
    y: amount,
    heading: amount,
    status: z.enum(['active', 'sunk', 'silenced', 'struck', 'waiting', 'left']),
    burning: z.boolean(),
    /** A fort whose guns the enemy has yet to learn. */
    hidden: z.boolean(),
    /** A merchantman whose crew is ashore. */
    berthed: z.boolean(),
    /** Boxes marked, column by column. */
    marks: sheetSchema,
    /** A town's hits. */
    hits: count,
    /** The last bound in which a box was marked. */
    markedInBound: bound.optional(),
    /** Damage that it began with, which scores nothing. */
    wreckedAtStart: gunSetSchema.optional(),
    crippledAtStart: z.boolean().optional(),
    /** The side that a captured ship began on. */
    capturedFrom: sideSchema.optional(),
    /** Losses already scored, and the points that they gave: a later change of rule does not reach back. */
    losses: count,
    yielded: amount,
    /** What each loss was worth, from the loss at which that changed. The list is replaced, never altered. */
    rates: z.array(z.object({ from: count, each: amount })),
    /** The points that her crippling gave, which are not in `yielded`. */
    crippleShare: amount.optional(),
    moved: z.boolean(),
    /** Guns that may still fire on this card, and guns that have: how many, and which. */
    loaded: gunCountSchema,
    loadedGuns: gunSetSchema,
    fired: count,
    firedGuns: gunSetSchema,
    /** Whether a hidden fort may still fire on this card, for all that its enemy knows. */
    looksLoaded: z.boolean().optional(),
    /** Times that each gun has fired, if any of them has only so many shots. */
    shotsFired: z.array(count).optional(),
    /**
     * Whether it was in play when the card was drawn. It means nothing between cards, when it is left as it was, so
     * that the journal need not record it twice a card for every unit.
     */
    targetable: z.boolean(),
    aims: z.array(aimSchema),
    /** Whether its own player has named its targets, while the rest of its side has not. */
    ready: z.boolean().optional(),
    tags: tagsSchema,
    ...OPTIONAL_UNIT_STATE,
  })
  .refine(
    (unit) => unit.marks.length === columnsOf(unit).length && unit.boxes.length === unit.marks.length,
    'the sheet has the wrong number of columns',
  )
  .refine((unit) => unit.status !== 'waiting' || unit.arrives !== undefined, 'it waits, but never arrives')
  .refine(
    ({ guns, armament, loaded, loadedGuns, aims }) =>
      armament.length === guns &&
      loaded === gunCount(loadedGuns) &&
      loadedGuns <= firstGuns(guns) &&
      aims.every((aim) => aim.guns === gunCount(aim.gunSet) && aim.gunSet <= firstGuns(guns)),
    'its guns do not add up',
  );

const forceSchema = z.object({
  id: z.string(),
  name: z.string(),
  handicap: amount,
  /** Points given or taken by the umpire. */
  awarded: amount,
  /** Whether it has named its targets for this card. */
  ready: z.boolean(),
  /** Where it may rearrange its ships before the first order of play. */
  deploy: outlineSchema.optional(),
});

export const whenSchema = z.enum(['lost', 'left', 'survives', 'holds']);

const objectiveSchema = z.object({
  name: z.string(),
  side: sideSchema,
  points: amount,
  when: whenSchema,
  units: z.array(z.string()),
  outline: outlineSchema.optional(),
  /** Who holds it, if the umpire has said. */
  heldBy: z.array(z.string()).optional(),
});

/** Whether each unit has an id of its own, and every aim is at one of them. */
export function doUnitsAgree(units: readonly z.infer<typeof unitStateSchema>[]): boolean {
  const ids = new Set(units.map(({ id }) => id));
  return ids.size === units.length && units.every(({ aims }) => aims.every(({ target }) => ids.has(target)));
}

export const battleSchema = z.object({
  /** That of the scenario. */
  rulesVersion: versionSchema,
  table: z.object({ width: tableSchema.shape.width, height: tableSchema.shape.height }),
  /** `start` is in minutes after midnight. */
  clock: z.object({ start: count, minutesPerBound: count, bounds: bound }),
  sides: z.tuple([forceSchema, forceSchema]).refine(([one, other]) => one.id !== other.id, 'both have the same id'),
  rules: rulesSchema,
  bound,
  phase: z.enum(['move', 'fire', 'over']),
  /** Whether ships may still be deployed. */
  deploying: z.boolean().optional(),
  /** The side whose half of the bound this is. */
  mover: sideSchema,
  card: cardSchema.nullable(),
  /** Cards not yet drawn; when empty, the next draw is from a full deck. */
  deck: z.array(cardSchema),
  /** Whether a die has been rolled on this card. */
  firing: z.boolean(),
  /** The umpire's one-shot modifier, added to each hit die of the next volley. */
  modifier: z.int(),
  tags: tagsSchema,
  conceded: sideSchema.nullable(),
  /** What a concession cut short, in case the umpire reopens the game. No view has it. */
  interrupted: z
    .object({
      card: cardSchema.nullable(),
      firing: z.boolean(),
      moved: z.array(z.string()),
      guns: z.array(
        z.object({
          id: z.string(),
          loadedGuns: gunSetSchema,
          fired: count,
          firedGuns: gunSetSchema,
          looksLoaded: z.boolean().optional(),
        }),
      ),
    })
    .optional(),
  /** Whether the game ended with no positions tracked, so that only the umpire can say who holds an objective. */
  untracked: z.boolean().optional(),
  units: z
    .array(unitStateSchema)
    .max(LIMITS.units)
    .refine(doUnitsAgree, 'two units have the same id, or one aims at a unit that is not there'),
  objectives: z.array(objectiveSchema).max(LIMITS.objectives).optional(),
  ...OPTIONAL_BATTLE_STATE,
});

export type Unit = z.infer<typeof unitStateSchema>;
export type Aim = z.infer<typeof aimSchema>;
export type Tag = z.infer<typeof tagSchema>;
export type Objective = z.infer<typeof objectiveSchema>;
export type Battle = z.infer<typeof battleSchema>;
