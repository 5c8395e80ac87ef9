import { capitalised, counted, listed, signed } from '@/kernel/words';
import { gradeOf } from '../combat/grade';
import { scoreOf, winnerOf, type ScoreItem } from '../combat/score';
import type { Battle, Unit } from '../model/battle';
import { effectOf, type Card } from '../model/cards';
import { TYPES } from '../model/guns';
import { roughLengthText, type Measure } from '../model/measure';
import { captureText, tagText } from '../model/names';
import { anchorageText } from '../model/optional-anchors';
import { OPTIONAL_RULES } from '../model/optional-rules';
import { canSteer, isCrippled, isInFlames, speedOf, spentGuns, workingGuns } from '../model/sheet';
import { time12 } from '../model/time';
import { absenceOf, isShip, SIDES, unitOf } from '../model/units';
import { timeNow } from '../sequence/bound';
import type { UnitView } from '../sequence/view';
import { nextHoldQuestion } from './hold-questions';

export function clockText(battle: Battle): string {
  return `Bound ${battle.bound} of ${battle.clock.bounds} · ${time12(timeNow(battle))}`;
}

export function isNamedCard(card: Card | null): boolean {
  return typeof card === 'string' && card !== 'all';
}

/** What the card that is showing does: "all guns fire at −1". */
export function cardEffectText({ card, rules, sides }: Battle): string {
  const { fires, side, modifier } = effectOf(card, rules);
  const whose = sides.find(({ id }) => id === side);
  const guns =
    fires.length === TYPES.length
      ? 'all guns fire'
      : fires.length === 0
        ? 'no gun fires'
        : `${listed(fires.map((type) => `Type-${type}`))} guns fire`;
  return `${guns}${whose && fires.length > 0 ? ` for ${whose.name}` : ''}${modifier ? ` at ${signed(modifier)}` : ''}`;
}

/** How a battle that is over ended: "Victory for Union" and "by a clear margin". */
export function resultWords(battle: Battle): { verdict: string; how?: string } {
  const [winner, grade] = [winnerOf(battle), gradeOf(battle)];
  if (typeof winner !== 'number') return { verdict: 'A drawn battle' };
  return { verdict: `Victory for ${battle.sides[winner].name}`, how: grade ? `by a ${grade} margin` : 'by concession' };
}

export function phaseText(battle: Battle): string {
  if (battle.phase === 'move') return `${battle.sides[battle.mover].name} to move`;
  if (battle.phase === 'fire')
    return isNamedCard(battle.card) ? `${battle.card}: ${cardEffectText(battle)}` : capitalised(cardEffectText(battle));
  const winner = winnerOf(battle);
  if (battle.conceded === null && nextHoldQuestion(battle))
    return `${typeof winner === 'number' ? `${battle.sides[winner].name} leads` : 'Level'}, with objectives to settle`;
  const { verdict, how } = resultWords(battle);
  return how ? `${verdict}, ${how}` : verdict;
}

export function scoreText(battle: Battle): string {
  const [first, second] = SIDES.map((side) => scoreOf(battle, side));
  return `${battle.sides[0].name} ${first} : ${second} ${battle.sides[1].name}`;
}

export function scoreItemText(battle: Battle, { source, unit: id, losses = 0, objective }: ScoreItem): string {
  const unit = id === undefined ? undefined : unitOf(battle, id);
  const name = unit?.name ?? '';
  switch (source) {
    case 'warship':
    case 'merchantman':
      return `${name} ${unit?.capturedFrom === undefined ? unit?.status : 'captured'}`;
    case 'crippled':
      return `${name} crippled`;
    case 'objective':
      return `${objective}: ${name}`;
    case 'fort':
      return `${name}: ${counted(losses, 'battery', 'batteries')} out`;
    case 'town':
      return `${name}: ${counted(losses, 'hit')}`;
    case 'exit':
      return `${name} got through`;
    case 'handicap':
      return 'Handicap';
    case 'umpire':
      return "Umpire's award";
  }
}

/** Why a ship that is afloat lies still, if not for damage. */
export function mooringText(ship: Unit): string | undefined {
  return ship.berthed ? 'berthed' : anchorageText(ship);
}

/** What the optional rules give a unit for the whole battle. */
export function traitsOf(unit: Unit): string[] {
  return OPTIONAL_RULES.flatMap((rule) => rule.traitOf?.(unit) ?? []);
}

/** A unit's state in a few words, such as "speed 11 in, 1 of 2 guns, on fire". */
export function conditionText(unit: UnitView, battle: Battle, measure: Measure): string {
  if (unit.status === 'waiting') return `arrives in bound ${unit.arrives}`;
  if (unit.status !== 'active') return unit.status;
  if (unit.kind === 'town') return counted(unit.hits, 'hit') + (isInFlames(unit) ? ', in flames' : '');
  const guns = unit.kind === 'fort' ? counted(unit.guns, 'battery', 'batteries') : counted(unit.guns, 'gun');
  const spent = unit.masked ? 0 : spentGuns(unit);
  return [
    isShip(unit) && (mooringText(unit) ?? `speed ${roughLengthText(speedOf(unit, battle.rules), measure)}`),
    ...traitsOf(unit),
    unit.masked ? 'strength unknown' : unit.guns > 0 && `${workingGuns(unit) - spent} of ${guns}`,
    spent > 0 && `${spent} spent`,
    isShip(unit) && !unit.berthed && !canSteer(unit) && 'cannot turn',
    unit.burning && 'on fire',
    battle.rulesVersion > 1 && isCrippled(unit) && 'crippled',
    captureText(unit),
    ...(unit.tags ?? []).map(tagText),
  ]
    .filter(Boolean)
    .join(', ');
}

/** Fire on one card is all at one moment, so a unit that is lost after the card is drawn still fires and is fired at. */
export function lostOnCardText(unit: Unit): string | undefined {
  const absence = absenceOf(unit);
  return absence && `${absence} Shots by it and at it still count on this card.`;
}

/** Where a unit is, for someone who cannot see the chart or must set up the table. */
export function positionText(unit: UnitView, measure: Measure): string {
  const place = `${roughLengthText(unit.x, measure)} across, ${roughLengthText(unit.y, measure)} down`;
  return isShip(unit) ? `${place}, heading ${Math.round(unit.heading) % 360}°` : place;
}
