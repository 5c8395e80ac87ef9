import { isObject, type Edit } from '@/kernel/reading/edit';
import { FileRefusal } from '@/kernel/reading/fault';
import { valueAt } from '@/kernel/reading/typed-file';
import { deckGiven, DEFAULT_RULES, rulesSchema, rulesWith, type RuleChanges, type Rules } from '../model/rules';
import type { Version } from '../model/values';
import { keyNeedingVersion2 } from '../model/version-2';
import { readScenario } from '../scenario/read';
import type { Scenario } from '../scenario/schema';
import { raisedScenario } from './version';

/** Its rules are read as version 2 reads them, so notes under that version's keys must have been set aside. */
export interface Preset {
  name: string;
  rules: RuleChanges;
}

/** The path under `rules` of every setting. */
const PLACES = Object.keys(rulesSchema.shape).flatMap((key) => {
  // The named cards are given in the deck.
  if (key === 'cards') return [];
  const usual = valueAt(DEFAULT_RULES, [key]);
  return isObject(usual) ? Object.keys(usual).map((inner) => [key, inner]) : [[key]];
});

/** An optional rule that is off may be absent, false or null. */
function settingIn(rules: Rules, place: readonly string[]): string {
  const value = place[0] === 'deck' ? deckGiven(rules) : valueAt(rules, place);
  return JSON.stringify(valueAt(DEFAULT_RULES, place) === undefined ? value || null : value);
}

function differences(one: RuleChanges | undefined, other: RuleChanges | undefined): string[][] {
  const [first, second] = [rulesWith(DEFAULT_RULES, one), rulesWith(DEFAULT_RULES, other)];
  return PLACES.filter((place) => settingIn(first, place) !== settingIn(second, place));
}

export function isPlayedBy(rules: RuleChanges | undefined, preset: Preset): boolean {
  return differences(rules, preset.rules).length === 0;
}

/** Changes only the settings that differ, and leaves out of the file those that return to their default. */
export function presetEdits(rules: RuleChanges | undefined, preset: Preset): Edit[] {
  const unusual = differences({}, preset.rules);
  return differences(rules, preset.rules).map((place) => ({
    path: ['rules', ...place],
    value: unusual.includes(place) ? valueAt(preset.rules, place) : undefined,
  }));
}

/** Why a set of rules does not fit a battle: it has a card for a side that the battle lacks. */
export function strangerCardText({ deck = [] }: RuleChanges, { sides }: Scenario): string | undefined {
  const ids = sides.map(({ id }) => id);
  const card = deck.find((one) => typeof one === 'object' && one.side !== undefined && !ids.includes(one.side));
  if (typeof card !== 'object') return undefined;
  return `The card “${card.name}” is for the side "${card.side}", and this battle's sides are "${ids[0]}" and "${ids[1]}".`;
}

/** The battle with a club's settings laid over its own. It throws a `FileRefusal` if they cannot go together. */
export function underHouseRules(given: Scenario, rules: RuleChanges): Scenario {
  const stranger = strangerCardText(rules, given);
  if (stranger) throw new FileRefusal([{ message: `${stranger} In the editor you can give it to one of them.` }]);
  const isRaised = given.version === 1 && versionFor(rules) > 1;
  const scenario = isRaised ? raisedScenario(JSON.stringify(given)) : given;
  const own = scenario.rules ?? {};
  const laid = {
    ...own,
    ...rules,
    points: { ...own.points, ...rules.points },
    criticalCharts: { ...own.criticalCharts, ...rules.criticalCharts },
  };
  return readScenario(JSON.stringify({ ...scenario, rules: laid })).scenario;
}

/** The earliest version of a scenario that can have these settings. */
export function versionFor(rules: RuleChanges): Version {
  return keyNeedingVersion2({ do: 'rule', rules }) === undefined ? 1 : 2;
}
