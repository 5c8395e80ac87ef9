import { drive } from '@/harbor/captains/drive';
import { Staff } from '@/harbor/captains/staff';
import { scoreOf } from '@/harbor/combat/score';
import { landBetween } from '@/harbor/combat/shot';
import { Berths } from '@/harbor/design/berths';
import { Coast } from '@/harbor/geometry/coast';
import { bearing, turnBetween } from '@/harbor/geometry/points';
import { rangeBetween } from '@/harbor/geometry/range';
import { canSteer, speedOf } from '@/harbor/model/sheet';
import { unitOf } from '@/harbor/model/units';
import { pathFault } from '@/harbor/movement/move';
import { applyOrder } from '@/harbor/sequence/game';
import { setUp } from '@/harbor/sequence/set-up';
import { viewOf } from '@/harbor/sequence/view';
import { generatorFor, SeededDice } from '@/kernel/dice/seeded';

export const diceFor = (seed, stream = 'play') => new SeededDice(generatorFor(seed, stream));
export const staffFor = (scenario) => Staff.for(scenario);
export const startOf = (scenario, seed = '1') => setUp(scenario, diceFor(seed, 'set-up'));
export const marginOf = (battle) => scoreOf(battle, 0) - scoreOf(battle, 1);

/** Ten of each unit on the same table, each ship in the nearest free water. */
export function tenfold(scenario) {
  const berths = new Berths(scenario, []);
  const copy = (unit, letter) => ({ ...unit, id: unit.id + letter, at: berths.placeFor(unit) });
  return {
    ...scenario,
    units: [...'ABCDEFGHIJ'].flatMap((letter) => scenario.units.map((unit) => copy(unit, letter))),
  };
}

/** Asks a side for orders until it has none. Throws on an order that is refused, or if the side never finishes. */
export function command(battle, staff, side, brief, dice, onAdvice?) {
  const all = [];
  for (let calls = 0; calls <= battle.units.length; calls++) {
    const batch = staff.advise(viewOf(battle, side), { seed: '1', ...brief });
    if (batch.length === 0) return all;
    for (const advice of batch) {
      onAdvice?.(advice, battle);
      applyOrder(battle, advice.order, { coast: staff.chart.coast, dice });
    }
    all.push(...batch);
  }
  throw new Error(`Stalled in bound ${battle.bound}.`);
}

/** A game in which each side sees only its view, as in `playOut`, but with no journal to slow it. A brief may name its own `staff`. */
export function fight(
  scenario,
  briefs,
  seed,
  {
    staff = staffFor(scenario),
    onAdvice,
    onPhase,
    cards,
    battle = startOf(scenario, seed),
  }: Record<string, never> = {},
) {
  const umpire = { coast: staff.chart.coast, dice: diceFor(seed) };
  const table = {
    battle,
    coast: umpire.coast,
    give: (order) => applyOrder(battle, order, umpire),
    command(side) {
      const began = performance.now();
      const { staff: own = staff, ...brief } = briefs[side];
      command(battle, own, side, { seed, ...brief }, umpire.dice, onAdvice);
      onPhase?.(briefs[side].level, performance.now() - began);
    },
  };
  drive(table, cards);
  return battle;
}

const STEP = 1.5;

/** Distances by water, found from the rules' coast alone, so that the captains' own chart is not their judge. */
export class Survey {
  coast;
  columns;
  places = new Map();

  constructor({ table, land = [] }) {
    this.coast = new Coast(land);
    this.columns = Math.ceil(table.width / STEP) + 2;
    for (let row = 1; row * STEP < table.height; row++) {
      for (let column = 1; column * STEP < table.width; column++) {
        const [x, y] = [column * STEP, row * STEP];
        if (this.coast.landWithin(x, y, x, y, 1.5) || this.coast.landAt(x, y)) continue;
        this.places.set(row * this.columns + column, { x, y });
      }
    }
  }

