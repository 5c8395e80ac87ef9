import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lengthsOf } from '@/harbor/campaign/branches';
import {
  battleAdded,
  battleMoved,
  battleRemoved,
  BLANK_CAMPAIGN,
  branchSet,
  editedCampaign,
  recurringShips,
  withSideIds,
} from '@/harbor/campaign/linking';
import { playCampaign } from '@/harbor/campaign/play';
import { examineCampaign, readCampaign } from '@/harbor/campaign/read';
import { openWar } from '@/harbor/campaign/save';
import { campaignJsonSchema } from '@/harbor/campaign/schema';
import { standingOf } from '@/harbor/campaign/war';
import { designWarningsOf } from '@/harbor/design/warnings';
import { readScenario } from '@/harbor/scenario/read';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { orRefusal } from '@/kernel/reading/fault';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { BUNDLED_CAMPAIGNS } from '@/platform/bundled-campaigns';
import { KINDS } from '@/ui/kinds';
import { backupFile, savesIn } from '@/ui/library/game-file';
import { registerKinds } from '@/ui/library/kinds';
import { whichFile } from '@/ui/library/which-file';
import { fixture } from '../../support/battles';
import { campaignOf, fought, soundFile } from '../../support/campaigns';

registerKinds(KINDS);
const TEXT = fixture('campaign-1.json');
const read = (source) => readCampaign(source, BUNDLED_SCENARIOS);
const lineOf = (words) => TEXT.slice(0, TEXT.indexOf(words)).split('\n').length;

