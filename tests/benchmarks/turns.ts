// Two things that are compared take turns, so that a busy machine slows both alike.

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Gives a function that plays so many games of each pair of plans, and says how many it played a second of processor time. */
export function timerFor(player, scenario, gamesAPair, detail = false) {
  const [first, second] = player.plans(scenario);
  const runs = first.flatMap((one) => second.map((other) => ({ pair: [one, other], from: 0, to: gamesAPair })));
  return (seed) => {
    const began = process.cpuUsage();
    player.play({ scenario, seed, runs, detail });
    const { user, system } = process.cpuUsage(began);
    return (runs.length * gamesAPair * 1e6) / (user + system);
  };
}

/** Each one's median pace, and the median of the first's pace over the second's. */
export async function inTurns(timers, warming, rounds) {
  const all = [];
  for (let round = 0; round < warming + rounds; round++) {
    all.push([]);
    for (const time of timers) all[round].push(await time(`${round}`));
  }
  const counted = all.slice(warming);
  const paces = timers.map((_, which) => Number(median(counted.map((round) => round[which])).toPrecision(3)));
  return { paces, ratio: median(counted.map(([one, other]) => one / other)) };
}
