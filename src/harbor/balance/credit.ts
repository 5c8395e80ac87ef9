import type { Blame } from '../captains/playout';
import type { Battle, Unit } from '../model/battle';
import { placeOf } from '../model/units';

/** Who did what harm in one game, so that a loss is credited to all who had a hand in it, and not to the last shot. */
export class Credit implements Blame {
  private readonly blows: { victim: number; by: Unit | undefined; harm: number }[] = [];
  /** All that each unit has taken, by its place in the battle. */
  private readonly taken: number[];

  constructor(private readonly battle: Battle) {
    this.taken = Array<number>(battle.units.length).fill(0);
  }

  note(unit: Unit, by: Unit | undefined, harm: number): void {
    const victim = placeOf(this.battle, unit.id);
    this.blows.push({ victim, by, harm });
    (this.taken[victim] as number) += harm;
  }

  /** Adds to what each unit has `earned` its share of the points that each `gave`. A fire's work goes with the rest. */
  share(gave: readonly number[], earned: number[]): void {
    for (const { victim, by, harm } of this.blows) {
      const points = gave[victim] as number;
      if (by === undefined || points === 0) continue;
      (earned[placeOf(this.battle, by.id)] as number) += (points * harm) / (this.taken[victim] as number);
    }
  }
}
