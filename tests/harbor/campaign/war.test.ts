import { describe, expect, it } from 'vitest';
import { commandersCarried } from '@/harbor/campaign/commanders';
import { corrected, differsFrom, overruling, restored, takenBack } from '@/harbor/campaign/corrections';
import { reachesOf, riversOf, sitesOf } from '@/harbor/campaign/map';
import { playCampaign } from '@/harbor/campaign/play';
import { canBuy, moneyLeft } from '@/harbor/campaign/refit';
import { openWar } from '@/harbor/campaign/save';
import { isPrize } from '@/harbor/campaign/ships';
import { spendingFor } from '@/harbor/campaign/spending';
import { beginWar, engage, standingOf } from '@/harbor/campaign/war';
import { fateText, lossesText, resultText } from '@/harbor/campaign/words';
import { readScenario } from '@/harbor/scenario/read';
import { beginMatch } from '@/harbor/sequence/save';
import { warKind } from '@/ui/harbor/campaign/kinds';
import { WAR_OPENER } from '@/ui/harbor/campaign/open-war';
import { campaignOf, fought, mark, sink, soundFile, soundWar } from '../../support/campaigns';
import { throughJson } from '../../support/random-play';

const PENNILESS = { sides: undefined, rules: { purse: 0, beaten: 0, reserves: 0 } };
const unitsNext = (war) => Object.fromEntries(engage(war).scenario.units.map((unit) => [unit.name, unit]));
const shipIn = (war, name) => standingOf(war).fleet.find((ship) => ship.name === name);

describe('from one battle to the next', () => {
  it('branches on the result, and counts each battle at its value, whichever side moves first in it', () => {
    expect(standingOf(fought(soundWar(), 'union')).eve.battle.id).toBe('return');
    const won = fought(soundWar(), 'confederate');
    expect(standingOf(won)).toMatchObject({ eve: { battle: { id: 'narrows' } }, points: [1, 0], winner: undefined });
    expect(standingOf(fought(won, 'union'))).toMatchObject({ eve: undefined, points: [1, 2], winner: 1 });
  });

  it('tells of a concession, since the winner may be behind on points', () => {
    const { campaign, engagements } = fought(soundWar(), 'union', sink('R'));
    expect(resultText(campaign, engagements[0].result)).toBe('Victory for Confederacy, by concession');
  });

  it("leaves players their ships, and shares out their side's others, a prize among them", () => {
    const ships = (...all) => all.map(([id, name, side]) => ({ id, name, side }));
    const last = ships(['A', 'Alder', 0], ['B', 'Birch', 0], ['R', 'Reed', 1], ['S', 'Sedge', 1]);
    const next = ships(['C', 'Cedar', 0], ['D', 'Alder', 0], ['R', 'Reed', 0], ['T', 'Tern', 1]);
    expect(commandersCarried(last, { A: 'Ann', B: 'Bo', R: 'Cy' }, next)).toEqual({
      C: 'Bo',
      D: 'Ann',
      R: 'Ann',
      T: 'Cy',
    });
    expect(commandersCarried(last, { R: 'Cy' }, next)).toEqual({ T: 'Cy' });
  });

  it('no longer counts a game as in progress once its battle has been started afresh', () => {
    const begun = engage(soundWar(), 'first').war;
    const isAside = (war) =>
      warKind.hasLeftAside(WAR_OPENER.read(throughJson(war)).label, { settings: { campaign: 'first' } });
    const afresh = takenBack(begun, 0);
    expect([begun, afresh, restored(afresh, 0)].map(isAside)).toEqual([false, true, false]);
  });

  it('carries damage, into a scenario of version 1 too, and the crew clear one box of a full column', () => {
    const war = fought(
      soundWar(PENNILESS),
      'confederate',
      mark('A', 'hull', 2),
      mark('A', 'engines', 3),
      mark('A', 'gun2', 3),
    );
    expect(unitsNext(war)['USS Alder'].damage).toEqual({ gun2: 3, engines: 2, hull: 2 });
    const { scenario, seed } = engage(war);
    expect(beginMatch(scenario, seed).journal.state.units[0].marks).toEqual([0, 3, 0, 0, 0, 2, 0, 2]);
  });

  it('leaves out a sunk ship, and the objective that named only her', () => {
    const { scenario } = engage(fought(soundWar(PENNILESS), 'union', sink('B')));
    expect([scenario.units.map(({ id }) => id), scenario.objectives]).toEqual([['A', 'T'], []]);
  });

  it.each(['strike', 'capture'])(
    'gives a prize by %s to the enemy, with her own guns and half her damage',
    (ruling) => {
      const war = fought(soundWar(PENNILESS), 'union', mark('R', 'port', 2), { do: ruling, unit: 'R' });
      const { scenario } = readScenario(JSON.stringify(engage(war).scenario));
      const prize = beginMatch(scenario, '').journal.state.units.find(({ name }) => name === 'CSS Reed');
      expect(prize).toMatchObject({
        id: 'R',
        side: 0,
        ram: true,
        points: 8,
        armament: [{ band: 15 }],
        marks: [0, 0, 0, 1, 0, 0, 0, 0],
      });
      expect(readScenario(JSON.stringify(scenario)).warnings).toEqual([]);
    },
  );

  it('does not give a prize her old place back', () => {
    const war = fought(soundWar(PENNILESS), 'confederate', { do: 'strike', unit: 'R' });
    expect(engage(war).scenario.units.filter(({ name }) => name === 'CSS Reed')).toMatchObject([{ side: 'union' }]);
  });

  it('calls a ship that her own side has taken back retaken, and no prize', () => {
    const taken = fought(soundWar(PENNILESS), 'union', { do: 'strike', unit: 'R' });
    const retaken = fought(taken, 'union', { do: 'capture', unit: 'R' });
    const [prize, own] = [shipIn(taken, 'CSS Reed'), shipIn(retaken, 'CSS Reed')];
    expect([isPrize(prize), isPrize(own), own.side]).toEqual([true, false, 1]);
    expect(fateText(own)).toMatch(/^Retaken at /);
  });

  it("keeps each ship's battles, hits and victims", () => {
    const result = { do: 'result', unit: 'S', target: 'B', columns: [8, 8, 8], override: true };
    const war = fought(soundWar(PENNILESS), 'union', { do: 'card' }, result);
    expect(shipIn(war, 'CSS Sedge')).toMatchObject({ battles: 1, hits: 3, sank: ['USS Birch'] });
    expect(lossesText(standingOf(war).chapters[0])).toBe('Union lost Birch. Sedge made 3 hits and sank Birch.');
  });

  it('tells apart two ships of one name', () => {
    const [battle] = soundWar().campaign.battles;
    const units = battle.scenario.units.map((unit) => ({ ...unit, name: 'Gunboat' }));
    const twice = [1, 2].map(() => ({ scenario: { ...battle.scenario, units } }));
    const war = fought(soundWar({ ...PENNILESS, battles: twice }), 'union', sink('B'));
    expect(engage(war).scenario.units.map(({ id }) => id)).toEqual(['A', 'R', 'S']);
  });
});

