import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readScenario } from '@/harbor/scenario/read';
import { withEdits } from '@/kernel/reading/edit';
import { skirmish, stalemate } from '../harbor/balance/cases';
import { CLI } from '../support/server';

const folder = mkdtempSync(join(tmpdir(), 'harbor-lab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const typed = `\uFEFF// Club night\n${JSON.stringify({ ...skirmish(), ours: 1 }, null, '\t')}`.replaceAll('\n', '\r\n');
writeFileSync(join(folder, 'in.json'), typed);
writeFileSync(join(folder, 'letter.txt'), 'Dear Tom,');

/** Run from another folder, where the threads' script must still be found. */
const harbor = (line) =>
  spawnSync(process.execPath, [resolve(CLI), ...line.split(' ')], { encoding: 'utf8', cwd: folder });

describe('balance', () => {
  it('gives the same JSON on any number of workers, with progress on standard error', () => {
    const [one, three] = [1, 3].map((workers) => harbor(`balance in.json --games 501 --json --workers ${workers}`));
    expect(three.stdout).toBe(one.stdout);
    expect(one.stderr).toContain('501 of 501 games');
    const { games, wins, interval, losses, plans } = JSON.parse(one.stdout);
    expect([games, ...[wins, losses, plans].map((one) => Object.keys(one).join())]).toEqual([
      501,
      'union,confederate,draw',
      'A,B,C,J,K,R',
      'union,confederate',
    ]);
    expect(interval[0]).toBeLessThan(wins.union);
    expect(interval[1]).toBeGreaterThan(wins.union);
  });

  it('searches for tricks, alike on any number of workers, and keeps them in a file', () => {
    writeFileSync(join(folder, 'stale.json'), JSON.stringify(stalemate()));
    const one = harbor('balance stale.json --search --games 120 --json --workers 1');
    expect(harbor('balance stale.json --search --games 120 --json --workers 3').stdout).toBe(one.stdout);
    const [trick] = JSON.parse(one.stdout).search.tricks;
    expect(harbor('balance stale.json --search --games 120 --out kept.json').stdout).toContain(trick.text);
    expect(readScenario(readFileSync(join(folder, 'kept.json'))).scenario.plans[0]).toEqual(trick.plan);
    expect(harbor('balance stale.json --out other.json').stderr).toContain('Add --search');
  });

  it('plays every pair once if asked for fewer games, and says so', () => {
    const { stdout, stderr } = harbor('balance in.json --games 1');
    expect(stderr).toMatch(/warning: there are \d+ pairs of plans/);
    expect(stdout).toContain('Hunt the fleet first');
  });
});

describe('tune', () => {
  it('writes the best proposal into the file as it was typed, on any number of workers', () => {
    const [one, two] = [1, 2].map((workers) =>
      harbor(`tune in.json --games 1 --json --out out.json --workers ${workers}`),
    );
    expect(two.stdout).toBe(one.stdout);
    const [{ edits }] = JSON.parse(one.stdout).proposals;
    const written = readFileSync(join(folder, 'out.json'), 'utf8');
    expect(edits).not.toEqual([]);
    expect(readScenario(written).scenario).toEqual(withEdits(readScenario(typed).scenario, edits));
    expect(written).toMatch(/^\/\/ Club night\n\{\n\t"format"[^]*\t"ours": 1\b/);
  });

  it.each([
    ['--out in.json', 2, '--out would overwrite'],
    ['--out nowhere/out.json', 1, 'no such file or folder'],
    ['--out letter.txt', 1, 'is not a scenario'],
    ['--lock points,weather', 2, 'cannot lock "weather"'],
  ])('refuses %s before it plays', (flags, status, cause) => {
    const result = harbor(`tune in.json ${flags}`);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(cause) });
    expect(result.stderr).not.toContain('%');
  });
});
