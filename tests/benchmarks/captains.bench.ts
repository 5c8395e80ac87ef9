import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { wilson } from '@/harbor/balance/interval';
import { LEVELS } from '@/harbor/captains/levels';
import { generateHarbor } from '@/harbor/scenario/generate';
import { readScenario } from '@/harbor/scenario/read';
import { percent } from '@/kernel/words';
import { fight, marginOf, passages, staffFor, stuckWatch, Survey, tenfold } from '../harbor/captains/trials';
import { bundled, plainHarbor } from '../support/battles';
import { againstReleasedAdmiral } from './admirals';
import { importReleased, RELEASE } from './released';
import { judge, mean, wanted } from './verdict';

/** The captains were not tuned on these seeds. Set SEEDS to try others. */
const SEEDS = process.env.SEEDS ?? 'benchmark';
const HARBORS = 1000;
const COLD = [
  'scenarios/simons-harbor.json',
  'scenarios/charleston.json',
  'tests/fixtures/club-battle.json',
  'scenarios/mobile-bay-1864.json',
];
const slowest = Object.fromEntries(LEVELS.map((level) => [level, 0]));
const onPhase = (level, ms) => (slowest[level] = Math.max(slowest[level], ms));

const goal = (met, finding) => judge(finding, met, 'its goal');

/** A share with Wilson's 95% interval. */
function share(count, of) {
  const [low, high] = wilson(count / of, of);
  return `${count} of ${of}, ${percent(count / of, 1)} (${percent(Math.max(0, low), 1)} to ${percent(high, 1)})`;
}

function leadText(leads) {
  const usual = mean(leads);
  const error = Math.sqrt(mean(leads.map((lead) => (lead - usual) ** 2)) / (leads.length - 1));
  return `${usual.toFixed(0)} points, standard error ${error.toFixed(0)}`;
}

/** Each seed is played twice, with the sides changed over. The better level must have the greater total of points. */
function contest(better, worse, pairsEach) {
  console.log(`\n${better} against ${worse}: pairs of games won, and the mean lead over a pair`);
  let [won, played] = [0, 0];
  const fixed = [bundled('simons-harbor'), bundled('simons-harbor-corrected'), plainHarbor()];
  for (const given of [...fixed, undefined]) {
    const shared = given && staffFor(given);
    const leads = Array.from({ length: pairsEach }, (_, pair) => {
      const seed = `${SEEDS} ${given?.name ?? 'generated'} ${pair}`;
      const scenario = given ?? generateHarbor(seed);
      const staff = shared ?? staffFor(scenario);
      const margin = (...levels) =>
        marginOf(
          fight(
            scenario,
            levels.map((level) => ({ level })),
            seed,
            { staff, onPhase },
          ),
        );
      return margin(better, worse) - margin(worse, better);
    });
    const wins = leads.filter((lead) => lead > 0).length;
    console.log(`  ${(given?.name ?? 'Generated harbors').padEnd(26)} ${share(wins, pairsEach)}; ${leadText(leads)}`);
    won += wins;
    played += pairsEach;
  }
  goal(won / played >= 0.65, `at least 65% in all: ${share(won, played)}`);
}

/** A large fleet's captains search less, to be quick. This shows that they are no weaker for it. */
async function crowd(pairs) {
  console.log(`\nThe captain against that of ${RELEASE}, with ten times Plain Harbor's units: pairs of games won`);
  const released = await importReleased('harbor/captains/staff');
  if (!released) return goal(false, 'no captain to play');
  const scenario = tenfold(plainHarbor());
  const [staff, old] = [staffFor(scenario), released.Staff.for(scenario)];
  const leads = Array.from({ length: pairs }, (_, pair) => {
    const briefs = [staff, old].map((own) => ({ level: 'captain', staff: own }));
    const margin = (sides) => marginOf(fight(scenario, sides, `${SEEDS} crowd ${pair}`, { staff }));
    return margin(briefs) - margin(briefs.toReversed());
  });
  const wins = leads.filter((lead) => lead > 0).length;
  goal(mean(leads) >= 0, `no weaker: ${share(wins, pairs)}; a lead of ${leadText(leads)}`);
}

