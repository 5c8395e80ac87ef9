import { tuneAndCheck } from '@/harbor/balance/tune/checked';
import { KINDS } from '@/harbor/balance/tune/locks';
import { tune, type Tuning } from '@/harbor/balance/tune/tune';
import { CAVEAT, shareText } from '@/harbor/balance/words';
import { editedFile } from '@/harbor/design/version';
import type { Scenario } from '@/harbor/scenario/schema';
import { listed } from '@/kernel/words';
import { scenarioDestination, type OutOptions } from './destination';
import { inLab, type LabOptions } from './lab';
import { loadScenario } from './loading';
import { note, say, sayJson, wrongCall } from './output';

interface Options extends LabOptions, OutOptions {
  games: number;
  lock?: string[];

  search?: boolean;
}

function locksOf(given: readonly string[], { units }: Scenario): string[] {
  return given.map((word) => {
    const lock = [...KINDS, ...units.map(({ id }) => id)].find((one) => one.toLowerCase() === word.toLowerCase());
    return lock ?? wrongCall(`--lock cannot lock "${word}". Name ${listed([...KINDS, "a unit's id"], 'or')}.`);
  });
}

function report({ scenario, before, verdict, proposals, checks = [] }: Tuning, side: string): string {
  const offers = proposals.map((proposal, place) => {
    const { changes, fair, plansWorthPlaying, plans } = proposal;
    const lines = changes.length > 0 ? changes.map(({ text }) => `   - ${text}`) : ['   - No change'];
    return [
      `${place + 1}. ${shareText(side, proposal)}; ${plansWorthPlaying} of ${plans} plans worth playing${fair ? '' : '; not fair'}`,
      ...lines,
      ...proposal.warnings.map((warning) => `   ${warning}.`),
    ];
  });
  const head = [`${scenario}, as it stands: ${shareText(side, before)}.`, verdict];
  const foot = ['A draw counts half. Each proposal was measured on fresh dice.', CAVEAT];
  const tricks = checks.flatMap((check) => check.tricks.map(({ plan, text }) => `   - ${plan.side}: ${text}`));
  const found = tricks.length > 0 ? [['The search found:', ...tricks]] : [];
  return [head, ...offers, ...found, foot].map((lines) => lines.join('\n')).join('\n\n');
}

export async function tuneScenario(
  name: string,
  { seed, workers, games, lock = [], out, force, json, search }: Options,
): Promise<void> {
  const write = scenarioDestination({ out, force }, [name]);
  const { scenario, bytes } = loadScenario(name);
  const locks = locksOf(lock, scenario);
  const tuning = await inLab(workers, (runner, onProgress) =>
    (search ? tuneAndCheck : tune)(runner, scenario, { seed, locks, games, onProgress }),
  );
  const [best] = tuning.proposals;
  if (write) {
    write(() => editedFile(bytes, best?.edits ?? []));
    note(`Wrote ${out}, ${best?.edits.length ? 'with the first proposal' : 'unchanged'}.`);
  }
  if (json) sayJson(tuning);
  else say(report(tuning, scenario.sides[0].name));
}
