import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { fixture } from '../support/battles';
import { CLI } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'harbor-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  if (content !== undefined)
    writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return join(folder, name);
}

function harbor(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  expect(stdout + stderr).not.toMatch(/\n\s+at .*:\d+/);
  return { status, stdout, stderr, json: args.includes('--json') ? JSON.parse(stdout) : undefined };
}

describe('validate', () => {
  it('passes bundled scenarios by name', () => {
    expect(harbor('validate', 'simons-harbor', 'simons-harbor-corrected', '--json')).toMatchObject({
      status: 0,
      json: { errors: [], warnings: [] },
    });
  });

  it('lists the faults of every file, with warnings on standard error too', () => {
    const bad = file(
      'bad.json',
      fixture('plain-harbor.json').replace('"type": 3', '"type": 4').replace('"briefing"', '"breifing"'),
    );
    const { status, json, stderr } = harbor('validate', bad, 'simons-harbor', 'nowhere', '--json');
    expect(status).toBe(1);
    expect(json).toMatchObject({
      errors: [{ file: bad, line: 17, unit: 'A' }, { file: 'nowhere' }],
      warnings: [{ line: 5 }],
    });
    expect(stderr).toMatch(/Did you mean "briefing"/);
  });

  it('knows a shipyard, even with a slip in it', () => {
    const text = fixture('shipyard-1.json');
    expect(harbor('validate', file('yard.json', text)).stdout).toMatch(/2 gun types, 4 classes and 1 fleet\./);
    const { json } = harbor('validate', file('yard.json', text.replace('"Packet"', '“Packet”')), '--json');
    expect(json).toMatchObject({ errors: [{ line: 10, message: expect.stringContaining('curly') }], warnings: [] });
    expect(harbor('play', file('yard.json', text)).stderr).toMatch(
      /^error: .*This is a shipyard, not a scenario[^\n]*\n$/,
    );
  });

  it.skipIf(process.platform === 'win32').each(['plain-harbor.json', 'campaign-1.json'])(
    'reads %s from a pipe',
    (name) => {
      const line = `cat tests/fixtures/${name} | "${process.execPath}" ${CLI} validate /dev/stdin`;
      expect(spawnSync(line, { shell: true, encoding: 'utf8' }).stdout).toMatch(/sound/);
    },
  );
});

describe('a campaign', () => {
  it('is fought alike from the same seed, and each battle opens with no more damage than the last one left', () => {
    const args = ['campaign', 'play', 'mississippi-1862', '--seed', '3', '--json'];
    const { json, stdout } = harbor(...args);
    expect(harbor(...args).stdout).toBe(stdout);
    expect(['union', 'confederate', 'draw']).toContain(json.winner);
    expect(json.battles).toMatchObject(
      Array(5).fill({ scenario: expect.any(String), opening: { bound: 1, winner: null }, report: { phase: 'over' } }),
    );
    const [{ report }, { opening }] = json.battles;
    const boxes = ({ damage }) => Object.values(damage).reduce((sum, marked) => sum + marked);
    const carried = Object.keys(json.battles[1].ships).filter((id) => id in json.battles[0].ships);
    expect(carried.length).toBeGreaterThan(0);
    for (const id of carried) expect(boxes(opening.units[id])).toBeLessThanOrEqual(boxes(report.units[id]));
  });

  it('is told as a story, and checked by line', () => {
    const sound = file('sound.json', fixture('campaign-1.json'));
    expect(harbor('campaign', 'play', sound, '--seed', '1').stdout).toMatch(
      /^The Sound\n\nThe inlet, 1 May\n[^]*USS Alder/,
    );
    expect(harbor('validate', sound, 'mississippi-1862').stdout).toMatch(
      /campaign of 2 battles[^]*campaign of 5 battles/,
    );
    const bad = file('bad-campaign.json', fixture('campaign-1.json').replace('"next": "end"', '"next": "ned"'));
    for (const command of [['validate'], ['campaign', 'play']])
      expect(harbor(...command, bad, '--json')).toMatchObject({
        status: 1,
        json: { errors: [{ file: bad, line: 38 }] },
      });
  });
});

it('gives exact odds, for a program or a person', () => {
  const args = ['odds', '--type', '2', '--guns', '1', '--range', '34'];
  expect(harbor(...args, '--json').json).toMatchObject({
    needed: 8,
    hits: [0.49, 0.42, 0.09].map((p) => expect.closeTo(p, 9)),
    critical: expect.closeTo(0.03, 9),
  });
  expect(harbor(...args).stdout).toMatch(/8 \+ 2 − 3 = 7/);
  expect(harbor('odds', '--type', '1', '--guns', '1', '--range', '50', '--json').json).toMatchObject({
    needed: 11,
    hits: [1, 0],
    critical: 0,
  });
});

