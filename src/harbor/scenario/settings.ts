import { criticalName } from '../words/names';
import type { RuleChanges, Rules } from './rules';

/** [S] is what Simon states; [H] is a house rule that fills a gap. */
export type Source = 'S' | 'H';

export interface SettingChoice {
  value: string | boolean;
  text: string;
  source: Source;
}

/** One setting, as a person is shown it. */
export interface Setting {
  /** Its place under a scenario's `rules`. */
  key: string;
  title: string;
  source: Source;
  /** Absent for a number or a list. */
  choices?: SettingChoice[];
}

function choice(key: string, title: string, ...choices: [string | boolean, Source, string][]): Setting {
  return { key, title, source: 'H', choices: choices.map(([value, source, text]) => ({ value, source, text })) };
}

export const SETTINGS: readonly Setting[] = [
  { key: 'speed', title: 'Full speed, in inches', source: 'H' },
  { key: 'deck', title: 'Fire deck', source: 'H' },
  choice(
    'reshuffle',
    'Reshuffling',
    ['when-empty', 'H', 'when the deck is empty'],
    ['every-draw', 'H', 'before every draw'],
  ),
  choice(
    'columns',
    'A column die with no open box',
    ['count-on', 'H', 'counts on to the right'],
    ['literal', 'H', 'marks nothing'],
  ),
  choice(
    'criticalsMustHit',
    'A critical pair',
    [true, 'H', 'must be two hits'],
    [false, 'S', 'counts even if it misses'],
  ),
  choice(
    'singleBatteryFortCriticals',
    'A one-battery fort',
    [true, 'H', 'scores criticals like any other'],
    [false, 'S', 'scores no criticals'],
  ),
  { key: 'criticalCharts.ship', title: 'Critical chart for ships', source: 'H' },
  { key: 'criticalCharts.fort', title: 'Critical chart for forts', source: 'H' },
  choice(
    'rammerDamage',
    "The rammer's hits",
    ['dice', 'S', 'each have a column die'],
    ['owner', 'S', 'are picked by her owner'],
  ),
  choice('headOn', 'Two rams bow to bow', ['equal', 'S', 'suffer equally'], ['mover', 'S', 'make an ordinary ram']),
  { key: 'points.warshipPerType', title: 'Points for a warship, times her Type', source: 'H' },
  { key: 'points.merchantman', title: 'Points for a merchantman', source: 'H' },
  { key: 'points.fortGun', title: 'Points for a fort battery', source: 'H' },
  { key: 'points.townHit', title: 'Points for a hit on a town', source: 'S' },
  { key: 'points.townHitLimit', title: 'Most hits that score on one town', source: 'H' },
];

export function settingValue(rules: Rules, { key }: Setting): unknown {
  return key.split('.').reduce<unknown>((value, part) => Reflect.get(value as object, part), rules);
}

export function settingChange({ key }: Setting, value: unknown): RuleChanges {
  return key.split('.').reduceRight<unknown>((inner, part) => ({ [part]: inner }), value) as RuleChanges;
}

export function settingText(rules: Rules, setting: Setting): { text: string; source: Source } {
  const value = settingValue(rules, setting);
  const chosen = setting.choices?.find((one) => one.value === value);
  if (chosen) return chosen;
  const { ship, fort } = rules.criticalCharts;
  const words =
    value === ship ? ship.map(criticalName) : value === fort ? fort.map(criticalName) : [value ?? 'no limit'];
  return { text: words.flat().join(', '), source: setting.source };
}

export function settingsChanged(before: Rules, after: Rules): string[] {
  return SETTINGS.flatMap((setting) => {
    const { text } = settingText(after, setting);
    const title = setting.title.charAt(0).toLowerCase() + setting.title.slice(1);
    return text === settingText(before, setting).text ? [] : [`${title}${setting.choices ? '' : ':'} ${text}`];
  });
}
