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

const ELBOW_ROOM = 7;
/** More ships than this within her reach are a crowd. */
const CROWD = 20;

/** All that a ship's steering knows of other ships, it learns by asking here. `Precedents` relies on that. */
export class Lookout {
  witness: Witness | undefined = undefined;

  /** `reach` is the furthest from her present place that she will ask about. */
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
    return question === Question.alone ? this.isAlone() : traffic.hasMoreThan(CROWD, ship, 0.85 * this.reach);
  }

  /** If no ship that might move is near enough to spoil a plan of several bounds, she makes one, and asks about places further off. */
  private isAlone(): boolean {
    const { battle, ship } = this;
    const alone = battle.units.every(
      (unit) => unit === ship || rangeBetween(unit, ship) > ELBOW_ROOM || speedOf(unit, battle.rules) === 0,
    );
    return alone;
  }
}
