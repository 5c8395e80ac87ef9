// Are fleets of equal worth a fair match, do the catalog's points add up, are the intervals honest, and does the figure come in time?
// A seed other than the usual draws other pairs: npm run bench -- worth:SEED
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inlineRunner } from '@/harbor/balance/runner';
import { USUAL_SEED } from '@/harbor/balance/worth/search';
import { playTrial } from '@/harbor/balance/worth/trial';
import { WATERS } from '@/harbor/balance/worth/waters';
import { measureFleet, measureWorth } from '@/harbor/balance/worth/worth';
import { Random } from '@/harbor/scenario/random';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entriesOf, entryOf } from '@/harbor/shipyard/entries';
import { percent } from '@/kernel/words';
import { withThreads } from '@/platform/lab-threads';
import { judge, wanted } from './verdict';

const [seed = 'check'] = process.argv.slice(2);
const PAIRS = 10;
const SHIPS = [3, 8];
/** Fleets are equal if their points are this near, as a share. */
const EQUAL = 0.02;
/** Each pair is drawn up in this many orders on each water, for ten games each. */
const LINE_UPS = 30;
/** The games in which one fleet is measured. */
const FLEET_GAMES = 2400;

const runner = inlineRunner();
const warships = entriesOf(CATALOG).filter(({ kind }) => kind === 'warship');
const total = (fleet) => fleet.reduce((sum, { unitClass }) => sum + unitClass.points, 0);

function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random.whole(0, left.length - 1), 1)[0]);
}

/** The classes are dealt into two halves, and each fleet is drawn from its own. */
function dealt(classes, random) {
  const deck = shuffled(classes, random);
  return [deck.splice(0, deck.length / 2), deck];
}

const drawFleet = (half, random) => Array.from({ length: random.whole(...SHIPS) }, () => random.pick(half));
const isNear = (one, other, share) => Math.abs(one / other - 1) <= share;

/** Two fleets whose ships' points come to the same. The smaller is first. */
function pairByPoints(classes, random) {
  for (;;) {
    const [ours, theirs] = dealt(classes, random).map((half) => drawFleet(half, random));
    if (ours.length < theirs.length && isNear(total(ours), total(theirs), EQUAL))
      return [ours, theirs].map((ships) => ({ ships, worth: total(ships) }));
  }
}

/**
 * Two fleets that the shipyard measures as worth the same. Each is measured against yardsticks, and never against the
 * other. More are drawn, by turns from each half, until two agree.
 */
async function pairByWorth(classes, random) {
  const measured = async (ships) => {
    const wishes = { seed: `${seed} ${random.between(0, 1)}`, games: FLEET_GAMES };
    return { ships, worth: (await measureFleet(runner, ships, wishes)).estimate };
  };
  for (;;) {
    const halves = dealt(classes, random);
    const found = [[await measured(drawFleet(halves[0], random))], []];
    const [[{ worth: first }]] = found;
    for (let draws = 0, side = 1; draws < 5000; draws++) {
      const ships = drawFleet(halves[side], random);
      const others = found[1 - side].filter((other) => other.ships.length !== ships.length);
      if (others.length === 0 || !isNear(total(ships), first, EQUAL)) continue;
      const fleet = await measured(ships);
      const match = others.find(({ worth }) => isNear(worth, fleet.worth, EQUAL));
      if (match) return [fleet, match].sort((a, b) => a.ships.length - b.ships.length);
      found[side].push(fleet);
      side = 1 - side;
    }
  }
}

async function shareOfFirst(pair, lineUps, random) {
  let sum = 0;
  for (const water of WATERS) {
    for (let lineUp = 0; lineUp < lineUps; lineUp++) {
      const fleets = pair.map((fleet) =>
        shuffled(fleet, random).map(({ kind, unitClass }) => ({ kind, design: unitClass })),
      );
      sum += await playTrial(runner, { water, gunTypes: CATALOG.gunTypes, fleets }, 5, random);
    }
  }
  return sum / (WATERS.length * lineUps);
}

async function evenPairs(drawPair, classes, lineUps) {
  let even = 0;
  for (let drawn = 0; drawn < PAIRS; drawn++) {
    const random = new Random(seed, `pair ${drawn}`);
    const pair = await drawPair(classes, random);
    const fleets = pair.map(({ ships }) => ships);
    const share = await shareOfFirst(fleets, lineUps, random);
    const [ours, theirs] = pair.map(({ ships, worth }) => {
      const keys = ships.map(({ key }) => key).sort();
      return `${keys.join(' ')} (${total(ships)} points, worth ${worth})`;
    });
    console.log(`    ${percent(share, 1)}: ${ours} against ${theirs}`);
    even += Number(share >= 0.4 && share <= 0.6);
  }
  return even;
}

if (wanted('times')) {
  for (const key of ['passaic', 'new-ironsides', 'david']) {
    const [began, used] = [performance.now(), process.cpuUsage()];
    const lap = () => ({ clock: (performance.now() - began) / 1000, processor: process.cpuUsage(used).user / 1e6 });
    const text = ({ clock, processor }) => `${clock.toFixed(1)} s (${processor.toFixed(1)} s of processor time)`;
    let first;
    await withThreads(pathToFileURL(resolve('dist/cli/lab-thread.cjs')), 2, (threads) =>
      measureWorth(threads, entryOf(CATALOG, key), { seed: USUAL_SEED, onProgress: () => (first ??= lap()) }),
    );
    const last = lap();
    judge(`${key}, on two new workers: a first figure in ${text(first)}`, first.clock <= 3, '3 s');
    judge(`${key}: settled in ${text(last)}`, last.clock <= 30, '30 s');
  }
}

if (wanted('pairs')) {
  const even = await evenPairs(pairByWorth, warships, LINE_UPS);
  judge(`${even} of ${PAIRS} pairs of equal worth win 40-60%`, even >= 8, '8');
}

if (wanted('sums')) {
  const even = await evenPairs(pairByPoints, warships, LINE_UPS);
  console.log(`  ${even} of ${PAIRS} pairs do so when their ships' points are only added up`);
}

if (wanted('control')) {
  const byGuns = warships.map((entry) => {
    const points = 5 * Math.max(1, Math.min(3, entry.unitClass.guns.length));
    return { ...entry, unitClass: { ...entry.unitClass, points } };
  });
  const even = await evenPairs(pairByPoints, byGuns, LINE_UPS / 5);
  judge(
    `${even} of ${PAIRS} pairs do so at the rules' own 5 points a Type`,
    even < 8,
    'under 8, so the check can fail',
  );
}

if (wanted('interval')) {
  const measure = (run, games) =>
    measureWorth(runner, entryOf(CATALOG, 'albemarle'), { seed: `${seed} ${run}`, games });
  const { estimate } = await measure('long', 9600);
  let covered = 0;
  for (let run = 0; run < 40; run++) {
    const [low, high] = (await measure(run, 480)).interval;
    covered += Number(low <= estimate && estimate <= high);
  }
  judge(`${covered} of 40 intervals from 480 games cover the figure from 9,600`, covered >= 35, '35');
}
