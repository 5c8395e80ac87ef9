import { expect, it } from 'vitest';
import { fuzz } from './fuzz';
import { SCENARIO } from './harbor-samples';
import { TARGETS } from './targets';

const INPUTS = 400;

it.each(Object.keys(TARGETS))('the %s reader gives a clear refusal or a right reading', async (name) => {
  const { read, refused, failures } = await fuzz(TARGETS[name], INPUTS);
  expect(failures.map(({ number, error }) => `input ${number}: ${error.stack}`)).toEqual([]);
  // A run that is all one or all the other has tested little.
  expect(Math.min(read, refused)).toBeGreaterThan(INPUTS / 20);
});

it.each([
  ['carriage returns', `{${'\r'.repeat(1e6)}}`],
  ['digits in quotes', JSON.stringify({ ...SCENARIO, version: `${'1'.repeat(1e6)}!` })],
])('does not hang on a million %s', async (_, text) => {
  expect(await fuzz({ ...TARGETS.scenario, input: () => Buffer.from(text) }, 1)).toMatchObject({ refused: 1 });
});

it.each([
  ['a warship with guns and no Type', 'save', 6931, 'read'],
  ['an aim at a unit that is not there, which only undo would reach', 'oldSave', 13_980, 'refused'],
  ['a look round from a place that is no hex', 'voyage', 10_861, 'refused'],
  ['a duty with no crew', 'voyage', 14_979, 'refused'],
])('copes with a save that has %s', async (_, name, number, verdict) => {
  expect(await fuzz(TARGETS[name], 1, number)).toMatchObject({ [verdict]: 1, failures: [] });
});
