import type { Dice } from '@/kernel/dice/dice';
import { SeededDice } from '@/kernel/dice/seeded';
import type { Battle, Unit } from '../model/battle';
import type { Side } from '../model/values';
import { aimGuns, Gunner } from './aims';
import type { CaptainContext } from './context';
import { deployFleet } from './deployment';
import { moveFleet } from './fleet';
import type { Level } from './levels';
import { freshMemory } from './memory';
import type { Navigator } from './navigator';
import type { Plan } from './plans';
import type { Signals } from './signals';

/** Who commands a side in a simulation. Nobody looks ahead in one, so an admiral keeps to the plan given. */
export interface Command {
  level: Level;
  plan: Plan;
  /** Varies his deployment. Without it, the state of the dice does. */
  seed?: string;
}

/** What a simulation is given. */
export interface Contest {
  battle: Battle;
  navigator: Navigator;
  commands: readonly [Command, Command];
  dice: Dice;
}

/** The commanders of both sides in a simulation, who share what they work out. */
export class Captains {
  private readonly sides: readonly [CaptainContext, CaptainContext];

  constructor(
    private readonly contest: Contest,
    signals: Signals,
  ) {
    const { battle, navigator, commands } = contest;
    const memory = freshMemory();
    const contextOf = (side: Side): CaptainContext => ({
      battle,
      side,
      navigator,
      level: commands[side].level,
      only: undefined,
      work: 0,
      memory,
      signals,
    });
    this.sides = [contextOf(0), contextOf(1)];
  }

  get work(): number {
    return this.sides[0].work + this.sides[1].work;
  }

  /** Has a side make all its decisions for this phase. */
  command(side: Side): void {
    const { battle, commands } = this.contest;
    const context = this.sides[side];
    if (battle.deploying === true) this.deploy(side);
    if (battle.phase === 'fire') aimGuns(context);
    else if (side === battle.mover) for (let rammed = true; rammed;) rammed = moveFleet(context, commands[side].plan);
  }

  /** Has both sides aim on a card that is just drawn: unit by unit, which is the order in which they fire. */
  aim(): void {
    const { units } = this.contest.battle;
    const first = new Gunner(this.sides[0]);
    const second = new Gunner(this.sides[1]);
    for (let place = 0; place < units.length; place++) {
      const unit = units[place] as Unit;
      if (unit.loaded > 0) (unit.side === 0 ? first : second).aim(unit);
    }
  }

  /** It rolls no die, since a journal that is given the same orders must roll the same dice. */
  private deploy(side: Side): void {
    const { commands, dice } = this.contest;
    const varying = commands[side].seed ?? (dice instanceof SeededDice ? dice.state.words.join() : '');
    for (let moved = true; moved;) moved = deployFleet(this.sides[side], varying);
  }
}
