// The admiral against the first release's, which is built from git's history.
import { measureBalance } from '@/harbor/balance/balance';
import { inlineRunner } from '@/harbor/balance/runner';
import { shareOf } from '@/harbor/balance/tally';
import { generateHarbor } from '@/harbor/scenario/generate';
import { percent } from '@/kernel/words';
import { fight, marginOf, staffFor } from '../harbor/captains/trials';
import { bundled } from '../support/battles';
import { importReleased, RELEASE } from './released';
import { judge, mean } from './verdict';

const FAIR = [
  'simons-harbor-balanced',
  'hampton-roads',
  'forts-jackson-and-st-philip',
  'memphis',
  'charleston',
  'mobile-bay',
];
const [PAIRS_A_BATTLE, HARBORS] = [20, 40];

/** Gives the second side the median lead that the lab has found. */
export function evenedBy({ margins }, scenario) {
  let below = 0;
  const { margin } = margins.find(({ chance }) => (below += chance) >= 0.5);
  const handicap = (scenario.sides[1].handicap ?? 0) + margin;
  return { ...scenario, sides: scenario.sides.with(1, { ...scenario.sides[1], handicap }) };
}

/** In a lopsided harbor each admiral would win from the same side. */
async function evened(scenario) {
  return evenedBy(await measureBalance(inlineRunner(), scenario, { games: 600, seed: 'handicap' }), scenario);
}

function summary(pairs) {
  const share = mean(pairs);
  const half = 1.96 * Math.sqrt(mean(pairs.map((pair) => (pair - share) ** 2)) / (pairs.length - 1));
  return `${percent(share, 1)} of ${2 * pairs.length} games (${percent(share - half, 1)} to ${percent(share + half, 1)})`;
}

export async function againstReleasedAdmiral(seeds, onPhase) {
  console.log(`\nThe admiral against that of ${RELEASE}: games won from both sides of each seed, a draw counting half`);
  const released = await importReleased('harbor/captains/staff');
  if (!released) return judge('no admiral to play', false, 'its goal');

  const pairsIn = (scenario, numbers) => {
    const [staff, old] = [staffFor(scenario), released.Staff.for(scenario)];
    const margin = (seed, ...staffs) =>
      marginOf(
        fight(
          scenario,
          staffs.map((own) => ({ level: 'admiral', staff: own })),
          seed,
          { staff, onPhase },
        ),
      );
    return numbers.map((number) => {
      const seed = `${seeds} ${scenario.name} ${number}`;
      return (shareOf(margin(seed, staff, old)) + shareOf(-margin(seed, old, staff))) / 2;
    });
  };
  const all = [];
  const count = (name, pairs) => {
    console.log(`  ${name.padEnd(28)} ${summary(pairs)}`);
    all.push(...pairs);
  };
  for (const name of FAIR) count(name, pairsIn(bundled(name), [...Array(PAIRS_A_BATTLE).keys()]));
  const generated = [];
  for (let i = 0; i < HARBORS; i++) generated.push(...pairsIn(await evened(generateHarbor(`${seeds} ${i}`)), [i]));
  count('Generated harbors', generated);
  judge(`in all, ${summary(all)}`, mean(all) >= 0.6, '60%');
}