  /** Each place that can be reached from `from`, with the inches to it by steps along the grid. */
  reach(from) {
    const ways = new Map();
    for (const [key, place] of this.places)
      if (Math.hypot(place.x - from.x, place.y - from.y) <= STEP) ways.set(key, 0);
    for (const [key, way] of ways) {
      for (const next of [key - 1, key + 1, key - this.columns, key + this.columns]) {
        if (this.places.has(next) && !ways.has(next)) ways.set(next, way + STEP);
      }
    }
    return [...ways].map(([key, way]) => ({ x: this.places.get(key).x, y: this.places.get(key).y, way }));
  }
}

/** A helmsman who points at the goal and stops when land is in the way. */
function steerBlindly(battle, coast, ship, to) {
  const turn = Math.max(-45, Math.min(45, turnBetween(ship.heading, bearing(ship, to))));
  const run = ship.turn;
  for (
    let ahead = Math.min(speedOf(ship, battle.rules), Math.floor(rangeBetween(ship, to))) - run;
    ahead >= 0;
    ahead--
  ) {
    const path = [{ ahead: run }, { turn }, { ahead }];
    if (!pathFault(battle, coast, ship, path)) return path;
  }
  return undefined;
}

/**
 * Sends a ship of each Type on two passages, among the berthed merchantmen: to water close inshore, and on from there
 * to anywhere. She is stuck if either leaves her over 3 inches short, after the bounds that its length needs and 6 more.
 */
export function passages(scenario, seed, staff, survey, blind = false) {
  const dice = diceFor(seed, 'passages');
  const stuck = [];
  for (const type of [1, 2, 3]) {
    const battle = startOf(scenario, seed);
    const ship = Object.assign(battle.units[0], { turn: type });
    const berthed = battle.units.filter((unit) => unit.berthed);
    battle.units = [ship, ...berthed];
    for (const inshore of [true, false]) {
      const goals = survey
        .reach(ship)
        .filter(({ x, y }) => !inshore || survey.coast.landWithin(x, y, x, y, 3))
        .filter((goal) => berthed.every((unit) => rangeBetween(unit, goal) > 4));
      const goal = goals[dice.face(goals.length || 1) - 1];
      if (!goal) continue;
      const track = [{ ...ship }];
      for (let left = Math.ceil(goal.way / battle.rules.speed) + 6; left > 0 && rangeBetween(ship, goal) > 3; left--) {
        const path = blind
          ? steerBlindly(battle, survey.coast, ship, goal)
          : staff.steer(viewOf(battle, 0), ship.id, goal);
        if (path) applyOrder(battle, { do: 'move', unit: ship.id, path }, { coast: survey.coast, dice });
        ship.moved = false;
        track.push({ ...ship });
      }
      if (rangeBetween(ship, goal) <= 3) continue;
      stuck.push({ ship, goal, track });
      break;
    }
  }
  return { ships: 3, stuck };
}

/**
 * Watches a battle. An able ship steers and has half her speed. She is stuck if for three moves running she is bound
 * for something, is not within 10 inches and sight of it, and ends under 4 inches from where she began.
 */
export function stuckWatch(coast) {
  const able = new Set();
  const stuck = new Set();
  const waits = new Map();
  function onAdvice({ order, reason, about }, battle) {
    if (order.do !== 'move') return;
    const ship = unitOf(battle, order.unit);
    const isAble = canSteer(ship) && speedOf(ship, battle.rules) >= battle.rules.speed / 2;
    if (isAble) able.add(ship.id);
    const goal = about && !order.ram && !reason.startsWith('standing off') ? unitOf(battle, about) : undefined;
    const short = isAble && goal && (rangeBetween(ship, goal) >= 10 || landBetween(coast, ship, goal));
    const places = short ? [...(waits.get(ship.id) ?? []), { x: ship.x, y: ship.y }] : [];
    waits.set(ship.id, places);
    if (places.length > 3 && places.slice(-4).every((place) => rangeBetween(place, ship) < 4)) stuck.add(ship.id);
  }
  return { able, stuck, onAdvice };
}
