// Prices all the yardsticks at once, since each one's worth depends on the others'.
import { Random } from '../../scenario/random';
import { CATALOG } from '../../shipyard/catalog';
import type { SimulationRunner } from '../runner';
import { chanceFor } from './fit';
import { fleetNear, pointsOf } from './fleets';
import { playTrial } from './trial';
import { WATERS } from './waters';
import type { Yardstick } from './yardsticks';

const ANCHOR = { key: '2', points: 10 };
const FLEET = { least: 50, most: 130 };
/** The fleets are a little unequal, to show how much a point counts for. */
const UNEQUAL = 0.12;
const GAMES_A_HALF = 2;
const SWEEPS = 100;
/** Holds a price where it is when the games say nothing of it, as they cannot of all the prices rising together. */
const INERTIA = 0.001;

interface Row {
  terms: number[];
  share: number;
  logOdds: number;
}

/** Logistic regression, by improving one coefficient at a time. */
function coefficientsOf(rows: Row[], count: number): number[] {
  const coefficients = Array<number>(count).fill(0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [term, coefficient] of coefficients.entries()) {
      let [pull, weight] = [-INERTIA * coefficient, INERTIA];
      for (const { terms, share, logOdds } of rows) {
        const [size, chance] = [terms[term] as number, chanceFor(logOdds)];
        pull += size * (share - chance);
        weight += size * size * chance * (1 - chance);
      }
      coefficients[term] = coefficient + pull / weight;
      for (const row of rows) row.logOdds += ((row.terms[term] as number) * pull) / weight;
    }
  }
  return coefficients;
}

/** Plays mixed fleets of about equal points, and gives the points that would best have foretold who won. */
export async function calibrate(
  runner: SimulationRunner,
  yardsticks: readonly Yardstick[],
  seed: string,
  games: number,
): Promise<Yardstick[]> {
  const rows: Row[] = [];
  for (const water of WATERS) {
    for (let trial = 0; trial < games / (2 * GAMES_A_HALF * WATERS.length); trial++) {
      const random = new Random(seed, `calibrate ${water.name} ${trial}`);
      const west = fleetNear(random.between(FLEET.least, FLEET.most), yardsticks, random);
      const east = fleetNear(pointsOf(west) * (1 + random.between(-UNEQUAL, UNEQUAL)), yardsticks, random);
      const share = await playTrial(
        runner,
        { water, gunTypes: CATALOG.gunTypes, fleets: [west, east] },
        GAMES_A_HALF,
        random,
      );
      const more = yardsticks.map(
        (ship) => west.filter((one) => one === ship).length - east.filter((one) => one === ship).length,
      );
      const size = (pointsOf(west) + pointsOf(east)) / 2;
      rows.push({ terms: [pointsOf(west) - pointsOf(east), ...more].map((term) => term / size), share, logOdds: 0 });
    }
  }
  const [slope = 1, ...leads] = coefficientsOf(rows, yardsticks.length + 1);
  const prices = yardsticks.map((ship, place) => pointsOf([ship]) + (leads[place] as number) / slope);
  const scale = ANCHOR.points / (prices[yardsticks.findIndex(({ key }) => key === ANCHOR.key)] as number);
  return yardsticks.map((ship, place) => ({
    ...ship,
    design: { ...ship.design, points: (prices[place] as number) * scale },
  }));
}
