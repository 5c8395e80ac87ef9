import type { Level } from '@/harbor/captains/levels';
import { playOut } from '@/harbor/captains/play';
import { beginMatch } from '@/harbor/sequence/save';
import { viewOf } from '@/harbor/sequence/view';
import { discreetly } from '@/harbor/words/discretion';
import { freshSeed } from '@/platform/seed';
import { loadMatch, loadOrders, loadScenario, refuseToOverwrite, storeMatch } from './files';
import { Failure, note } from './output';
import { printReport, viewerFor } from './report';

interface Options {
  json?: boolean;
  seed?: string;
  as?: string;
  save?: string;
}

export function run(scenario: string, ordersFile: string, options: Options & { seed: string }): void {
  refuseToOverwrite(options.save, [scenario, ordersFile]);
  const match = beginMatch(loadScenario(scenario), options.seed);
  const viewer = viewerFor(match.journal.state, options.as);
  const { orders, lineOf } = loadOrders(ordersFile);
  for (const [index, order] of orders.entries()) {
    const outcome = match.journal.play(order);
    if (outcome.kind === 'refused') {
      const message = discreetly(outcome.reason, order, viewOf(match.journal.state, viewer));
      throw new Failure([{ message, order: index, line: lineOf(index), file: ordersFile }]);
    }
  }
  if (options.save !== undefined) storeMatch(options.save, match);
  if (options.save !== undefined && viewer !== 'umpire')
    note('warning: the save holds both sides’ secrets, whatever --as shows.');
  printReport(match, viewer, options.json);
}

export function play(scenario: string, options: Options & { captains: [Level, Level] }): void {
  refuseToOverwrite(options.save, [scenario]);
  const seed = options.seed ?? freshSeed();
  const match = beginMatch(loadScenario(scenario), seed);
  if (options.seed === undefined) note(`To see this battle again, add --seed ${seed}`);
  playOut(match, options.captains);
  if (options.save !== undefined) storeMatch(options.save, match);
  printReport(match, 'umpire', options.json);
}

export function report(file: string, options: Options): void {
  const match = loadMatch(file);
  printReport(match, viewerFor(match.journal.state, options.as), options.json);
}
