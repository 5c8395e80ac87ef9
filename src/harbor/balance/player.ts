import { generatorFor, SeededDice } from '@/kernel/dice/seeded';
import type { Contest } from '../captains/captains';
import type { Plan } from '../captains/plans';
import { playWithoutOrders } from '../captains/playout';
import { simulate, type Watch } from '../captains/simulate';
import { Staff } from '../captains/staff';
import { scoreOf } from '../combat/score';
import type { Battle, Unit } from '../model/battle';
import { compile, isDiced, rulesetOf, type Compiled } from '../scenario/compile';
import { plansBySide } from '../scenario/plans';
import type { Scenario } from '../scenario/schema';
import { setUpCompiled } from '../sequence/set-up';
import { viewOf } from '../sequence/view';
import { Accounts } from './accounts';
import { Credit } from './credit';
import { countFates } from './fates';
import { addTo, countMargin, emptyTally, KEY, shareOf, type Tally } from './tally';

export type Pair = [Plan, Plan];
export type Plans = [Plan[], Plan[]];

/** Games `from` up to `to` of one pair of plans. */
export interface Run {
  pair: Pair;
  from: number;
  to: number;
}

export interface Batch {
  scenario: Scenario;
  seed: string;
  runs: Run[];
  /** Whether to count more than the margins. */
  detail: boolean;
}

/** A game's dice follow from its plans and its number alone: not from the scenario, nor from who plays it. */
export function seedOfGame(seed: string, [first, second]: Pair, game: number): string {
  return `${seed}/${first.id}/${second.id}/${game}`;
}

/** The streams are a journal's, so that a journal begun with the same seed rolls the same dice. */
function openingOf(compiled: Compiled, seed: string): Battle {
  return setUpCompiled(compiled, new SeededDice(generatorFor(seed, 'set-up')));
}

/** Captains read plans faster when all have the same fields. */
function inOneShape({ id, name, gate, prizes, instructions, temper }: Plan): Plan {
  return { id, name, gate, prizes, instructions, temper };
}

export function dicedForts(scenario: Scenario): string[] {
  const ruleset = rulesetOf(scenario);
  return scenario.units.filter((unit) => isDiced(unit, ruleset)).map((unit) => unit.id);
}

interface Prepared {
  text: string;
  waters: string;
  staff: Staff;
  compiled: Compiled;
}

/** Plays the lab's games, in whatever thread it finds itself. It keeps the last table's soundings, which are slow to take. */
export class Player {
  private last: Prepared | undefined = undefined;

  plans(scenario: Scenario): Plans {
    const { staff, compiled } = this.prepare(scenario);
    const battle = viewOf(openingOf(compiled, ''), 'umpire');
    const written = plansBySide(scenario);
    return [staff.plans(battle, 0, written[0]), staff.plans(battle, 1, written[1])];
  }

  play({ scenario, seed, runs, detail }: Batch): Tally[] {
    const { staff, compiled } = this.prepare(scenario);
    const diced = detail ? compiled.diced : [];
    return runs.map(({ pair: sent, from, to }) => {
      const pair: Pair = [inOneShape(sent[0]), inOneShape(sent[1])];
      const tally = emptyTally();
      const accounts = detail ? new Accounts(tally, scenario.units) : undefined;
      for (let game = from; game < to; game++) {
        const own = seedOfGame(seed, pair, game);
        const battle = openingOf(compiled, own);
        const credit = detail ? new Credit(battle) : undefined;
        playWithoutOrders(contestOf(battle, staff, pair, own), Infinity, credit);
        const margin = Math.round((scoreOf(battle, 0) - scoreOf(battle, 1)) * 1e6) / 1e6;
        countMargin(tally, margin, { games: 1, first: game });
        if (credit) accounts?.enter(battle, credit);
        if (detail && battle.rulesVersion > 1) countFates(tally, battle);
        for (const place of diced) {
          const { id: fort, guns } = battle.units[place] as Unit;
          addTo(tally.sums, KEY.rolled(fort, guns), 1);
          addTo(tally.sums, KEY.wonAfter(fort, guns), shareOf(margin));
        }
      }
      accounts?.close();
      return tally;
    });
  }

  /** Plays one game again for an onlooker. `seed` is the game's own. */
  watch(scenario: Scenario, pair: Pair, seed: string, watch: Watch): Battle {
    const { staff, compiled } = this.prepare(scenario);
    const battle = openingOf(compiled, seed);
    const { navigator, commands, dice } = contestOf(battle, staff, pair, seed);
    simulate(battle, navigator, commands, dice, undefined, watch);
    return battle;
  }

  /** Each batch brings a copy of the scenario, so it is known again by its text. */
  private prepare(scenario: Scenario): Prepared {
    const { last } = this;
    const text = JSON.stringify(scenario);
    if (last?.text === text) return last;
    const waters = JSON.stringify([scenario.table, scenario.land, scenario.shoals, scenario.minefields]);
    const staff = last?.waters === waters ? last.staff : Staff.for(scenario);
    return (this.last = { text, waters, staff, compiled: compile(scenario) });
  }
}

function contestOf(battle: Battle, { chart }: Staff, [first, second]: Pair, seed: string): Contest {
  const commands = [
    { level: 'captain', plan: first },
    { level: 'captain', plan: second },
  ] as const;
  return { battle, navigator: chart, commands, dice: new SeededDice(generatorFor(seed, 'play')) };
}
