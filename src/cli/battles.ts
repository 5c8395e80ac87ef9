import type { Level } from '@/harbor/captains/levels';
import { playOut } from '@/harbor/captains/play';
import { beginMatch, saveMatch, type Match } from '@/harbor/sequence/save';
import { viewOf } from '@/harbor/sequence/view';
import { discreetly } from '@/harbor/words/discretion';
import { SAVE_BYTES } from '@/kernel/journal/save';
import { refuseOversize } from '@/kernel/reading/text';
import { destination } from './destination';
import { loadMatch, loadOrders, loadScenario } from './loading';
import { Failure, note } from './output';
import { printReport, viewerFor } from './report';
import { seedFor } from './seed';

interface Options {
  json?: boolean;
  seed?: string;
  as?: string;
  save?: string;
  force?: boolean;
}

function saverFor({ save, force }: Options, inputs: readonly string[]): ((match: Match) => void) | undefined {
  if (save === undefined) return undefined;
  const write = destination(save, { flag: '--save', format: 'harbor-save', inputs, force });
  return (match) =>
    write(() => {
      const text = `${JSON.stringify(saveMatch(match))}\n`;
      // A save that could not be opened again must not replace one that can.
      refuseOversize(Buffer.byteLength(text), SAVE_BYTES);
      return text;
    });
}

export function run(scenario: string, ordersFile: string, options: Options & { seed: string }): void {
  const save = saverFor(options, [scenario, ordersFile]);
  const match = beginMatch(loadScenario(scenario).scenario, options.seed);
  const viewer = viewerFor(match.journal.state, options.as);
  const { orders, lineOf } = loadOrders(ordersFile);
  for (const [index, order] of orders.entries()) {
    const outcome = match.journal.play(order);
    if (outcome.kind === 'refused') {
      const message = discreetly(outcome.reason, order, viewOf(match.journal.state, viewer));
      throw new Failure([{ message, order: index, line: lineOf(index), file: ordersFile }]);
    }
  }
  save?.(match);
  if (save && viewer !== 'umpire') note('warning: the save holds both sides’ secrets, whatever --as shows.');
  printReport(match, viewer, options.json);
}

export function play(scenario: string, options: Options & { captains: [Level, Level] }): void {
  const save = saverFor(options, [scenario]);
  const match = beginMatch(loadScenario(scenario).scenario, seedFor('battle', options.seed));
  playOut(match, options.captains);
  save?.(match);
  printReport(match, 'umpire', options.json);
}

export function report(file: string, options: Options): void {
  const match = loadMatch(file);
  printReport(match, viewerFor(match.journal.state, options.as), options.json);
}