describe('a campaign file', () => {
  it.each([
    ['"confederate": "return"', '"confederate": "retrun"', /Battle 1 \(The inlet\).*"retrun".*Did you mean "return"/],
    ['"confederate": "return"', '"rebels": "return"', /"union", "confederate" or "draw"/],
    ['"next": "end"', '"next": "inlet"', /leads back to "inlet"/],
    ['"id": "return"', '"id": "narrows"', /earlier battle has the id/],
    ['"next": "end"', '"forSale": ["USS Adler"]', /no ship named "USS Adler". Did you mean "USS Alder"/],
    ['"next": "end"', '"forSale": ["CSS Reed", "CSS Sedge"]', /Every ship of "confederate" is for sale/],
    ['"beaten": 12', '"beaten": -1', /"beaten" is -1/],
    ['"version": 1', '"version": 2', /version 2.*newer release/],
    [
      '"class": "ram", "side": "confederate", "name": "CSS Sedge"',
      '"class": "rma", "side": "confederate", "name": "CSS Sedge"',
      /Battle 1.*Unit S.*no class "rma"/,
    ],
    ['"type": 3', '"type": 3, "type": 2', /Battle 3.*"type" is repeated/],
  ])('is refused on the line of %s, written as %s', (good, bad, message) => {
    const { faults } = orRefusal(() => read(TEXT.replace(good, bad)));
    expect(faults.filter((fault) => message.test(fault.message))).toMatchObject([{ line: lineOf(good) }]);
  });

  it('is refused for a bundled name that is mistyped, for other sides, and for having no battle', () => {
    const faultsWith = (changes) => orRefusal(() => read(JSON.stringify({ ...soundFile(), ...changes }))).message;
    expect(faultsWith({ battles: [{ scenario: 'simons-harbour' }] })).toMatch(/Did you mean "simons-harbor"/);
    expect(faultsWith({ sides: ['blue', 'gray'].map((id) => ({ id, name: id })) })).toMatch(
      /the campaign's are "blue" and "gray"/,
    );
    expect(faultsWith({ battles: [] })).toMatch(/at least one battle/);
  });

  it('warns of a battle that nothing leads to', () => {
    expect(read(TEXT.replace('"confederate": "return"', '"confederate": "end"')).warnings).toMatchObject([
      { line: lineOf('"id": "return"') },
    ]);
  });

  it('reads alike as people save and type it', () => {
    const typed = `\uFEFF// Our club's\n${TEXT}`
      .replace('"beaten": 12', '"Beaten": "12",')
      .replace(',,', ',')
      .replace('"union": "narrows"', '"Union ": "NARROWS"')
      .replace('"harbor-campaign"', '"Harbor Campaign"')
      .replaceAll('\n', '\r\n');
    const bytes = Buffer.from(typed, 'utf16le');
    expect(read(bytes)).toEqual(read(TEXT));
    expect(whichFile(bytes).typed.format).toBe('harbor-campaign');
  });

  it('takes a battle by its bare number', () => {
    const file = soundFile();
    file.battles = file.battles.map(({ scenario }, place) => ({ scenario, next: [{ union: 2, draw: 2 }, 3][place] }));
    expect(campaignOf(file).battles.map(({ next }) => next.confederate)).toEqual(['2', '3', 'end']);
  });

  it.each([
    ['CSS Zoë', 'CSS Zoe\u0308'],
    ["CSS Queen's Own", 'CSS Queen’s Own'],
    ['CSS Sea-Bird', 'CSS Sea–Bird'],
  ])('carries %s into a battle that has her name from another keyboard', (first, second) => {
    const file = soundFile();
    [file.battles[0].scenario.units[2].name, file.battles[1].scenario.units[2].name] = [first, second];
    expect(recurringShips(campaignOf(file)).find(({ place }) => place.name === first)?.battles).toEqual([1, 2]);
  });

  it('has a published JSON Schema, each key of which is in the manual', async () => {
    await expect(campaignJsonSchema()).toMatchFileSnapshot('../../../schema/harbor-campaign.schema.json');
    const keysIn = (part) =>
      Object(part) === part ? [...Object.keys(part.properties ?? {}), ...Object.values(part).flatMap(keysIn)] : [];
    const page = readFileSync('docs/campaigns.md', 'utf8');
    expect(keysIn(JSON.parse(campaignJsonSchema())).filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
    expect(read(/```jsonc\n([^`]+)```/.exec(page)[1]).warnings).toEqual([]);
  });
});

describe('the forms', () => {
  const edited = (text, edits) => {
    const links = examineCampaign(text, BUNDLED_SCENARIOS);
    return editedCampaign(links.file, edits(links.given, links.file));
  };

  it('link a bundled battle and a scenario whose sides have other ids', () => {
    const own = readScenario(JSON.stringify(soundFile().battles[0].scenario).replaceAll('"union"', '"blue"')).scenario;
    const one = edited(BLANK_CAMPAIGN, (given) => battleAdded(given, 'first-command'));
    const two = edited(one, (given) => battleAdded(given, withSideIds(own, ['union', 'confederate'])));
    const { campaign } = read(
      edited(two, (given) => branchSet(given, 0, ['union', 'confederate', 'draw'], 'draw', 'end')),
    );
    expect(campaign.battles[0].next).toEqual({ union: 'battle-2', confederate: 'battle-2', draw: 'end' });
    expect(campaign.battles[1].scenario.units[0].side).toBe('union');
  });

  it("keep the file's comments and links as battles are moved and removed", () => {
    const noted = TEXT.replace('"id": "return",', '"id": "return", /* the rematch */');
    const moved = edited(noted, (given, file) => battleMoved(file, given, 2, 1));
    expect(read(moved).campaign.battles.map(({ id }) => id)).toEqual(['inlet', 'return', 'narrows']);
    const shorter = edited(moved, (given) => battleRemoved(given, 2));
    expect(read(shorter).campaign.battles[0].next).toEqual({ union: 'return', confederate: 'return', draw: 'return' });
    expect(shorter).toContain('/* the rematch */');
  });

  it('list the ships that carry over', () => {
    expect(recurringShips(read(TEXT).campaign).map(({ place, battles }) => `${place.unit.id} ${battles}`)).toEqual([
      'A 1,2,3',
      'B 1,2,3',
      'R 1,2',
      'S 1,2',
    ]);
  });
});

// Frozen, as the other formats' files are.
describe('a campaign in progress, of version 1', () => {
  const frozen = () => JSON.parse(fixture('campaign-save-1.json'));

  it('opens with its fleets as they stood, and is played to its end', () => {
    const war = openWar(frozen());
    expect(standingOf(war)).toMatchObject({ points: [0, 1], eve: { battle: { id: 'return' }, spent: [11, 0] } });
    expect(standingOf(war).fleet.map(({ name, side, sunkAt }) => [name, side, sunkAt])).toEqual([
      ['USS Alder', 0, undefined],
      ['USS Birch', 0, 'The inlet'],
      ['CSS Reed', 0, undefined],
      ['CSS Sedge', 1, undefined],
      ['CSS Thorn', 1, undefined],
      ['USS Cedar', 0, undefined],
    ]);
    expect(standingOf(fought(war, 'confederate')).winner).toBe(0);
  });

  it('comes back from a backup with a draft, each as its own kind', async () => {
    const { games, faults } = await savesIn(backupFile([frozen(), JSON.parse(fixture('campaign-draft-1.json'))], {}));
    expect(faults).toEqual([]);
    expect(games.map(({ label }) => label)).toMatchObject([
      { kind: 'war', settings: { way: 'solo', seats: ['person', 'captain'] }, digest: { tickets: ['first'] } },
      { kind: 'war-draft', title: 'The Sound', summary: 'Draft of a campaign · 2 battles' },
    ]);
  });

  it.each([
    ['a later version', (save) => (save.version = 2), /version 2.*newer release/],
    ['a missing result', (save) => delete save.engagements[0].result.winner, /engagements\.0\.result\.winner/],
    [
      'a ship that was never there',
      (save) => (save.engagements[0].ships[0].name = 'USS Elm'),
      /engagements\.0.*does not follow/,
    ],
    ['a broken earlier version', (save) => (save.earlier[0].engagements[0].battle = 'return'), /earlier\.0/],
    ['a loop', (save) => (save.campaign.battles[2].next.union = 'inlet'), /leads back/],
    ['overspending', (save) => (save.campaign.rules.beaten = 0), /more than its purse/],
  ])('is refused for %s', (_, damage, message) => {
    const save = frozen();
    damage(save);
    expect(() => openWar(save)).toThrow(message);
  });
});

describe('mississippi-1862', () => {
  const { campaign, warnings } = read(BUNDLED_CAMPAIGNS.get('mississippi-1862'));

  it("has five battles in any run, with no warning or handicap, and the shipyard's own ratings", () => {
    expect([lengthsOf(campaign), warnings]).toEqual([[5, 5], []]);
    for (const { scenario } of campaign.battles) {
      expect([designWarningsOf(scenario), scenario.sides.filter(({ handicap }) => handicap)]).toEqual([[], []]);
      for (const [key, unitClass] of Object.entries(scenario.classes))
        if (CATALOG.classes[key]) expect(CATALOG.classes[key]).toMatchObject(unitClass);
    }
  });

  it.each(['1', '2'])('gives, from seed %s, only sound scenarios, and never a ship that was sunk', (seed) => {
    const { war, matches } = playCampaign(campaign, seed, ['captain', 'captain']);
    const sunk = [];
    for (const { game, journal } of matches) {
      expect(readScenario(JSON.stringify(game.scenario)).warnings).toEqual([]);
      expect(game.scenario.units.filter(({ name, id }) => sunk.includes(name) || sunk.includes(id))).toEqual([]);
      sunk.push(...journal.state.units.flatMap(({ status, name, id }) => (status === 'sunk' ? [name, id] : [])));
    }
    expect(sunk.length).toBeGreaterThan(0);
    expect(standingOf(openWar(JSON.parse(JSON.stringify(war)))).points).toEqual(standingOf(war).points);
  });
});