describe('run', () => {
  const orders = [
    { do: 'card', type: 2 },
    { do: 'fire', unit: 'C', target: 'K', range: 5 },
    { do: 'result', target: 'U', hits: 2 },
    { do: 'burn', unit: 'A', burning: true },
  ];

  it('takes play, results and rulings, and saves what report opens', () => {
    const [run, save] = [['run', 'simons-harbor', file('orders.json', orders), '--json'], file('game.json')];
    const { json } = harbor(...run, '--seed', '5', '--save', save);
    expect(json).toMatchObject({
      bound: 1,
      phase: 'fire',
      score: { union: 6 },
      winner: null,
      units: { A: { burning: true }, S: { damage: { gun3: 0 } } },
    });
    expect(harbor('report', save, '--json').json).toEqual(json);
    expect(harbor('report', save, '--as', 'Union', '--json').json.units.S).toEqual({
      status: 'active',
      burning: false,
      hidden: true,
    });
    expect(harbor('report', save, '--as', 'union').stdout).toMatch(/Slumpter +fort +strength unknown/);
    expect(harbor(...run, '--as', 'confederate').json.units.S.damage).toBeDefined();
  });

  it('refuses an order by its place, and writes no save', () => {
    const [refused, save] = [file('refused.json', [...orders, { do: 'card' }]), file('none.json')];
    expect(harbor('run', 'simons-harbor', refused, '--save', save, '--json')).toMatchObject({
      status: 1,
      json: { errors: [{ order: 4, message: expect.stringMatching(/fire phase/) }] },
    });
    expect(existsSync(save)).toBe(false);
  });

  it("keeps a hidden fort's strength out of a refusal shown to the enemy", () => {
    const run = [
      'run',
      'simons-harbor',
      file('fort.json', [orders[0], { do: 'fire', unit: 'R', target: 'A', guns: 3 }]),
      '--as',
    ];
    expect(['confederate', 'union'].map((side) => /1 gun/.test(harbor(...run, side).stderr))).toEqual([true, false]);
  });

  it('will not save over its own input', () => {
    const scenario = file('mine.json', fixture('plain-harbor.json'));
    expect(harbor('run', scenario, file('empty.json', []), '--save', scenario).status).toBe(2);
    expect(readFileSync(scenario, 'utf8')).toBe(fixture('plain-harbor.json'));
  });

  it('keeps control characters in a name from the terminal', () => {
    const scenario = file('bell.json', fixture('plain-harbor.json').replace('USS Alder', 'Alder\\u001b[2J'));
    expect(harbor('run', scenario, file('no-orders.json', [])).stdout).toContain('Alder\uFFFD[2J');
  });
});

it('plays a whole battle, the same for the same seed', () => {
  const play = (seed, ...more) => harbor('play', 'simons-harbor', '--seed', seed, '--json', ...more).json;
  const report = play('1', '--save', file('played.json'));
  expect(report).toMatchObject({ phase: 'over', bound: 12 });
  expect(Math.min(...Object.values(report.score))).toBeGreaterThan(0);
  expect(play('1', '--captains', 'captain,captain')).toEqual(report);
  expect(play('2')).not.toEqual(report);
  expect(harbor('report', file('played.json'), '--json').json).toEqual(report);
  expect(
    harbor('report', file('cut.json', readFileSync(file('played.json'), 'utf8').slice(0, 9000)), '--json').status,
  ).toBe(1);
});

it.each([
  [['sail'], 2, /unknown command/],
  [['odds', '--type', '4', '--guns', '1', '--range', '3'], 2, /1, 2 or 3/],
  [['run', 'simons-harbor'], 2, /orders/],
  [['play', 'simons-harbor', '--captains', 'captain,cook'], 2, /midshipman, captain or admiral/],
  [['report', 'tests/fixtures/save-1.json', '--as', 'france'], 2, /union or confederate/],
  [['report', 'scenarios/simons-harbor.json'], 1, /not a saved game/],
  [['report', 'scenarios'], 1, /it is a folder/],
  [['play', 'first-command', '--save', 'no/such/folder.json'], 1, /cannot be written/],
])('harbor %j exits %i with its reason', (args, status, reason) => {
  expect(harbor(...args, '--json')).toMatchObject({
    status,
    json: { errors: [{ message: expect.stringMatching(reason) }] },
  });
});
