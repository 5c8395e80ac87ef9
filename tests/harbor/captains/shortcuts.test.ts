// The captains pass over most ships and targets unexamined. What they pass over must be unable to matter.
import { expect, it } from 'vitest';
import { appraise } from '@/harbor/captains/appraisal';
import { mostForAHit, worthOfHits } from '@/harbor/captains/hit-worth';
import { ceilingOf, harmOf, mostHarm } from '@/harbor/captains/harm';
import { Traffic } from '@/harbor/captains/traffic';
import { advanced } from '@/harbor/geometry/points';
import { compileGun } from '@/harbor/model/guns';
import { isShip } from '@/harbor/model/units';
import { barsRun, hasBerth } from '@/harbor/movement/clearance';
import { plainHarbor } from '../../support/battles';
import { diceFor, fight, startOf, tenfold } from './trials';

it.each([
  ['a usual table', { width: 108, height: 60 }],
  ['a table whose strips are wider than a ship', { width: 600, height: 400 }],
])('finds every ship that the rules find in the way, on %s, as ships move and sink', (_, table) => {
  const [battle, dice] = [{ ...startOf(tenfold(plainHarbor())), table }, diceFor('traffic')];
  const ships = battle.units.filter(isShip);
  const anywhere = () => ({ x: dice.face(1120) / 10 - 2, y: dice.face(640) / 10 - 2, heading: dice.face(360) - 1 });
  const traffic = new Traffic(battle);
  const answers = new Set();
  for (let move = 0; move < 300; move++) {
    const ship = ships[dice.face(ships.length) - 1];
    traffic.muster().lift(ship);
    for (let question = 0; question < 10; question++) {
      const from = anywhere();
      const to = advanced(from, dice.face(30));
      const [isClear, isFree] = [traffic.isRunClear(ship, from, to), traffic.isBerthFree(ship, to)];
      expect(isClear).toBe(!battle.units.some((other) => barsRun(other, ship, from, to)));
      expect(isFree).toBe(!battle.units.some((other) => hasBerth(other, ship, to)));
      answers.add(`${isClear} ${isFree}`);
    }
    Object.assign(ship, anywhere(), { status: dice.face(10) === 1 ? 'sunk' : 'active' });
  }
  expect(answers.size).toBe(4);
});

it('never hopes for less from a gun than it would do', () => {
  const [battle, dice] = [startOf(plainHarbor()), diceFor('ceiling')];
  const { rules, units } = battle;
  let harmful = 0;
  for (let shot = 0; shot < 3000; shot++) {
    const [firer, target] = [0, 1].map(() => units[dice.face(units.length) - 1]);
    const given = { dice: dice.face(6), bonus: dice.face(7) - 3, damage: dice.face(3), band: dice.face(40) / 2 };
    const gun = compileGun('own', { ...given, card: 1 });
    const [range, firing, exposure] = [dice.face(8000) / 200 - 0.004, dice.face(5) - 3, dice.face(5) - 3];
    const harm = harmOf(firer, gun, { ...target, armor: dice.face(3) - 1 }, range, rules, firing + exposure);
    const most = mostHarm(ceilingOf(gun, rules, firing), range, exposure, target.kind === 'town' ? 0 : 1);
    expect(most + 1e-9).toBeGreaterThanOrEqual(harm);
    harmful += Number(harm > 0);
  }
  expect(harmful).toBeGreaterThan(1000);
});

it('never hopes for less from a hit than it is worth', () => {
  const battle = fight(plainHarbor(), [{ level: 'captain' }, { level: 'captain' }], '1', { cards: 10 });
  const targets = [0, 1].flatMap((side) => appraise(battle, side).enemy);
  expect(targets.length).toBeGreaterThan(10);
  for (const rating of targets) {
    for (const pending of [0, 0.5, 3, rating.stamina, 40]) {
      const target = { ...rating, pending };
      for (const hits of [0.1, 1, 9])
        expect(hits * mostForAHit(target) + 1e-9).toBeGreaterThanOrEqual(worthOfHits(target, hits));
    }
  }
});

it('spreads a large fleet over the enemy, with orders that the rules accept', () => {
  const quarries = new Set();
  const onAdvice = ({ order, about }) => order.do === 'move' && about && quarries.add(about);
  const briefs = [{ level: 'captain', plan: 'hunt' }, { level: 'captain' }];
  fight(tenfold(plainHarbor()), briefs, '1', { cards: 1, onAdvice });
  expect(quarries.size).toBeGreaterThan(15);
});
