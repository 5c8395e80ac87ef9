/** How her fleet did in one trial. */
export interface TrialResult {
  price: number;
  /** Her class's part of the fleet's points: the smaller it is, the less her price matters. */
  part: number;
  share: number;
  games: number;
}

/** A price's logarithm, and its standard error. */
export interface Estimate {
  log: number;
  error: number;
}

/** What is supposed before any game. The slope is less than games show, since too steep a one narrows the interval. */
const PRIOR = { slope: 5, slopeWeight: 0.25, leadWeight: 0.02 };
const LEAST_SLOPE = 1;
const STEPS = 30;

export const chanceFor = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

type Two = [number, number];

/**
 * The price at which her fleets would win half their games. The log-odds of a win are fitted as
 * `part * (lead - slope * (log(price) - centre))`.
 */
export function evenPrice(results: readonly TrialResult[], centre: number): Estimate {
  let [lead, slope] = [0, PRIOR.slope];
  const rows = results.map(({ price, part, share, games }) => ({
    x: [part, -part * (Math.log(price) - centre)] as Two,
    share,
    games,
  }));
  const dot = (a: Two, b: Two): number => a[0] * b[0] + a[1] * b[1];
  const chanceOf = (x: Two): number => chanceFor(dot(x, [lead, slope]));
  const sum = (term: (row: (typeof rows)[number], chance: number) => number): number =>
    rows.reduce((total, row) => total + row.games * term(row, chanceOf(row.x)), 0);
  const overInformation = ([u, v]: Two): Two => {
    const a = PRIOR.leadWeight + sum(({ x }, p) => p * (1 - p) * x[0] ** 2);
    const b = sum(({ x }, p) => p * (1 - p) * x[0] * x[1]);
    const c = PRIOR.slopeWeight + sum(({ x }, p) => p * (1 - p) * x[1] ** 2);
    return [(c * u - b * v) / (a * c - b * b), (a * v - b * u) / (a * c - b * b)];
  };
  for (let step = 0; step < STEPS; step++) {
    const change = overInformation([
      sum(({ x, share }, p) => (share - p) * x[0]) - PRIOR.leadWeight * lead,
      sum(({ x, share }, p) => (share - p) * x[1]) - PRIOR.slopeWeight * (slope - PRIOR.slope),
    ]);
    // Newton's full step can overshoot when it starts far off.
    const damping = Math.max(1, Math.hypot(...change));
    [lead, slope] = [lead + change[0] / damping, slope + change[1] / damping];
  }
  const steepness = Math.max(LEAST_SLOPE, slope);
  const gradient: Two = [1 / steepness, -lead / steepness ** 2];
  const pull = overInformation(gradient);
  // A trial's games share their fleets, so the trials' own scatter is the measure. The dice alone set its floor.
  const scatter = sum(({ x, share, games }, p) => games * (dot(pull, x) * (share - p)) ** 2);
  const variance = Math.max((scatter * rows.length) / Math.max(1, rows.length - 2), dot(pull, gradient));
  return { log: centre + lead / steepness, error: Math.sqrt(variance) };
}
