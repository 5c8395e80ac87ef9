import { z } from 'zod';
import type { Dice } from '@/kernel/dice/dice';
import { Refusal } from '@/kernel/game';
import { counted, inSentence, listed } from '@/kernel/words';
import { entersOutline, type Point } from '../geometry/points';
import type { Battle, Unit } from './battle';
import { refuseIf, type RuleContext } from './context';
import { d3, rollD10 } from './d10';
import { anyOrder, event, tallySchema } from './declaring';
import type { OrderTo } from './orders';
import { absenceOf, called, enemyOf, isShip, unitOf } from './units';
import { AREA_KEYS, countSchema, outlineSchema, sideIdSchema, sideSchema, unitIdSchema } from './values';
import type { OptionalRule } from './optional-rule';

export const minefieldSchema = z.looseObject({
  ...AREA_KEYS,
  side: sideIdSchema.describe('The side that laid it.'),
  number: z.int().min(1).max(10).describe('An enemy ship that moves in it strikes a mine on this die or less.'),
  hidden: z.boolean().optional().describe('Whether the enemy is kept from knowing of it until a mine goes off.'),
});
export const minefieldKeys2 = {
  chance: z.int().min(1).max(10).optional().describe('On a secret die above this at set-up, the field is a dummy.'),
};

export const minefieldStateSchema = z.object({
  name: z.string(),
  side: sideSchema,
  outline: outlineSchema,
  number: countSchema.max(10),
  hidden: z.boolean(),
  ...minefieldKeys2,
  /** Known only to the side that laid it. */
  dummy: z.boolean().optional(),
});
export type Minefield = z.infer<typeof minefieldStateSchema>;

export const mineOrder = z.object({
  do: z.literal('mine'),
  unit: unitIdSchema,
  field: z.int().min(1).optional(),
  ...anyOrder,
});

/** A roll in a minefield. `blast` is the die of the d3, if a mine went off. A `die` that is a secret is null. */
export const mineEvent = event('mine', {
  unit: z.string(),
  field: z.string(),
  number: tallySchema,
  die: tallySchema.nullable(),
  blast: tallySchema.nullable(),
  hits: tallySchema,
});

/** Marks hits on a ship. Whoever calls supplies it, since damage belongs to combat. */
type TakeHits = (battle: Battle, ship: Unit, hits: number, context: RuleContext) => void;

export const MINE_HITS = 4;

export function crossesField(field: Minefield, track: readonly Point[]): boolean {
  for (let leg = 1; leg < track.length; leg++)
    if (entersOutline(track[leg - 1] as Point, track[leg] as Point, field.outline)) return true;
  return false;
}

export function rollForDummy(field: Minefield, dice: Dice): void {
  if (field.chance !== undefined) field.dummy = rollD10(dice, 'dummy', field.name) > field.chance;
}

/** `knows` is whether the viewer knows the secrets of the side that laid it. */
export function minefieldSeen(field: Minefield, knows: boolean): Minefield | undefined {
  const { name, side, outline, number, hidden, chance, dummy } = field;
  return hidden && !knows
    ? undefined
    : { name, side, outline, number, hidden, chance, dummy: knows ? dummy : undefined };
}

/**
 * A miss in a hidden field is known only to the side that laid it. In a field that may be a dummy the die is left out
 * of a miss, since a low one would give the dummy away.
 */
function rollForMine(battle: Battle, ship: Unit, field: Minefield, context: RuleContext, takeHits: TakeHits): void {
  const rolled = rollD10(context.dice, 'mine', ship.id);
  const blast = rolled <= field.number && !field.dummy ? rollD10(context.dice, 'blast', ship.id) : null;
  const hits = blast === null ? 0 : MINE_HITS + d3(blast);
  if (hits > 0) field.hidden = false;
  const die = hits === 0 && (field.chance ?? 10) < 10 ? null : rolled;
  const audience = field.hidden ? battle.sides[field.side].id : undefined;
  context.log?.({ is: 'mine', unit: ship.id, field: field.name, number: field.number, die, blast, hits, audience });
  takeHits(battle, ship, hits, context);
}

