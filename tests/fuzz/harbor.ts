import assert from 'node:assert/strict';
import { battleSchema } from '@/harbor/model/battle';
import { Staff } from '@/harbor/captains/staff';
import { readOrders } from '@/harbor/sequence/read-orders';
import { readScenario } from '@/harbor/scenario/read';
import { reportOf } from '@/harbor/sequence/report';
import { beginMatch, openMatch, saveMatch } from '@/harbor/sequence/save';
import { scoreItems } from '@/harbor/combat/score';
import { viewOf } from '@/harbor/sequence/view';
import { luckOf } from '@/harbor/solo/luck';
import { pointsByBound } from '@/harbor/solo/points-by-bound';
import { COMMANDS, OPTIONAL_COMMANDS, VERSION_2_COMMANDS } from '@/harbor/umpire/line/commands';
import { FREE_HAND_COMMANDS } from '@/harbor/umpire/line/free-hand';
import { readLine } from '@/harbor/umpire/line/read';
import { writeLine } from '@/harbor/umpire/line/write';
import { previewOf } from '@/harbor/umpire/preview';
import { entriesSeen, lineOf, lineText } from '@/harbor/words/log';
import { className } from '@/harbor/model/names';
import { clockText, conditionText, phaseText, scoreItemText, scoreText } from '@/harbor/words/standing';
import { storyOf } from '@/harbor/words/story';
import { Refusal } from '@/kernel/game';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { readJson } from '@/kernel/reading/json';
import { randomPlayer, throughJson } from '../support/random-play';
import { GAMES, played, SAVES, SCENARIO } from './harbor-samples';
import { GAMES_2, OLD_SAVE, SAVES_2, SCENARIO_2 } from './version-2-samples';
import { forgeSave, mutateFile, mutateText } from './mutate';
import { assertAgrees, assertClear, assertPlain, assertTravels, replayed, strictly, verdictOn } from './oracles';
import { correct } from '../support/corrections';

function describe({ journal }, { pick }) {
  const view = viewOf(journal.state, pick([0, 1, 'public', 'umpire']));
  const [seen, measure] = [entriesSeen(journal.entries, view), pick(['in', 'cm'])];
  const events = seen.flatMap((entry) => entry.events);
  assert.equal(Object.keys(reportOf(view).units).length, view.units.length, 'The report lacks a unit');
  assertPlain([
    reportOf(view),
    [clockText, phaseText, scoreText].map((text) => text(view)),
    view.units.map((unit) => `${className(unit)} ${conditionText(unit, view, measure)}`),
    [0, 1].map((side) => [luckOf(events, view, side), scoreItems(view, side).map((item) => scoreItemText(view, item))]),
    seen.map((entry) => lineText(lineOf(entry, view, measure))),
    storyOf(seen, view, measure),
    pointsByBound(seen, view).length,
  ]);
}

/** The captains must first survey the chart, which is slow, so they are asked only now and then. */
function playOn({ game, journal }, random) {
  const next = randomPlayer(String(random.below(1000)), game.coast);
  for (let orders = 0; orders < 8 && journal.state.phase !== 'over'; orders++) journal.play(next(journal.state));
  if (!random.oneIn(40)) return;
  const view = viewOf(journal.state, journal.state.mover);
  for (const { order } of Staff.for(game.scenario).advise(view, { level: 'captain', seed: '1' })) journal.play(order);
}

function assertReopens(match) {
  assert.deepEqual(openMatch(throughJson(saveMatch(match))).journal.state, match.journal.state);
}

const scenarioReader = (sample) => ({
  input: (random) => mutateFile(sample, random),
  check: (bytes, random) =>
    verdictOn(
      () => readScenario(bytes),
      ({ scenario, warnings }) => {
        assertAgrees(strictly(bytes), scenario, ['start']);
        for (const { message } of warnings) assertClear(message);
        const match = beginMatch(scenario, '1');
        playOn(match, random);
        describe(match, random);
        assertReopens(match);
        assertTravels(match.journal, battleSchema);
      },
      { lines: true },
    ),
});

const ordersReader = (sample, games) => ({
  input: (random) => mutateFile(random.pick(games), random),
  check: (bytes, random) =>
    verdictOn(
      () => readOrders(bytes),
      ({ orders }) => {
        assertAgrees(strictly(bytes), orders);
        const match = beginMatch(sample, '1');
        for (const order of orders) {
          const before = match.journal.state;
          const { kind, reason } = match.journal.play(order);
          if (kind === 'done') continue;
          assertClear(reason);
          assert.equal(match.journal.state, before);
        }
        describe(match, random);
        assertReopens(match);
      },
      { lines: true },
    ),
});

