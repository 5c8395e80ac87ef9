// Simon's findings, a mirror image, the interval's coverage, and what workers and memory the command needs.
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { measureBalance } from '@/harbor/balance/balance';
import { intervalText } from '@/harbor/balance/words';
import { percent } from '@/kernel/words';
import { withThreads } from '@/platform/lab-threads';
import { coinRunner, correctedPlainHarbor, EVEN_TABLES, lostOf, meanMargin, mirror } from '../harbor/balance/cases';
import { bundled, plainHarbor } from '../support/battles';
import { harbor } from './lab';
import { judge, wanted } from './verdict';

const SEEDS = 200;

if (wanted('simon')) {
  for (const scenarios of [
    [bundled('simons-harbor'), bundled('simons-harbor-corrected')],
    [plainHarbor(), { ...correctedPlainHarbor(), name: 'Plain Harbor, corrected' }],
  ]) {
    const [played, corrected] = scenarios.map((scenario) => harbor('balance', scenario, '--games', 6000));
    for (const one of [played, corrected]) {
      const [ships, forts] = ['warship', 'fort'].map((kind) => lostOf(one, kind).toFixed(1));
      console.log(
        `  ${one.scenario}: Union wins ${percent(one.wins.union, 1)} (${intervalText(one.interval)}) by ${meanMargin(one).toFixed(0)} points; ` +
          `${ships} of 4 Confederate warships sunk, ${forts} of 3 forts out. ${one.dominant?.text ?? 'No plan dominates'}`,
      );
    }
    judge(
      'Together',
      played.share > 0.75 && meanMargin(corrected) < meanMargin(played),
      'a heavy win that is narrowed',
    );
  }
}

async function coverage(name, runner, scenario, games, truth) {
  let [covered, width] = [0, 0];
  for (let seed = 0; seed < SEEDS; seed++) {
    const [low, high] = (await measureBalance(runner, scenario, { games, seed: `${name} ${seed}` })).interval;
    covered += Number(low <= truth && truth <= high) / SEEDS;
    width += (high - low) / SEEDS;
  }
  // Of 200 true 95% intervals, fewer than 92% cover about one time in forty.
  const finding = `${name}: ${percent(covered, 1)} of ${SEEDS} intervals from ${games} games cover ${percent(truth, 1)}, and are ${percent(width, 1)} wide`;
  judge(finding, covered >= 0.92 - 1e-9, '95%, within luck');
}

for (const ashore of [true, false].filter((one) => wanted(one ? 'mirror' : 'open-water'))) {
  await withThreads(pathToFileURL('dist/cli/lab-thread.cjs'), availableParallelism(), async (runner) => {
    const name = `Mirror image ${ashore ? 'with forts and towns' : 'in open water'}`;
    const long = (first) => measureBalance(runner, mirror(first, ashore), { games: 40_000, seed: first });
    const [one, other] = [await long('union'), await long('confederate')];
    const even = (one.share + 1 - other.share) / 2;
    const finding = `${name}: the Union's share is ${percent(one.share, 1)} moving first and ${percent(1 - other.share, 1)} moving second`;
    judge(finding, Math.abs(even - 0.5) < 0.02, 'a mean of 48–52%');
    await coverage(name, runner, mirror('union', ashore), 1000, one.wins.union);
  });
}

if (wanted('tables')) {
  for (const [name, table] of Object.entries(EVEN_TABLES))
    await coverage(`Coin tosses, ${name}`, coinRunner(table), mirror(), 2000, 0.5);
}

if (wanted('workers')) {
  const run = (games, workers) => harbor('balance', plainHarbor(), '--games', games, '--workers', workers);
  const [one, two, short, long] = [run(24_000, 1), run(24_000, 2), run(6000, 2), run(72_000, 2)];
  const pace = ({ games, seconds }) => Math.round(games / seconds);
  const result = (run) => JSON.stringify({ ...run, seconds: 0, megabytes: 0, processorSeconds: 0 });
  const ratio = one.seconds / two.seconds;
  const paces = `Plain Harbor, 24,000 games from start to exit: ${pace(one)} a second on one worker, ${pace(two)} on two`;
  judge(`${paces}, ${ratio.toFixed(2)} times`, ratio >= 1.7, '1.7 times');
  judge('One worker against two', result(one) === result(two), 'the same JSON');
  const peaks = [short, two, long].map(({ games, megabytes }) => `${megabytes.toFixed(0)} MB for ${games} games`);
  const isFlat = long.megabytes < 300 && long.megabytes < 1.15 * two.megabytes;
  judge(`Peak memory on two workers: ${peaks.join(', ')}`, isFlat, 'flat, and under 300 MB');
}