/** One roll for each enemy field that her centre was in at any point of this move. */
export function checkMines(
  battle: Battle,
  ship: Unit,
  track: readonly Point[],
  context: RuleContext,
  takeHits: TakeHits,
): void {
  for (const field of battle.minefields ?? []) {
    if (field.side !== ship.side && ship.status === 'active' && crossesField(field, track))
      rollForMine(battle, ship, field, context, takeHits);
  }
}

/** The numbers, counting from 1 in the scenario's order, of the fields that are a danger to a ship. */
export function fieldsAgainst(battle: Pick<Battle, 'minefields'>, ship: Pick<Unit, 'side'>): number[] {
  return (battle.minefields ?? []).flatMap((field, place) => (field.side === ship.side ? [] : [place + 1]));
}

/** A move in a minefield that the umpire has judged on the table. Forced where there is no such field, it is a bluff. */
export function declareMine(battle: Battle, order: OrderTo<'mine'>, context: RuleContext, takeHits: TakeHits): void {
  const ship = unitOf(battle, order.unit);
  if (!isShip(ship)) throw new Refusal(`${called(ship)} is a ${ship.kind}, and strikes no mines.`);
  refuseIf(absenceOf(ship));
  const numbers = fieldsAgainst(battle, ship);
  const number = order.field ?? (numbers.length === 1 ? numbers[0] : undefined);
  if (number && (order.override || numbers.includes(number))) {
    const clearWater: Minefield = {
      name: 'clear water',
      side: enemyOf(ship.side),
      number: 0,
      hidden: true,
      outline: [],
    };
    return rollForMine(battle, ship, battle.minefields?.[number - 1] ?? clearWater, context, takeHits);
  }
  if (numbers.length === 0) throw new Refusal(`The enemy of ${called(ship)} has laid no minefield.`);
  throw new Refusal(`Name the minefield that ${called(ship)} is in: ${listed(numbers, 'or')}.`);
}

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const minefields: OptionalRule = {
  key: 'minefields',
  title: 'Minefields',
  about: `An enemy ship that moves in one rolls a die. On the field's number or less she takes ${MINE_HITS} + d3 hits, and the field is revealed.`,
  fields: {
    minefields: [
      { key: 'hidden', label: 'Hidden', kind: 'flag', span: 3 },
      {
        key: 'chance',
        label: 'Real or dummy',
        kind: 'choice',
        usual: 10,
        choices: FACES.toReversed().map((face) => [face, face === 10 ? 'Always real' : `Real on ${face} or less`]),
        about: 'A secret die at set-up decides. A dummy strikes nobody, and only its owner knows.',
      },
      { key: 'number', label: 'Strikes on', kind: 'choice', choices: FACES.map((face) => [face, `${face} or less`]) },
    ],
  },
  isUsedIn: (battle) => battle.minefields !== undefined,
  particulars: (battle) =>
    (battle.minefields ?? []).map(({ name, side, number, chance = 10, dummy }) => {
      const doubt = dummy ? ', but it is a dummy' : dummy === undefined && chance < 10 ? ', unless it is a dummy' : '';
      return `${name}, laid by ${battle.sides[side].name}: ${number} or less${doubt}`;
    }),
  headlineOf: (event, name) =>
    event.is === 'mine'
      ? `${name(event.unit)} ${event.hits > 0 ? 'strikes a mine' : 'is unharmed'} in ${inSentence(event.field)}`
      : undefined,
  detailOf: (event) =>
    event.is === 'mine' && event.die !== null
      ? `${event.blast ? `${counted(event.hits, 'hit')}: she rolls` : 'rolls'} ${event.die} against ${event.number}${event.blast ? `, then ${event.blast} for the blast` : ''}`
      : undefined,
};
