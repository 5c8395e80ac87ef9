import { z } from 'zod';
import { quoted, type Path } from '@/kernel/reading/fault';
import { listed } from '@/kernel/words';
import { LIMITS, shortNameSchema, sideIdSchema, unitIdSchema } from '../model/values';
import { lenient, listOf, type Findings } from './lenient';
import { PLAN_IDS, planOrderSchema, type PlanOrder } from './plans';

const ACTS = ['hold', 'goTo', 'attack', 'follow'] as const;

const partsSchema = z.object({
  table: lenient(z.object({ width: z.number(), height: z.number() })),
  clock: lenient(z.object({ bounds: z.number() })),
  units: listOf(z.object({ id: unitIdSchema, kind: z.string(), side: sideIdSchema })),
  plans: listOf(
    z.object({ id: lenient(shortNameSchema), side: lenient(sideIdSchema), orders: listOf(planOrderSchema) }),
  ),
});
type Parts = z.infer<typeof partsSchema>;

function orderFindings(order: PlanOrder, side: string | undefined, at: Path, parts: Parts, found: Findings): void {
  const fault = (message: string, ...path: Path): void => void found.faults.push({ path: [...at, ...path], message });
  const warn = (message: string, ...path: Path): void => void found.warnings.push({ path: [...at, ...path], message });
  const unitOf = (id: string): Parts['units'][number] => parts.units.find((unit) => unit?.id === id);
  const unknown = (id: string): string => `There is no unit ${id}. Give the letters of a unit in this scenario.`;
  const { units = [], from = 1, until = Infinity, attack, goTo } = order;

  const acts = ACTS.filter((act) => order[act] !== undefined);
  if (acts.length === 0) fault(`This order says nothing to do. Give it one of ${listed(ACTS.map(quoted), 'or')}.`);
  if (acts.length > 1)
    fault(`This order has ${listed(acts.map(quoted))}. Keep one, and make another order of the rest.`);
  if (from > until) fault(`"from" is ${from}, which is after "until", ${until}. The order would never hold.`, 'from');
  else if (from > (parts.clock?.bounds ?? Infinity))
    warn(`"from" is ${from}, and the game ends with bound ${parts.clock?.bounds}. The order never holds.`, 'from');
  for (const [place, id] of units.entries()) {
    const unit = unitOf(id);
    if (!unit) fault(unknown(id), 'units', place);
    else if (units.indexOf(id) < place) fault(`Unit ${id} is listed twice. Keep one.`, 'units', place);
    else if (side && unit.side !== side)
      fault(`Unit ${id} is the enemy's, and takes no order of this plan.`, 'units', place);
    else if (unit.kind === 'fort' || unit.kind === 'town')
      warn(`Unit ${id} is a ${unit.kind}, and cannot move.`, 'units', place);
  }
  if (attack && !unitOf(attack)) fault(unknown(attack), 'attack');
  else if (attack && side && unitOf(attack)?.side === side)
    fault(`Unit ${attack} is on this plan's own side. Name an enemy.`, 'attack');
  const { width = Infinity, height = Infinity } = parts.table ?? {};
  if (goTo && (Math.min(...goTo) < 0 || goTo[0] > width || goTo[1] > height))
    warn(`"goTo" is off the table, which is ${width} by ${height}. The ships will stop at its edge.`, 'goTo');
}

/** What a schema cannot see in a file's plans. A side that the battle lacks is reported with the units' sides. */
export function planFindings(file: unknown, sideIds: readonly string[]): Findings {
  const found: Findings = { faults: [], warnings: [] };
  const parts = partsSchema.safeParse(file).data;
  if (!parts || parts.plans.length > LIMITS.plans) return found;
  for (const [index, plan] of parts.plans.entries()) {
    if (!plan) continue;
    const path = ['plans', index];
    const isBuiltIn = PLAN_IDS.some((id) => id === plan.id);
    if (isBuiltIn || (plan.id && parts.plans.findIndex((one) => one?.id === plan.id) < index)) {
      const message = `${isBuiltIn ? 'A built-in plan' : 'An earlier plan'} has the id ${quoted(plan.id)}. Give this one another.`;
      found.faults.push({ path: [...path, 'id'], message });
    }
    const side = sideIds.find((id) => id === plan.side);
    for (const [place, order] of plan.orders.slice(0, LIMITS.planOrders).entries())
      if (order) orderFindings(order, side, [...path, 'orders', place], parts, found);
  }
  return found;
}