function harbors() {
  console.log(`\n${HARBORS} generated harbors, each with a battle and three ships sent on passages`);
  const tally = { faults: 0, able: 0, stuck: 0, sent: 0, lost: 0, sentBlind: 0, lostBlind: 0 };
  for (let i = 0; i < HARBORS; i++) {
    const seed = `${SEEDS} ${i}`;
    try {
      const { scenario, warnings } = readScenario(JSON.stringify(generateHarbor(seed)));
      if (warnings.length > 0) throw new Error(warnings[0].message);
      const [staff, survey] = [staffFor(scenario), new Survey(scenario)];
      const { able, stuck, onAdvice } = stuckWatch(survey.coast);
      const briefs = [i % 8, (i + 4) % 8].map((turn) => ({ level: turn === 0 ? 'midshipman' : 'captain' }));
      fight(scenario, briefs, seed, { staff, onAdvice, onPhase });
      tally.able += able.size;
      tally.stuck += stuck.size;
      const sent = passages(scenario, seed, staff, survey);
      tally.sent += sent.ships;
      tally.lost += sent.stuck.length;
      if (i >= 50) continue;
      const blind = passages(scenario, seed, staff, survey, true);
      tally.sentBlind += blind.ships;
      tally.lostBlind += blind.stuck.length;
    } catch (error) {
      tally.faults++;
      console.log(`  "${seed}": ${error.message}`);
    }
  }
  goal(tally.faults === 0, `no warning, illegal order or stall: ${tally.faults} found`);
  goal(tally.stuck / tally.able < 0.02, `under 2% of able ships stuck in battle: ${share(tally.stuck, tally.able)}`);
  goal(tally.lost / tally.sent < 0.02, `under 2% stuck on a passage: ${share(tally.lost, tally.sent)}`);
  goal(
    tally.lostBlind / tally.sentBlind >= 0.02,
    `a helmsman who only points at the goal fails that: ${share(tally.lostBlind, tally.sentBlind)}`,
  );
}

function slowestOf(scenario, level, cards?) {
  let most = 0;
  fight(scenario, [{ level }, { level }], SEEDS, { cards, onPhase: (_, ms) => (most = Math.max(most, ms)) });
  return most;
}

function phases() {
  console.log('\nThe slowest phase, in milliseconds');
  const large = generateHarbor(SEEDS, {
    width: 180,
    height: 100,
    attackers: 110,
    defenders: 72,
    forts: 6,
    towns: 6,
    merchantmen: 6,
  });
  for (const level of LEVELS) {
    const coldIn = (file) =>
      Number(execFileSync(process.execPath, [process.argv[1], level, file], { encoding: 'utf8' }));
    const cold = Math.max(...COLD.map(coldIn));
    const times = [slowest[level], cold, slowestOf(large, level, 24)].map(Math.round);
    goal(
      Math.max(...times) < 2000,
      `${level} under 2,000: ${times[0]} above, ${times[1]} in a new process, ${times[2]} with ${large.units.length} units`,
    );
  }
}

if (process.argv[2]) {
  console.log(slowestOf(readScenario(readFileSync(process.argv[3], 'utf8')).scenario, process.argv[2]));
} else {
  if (wanted('captain')) contest('captain', 'midshipman', 100);
  if (wanted('admiral')) contest('admiral', 'captain', 15);
  if (wanted('released')) await againstReleasedAdmiral(SEEDS, onPhase);
  if (wanted('crowd')) await crowd(100);
  if (wanted('harbors')) harbors();
  if (wanted('phases')) phases();
  console.log(`\n${Math.round(process.uptime())} s in all`);
}
