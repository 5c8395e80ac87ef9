import { runsOf } from '@/kernel/runs';
import { capitalised, counted, inSentence, listed } from '@/kernel/words';
import type { Battle } from '../model/battle';
import type { BattleEvent, EventThat } from '../model/events';
import { roughLengthText, type Measure } from '../model/measure';
import { criticalName, shortName } from '../model/names';
import { time12 } from '../model/time';
import { called, enemyOf, SIDES } from '../model/units';
import type { Side } from '../model/values';
import { timeOfBound } from '../sequence/bound';
import type { SeenEntry } from './log';
import { isNamedCard } from './standing';
import { rollText, strengthText } from './tell';

export interface Chapter {
  bound: number;
  time: string;
  text: string;
}

type Namer = (id: string) => string;

/** A ruling is stored in the log's shorthand, with each unit's letter. */
function inProse(text: string, name: Namer, { units }: Battle): string {
  return units
    .reduce((plain, unit) => plain.replaceAll(called(unit), () => name(unit.id)), text)
    .replace(/(\d) of (\d) marked in (\D+\d?)$/, '$1 of the $2 $3 boxes marked');
}

/** What the players did is told as a deed, and the rest as the umpire's word. */
function rulingInProse(text: string, name: Namer, battle: Battle): string {
  const ruled = inProse(text, name, battle);
  const deed = ruled
    .replace(/ hauls down her flag$/, ' hauled down her flag')
    .replace(/ is (captured|held) by /, ' was $1 by ');
  return deed === ruled ? `The umpire ruled that ${ruled}` : deed;
}

