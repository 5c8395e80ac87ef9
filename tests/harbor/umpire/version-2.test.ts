import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scoreOf } from '@/harbor/combat/score';
import { settingsFor } from '@/harbor/model/settings';
import { readScenario } from '@/harbor/scenario/read';
import { viewOf } from '@/harbor/sequence/view';
import { bulletinOf } from '@/harbor/umpire/bulletin';
import { consequencesOf } from '@/harbor/umpire/consequences';
import { litIds } from '@/harbor/umpire/firers';
import { shipClassesOf } from '@/harbor/umpire/line/add';
import { VERSION_2_COMMANDS } from '@/harbor/umpire/line/commands';
import { FREE_HAND_COMMANDS } from '@/harbor/umpire/line/free-hand';
import { readLine } from '@/harbor/umpire/line/read';
import { settingWord, settingWords } from '@/harbor/umpire/line/rule';
import { writeLine } from '@/harbor/umpire/line/write';
import { diceTextFor } from '@/harbor/umpire/dice-words';
import { previewOf } from '@/harbor/umpire/preview';
import { enterInPublic } from '@/harbor/umpire/secrets';
import { nextHoldQuestion } from '@/harbor/words/hold-questions';
import { entriesSeen, lineOf, lineText } from '@/harbor/words/log';
import { phaseText } from '@/harbor/words/standing';
import { storyOf } from '@/harbor/words/story';
import { Refusal } from '@/kernel/game';
import { battleOf, fixture } from '../../support/battles';
import { quickly } from '../../support/random-play';
import { correctInPublic } from '../../support/corrections';

function clubBattle(fort = {}) {
  const scenario = JSON.parse(fixture('club-battle.json'));
  scenario.units = scenario.units.map((unit) => (unit.id === 'R' ? { ...unit, ...fort } : unit));
  return readScenario(JSON.stringify(scenario)).scenario;
}

/** The club's battle, umpired through the line. */
function table(lines = [], scenario = clubBattle()) {
  const game = battleOf(scenario);
  const view = (viewer = 'public') => viewOf(game.journal.state, viewer);
  const read = (line, more) =>
    readLine(line, { battle: view(), measure: 'in', tracking: false, classes: shipClassesOf(scenario), ...more });
  const preview = (line) => previewOf(read(line), view(), game.game, 'in');
  function enter(line) {
    const { order, dice } = read(line);
    return enterInPublic(
      game.journal,
      { order, answers: dice, byHand: dice.length > 0 || order.do === 'next' },
      view(),
    );
  }
  const say = (...more) => more.forEach((line) => expect(enter(line), line).toMatchObject({ kind: 'done' }));
  const asked = (line) => diceTextFor(read(line).order, enter(line).wanted, view(), game.game.coast);
  const seen = (viewer) => entriesSeen(game.journal.entries, view(viewer));
  const log = (viewer) => seen(viewer).map((entry) => lineText(lineOf(entry, view(viewer), 'in')));
  const story = (viewer) =>
    storyOf(seen(viewer), view(viewer), 'in')
      .map(({ text }) => text)
      .join(' ');
  say(...lines);
  return { ...game, view, read, preview, enter, say, asked, log, story };
}

