// The bundled campaign, fought as `harbor campaign play` fights it. campaign:N fights N of them.
import { playCampaign } from '@/harbor/campaign/play';
import { readCampaign } from '@/harbor/campaign/read';
import { billOf } from '@/harbor/campaign/refit';
import { percent } from '@/kernel/words';
import { BUNDLED_CAMPAIGNS } from '@/platform/bundled-campaigns';

const RUNS = Number(process.argv[2] ?? 400);
const { campaign } = readCampaign(BUNDLED_CAMPAIGNS.get('mississippi-1862'), new Map());
const runs = Array.from(
  { length: RUNS },
  (_, seed) => playCampaign(campaign, String(seed + 1), ['captain', 'captain']).standing,
);

const shareOf = (list, test) => list.filter(test).length / list.length;
function judge(what, list, test, [least, most]) {
  const share = shareOf(list, test);
  const isMet = share >= least && share <= most;
  console.log(
    `  ${what.padEnd(52)} ${percent(share).padStart(4)} of ${String(list.length).padEnd(5)} goal ${percent(least)} to ${percent(most)}${isMet ? '' : '  MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
}

for (const [side, { name }] of campaign.sides.entries())
  judge(`${name} wins the campaign`, runs, ({ winner }) => winner === side, [0.4, 0.6]);

const chapters = runs.flatMap((run) => run.chapters);
for (const battle of campaign.battles) {
  const reached = chapters.filter(({ eve }) => eve.battle === battle);
  judge(`Union wins ${battle.name}`, reached, ({ result }) => result.winner === 0, [0.35, 0.65]);
}

for (const [side, { name }] of campaign.sides.entries()) {
  const behind = runs.filter((run) => run.chapters.slice(0, 2).every(({ result }) => result.winner === 1 - side));
  judge(
    `${name}, having lost two, wins the third`,
    behind,
    (run) => run.chapters[2].result.winner === side,
    [0.3, 0.7],
  );
  judge(`${name}, having lost two, wins the campaign`, behind, ({ winner }) => winner === side, [0.1, 0.5]);
}

const refits = runs.flatMap((run) => run.chapters.slice(1).flatMap(({ eve }) => [0, 1].map((side) => ({ eve, side }))));
judge('A purse is too small for everything', refits, ({ eve, side }) => billOf(eve, side) > 0, [0.75, 1]);

const outcomes = chapters.flatMap(({ result }) => result.ships);
const fates = ['sunk', 'taken'].map(
  (fate) => `${percent(shareOf(outcomes, (ship) => ship.fate === fate))} are ${fate}`,
);
console.log(`  Of the ships in a battle, ${fates.join(' and ')}.`);