describe('between battles', () => {
  const beaten = fought(
    soundWar(),
    'union',
    sink('B'),
    mark('A', 'hull', 2),
    mark('A', 'wheelhouse', 2),
    mark('A', 'engines', 2),
    mark('A', 'gun1', 3),
  );
  const { eve } = standingOf(beaten);

  it('gives nothing before the first battle, and more to the side that lost', () => {
    expect([standingOf(soundWar()).eve.purses, eve.purses]).toEqual([
      [0, 0],
      [16, 3],
    ]);
  });

  it('has the computer replace the ship, and mend the hull and the wrecked gun before the wheelhouse', () => {
    const bought = spendingFor(eve, 0);
    expect(bought).toHaveLength(7);
    expect(bought).toContainEqual({ replace: 'USS Birch' });
    expect(unitsNext(beaten)['USS Alder'].damage).toMatchObject({ wheelhouse: 2 });
    expect(unitsNext(beaten)['USS Alder'].damage.hull ?? 0).toBe(0);
    expect(unitsNext(beaten)['USS Alder'].damage.gun1).toBeLessThan(3);
  });

  it("gives a new ship her own name and letters, and the lost one's objectives", () => {
    expect(unitsNext(beaten)['USS Cedar']).toMatchObject({ id: 'BB', damage: {} });
    expect(engage(beaten).scenario.objectives).toMatchObject([{ units: ['BB'] }]);
  });

  it("refuses what the purse cannot pay for, a sound box, and the enemy's ship", () => {
    const mends = ['hull', 'hull', 'wheelhouse', 'wheelhouse', 'gun1', 'gun1', 'gun1'].map((column) => ({
      mend: 'USS Alder',
      column,
    }));
    const poorer = standingOf({ ...beaten, purchases: [mends, []] }).eve;
    expect(moneyLeft(poorer, 0)).toBe(9);
    expect([eve, poorer].map((one) => canBuy(one, 0, { replace: 'USS Birch' }))).toEqual([true, false]);
    expect([canBuy(poorer, 0, mends[0]), canBuy(eve, 1, mends[0])]).toEqual([false, false]);
  });

  it('brings a ship that is for sale only if her side can pay for her', () => {
    const [first, , last] = soundFile().battles;
    const scenario = {
      ...last.scenario,
      units: [...last.scenario.units, { ...last.scenario.units[0], id: 'E', name: 'USS Elm', at: [5, 18] }],
    };
    const battles = [{ scenario: first.scenario }, { scenario, forSale: ['uss elm'] }];
    const [lost, won] = ['union', 'confederate'].map((loser) => unitsNext(fought(soundWar({ battles }), loser)));
    expect([lost['USS Elm'], won['USS Elm']]).toMatchObject([{ id: 'E' }, undefined]);
  });

  it('spends nothing on a ship that no battle can want again', () => {
    const { eve: next } = standingOf(fought(soundWar(), 'union', mark('R', 'hull', 2)));
    expect([moneyLeft(next, 1), spendingFor(next, 1)]).toEqual([3, []]);
  });

  it('sends a side that has lost everything enough ships to fight with', () => {
    const wiped = (reserves) =>
      fought(soundWar({ ...PENNILESS, rules: { ...PENNILESS.rules, reserves } }), 'union', sink('A'), {
        do: 'mark',
        unit: 'B',
        column: 'hull',
        marked: 3,
      });
    expect([0, 0.6].map((share) => standingOf(wiped(share)).eve.sent.map(({ name }) => name))).toEqual([
      ['USS Alder II'],
      ['USS Alder II', 'USS Birch II'],
    ]);
  });
});

