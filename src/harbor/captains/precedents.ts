// The lab plays one battle thousands of times, and most moves in it have been steered before.

import type { Leg } from '../geometry/path';
import type { Pose } from '../geometry/points';
import { isShip } from '../model/units';
import type { Helm } from './helm';
import { Question, type Lookout, type Witness } from './lookout';
import { WHYS, type Why } from './reasons';
import type { Task } from './task';

export interface Move {
  path: Leg[];
  /** Where it is other than her task's. */
  why: Why | undefined;
}

/** The numbers that make a case, and those that make a step in it. */
const CASE = 9;
const STEP = 6;
/** Within a step, after its question and the question's four numbers: where the other answer leads, or 0. */
const OTHERWISE = 5;
const END = -1;
const [AHEAD, TURN, ASTERN] = [0, 1, 2];
const SLOTS = 2 ** 17;
/** Everything is forgotten once the tape has this many numbers: 16 MB. So a case that runs off its end is never read. */
const MOST_KEPT = 2 ** 21;
/** Few cases are longer than this, and V8 slows every write once one has gone past the end. */
const USUAL_LONGEST = 2 ** 16;

/** The tape gives even whole numbers back as fractions. One such heading would have V8 box every heading of every pose. */
function asWritten(degrees: number): number {
  return (degrees | 0) === degrees ? degrees | 0 : degrees;
}

/**
 * Moves that have been steered on one table. A move follows from the ship's place, helm and task, from the land, and
 * from what her lookout says of other ships. So each case is kept as a tree of the questions that she put to him, with
 * a move at each leaf. They are put again to today's lookout, and the move is the very one that steering would give.
 *
 * It is all on one tape of numbers, which the garbage collector never has to walk.
 */
export class Precedents implements Witness {
  private readonly tape = new Float64Array(MOST_KEPT);
  private length = 1;
  /** For each slot, the hash of the last case to fall in it, and its place on the tape or 0. */
  private readonly slots = new Int32Array(2 * SLOTS);
  private readonly facts = new Float64Array(CASE);
  private readonly bits = new Int32Array(this.facts.buffer);
  private readonly from: Pose = { x: 0.5, y: 0.5, heading: 0 };
  private readonly to: Pose = { x: 0.5, y: 0.5, heading: 0 };
  /** While a move is being steered: how many of its questions are on the tape already. */
  private known = 0;

  /** `steer` must depend on nothing but the helm, the task's goal, range and reason, and `broadside`. */
  moveFor(
    helm: Helm,
    task: Task,
    broadside: boolean,
    steer: (helm: Helm, task: Task, broadside: boolean) => Move,
  ): Move {
    if (this.length > MOST_KEPT - USUAL_LONGEST) this.forget();
    const { slots, facts } = this;
    const hash = this.state(helm, task, broadside);
    const slot = 2 * (hash & (SLOTS - 1));
    if (slots[slot] !== hash) {
      // Most cases never come up again, so one is kept only when it has.
      slots[slot] = hash;
      slots[slot + 1] = 0;
      return steer(helm, task, broadside);
    }

    let at = slots[slot + 1] as number;
    let fork = 0;
    this.known = 0;
    if (at !== 0 && this.isCaseAt(at)) {
      const { tape } = this;
      for (at += CASE; at !== 0; this.known++) {
        if (tape[at] === END) return this.moveAt(at, helm);
        fork = at + OTHERWISE;
        at = this.holds(at, helm.lookout) ? at + STEP : (tape[fork] as number) | 0;
      }
    }

    const [first, probes] = [this.length, helm.probes];
    for (let i = 0; fork === 0 && i < CASE; i++) this.write(facts[i] as number);
    helm.lookout.witness = this;
    const move = steer(helm, task, broadside);
    helm.lookout.witness = undefined;
    this.writeMove(move, helm.probes - probes);
    if (fork === 0) slots[slot + 1] = first;
    else this.tape[fork] = first;
    return move;
  }

  hear(question: Question, answer: boolean, from: Pose, to: Pose): void {
    if (this.known-- > 0) return;
    this.write(2 * question + Number(answer));
    this.write(from.x);
    this.write(from.y);
    this.write(question === Question.berth ? from.heading : to.x);
    this.write(to.y);
    this.write(0);
  }

  /** Sets out the facts of a case, and gives their hash. */
  private state({ start, speed, run, steers, chart }: Helm, task: Task, broadside: boolean): number {
    const { facts, bits } = this;
    const { goal, why } = task;
    facts[0] = start.x;
    facts[1] = start.y;
    facts[2] = start.heading;
    facts[3] = speed;
    facts[4] = run;
    facts[5] = goal.x;
    facts[6] = goal.y;
    facts[7] = task.within;
    const reason = why === 'close' ? 1 : why === 'stalk' ? 2 : 0;
    facts[8] = 64 * chart.serial + 32 * +steers + 16 * +broadside + 8 * +task.roving + 4 * +isShip(goal) + reason;
    let hash = 0;
    for (let i = 0; i < 2 * CASE; i += 2) {
      hash = Math.imul(hash ^ (bits[i] as number) ^ (bits[i + 1] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private isCaseAt(at: number): boolean {
    const { tape, facts } = this;
    for (let i = 0; i < CASE; i++) if (tape[at + i] !== facts[i]) return false;
    return true;
  }

  /** Whether the lookout gives the answer that he gave before. */
  private holds(at: number, lookout: Lookout): boolean {
    const { tape, from, to } = this;
    const asked = (tape[at] as number) | 0;
    from.x = tape[at + 1] as number;
    from.y = tape[at + 2] as number;
    if (asked >> 1 === Question.berth) from.heading = asWritten(tape[at + 3] as number);
    else to.x = tape[at + 3] as number;
    to.y = tape[at + 4] as number;
    return lookout.answer((asked >> 1) as Question, from, to) === ((asked & 1) === 1);
  }

  /** Her work is counted as if she had done it, since an admiral's thinking is limited by that count. */
  private moveAt(at: number, helm: Helm): Move {
    const { tape } = this;
    const why = (tape[at + 1] as number) | 0;
    helm.probes += (tape[at + 2] as number) | 0;
    const path = Array<Leg>((tape[at + 3] as number) | 0);
    for (let leg = 0; leg < path.length; leg++) {
      const kind = tape[at + 4 + 2 * leg];
      const amount = tape[at + 5 + 2 * leg] as number;
      path[leg] = kind === AHEAD ? { ahead: amount } : kind === TURN ? { turn: asWritten(amount) } : { astern: amount };
    }
    return { path, why: why < 0 ? undefined : WHYS[why] };
  }

  private writeMove({ path, why }: Move, probes: number): void {
    this.write(END);
    this.write(why ? WHYS.indexOf(why) : -1);
    this.write(probes);
    this.write(path.length);
    for (const { ahead, turn, astern } of path) {
      this.write(ahead !== undefined ? AHEAD : turn !== undefined ? TURN : ASTERN);
      this.write(ahead ?? turn ?? astern ?? 0);
    }
  }

  private write(value: number): void {
    this.tape[this.length++] = value;
  }

  private forget(): void {
    for (let slot = 1; slot < 2 * SLOTS; slot += 2) this.slots[slot] = 0;
    this.length = 1;
  }
}
