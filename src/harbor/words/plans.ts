// A plan that is written as orders, in English.

import { runsOf } from '@/kernel/runs';
import { capitalised, listed } from '@/kernel/words';
import { bearing, centreOfCorners, distance } from '../geometry/points';
import { fromInches, type Measure } from '../model/measure';
import { LIMITS } from '../model/values';
import type { PlanOrder } from '../scenario/plans';
import type { Scenario } from '../scenario/schema';

export interface PlanContext {
  scenario: Scenario;
  side: string;
  /** The side's built-in plans, the first of which a ship follows when she has no order. */
  builtIn: readonly { id: string; name: string }[];
  measure?: Measure | undefined;
}

const POINTS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];
/** A point this near to a landmark is said to be by it. */
const BESIDE = 5;
const MOST_NAMED = 3;

function compass(from: readonly [number, number], [x, y]: readonly [number, number]): string {
  return POINTS[Math.round(bearing({ x: from[0], y: from[1] }, { x, y }) / 45) % 8] as string;
}

function placeText(to: [number, number], { scenario, measure = 'in' }: PlanContext): string {
  const { units, labels = [], table } = scenario;
  const landmarks = [
    ...units.filter(({ kind }) => kind === 'fort' || kind === 'town'),
    // A name in capitals is that of a whole sea or country.
    ...labels.filter(({ text }) => /\p{Ll}/u.test(text)).map(({ text, at }) => ({ name: text, at })),
    { name: 'the middle of the table', at: [table.width / 2, table.height / 2] as [number, number] },
  ].map(({ name, at }) => ({ name, at, gap: distance(...at, ...to) }));
  const { name, at, gap } = landmarks.reduce((best, one) => (one.gap < best.gap ? one : best));
  const way = `${Math.round(fromInches(gap, measure))} ${measure === 'in' ? 'inches' : measure}`;
  return gap < BESIDE ? name : `a point ${way} ${compass(at, to)} of ${name}`;
}

const unitName = (id: string, { scenario }: PlanContext): string =>
  scenario.units.find((unit) => unit.id === id)?.name ?? id;
const planName = (id: string, { builtIn }: PlanContext): string => builtIn.find((plan) => plan.id === id)?.name ?? id;

function clause(
  { from = 1, until, goTo, attack, follow }: PlanOrder,
  isFirst: boolean,
  isOne: boolean,
  context: PlanContext,
): string {
  const s = isOne ? 's' : '';
  const act = goTo
    ? `make${s} for ${placeText(goTo, context)}`
    : attack
      ? `attack${s} ${unitName(attack, context)}`
      : follow
        ? `follow${s} “${planName(follow, context)}”`
        : `lie${s} still`;
  if (from === until && (isFirst || from > 1)) return `${act} in bound ${from}`;
  if (until === undefined) return from > 1 ? `${act} from bound ${from}` : act;
  if (from > 1) return `${act} in bounds ${from} to ${until}`;
  return isFirst ? `${act} for ${until} bounds` : `${act} until bound ${until}`;
}

/** Whether a ship that has this order never needs another. */
const isLasting = ({ from = 1, until, attack }: PlanOrder): boolean => from === 1 && !until && !attack;

/** A sentence for each run of orders that are for the same ships. */
export function planText(orders: readonly PlanOrder[], context: PlanContext): string {
  const whole = [...orders, { follow: context.builtIn[0]?.id } as PlanOrder];
  const end = whole.findIndex((order) => !order.units && isLasting(order));
  const runs = runsOf(whole.slice(0, end + 1), (last, next) => String(last.units) === String(next.units));
  const sentences = runs.map((run, place) => {
    const [{ units }] = run;
    const names = units && listed(units.length > MOST_NAMED ? units : units.map((id) => unitName(id, context)));
    const subject = names ?? (place === 0 ? 'the fleet' : 'the rest');
    const clauses = run.map((order, at) => clause(order, at === 0, units ? units.length === 1 : place === 0, context));
    const joint = run.some(({ from = 1 }) => from > 1) ? '; otherwise ' : ', then ';
    const rejoins = units && !run.some(isLasting) && run.every(({ from = 1 }) => from === 1);
    const after = rejoins ? `, then ${units.length === 1 ? 'does' : 'do'} as the rest` : '';
    return `${capitalised(subject)} ${clauses.join(joint)}${after}.`;
  });
  return sentences.join(' ');
}

/** A few words for the head of a row. */
export function planTitle(orders: readonly PlanOrder[], context: PlanContext): string {
  const ships = context.scenario.units.filter(({ side, kind }) => side === context.side && kind === 'warship');
  const { x, y } = centreOfCorners(ships.map(({ at }) => at));
  const word = ({ goTo, attack, follow }: PlanOrder): string => {
    if (goTo) return `go ${compass([x, y], goTo)}`;
    return attack
      ? `attack ${attack}`
      : follow
        ? planName(follow, context).replace(/^./, (c) => c.toLowerCase())
        : 'wait';
  };
  const main = orders
    .filter(({ units }) => !units)
    .map(word)
    .filter((one, place, all) => one !== all[place - 1]);
  const apart = orders.find(({ units }) => units);
  const title = main.join() === 'wait' ? 'lie still' : main.join(', then ');
  const full = capitalised([title, apart && `${apart.units?.join(' ')} ${word(apart)}`].filter(Boolean).join('; '));
  const room = LIMITS.name - 4;
  return full.length > room ? `${full.slice(0, room).replace(/[,;]? \S*$/, '')}…` : full || 'A plan';
}
