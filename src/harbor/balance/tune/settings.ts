import { withEdits, type Edit } from '@/kernel/reading/edit';
import { counted, percent } from '@/kernel/words';
import type { Card } from '../../model/cards';
import { TYPES } from '../../model/guns';
import { deckGiven, type Rules } from '../../model/rules';
import { designOf } from '../../model/ruleset';
import { enemyOf } from '../../model/units';
import { LIMITS, type Side } from '../../model/values';
import { keysInEffect, rulesetOf, rulesOf } from '../../scenario/compile';
import type { Scenario } from '../../scenario/schema';
import type { Change } from './change';
import type { ChangeKind } from './locks';

function setting(kind: ChangeKind, path: Edit['path'], value: unknown, size: number, text: string): Change {
  const key = path.join('.');
  return { kind, text, size, like: `${key} ${value}`, touches: [key], edits: [{ path, value }] };
}

/** Round values near a point value: lower ones if `way` is negative, higher if positive, and both if it is 0. */
function revalued(path: Edit['path'], had: number, way: number, what: string): Change[] {
  const step = had < 1 && had > 0 ? 0.25 : had < 2 && way < 0 ? 0.5 : 1;
  const factors = way === 0 ? [0.6, 1.5] : way < 0 ? [1 / 3, 2 / 3] : [1.5, 2];
  const values = factors.map((factor) => Math.max(step, Math.round((had * factor) / step) * step));
  return [...new Set(values)]
    .filter((value) => value !== had && (value - had) * way >= 0 && value <= 1e6)
    .map((value) => {
      const size = 0.5 + 0.5 * Math.abs(Math.log2(value / (had || step / 2)));
      return setting('points', path, value, size, `${what} scores ${value}, not ${had}`);
    });
}

const SCORED = [
  ['warship', 'warshipPerType', 'Each Type of a sunk warship'],
  ['merchantman', 'merchantman', 'A merchantman'],
  ['fort', 'fortGun', 'A fort battery'],
  ['town', 'townHit', 'A hit on a town'],
] as const;

function pointChanges(scenario: Scenario, weaker: Side, { points }: Rules): Change[] {
  const has = (side: Side, kind: string, units = scenario.units): number =>
    Number(units.some((unit) => unit.kind === kind && unit.side === scenario.sides[side].id));
  const ruleset = rulesetOf(scenario);
  const usual = scenario.units.filter((unit) => designOf(unit, ruleset).points === undefined);
  const hasUsual = (side: Side, kind: string): number => has(side, kind, usual);
  const values = SCORED.filter(([kind]) => hasUsual(0, kind) + hasUsual(1, kind) > 0).flatMap(([kind, key, what]) =>
    revalued(['rules', 'points', key], points[key], hasUsual(enemyOf(weaker), kind) - hasUsual(weaker, kind), what),
  );
  const objectives = (keysInEffect(scenario).objectives ?? []).flatMap(({ name, side, points: had }, index) =>
    revalued(
      ['objectives', index, 'points'],
      had,
      side === scenario.sides[weaker].id ? 1 : -1,
      `The objective "${name}"`,
    ),
  );
  const exits = (scenario.exits ?? []).flatMap(({ side, edge, points: had }, index) => {
    const way = side === scenario.sides[weaker].id ? 1 : -1;
    return revalued(['exits', index, 'points'], had, way, `A ship that leaves by the ${edge} edge`);
  });
  const had = points.townHitLimit;
  const limits = (had === null ? [12, 6] : [Math.ceil(had / 2), had * 2])
    .filter((limit) => limit !== had && has(limit < (had ?? Infinity) ? weaker : enemyOf(weaker), 'town'))
    .map((limit, place) => {
      const text = `At most ${counted(limit, 'hit')} on each town ${limit === 1 ? 'scores' : 'score'}${had === null ? '' : `, not ${had}`}`;
      return setting('points', ['rules', 'points', 'townHitLimit'], limit, 1.2 + 0.3 * place, text);
    });
  return [...values, ...objectives, ...exits, ...limits];
}

/** Either may favor either side. A rule that the scenario does not use is not brought in, nor one that it does left out. */
function crippleChanges({ points: { crippled }, striking }: Rules): Change[] {
  const shares = (crippled > 0 ? [crippled - 0.25, crippled + 0.25] : [])
    .map((share) => Math.min(1, Number(share.toFixed(2))))
    .filter((share) => share > 0 && share !== crippled)
    .map((share) => {
      const text = `A cripple gives ${percent(share)} of her value, not ${percent(crippled)}`;
      return setting('points', ['rules', 'points', 'crippled'], share, 0.8, text);
    });
  const numbers = (striking ? [Math.max(1, striking - 2), Math.min(10, striking + 2)] : [])
    .filter((number) => number !== striking)
    .map((number) =>
      setting(
        'striking',
        ['rules', 'striking'],
        number,
        0.8,
        `A cripple strikes on ${number} or less, not ${striking}`,
      ),
    );
  return [...shares, ...numbers];
}

/** By a third at most, and never so as to end the battle before something in it is due. */
function boundChanges(scenario: Scenario): Change[] {
  const [{ bounds }, ruleset] = [scenario.clock, rulesetOf(scenario)];
  const designs = scenario.units.map((unit) => designOf(unit, ruleset));
  const due = designs.flatMap(({ arrives, anchoredUntil }) => [arrives ?? 1, anchoredUntil || 1]);
  const steps = new Set([12, 6, 3].map((part) => Math.max(1, Math.round(bounds / part))));
  return [...steps]
    .flatMap((step) => [bounds - step, bounds + step])
    .filter((count) => count >= Math.min(bounds, Math.max(2, ...due)) && count <= LIMITS.bounds)
    .map((count) => {
      const text = `The battle lasts ${counted(count, 'bound')}, not ${bounds}`;
      return setting('bounds', ['clock', 'bounds'], count, 0.3 + (4 * Math.abs(count - bounds)) / bounds, text);
    });
}

/** No Type loses its last card, and nor does a named one. */
function deckChanges(scenario: Scenario, rules: Rules): Change[] {
  const { deck } = rules;
  const path = ['rules', 'deck'];
  // A version-2 file's own deck is edited in place, so that its named cards stay as they were typed.
  const typed = scenario.version > 1 ? scenario.rules?.deck : undefined;
  const names = new Set(deck.filter((card) => typeof card === 'string' && card !== 'all'));
  return [...TYPES, ...names].flatMap((card: Card) => {
    const last = deck.lastIndexOf(card);
    const change = (verb: string, place: number, value?: unknown): Change => {
      const what = typeof card === 'number' ? `Type-${card}` : `"${card}"`;
      const edit = { path: [...path, place], value, insert: value !== undefined || undefined };
      const edits = [typed ? edit : { path, value: withEdits(deckGiven(rules), [{ ...edit, path: [place] }]) }];
      const text = `The fire deck ${verb} a ${what} card`;
      return { kind: 'deck', text, size: 0.8, like: text, touches: ['deck'], edits };
    };
    return [
      ...(deck.length < 100 ? [change('gains', last < 0 ? deck.length : last, typed?.[last] ?? card)] : []),
      ...(deck.indexOf(card) < last ? [change('loses', last)] : []),
    ];
  });
}

/** The changes to points, bounds, deck and rules that might help the weaker side. */
export function settingChanges(scenario: Scenario, weaker: Side): Change[] {
  const rules = rulesOf(scenario);
  return [
    ...pointChanges(scenario, weaker, rules),
    ...boundChanges(scenario),
    ...deckChanges(scenario, rules),
    ...crippleChanges(rules),
  ];
}
