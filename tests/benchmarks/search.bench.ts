// harbor balance --search on the battles that the plain lab calls fair, from start to exit on two workers.
import { percent } from '@/kernel/words';
import { chosenAmong } from '../../scripts/choices.js';
import { harbor } from './lab';
import { judge } from './verdict';

/** The share that one simple plan is known to get against the enemy's best built-in reply. */
const BATTLES = {
  charleston: ['union', 0.62],
  'hampton-roads': ['confederate', 0.62],
  memphis: ['confederate', 0.57],
  'mobile-bay': [],
  'forts-jackson-and-st-philip': [],
};
for (const name of chosenAmong(Object.keys(BATTLES), process.argv.slice(2), 'battle')) {
  const [side, known] = BATTLES[name];
  const { search, share, seconds } = harbor('balance', name, '--search', '--workers', 2);
  const found = `${search.tricks.length} tricks take the share from ${percent(search.before.share)} to ${percent(share)}`;
  judge(`${name}: ${found}; ${search.games} games in ${seconds.toFixed(0)} s`, seconds < 180, '180 s');
  if (!side) continue;
  const shares = search.tricks.filter(({ plan }) => plan.side === side).map(({ answered }) => answered.share);
  const best = Math.max(0, ...shares);
  judge(
    `${name}: the best ${side} trick gets ${percent(best)} against the best old reply`,
    best >= known,
    percent(known),
  );
}
