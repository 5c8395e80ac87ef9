import { Coast } from '../geometry/coast';
import { hullsOverlap, landNear, landUnder } from '../geometry/hulls';
import { advanced, type Pose } from '../geometry/points';
import { designOf, type Ruleset } from '../model/ruleset';
import type { ScenarioUnit } from '../model/unit-keys';
import { isOnTable } from '../movement/clearance';
import { rulesetOf } from '../scenario/compile';
import type { Scenario } from '../scenario/schema';
import { cornerOf } from './outline';

/** Not a spread, whose copies would each have a new hidden shape, and slow all the geometry that they pass through. */
function poseAt([x, y]: ScenarioUnit['at'], heading: number): Pose {
  return { x, y, heading };
}

export function poseIn(unit: ScenarioUnit): Pose {
  return poseAt(unit.at, unit.kind === 'warship' || unit.kind === 'merchantman' ? unit.heading : 0);
}

/** Finds ships room on a scenario's water. Each berth is given out once. */
export class Berths {
  private readonly coast: Coast;
  private readonly ruleset: Ruleset;
  private readonly taken: Pose[];

  constructor(
    private readonly scenario: Scenario,
    staying: readonly ScenarioUnit[],
  ) {
    const { land = [], shoals = [] } = scenario;
    this.coast = new Coast(land, shoals);
    this.ruleset = rulesetOf(scenario);
    this.taken = staying.filter((unit) => unit.kind === 'warship' || unit.kind === 'merchantman').map(poseIn);
  }

  /** Where she is, if she is afloat and clear of the others; or else the nearest such place `within` reach. */
  placeFor(unit: ScenarioUnit, within = Infinity): ScenarioUnit['at'] {
    if (unit.kind !== 'warship' && unit.kind !== 'merchantman') return unit.at;
    const { draught, berthed } = designOf(unit, this.ruleset);
    const coast = this.coast.for({ deep: draught === 'deep' });
    const { width, height } = this.scenario.table;
    for (let radius = 0; radius < Math.min(within, width + height); radius += Math.max(0.25, radius / 8)) {
      for (let way = 0; way < (radius === 0 ? 1 : 360); way += 15) {
        const at = radius === 0 ? unit.at : cornerOf(advanced(poseAt(unit.at, way), radius));
        const pose = poseAt(at, unit.heading);
        if (!isOnTable(this.scenario, pose) || this.taken.some((other) => hullsOverlap(pose, other))) continue;
        if (coast.landAt(...at) || landUnder(coast, pose)) continue;
        if ((unit.kind === 'warship' || berthed === false) && landNear(coast, ...at, ...at)) continue;
        this.taken.push(pose);
        return at;
      }
    }
    return unit.at;
  }
}
