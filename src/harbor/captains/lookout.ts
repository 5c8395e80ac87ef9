import type { Pose } from '../geometry/points';
import { rangeBetween } from '../geometry/range';
import type { Battle, Unit } from '../model/battle';
import { speedOf } from '../model/sheet';
import type { Traffic } from './traffic';

/** Whether a run is clear of ships; whether a berth is; whether she is alone in a tight place, or in a crowd. */
export const Question = { run: 0, berth: 1, alone: 2, crowded: 3 } as const;
export type Question = (typeof Question)[keyof typeof Question];

export interface Witness {
  hear(question: Question, answer: boolean, from: Pose, to: Pose): void;
}

/** She is alone with no ship under way this near. */
const ALONE = 7;
/** More ships than this about her are a crowd. */
const CROWD = 24;

/** All that a ship's steering knows of other ships, it learns by asking here. `Precedents` relies on that. */
export class Lookout {
  witness: Witness | undefined = undefined;

  /** `reach` is the furthest that she can go in this move. Only the last lookout to be posted in `traffic` may be asked. */
  constructor(
    private readonly battle: Battle,
    private readonly ship: Unit,
    private readonly reach: number,
    private readonly traffic: Traffic,
  ) {
    traffic.lift(ship);
  }

  ask(question: Question, from: Pose, to: Pose): boolean {
    const answer = this.answer(question, from, to);
    this.witness?.hear(question, answer, from, to);
    return answer;
  }

  answer(question: Question, from: Pose, to: Pose): boolean {
    const { traffic, ship } = this;
    if (question === Question.run) return traffic.isRunClear(ship, from, to);
    if (question === Question.berth) return traffic.isBerthFree(ship, from);
    return question === Question.alone ? this.isAlone() : traffic.hasMoreThan(CROWD, ship, this.reach);
  }

  /** If no ship that might move is near enough to spoil a plan of several bounds, she makes one. */
  private isAlone(): boolean {
    const { battle, ship } = this;
    return battle.units.every(
      (unit) => unit === ship || rangeBetween(unit, ship) > ALONE || speedOf(unit, battle.rules) === 0,
    );
  }
}
