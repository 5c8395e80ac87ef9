import { quickBattle } from '@/harbor/balance/quick/quick';
import type { Size } from '@/harbor/balance/quick/sizes';
import { CAVEAT } from '@/harbor/balance/words';
import { scenarioText } from '@/harbor/design/layout';
import { SIDES } from '@/harbor/model/units';
import { compile } from '@/harbor/scenario/compile';
import { forcesText } from '@/harbor/words/needs';
import { percent } from '@/kernel/words';
import { scenarioDestination, type OutOptions } from './destination';
import { inLab, type LabOptions } from './lab';
import { note, say, sayJson } from './output';

export async function quick(size: Size, { seed, workers, out, force, json }: LabOptions & OutOptions): Promise<void> {
  const write = scenarioDestination({ out, force }, []);
  const found = await inLab(workers, (runner, show) =>
    quickBattle(runner, { size, seed }, (done, { name }) => show(done, name)),
  );
  const { scenario, share } = found;
  write?.(() => scenarioText(scenario));
  note(write ? `Wrote ${out}.` : 'To keep the battle, add --out and the name of a file.');
  if (json) return sayJson(found);
  const { opening } = compile(scenario);
  const forces = SIDES.map((side) => `${opening.sides[side].name}: ${forcesText(opening, side)}.`).join(' ');
  say(`${scenario.name}. ${forces}\nThe Union's share is ${percent(share)}, a draw counting half.\n${CAVEAT}`);
}
