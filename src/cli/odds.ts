import { chanceAt, volleyOdds } from '@/harbor/combat/odds';
import { bandOf, reachOf } from '@/harbor/combat/shot';
import { bandsIn } from '@/harbor/geometry/range';
import { unknownGunText } from '@/harbor/model/design-faults';
import { compileGun, gunSchema, type Gun } from '@/harbor/model/guns';
import { armorAgainst } from '@/harbor/model/optional-armor';
import { sightLimit } from '@/harbor/model/optional-visibility';
import { DEFAULT_RULES, type Rules } from '@/harbor/model/rules';
import { lookUp, SIMONS_RULESET, type Ruleset } from '@/harbor/model/ruleset';
import { rulesetOf, rulesOf } from '@/harbor/scenario/compile';
import { demandOf } from '@/kernel/reading/demand';
import { counted, percent, term } from '@/kernel/words';
import { loadScenario } from './loading';
import { columns, say, sayJson, wrongCall } from './output';

const BAR = 50;

interface Volley extends Partial<Pick<Gun, 'dice' | 'bonus' | 'band' | 'minRange' | 'maxRange' | 'pierce' | 'damage'>> {
  type?: string;
  scenario?: string;
  guns: number;
  range: number;
  armor?: number;
  modifier?: number;
  json?: boolean;
}

function gunOf(volley: Volley, ruleset: Ruleset): Gun {
  const { type, dice, bonus } = volley;
  if (type === undefined && (dice === undefined || bonus === undefined))
    wrongCall('Name the guns with --type, or describe them with --dice and --bonus.');
  const base =
    type === undefined ? compileGun('gun', { dice: 1, bonus: 0, card: 'any' }) : lookUp(ruleset.gunTypes, type);
  if (!base && volley.scenario === undefined)
    wrongCall(`--type must be 1, 2 or 3, or come with the --scenario that has it.`);
  if (!base) wrongCall(unknownGunText(type ?? '', ruleset));
  const { data: gun, error } = gunSchema.safeParse({ ...base, ...volley });
  const [issue] = error?.issues ?? [];
  if (issue) wrongCall(`The gun's ${String(issue.path[0])} must ${demandOf(issue)}.`);
  if (!gun || gun.minRange > (gun.maxRange ?? Infinity)) wrongCall("The gun's least range is above its greatest.");
  return gun;
}

function limitText(gun: Gun, rules: Rules, { range, armor, modifier }: Volley): string {
  const reach = reachOf(gun, rules, { armor }, modifier);
  if (range < gun.minRange) return `too near. Such a gun needs at least ${gun.minRange} in.`;
  if (range > sightLimit(rules)) return `out of sight. Visibility is ${sightLimit(rules)} in.`;
  return `out of range. Such a gun ${reach === gun.maxRange ? 'fires only up to' : 'hits only under'} ${reach} in.`;
}

export function odds(given: Volley): void {
  const { guns, range, armor, modifier, json } = given;
  const scenario = given.scenario === undefined ? undefined : loadScenario(given.scenario).scenario;
  const rules = scenario ? rulesOf(scenario) : DEFAULT_RULES;
  const gun = gunOf(given, scenario ? rulesetOf(scenario) : SIMONS_RULESET);
  const shot = chanceAt(gun, range, rules, armor, modifier);
  const result = volleyOdds(
    { kind: 'warship', guns },
    Array.from({ length: guns }, () => shot),
    rules,
  );
  if (json) return sayJson(result);
  const named = /gun$/.test(gun.name) ? counted(guns, gun.name) : `${guns} × ${gun.name}`;
  const volley = `${named} at ${range} in${armor ? `, against armor ${armor}` : ''}`;
  if (shot.obstacle) return say(`${volley}: ${limitText(gun, rules, given)}`);
  const rows = result.hits.map((chance, hits) => [
    String(hits).padStart(4),
    percent(chance, 1).padStart(6),
    '#'.repeat(Math.round(chance * BAR)),
  ]);
  const terms = `${term(gun.bonus)} − ${bandsIn(range, bandOf(gun, rules))}${term(-armorAgainst(gun, { armor }))}${term(modifier)}`;
  const sum = `${result.needed}${terms} = ${rules.toHit}`;
  const damage = result.expectedDamage === undefined ? '' : `, for ${result.expectedDamage.toFixed(2)} column dice`;
  say(`${volley}: ${counted(guns * gun.dice, 'die', 'dice')}, each hitting on ${result.needed} or more (${sum}).\n`);
  say(columns([['Hits', 'Chance', ''], ...rows]).join('\n'));
  say(
    `\nOn average ${result.expectedHits.toFixed(2)} hits${damage}. At least one critical: ${percent(result.critical, 1)}.`,
  );
}