describe('a correction', () => {
  const war = fought(fought(soundWar(PENNILESS), 'confederate', mark('A', 'hull', 1)), 'union');
  const { result } = war.engagements[0];
  const withAlder = (changes) => ({ ...result, ships: result.ships.with(0, { ...result.ships[0], ...changes }) });

  it('lets a later battle stand if the same ships come to it, and says so', () => {
    const { war: after, kept, setAside } = corrected(war, 0, withAlder({ hits: 4 }));
    expect([kept.length, setAside.length, shipIn(after, 'USS Alder').hits]).toEqual([1, 0, 4]);
    expect(after.engagements).toMatchObject([{ corrected: true }, { predates: true }]);
  });

  it.each([
    ['another branch', { ...result, winner: 1 }],
    ['other ships', withAlder({ fate: 'sunk' })],
    ['no result', undefined],
  ])('sets a later battle aside for %s, and can be taken back whole', (_, changed) => {
    const { war: after, setAside } = corrected(war, 0, changed);
    expect([setAside, after.engagements.length]).toEqual([[war.engagements[1]], 1]);
    expect(restored(openWar(throughJson(after)), 0).engagements).toEqual(war.engagements);
  });

  it('notices a game that has changed, unless the player has overruled it as it stands', () => {
    const other = withAlder({ hits: 9 });
    expect([result, other, undefined].map((game) => differsFrom(war.engagements[0], game))).toEqual([
      false,
      true,
      true,
    ]);
    const [kept] = overruling(war, 0, other).engagements;
    expect([other, undefined].map((game) => differsFrom(kept, game))).toEqual([false, true]);
    expect(differsFrom(corrected(war, 0, other, true).war.engagements[0], result)).toBe(false);
  });

  it('gives a battle that is fought again other dice', () => {
    expect(engage(takenBack(war, 0)).seed).not.toBe(engage(soundWar()).seed);
  });
});

it('colors the river near each battle for its winner, and marks the branch not taken', () => {
  const war = fought(soundWar(), 'union');
  const sites = sitesOf(war.campaign, standingOf(war));
  expect(sites.map(({ stage }) => stage)).toEqual(['fought', 'passed', 'next']);
  const reaches = reachesOf(riversOf(war.campaign)[0].points, sites);
  expect(reaches).toMatchObject([{ winner: 1 }]);
  expect(Math.min(...reaches[0].points.map(([, y]) => y))).toBeGreaterThan(100);
});

it('links bundled battles by their names alone', () => {
  const battles = [{ scenario: 'first-command' }, { scenario: 'First Command' }];
  const campaign = campaignOf({ format: 'harbor-campaign', version: 1, name: 'Twice', battles });
  const { war } = playCampaign(campaign, '1', ['captain', 'captain']);
  expect(standingOf(war).chapters).toHaveLength(2);
  expect(standingOf(beginWar(campaign, '1')).eve.battle.name).toBe(campaign.battles[0].scenario.name);
});