describe('the line', () => {
  const game = table();

  it.each([
    ['KA12g31', { do: 'fire', unit: 'K', target: 'A', range: 12, guns: [3, 1] }],
    ['KA12x5', { do: 'fire', unit: 'K', target: 'A', range: 12, guns: 5 }],
    ['KA/44*7g2', { do: 'result', unit: 'K', target: 'A', columns: [4, 4], criticals: [7], guns: [2] }],
    ['4', { do: 'card', type: 'Smoke' }],
    ['/draw ranging s', { do: 'card', type: 'Ranging stakes' }],
    ['/card smo', { do: 'change-card', type: 'Smoke' }],
    ['/n F tows K; slowly: 2 × 3!', { do: 'note', text: 'F tows K; slowly: 2 × 3!' }],
    ['/secret u Wait?', { do: 'note', side: 'union', text: 'Wait?' }],
    ['/roll', { do: 'roll', count: 1, sides: 10 }],
    ['/ro 3D100; morale', { do: 'roll', count: 3, sides: 100, reason: 'morale' }],
    ['/tag k thick smoke −1 +2', { do: 'tag', unit: 'K', name: 'thick smoke', firing: -1, firedAt: 2 }],
    ['/tag K "Squadron 2"', { do: 'tag', unit: 'K', name: 'Squadron 2' }],
    ['/tag table fog -1', { do: 'tag', name: 'fog', firing: -1 }],
    ['/untag table fog', { do: 'untag', name: 'fog' }],
    ['/st K', { do: 'strike', unit: 'K' }],
    ['/cap K', { do: 'capture', unit: 'K' }],
    ['/sp K 6,5', { do: 'speed', unit: 'K', speed: 6.5 }],
    ['/deploy A 9 20 45', { do: 'deploy', unit: 'A', at: [9, 20], heading: 45 }],
    ['/holds 1 cd', { do: 'holds', objective: 1, units: ['C', 'D'] }],
    ['/holds 1 -', { do: 'holds', objective: 1, units: [] }],
    ['.', { do: 'next', untracked: true }],
  ])('reads %j, and writes it back for editing', (line, order) => {
    expect(game.read(line).order).toEqual(order);
    expect(game.read(writeLine(order, game.view().units, 'in')).order).toEqual(order);
  });

  it.each([
    ['KA12g', /each gun's number/],
    ['KA12g11', /only once/],
    ['KA12x0', /1 to 9/],
    ['/roll 2d', /as in 2d6/],
    ['/roll 2d6: 7', /d6 cannot show 7/],
    ['/roll d1', /at least 2/],
    ['/tag smoke', /unit's letter, or “table”/],
    ['/tag table fog -1 -1', /one modifier/],
    ['/untag K', /no tag/],
    ['/note ', /words of the note/],
    ['/draw Fog', /Smoke or Ranging stakes/],
  ])('says what is wrong with %j', (line, reason) => expect(() => game.read(line)).toThrow(reason));

  it("carries out each of the help's examples", () => {
    const { say, journal } = table();
    const { deploy, ...others } = VERSION_2_COMMANDS;
    const commands = Object.entries({ deploy, ...others, ...FREE_HAND_COMMANDS });
    for (const [name, { example }] of commands)
      say(`/${name} ${example}`, ...(name === 'strike' ? ['/refloat K'] : []));
    expect(journal.entries).toHaveLength(commands.length + 1);
  });

  it('refuses a mangled line with a reason, or previews it and can write it back', () => {
    const examples = Object.entries({ ...FREE_HAND_COMMANDS, ...VERSION_2_COMMANDS }).map(
      ([name, { example }]) => `/${name} ${example}`,
    );
    const keys = fc.string({ unit: fc.constantFrom(...'KRdgx019 "-!;:/'), maxLength: 3 });
    const firing = table(['4']);
    fc.assert(
      fc.property(
        fc.constantFrom(...examples, 'KB20g13 99', 'KB/44*7g2'),
        fc.nat(20),
        fc.nat(2),
        keys,
        (line, at, cut, added) => {
          let order;
          const mangled = line.slice(0, at) + added + line.slice(at + cut);
          try {
            ({ order } = firing.read(mangled));
          } catch (thrown) {
            expect(thrown).toBeInstanceOf(Refusal);
            return;
          }
          expect(firing.preview(mangled).text).not.toMatch(/^$|undefined|NaN/);
          const written = writeLine(order, firing.view().units, 'in');
          if (written) expect(firing.read(written).order).toEqual(order);
        },
      ),
      quickly(400),
    );
  });

  it('takes own plain dice, and a speed in centimetres', () => {
    expect(table(['/roll 2d20: 17 3']).log()).toEqual(['Roll of 2d20: 20 (17 + 3)']);
    expect(game.read('/speed K 25.4', { measure: 'cm' }).order.speed).toBe(10);
  });

  it("adds a ship of one of the scenario's classes", () => {
    const { unit } = table(['/add conf david Midge', '/add union transport']);
    expect([unit('E').armament[0].id, unit('F').kind, unit('F').berthed]).toEqual(['spar', 'merchantman', false]);
  });

  it('offers a class once, however its ships spell it', () => {
    const scenario = clubBattle();
    const units = [...scenario.units, { ...scenario.units[0], id: 'Z', class: 'Monitor' }];
    expect(shipClassesOf({ ...scenario, units }).filter(({ name }) => name === 'Monitor')).toHaveLength(1);
  });
});

describe('mixed guns', () => {
  it('are previewed in the order of their dice, with those that stay loaded', () => {
    expect(table(['4']).preview('KB35').text).toBe(
      'Kestrel at Bittern, 35 in: guns 1 and 2 (7-inch rifle) × 2 dice, hits on 8+ with the −1; gun 3 (Type-2 gun) × 2 dice, hits on 9+ with the −1; guns 4 and 5 (Type-1 gun) × 1 die, hits on 10+ with the −1',
    );
    expect(table(['4']).preview('KB55').text).toMatch(/rifle\).*; guns 3, 4 and 5 stay loaded$/);
  });

  it('are named when their dice are asked for', () => {
    expect(table(['4']).asked('KB20g134 123')).toBe(
      '2 more hit dice for Kestrel: 1 for gun 3 (Type-2 gun), 1 for gun 4 (Type-1 gun)',
    );
  });

  it('can be changed by a correction', () => {
    const game = table(['2', 'KB20g1 11']);
    const { order } = game.read('KB20g3');
    const { state } = correctInPublic(game.journal, { at: 1, order, typed: [], answers: [], verdicts: {} });
    expect([game.unit('K').loadedGuns, state.units[4].loadedGuns]).toEqual([0b110, 0b011]);
  });
});

it("says what a correction does to tags and a ship's side", () => {
  expect(consequencesOf(table().view(), table(['/tag K smoke -1', '/tag table fog', '/capture L']).view())).toEqual([
    'Kestrel (K): tagged smoke (−1 firing)',
    'Lancet (L): changes sides',
    'Union: 0 → 4 points',
    'The table: tagged fog',
  ]);
});

describe('a rule', () => {
  it('is offered for changing in words that mean what it is now', () => {
    const game = table();
    for (const setting of settingsFor(2)) {
      const line = `/rule ${settingWord(setting)} ${settingWords(game.view().rules, setting)}`;
      expect(game.preview(line).text, line).toBe('That changes no rule.');
    }
  });

  it('keeps what named cards do, and warns of one that is left out', () => {
    const game = table(['/rule toHit 8', '/rule striking none', '/rule crippled 0,25']);
    const { cards } = game.view().rules;
    expect(game.preview('/rule deck 1 smoke').text).toMatch(/takes Ranging stakes out of the deck/);
    game.say('/rule deck 1 smoke', '/rule deck 3, "Ranging stakes", Smoke');
    expect(game.view().rules).toMatchObject({
      deck: [3, 'Ranging stakes', 'Smoke'],
      cards,
      toHit: 8,
      points: { crippled: 0.25 },
    });
  });
});

describe('the end', () => {
  it('of a bound asks for the die of a cripple that was hurt in it', () => {
    const game = table(['1', '.', '2', '/mark K engines 3']);
    expect(game.preview('.').text).toMatch(/K must roll to strike/);
    expect(game.asked('.')).toBe('the die for Kestrel (K) to strike, on 1–4');
    game.say('. 4');
    expect(game.story()).toMatch(/Kestrel struck her flag/);
  });

  it.each([[['/last 1', '1', '.', '2', '.']], [['/concede conf']]])(
    'by %j asks who holds, if nothing is tracked',
    (lines) => {
      const game = table(['/place D 70 50', ...lines]);
      expect([nextHoldQuestion(game.view()).number, scoreOf(game.view(), 0)]).toEqual([1, 0]);
      expect(phaseText(game.view())).toMatch(/objectives to settle|by concession/);
      game.say('/holds 1 D');
      expect([nextHoldQuestion(game.view()), scoreOf(game.view(), 0)]).toEqual([undefined, 20]);
      expect(game.read('.', { tracking: true }).order.untracked).toBeUndefined();
    },
  );

  it('asks nothing about a ship that is lost', () => {
    expect(nextHoldQuestion(table(['/sink D', '/concede union']).view())).toBeUndefined();
  });
});

it("shows a side's note to that side alone", () => {
  const game = table(['/note F tows K', '/secret union Boats at dawn']);
  expect(game.log(0)).toEqual(['Note: F tows K', 'Note for Union alone: Boats at dawn']);
  expect(game.story(0)).toBe('F tows K. Boats at dawn.');
  for (const viewer of [1, 'public'])
    expect([game.log(viewer), game.story(viewer)]).toEqual([['Note: F tows K'], 'F tows K.']);
  expect(JSON.stringify(bulletinOf(game.journal.state, game.journal.entries, false))).not.toContain('dawn');
});

it('credits the hits on a prize to those who made them', () => {
  expect(table(['2', 'BK/44', '/capture K']).story()).toMatch(/^Union scored 2 hits on Kestrel/);
});

it.each(['1', '3', '4', '5'])("shows nothing of a hidden fort's guns on the card %s", (card) => {
  const forts = [
    { guns: [1] },
    { guns: Array(9).fill('mortar'), damage: { gun1: 2 } },
    { guns: undefined, batteries: 2 },
  ];
  const lines = [
    'RA20',
    'RA90g7',
    'RA5x9 1234',
    'RA/44g2',
    'R/448',
    '/mark R 1',
    '/batteries R 2',
    '/sink R',
    '.',
    'R-',
  ];
  const seen = forts.map((fort) => {
    const game = table([card], clubBattle(fort));
    const before = [[...litIds(game.view())], [...litIds(game.view('umpire'))], lines.map(game.preview)];
    expect(before[0]).toContain('R');
    game.say('R-');
    return [before, game.log(), bulletinOf(game.journal.state, game.journal.entries, false)];
  });
  expect(seen).toEqual(forts.map(() => seen[0]));
});