function withStop(text: string): string {
  return /[.!?…]["”')]?$/.test(text) ? text : `${text}.`;
}

/** The sentences that one entry deserves: most volleys get none. */
function highlights(events: readonly BattleEvent[], name: Namer, battle: Battle): string[] {
  const [first] = events;
  const by = first && (first.is === 'volley' || first.is === 'result') && first.unit ? name(first.unit) : undefined;
  const reason = events.find((event) => event.is === 'reason');
  const because = reason ? ` (“${reason.text}”)` : '';
  return events.flatMap((event) => {
    switch (event.is) {
      case 'ram':
        return `${name(event.unit)} ${event.headOn ? 'met' : 'rammed'} ${name(event.target)}${event.headOn ? ' bow to bow' : ''} for ${counted(event.hits, 'hit')}.`;
      case 'mine':
        return event.hits > 0
          ? `${name(event.unit)} struck a mine in ${inSentence(event.field)}, for ${event.hits} hits.`
          : [];
      case 'left':
        return `${name(event.unit)} got away by ${event.exit}.`;
      case 'arrived':
        return `${name(event.unit)} came up.`;
      case 'revealed':
        return `${name(event.unit)} proved to have ${strengthText(event, battle)}.`;
      case 'critical': {
        if (!event.effective) return [];
        const shot = by ? `A shot from ${by}` : 'A shot';
        if (event.result === 'fire') return `${shot} set ${name(event.unit)} on fire.`;
        return event.result === 'riddled'
          ? `${shot} left ${name(event.unit)} riddled.`
          : `${shot} left ${name(event.unit)} with ${criticalName(event.result)}.`;
      }
      case 'fire-check':
        return event.out ? `The fire in ${name(event.unit)} was put out.` : [];
      case 'lost': {
        if (event.status === 'struck' && first?.is === 'ruling') return [];
        const cause = first?.is === 'fire-check' ? ', burnt out' : by ? ` under the guns of ${by}` : '';
        return `${name(event.unit)} ${event.status === 'struck' ? 'struck her flag' : `${event.status === 'sunk' ? 'went down' : 'fell silent'}${cause}`}.`;
      }
      case 'note':
        return withStop(event.text);
      case 'card':
        return isNamedCard(event.card) ? `The card “${event.card}” came up.` : [];
      case 'roll':
        return `The umpire rolled ${rollText(event)}${because}.`;
      case 'striking':
        return event.strikes ? [] : `${name(event.unit)}, though crippled, kept her flag flying.`;
      case 'score': {
        const [side, points] = [battle.sides[event.side].name, counted(Math.abs(event.points), 'point')];
        if (event.objective)
          return `${side} ${event.points > 0 ? 'gained' : 'lost'} ${points} for “${event.objective}”.`;
        const hurt = events
          .slice(0, events.indexOf(event))
          .findLast((one) => one.is === 'hit' || one.is === 'critical');
        return event.source === 'crippled' && event.points > 0 && hurt ? `${name(hurt.unit)} was crippled.` : [];
      }
      case 'ruling':
        return event === first ? `${rulingInProse(event.text, name, battle)}${because}.` : [];
      case 'forced':
        return first && first.is !== 'ruling' && 'unit' in first && first.unit
          ? `The umpire waived the rules for ${name(first.unit)}${because}.`
          : [];
      case 'over':
        return event.conceded === null ? [] : `${battle.sides[event.conceded].name} conceded.`;
      default:
        return [];
    }
  });
}

/** Whose hits they were. A ship that has been captured may have been on either side at the time. */
function scorerOf({ unit, target }: EventThat<'volley' | 'result'>, { units }: Battle): Side | undefined {
  const [firer, struck] = [unit, target].map((id) => units.find((one) => one.id === id));
  if (struck?.capturedFrom === undefined) return struck && enemyOf(struck.side);
  return firer && firer.capturedFrom === undefined ? firer.side : enemyOf(struck.capturedFrom);
}

function deploymentText(events: readonly BattleEvent[], name: Namer): string[] {
  const ships = [...new Set(events.flatMap((event) => (event.is === 'deployed' ? event.unit : [])))];
  const who = ships.length > 4 ? `${ships.length} ships` : listed(ships.map(name));
  return ships.length > 0 ? [`${who} took up ${ships.length > 1 ? 'their stations' : 'her station'}.`] : [];
}

function gunneryText(events: readonly BattleEvent[], name: Namer, battle: Battle): string[] {
  const shots = events.filter((event) => event.is === 'volley' || event.is === 'result');
  return SIDES.flatMap((side) => {
    const struck = new Map<string, number>();
    for (const shot of shots) {
      if (shot.hits > 0 && scorerOf(shot, battle) === side)
        struck.set(shot.target, (struck.get(shot.target) ?? 0) + shot.hits);
    }
    const hits = [...struck]
      .sort(([, a], [, b]) => b - a)
      .map(([id, count], place) => `${place === 0 ? counted(count, 'hit') : count} on ${name(id)}`);
    return hits.length > 0 ? `${battle.sides[side].name} scored ${listed(hits)}.` : [];
  });
}

function isInterlude({ events: [first] }: SeenEntry): boolean {
  return (
    (first?.is === 'card' && isNamedCard(first.card)) ||
    first?.is === 'ruling' ||
    first?.is === 'note' ||
    first?.is === 'roll'
  );
}

function namerIn({ units }: Battle): Namer {
  return (id) => {
    const unit = units.find((one) => one.id === id);
    return unit ? shortName(unit) : id;
  };
}

/** The last thing worth telling in one entry, if anything is. */
export function upshotOf({ events }: SeenEntry, battle: Battle): string | undefined {
  const name = namerIn(battle);
  return [...gunneryText(events, name, battle), ...highlights(events, name, battle)].map(capitalised).at(-1);
}

/** The battle in prose, a paragraph for each bound in which something happened. */
export function storyOf(entries: readonly SeenEntry[], battle: Battle, measure: Measure): Chapter[] {
  const name = namerIn(battle);
  const opening = entries.flatMap((entry) => entry.events).find((event) => event.is === 'volley');
  function sentencesOf(stretch: readonly SeenEntry[]): string[] {
    const events = stretch.flatMap((entry) => entry.events);
    const opened =
      opening && events.includes(opening)
        ? [
            `${name(opening.unit)} opened the firing, at ${name(opening.target)} from ${roughLengthText(opening.range, measure)}.`,
          ]
        : [];
    return [
      ...deploymentText(events, name),
      ...opened,
      ...gunneryText(events, name, battle),
      ...stretch.flatMap((entry) => highlights(entry.events, name, battle)),
    ];
  }
  return runsOf(entries, (last, next) => last.bound === next.bound).flatMap((these) => {
    const bound = these[0].bound;
    // Hits are summed only as far as the next ruling, note, roll or named card, so that it keeps its place among them.
    const sentences = runsOf(these, (last) => !isInterlude(last)).flatMap(sentencesOf);
    return sentences.length > 0
      ? { bound, time: time12(timeOfBound(battle, bound)), text: sentences.map(capitalised).join(' ') }
      : [];
  });
}
