import { clamp } from '@/kernel/clamp';
import { Refusal } from '@/kernel/game';
import { counted, listed } from '@/kernel/words';
import { STORES, type Store } from '../model/campaign';
import type { Rules } from '../model/settings';
import { isWithin, terrainAt } from '../model/hex';
import { GOODS, type OrderOf } from '../model/orders';
import { add, parentOf, WEEK, weekdayOf, type Unit } from '../model/state';
import type { Turn, World } from '../model/turn';
import { whyClosedUp, working } from './conditions';

const PARTS_PER_STORAGE = 10;
export const ARTEFACT_STORAGE = 3;
/** Loads are fractions of a space, and their sum may be a hair off. */
const SLACK = 1e-9;

export type Hold = Record<Store, number> & { artefacts?: number };
type Good = (typeof GOODS)[number];

function perStorage(rules: Rules, store: Store): number {
  return { supply: rules.supplyPerStorage, ammunition: rules.ammunitionPerStorage, parts: PARTS_PER_STORAGE }[store];
}

/** In storage spaces. */
function loadOf(rules: Rules, hold: Hold): number {
  const stores = STORES.reduce((sum, store) => sum + hold[store] / perStorage(rules, store), 0);
  return stores + (hold.artefacts ?? 0) * ARTEFACT_STORAGE;
}

export const fits = (rules: Rules, hold: Hold, storage: number): boolean => loadOf(rules, hold) <= storage + SLACK;
export const loadText = (rules: Rules, hold: Hold): string => String(Math.ceil(loadOf(rules, hold) * 10 - SLACK) / 10);

export function goodsText(goods: Partial<Record<Good, number>>): string {
  const names = { parts: 'spare part', gliders: 'glider', points: 'Zero Point' } as Partial<Record<Good, string>>;
  const items = GOODS.flatMap((good) => {
    const [amount, name] = [goods[good] ?? 0, names[good]];
    return amount > 0 ? [name ? counted(amount, name) : `${amount} ${good}`] : [];
  });
  return listed(items) || 'nothing';
}

/** Takes aboard as much as there is room for, and returns how much that was. */
export function stow(rules: Rules, unit: Unit, store: Store, amount: number): number {
  const room = Math.floor((working(unit, 'storage') - loadOf(rules, unit)) * perStorage(rules, store) + SLACK);
  const taken = clamp(amount, 0, room);
  unit[store] += taken;
  return taken;
}

/** Loses whatever no longer has storage, from the bulkiest store first. */
export function spill(turn: Turn, unit: Unit): void {
  const { state } = turn;
  const storage = working(unit, 'storage');
  while (unit.artefacts * ARTEFACT_STORAGE > storage) {
    unit.artefacts--;
    add(state, state.sites, { kind: 'artefact', at: unit.at });
    turn.tell(unit, 'With no storage to hold it, the Artefact of Hate is left behind.', 'alarm');
  }
  const lost = { supply: 0, ammunition: 0, parts: 0 };
  const bulk = (store: Store): number => unit[store] / perStorage(state.rules, store);
  while (!fits(state.rules, unit, storage)) {
    const store = STORES.reduce((most, one) => (bulk(one) > bulk(most) ? one : most));
    unit[store]--;
    lost[store]++;
  }
  if (STORES.some((store) => lost[store] > 0)) turn.tell(unit, `Lost for want of storage: ${goodsText(lost)}.`);
}

export function refuseOverload(rules: Rules, unit: Unit): void {
  const storage = working(unit, 'storage');
  if (fits(rules, unit, storage)) return;
  throw new Refusal(`${unit.name} would need ${loadText(rules, unit)} storage, and has ${storage}.`);
}

/** The supply that a week like today would grow and catch. */
export function weeklyYield({ campaign, state }: World, unit: Unit): number {
  const isAtWater = terrainAt(campaign.map, unit.at) !== 'waste' && (unit.kind !== 'flying' || unit.descended);
  const fishing = isAtWater && !whyClosedUp(state, unit) ? working(unit, 'fishing') : 0;
  return (working(unit, 'greenhouse') + fishing) * state.rules.greenhouseYield;
}

export function daysOfSupply(rules: Rules, unit: Unit): number {
  return Math.floor((unit.supply * rules.crewPerSupply + unit.rations) / Math.max(1, unit.crew));
}

/** A day's growing and eating. The harvest comes in on the week's last day. */
export function provision(turn: Turn, unit: Unit): void {
  const { rules, day } = turn.state;
  unit.growth += weeklyYield(turn, unit);
  if (weekdayOf(day) === WEEK && unit.growth >= WEEK) {
    const grown = Math.floor(unit.growth / WEEK);
    const kept = stow(rules, unit, 'supply', grown);
    unit.growth %= WEEK;
    turn.tell(unit, `The week yields ${grown} supply${kept < grown ? `, with storage for ${kept}` : ''}.`);
  }
  const opened = Math.min(unit.supply, Math.max(0, Math.ceil((unit.crew - unit.rations) / rules.crewPerSupply)));
  const left = unit.rations + opened * rules.crewPerSupply - unit.crew;
  unit.supply -= opened;
  unit.rations = Math.max(0, left);
  if (left >= 0) return;
  unit.morale -= rules.hungerMorale;
  turn.tell(unit, `A day without supply costs ${rules.hungerMorale} morale.`, 'alarm');
}

function exchange(turn: Turn, unit: Unit, order: OrderOf<'trade'>, sign: number, partner: string): void {
  const side = (way: number): string => goodsText(Object.fromEntries(GOODS.map((g) => [g, way * (order[g] ?? 0)])));
  for (const good of GOODS) {
    const amount = sign * (order[good] ?? 0);
    const spare = good === 'crew' ? unit.crew - Math.max(unit.inBrig, unit.aboard ? 0 : 1) : unit[good];
    if (amount < 0 && spare + amount < 0) throw new Refusal(`${unit.name} can spare ${goodsText({ [good]: spare })}.`);
    unit[good] += amount;
  }
  refuseOverload(turn.state.rules, unit);
  turn.tell(unit, `Gets ${side(sign)} and gives ${side(-sign)}${partner}.`);
}

/** Amounts are what `unit` gains. Without a partner, the other side is the city or whoever the referee says. */
export function trade(turn: Turn, order: OrderOf<'trade'>): void {
  const unit = turn.unit(order.unit);
  if (GOODS.every((good) => !order[good])) throw new Refusal('Nothing changes hands. Give an amount.');
  if (order.with === undefined) return exchange(turn, unit, order, 1, '');
  const other = turn.unit(order.with);
  if (other === unit) throw new Refusal(`${unit.name} cannot trade with itself.`);
  const [here, there] = [unit, other].map((one) => (one.aboard && parentOf(turn.state, one)) || one) as [Unit, Unit];
  if (order.crew && (unit.aboard || other.aboard)) throw new Refusal('A recon vehicle takes its crew when launched.');
  if (here !== there) {
    turn.forbid(!isWithin(here.at, there.at, turn.state.rules.tradeRange) && `${other.name} is too far off to trade.`);
    turn.forbid(whyClosedUp(turn.state, here) ?? whyClosedUp(turn.state, there));
  }
  exchange(turn, unit, order, 1, `, with ${other.name}`);
  exchange(turn, other, order, -1, `, with ${unit.name}`);
}
