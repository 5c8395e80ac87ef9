// Whole games a second on one core, captain against captain, over every pair of plans.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playOut } from '@/harbor/captains/play';
import { beginMatch } from '@/harbor/sequence/save';
import { tenfold } from '../harbor/captains/trials';
import { bundled, plainHarbor } from '../support/battles';
import { inTurns, timerFor } from './turns';
import { judge } from './verdict';

const thread = await import(pathToFileURL(resolve('dist/cli/lab-thread.cjs')).href);
const paceOf = async (timer) => (await inTurns([timer], 2, 5)).paces[0];

const large = tenfold(plainHarbor());
const { paces, ratio } = await inTurns([timerFor(thread, plainHarbor(), 40), timerFor(thread, large, 2)], 3, 15);
judge(`Plain Harbor, in place: ${paces[0]} a second`, paces[0] >= 1200, '1,200');
console.log(`  With ${large.units.length} units: ${paces[1]} a second`);
judge(`ten times the units cost ${ratio.toFixed(1)} times as much`, ratio <= 20, '20 or less');
console.log(
  `  Plain Harbor, keeping the lab's detail: ${await paceOf(timerFor(thread, plainHarbor(), 40, true))} a second`,
);
console.log(`  Simon's harbor, in place: ${await paceOf(timerFor(thread, bundled('simons-harbor'), 25))} a second`);
const journalled = await paceOf((seed) => {
  const began = performance.now();
  for (const game of [1, 2]) playOut(beginMatch(plainHarbor(), `${seed} ${game}`), ['captain', 'captain']);
  return 2000 / (performance.now() - began);
});
console.log(`  Plain Harbor, through the journal: ${journalled} a second`);