function useBattle(match, random) {
  const { journal } = match;
  describe(match, random);
  const { pending } = journal.history;
  if (pending) journal.preview(pending);
  assertTravels(journal, battleSchema, () => random.oneIn(10) && describe(match, random));
  correct(journal, { at: random.below(journal.entries.length), order: null, typed: [], answers: [], verdicts: {} });
  if (pending) journal.enter({ ...pending, byHand: false });
  playOn(match, random);
  if (random.oneIn(2)) describe(match, random);
  else assertReopens(match);
}

const saveReader = (saves) => ({
  input: (random) => (random.oneIn(8) ? forgeSave : mutateFile)(random.pick(saves), random),
  check: (bytes, random) =>
    verdictOn(
      () => openMatch(readJson(bytes, SAVE_BYTES)),
      (match) => {
        const written = strictly(bytes);
        if (written) assertAgrees(replayed(written), match.journal.state);
        useBattle(match, random);
      },
    ),
});

export const [scenario, scenario2] = [SCENARIO, SCENARIO_2].map(scenarioReader);
export const [orders, orders2] = [ordersReader(SCENARIO, GAMES), ordersReader(SCENARIO_2, GAMES_2)];
export const [save, save2, oldSave] = [SAVES, SAVES_2, [OLD_SAVE]].map(saveReader);

const LINES = [
  ...[
    'K34',
    'a k 34,5',
    'AK9 883',
    'A LL 12x1 88 44',
    'AK@',
    'RA99!; a lucky shot',
    'K/448*7',
    'AK/0x1',
    'U/12',
    'C>K',
    'AK9g13',
  ],
  ...['c=k 7/48', 'A-', '. 48', '2', '/mine A 1: 19', '/rule deck 1,2,all', '/rule visibility none', '/mark U 40'],
  ...Object.entries({ ...COMMANDS, ...OPTIONAL_COMMANDS, ...FREE_HAND_COMMANDS, ...VERSION_2_COMMANDS }).map(
    ([name, { example }]) => `/${name} ${example}`,
  ),
];
const KEYS = [...'AKCRUNLx0159 ./*>=-!;:@,+#é×−\t', '99999999', '0.0000001', ' '.repeat(300), 'a '.repeat(150), '😀'];
const TABLES = [[], GAMES[0].slice(0, 3), GAMES[1], GAMES[2].slice(0, -1)].map(played);

export const line = {
  input: (random) => mutateText(random.pick(LINES), random, KEYS),
  check(text, random) {
    const match = random.pick(TABLES);
    const { journal, game } = match;
    const [before, battle] = [journal.state, viewOf(journal.state, random.pick(['public', 'umpire']))];
    const context = {
      battle,
      measure: random.pick(['in', 'cm']),
      tracking: random.oneIn(2),
      lit: 'A',
      lastRange: () => undefined,
    };
    let reading;
    try {
      reading = readLine(text, context);
    } catch (thrown) {
      if (!(thrown instanceof Refusal)) throw thrown;
      return (assertClear(thrown.message), 'refused');
    }
    const { order, dice } = reading;
    // What is offered for editing must mean the same again, to the hundredth that the line shows.
    const again = writeLine(order, battle.units, 'in');
    const rounded = (one) => JSON.stringify(one, (key, value) => (key === 'range' ? value?.toFixed(1) : value));
    if (again && context.measure === 'in') assert.equal(rounded(readLine(again, context).order), rounded(order), again);
    const preview = previewOf(reading, battle, game, context.measure);
    assertPlain(preview.text);
    const outcome = journal.enter({ order, answers: dice, byHand: dice.length > 0 });
    try {
      if (outcome.kind === 'refused') assertClear(outcome.reason);
      else if (random.oneIn(4)) assertReopens(match);
      if (battle.viewer === 'umpire' && order.do !== 'mine' && preview.fault)
        assert.equal(outcome.kind, 'refused', preview.text);
      if (outcome.kind === 'done') describe(match, random);
    } finally {
      if (outcome.kind !== 'refused') journal.undo();
    }
    assert.deepEqual(journal.state, before);
    return 'read';
  },
};
