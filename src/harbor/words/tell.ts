import { runsOf } from '@/kernel/runs';
import { capitalised, counted, listed, signed, term } from '@/kernel/words';
import type { Leg } from '../geometry/path';
import { distance } from '../geometry/points';
import type { Battle } from '../model/battle';
import { damageIn, type BattleEvent, type EventThat, type GunInVolley } from '../model/events';
import { lengthText, roughLengthText, type Measure } from '../model/measure';
import { armamentText, cardName, COLUMN_NAMES, criticalName, shortName } from '../model/names';
import { OPTIONAL_RULES } from '../model/optional-rules';
import type { Side } from '../model/values';

/** One entry's events in words: what was done, and what came of it. */
export interface Telling {
  headline: string;
  /** What came of it, and last the dice of a volley. */
  details: string[];
  /** Those of the details that a screen sets apart. */
  result?: string | undefined;
  losses?: string[];
  dice?: string | undefined;
  side: Side | null;
}

/** "ahead 4, turn 45° to port, ahead 6": a move that can be made with a ruler. */
export function pathText(path: readonly Leg[], measure: Measure): string {
  const legs = path.map(({ ahead, astern, turn }) => {
    if (turn !== undefined) return `turn ${Math.round(Math.abs(turn))}° to ${turn < 0 ? 'port' : 'starboard'}`;
    const length = roughLengthText(ahead ?? astern ?? 0, measure);
    return `${ahead === undefined ? 'astern' : 'ahead'} ${measure === 'in' ? length.slice(0, -3) : length}`;
  });
  return legs.join(', ') || 'holds her place';
}

/** "8 + 2 − 3 = 7: hit" */
export function sumText(
  die: number,
  { needed, bonus, bands, armor }: GunInVolley,
  { modifier }: EventThat<'volley'>,
): string {
  const total = die + bonus - bands - armor + modifier;
  const terms = `${bonus ? term(bonus) : ' + 0'} − ${bands}${term(-armor)}${term(modifier)}`;
  return `${die}${terms} = ${String(total).replace('-', '−')}: ${die >= needed ? 'hit' : 'miss'}`;
}

/** "8 3 · 9 1, needing 7": each run of guns that need the same is told together. */
function diceText({ guns }: EventThat<'volley'>): string {
  return runsOf(guns, (last, next) => last.needed === next.needed && last.armor === next.armor)
    .map((run) => {
      const { needed, armor } = run[0];
      return `${run.map((gun) => gun.dice.join(' ')).join(' · ')}, needing ${needed}${armor ? ` against armor ${armor}` : ''}`;
    })
    .join('; ');
}

/** "2d6: 8 (3 + 5)" */
export function rollText({ sides, faces }: EventThat<'roll'>): string {
  const total = faces.reduce((sum, face) => sum + face, 0);
  return `${faces.length}d${sides}: ${total}${faces.length > 1 ? ` (${faces.join(' + ')})` : ''}`;
}

/** What a fort is found to have. */
export function strengthText({ unit, batteries }: EventThat<'revealed'>, { units }: Battle): string {
  const fort = units.find(({ id }) => id === unit);
  return fort?.listsGuns ? armamentText(fort.armament) : counted(batteries, 'battery', 'batteries');
}

function hitsText(hits: number): string {
  return hits === 0 ? 'no hits' : counted(hits, 'hit');
}

/** "port engine ×2, hull, 1 harmless". A hit is harmless if it marks no box. */
function boxesText(hits: readonly EventThat<'hit'>[]): string {
  const columns = hits.flatMap(({ column }) => column ?? []);
  if (columns.length === 0) return 'no damage';
  const boxes = [...new Set(columns)].map((column) => {
    const count = columns.filter((one) => one === column).length;
    return `${COLUMN_NAMES[column]}${count > 1 ? ` ×${count}` : ''}`;
  });
  const harmless = hits.length - columns.length;
  return [...boxes, ...(harmless > 0 ? [`${harmless} harmless`] : [])].join(', ');
}

/** The events that say how many hits there were. The boxes that follow are told with them. */
const HITTING: BattleEvent['is'][] = ['volley', 'result', 'ram', 'recoil', 'mine'];

class Teller {
  constructor(
    private readonly battle: Battle,
    private readonly measure: Measure,
  ) {}

  /** A ship that was added by a ruling since struck out has only her letter left. */
  name(id: string): string {
    const unit = this.battle.units.find((one) => one.id === id);
    return unit ? `${shortName(unit)} (${id})` : id;
  }

  private byOptionalRule(hook: 'headlineOf' | 'detailOf', event: BattleEvent): string | undefined {
    return OPTIONAL_RULES.map((rule) => rule[hook]?.(event, (id) => this.name(id))).find(Boolean);
  }

  headline(event: BattleEvent): string | undefined {
    const { sides } = this.battle;
    switch (event.is) {
      case 'move':
        return `${this.name(event.unit)}: ${pathText(event.path, this.measure)}`;
      case 'placed': {
        const gone = distance(event.from.x, event.from.y, event.to.x, event.to.y);
        return `${this.name(event.unit)} is moved ${roughLengthText(gone, this.measure)} by hand, heading ${Math.round(event.to.heading)}°`;
      }
      case 'deployed':
        return `${this.name(event.unit)} is deployed ${roughLengthText(event.to.x, this.measure)} across and ${roughLengthText(event.to.y, this.measure)} down, heading ${Math.round(event.to.heading)}°`;
      case 'note': {
        const reader = sides.find(({ id }) => id === event.audience);
        return `Note${reader ? ` for ${reader.name} alone` : ''}: ${event.text}`;
      }
      case 'roll':
        return `Roll of ${rollText(event)}`;
      case 'striking':
        return 'Cripples roll to strike';
      case 'card':
        return `Fire card: ${cardName(event.card)}${event.byHand ? ', drawn by hand' : ''}`;
      case 'aim':
        return `${this.name(event.unit)} aims at ${this.name(event.target)}`;
      case 'unaim':
        return `${this.name(event.unit)} gives up its targets`;
      case 'ready':
        return event.units
          ? `Targets are named for ${listed(event.units)}`
          : `${sides[event.side].name} has named its targets`;
      case 'hold':
        return `${this.name(event.unit)} holds fire`;
      case 'volley':
        return `${this.name(event.unit)} at ${this.name(event.target)}, ${lengthText(event.range, this.measure)}`;
      case 'result':
        return `${event.unit ? `${this.name(event.unit)} at ` : ''}${this.name(event.target)}, as reported`;
      case 'ram':
        return `${this.name(event.unit)} rams ${this.name(event.target)}${event.headOn ? ' bow to bow' : ''}`;
      case 'fire-check':
        return 'Fire checks';
      case 'phase':
        return `Bound ${event.bound}: ${sides[event.mover].name} to move`;
      case 'over':
        return event.conceded === null ? 'The battle is over' : `${sides[event.conceded].name} concedes`;
      case 'ruling':
        return `Ruling: ${event.text}`;
      default:
        return this.byOptionalRule('headlineOf', event);
    }
  }

  detail(event: BattleEvent): string | undefined {
    switch (event.is) {
      case 'card':
        return event.text?.replace(/\.$/, '');
      case 'volley': {
        const damage = damageIn(event);
        return `${hitsText(event.hits)}${damage > event.hits ? `, counting as ${damage}` : ''}`;
      }
      case 'striking':
        return `${this.name(event.unit)} rolls ${event.die} against ${event.number}${event.strikes ? '' : ', and fights on'}`;
      case 'result':
        return hitsText(event.hits);
      case 'ram':
        return `${hitsText(event.hits)}${event.headOn ? ' each' : ''} on a roll of ${event.die}`;
      case 'recoil':
        return `${event.unit} takes ${hitsText(event.hits)} herself on a roll of ${event.die}`;
      case 'critical':
        return `critical ${event.die}: ${criticalName(event.result)}${event.effective ? '' : ', to no effect'}`;
      case 'fire-check':
        return `${this.name(event.unit)} rolls ${event.die}: ${event.out ? 'the fire is out' : 'the fire burns on'}`;
      case 'revealed':
        return `${this.name(event.unit)} has ${strengthText(event, this.battle)}`;
      case 'lost':
        return `${this.name(event.unit)} ${{ sunk: 'sinks', silenced: 'is silenced', struck: 'strikes' }[event.status]}`;
      case 'score':
        return `${signed(event.points)} ${this.battle.sides[event.side].name}${event.objective ? `, for “${event.objective}”` : event.source === 'crippled' ? ', for a cripple' : ''}`;
      case 'reason':
        return `“${event.text}”`;
      case 'forced':
        return 'forced by the umpire';
      default:
        return this.byOptionalRule('detailOf', event);
    }
  }
}

/** Names are taken from `battle`, which may be any view of the game. Undefined if the events tell nothing. */
export function tell(events: readonly BattleEvent[], battle: Battle, measure: Measure): Telling | undefined {
  const teller = new Teller(battle, measure);
  const [details, losses]: [string[], string[]] = [[], []];
  // A ram or a mine matters more than the move that led to it.
  const blow = events.find((event) => event.is === 'ram' || (event.is === 'mine' && event.hits > 0));
  let lead = blow && teller.headline(blow);
  let marking: { unit: string; at: number; opening: string; hits: EventThat<'hit'>[] } | undefined;
  let resultAt: number | undefined;
  for (const event of events) {
    const [headline, detail] = [teller.headline(event), capitalised(teller.detail(event) ?? '')];
    lead ??= headline;
    if (headline && headline !== lead && event.is !== 'striking') details.push(headline);
    if (detail) details.push(detail);
    if (event.is === 'lost') losses.push(detail);
    if (event.is === 'fire-check') marking = undefined;
    if (HITTING.includes(event.is) && detail) {
      const unit = 'target' in event ? event.target : 'unit' in event ? event.unit : '';
      const isPlain = event.is !== 'mine' && !(event.is === 'ram' && event.headOn);
      marking = isPlain ? { unit, at: details.length - 1, opening: `${detail}:`, hits: [] } : undefined;
      resultAt ??= details.length - 1;
    }
    if (event.is !== 'hit') continue;
    // One unit's boxes are listed together, though a sinking or a score may come between them.
    if (marking?.unit !== event.unit)
      marking = { unit: event.unit, at: details.length, opening: `Damage to ${event.unit}:`, hits: [] };
    marking.hits.push(event);
    details[marking.at] = `${marking.opening} ${boxesText(marking.hits)}`;
  }
  const volley = events.find((event) => event.is === 'volley');
  const dice = volley && `Rolled ${diceText(volley)}`;
  const result = details[resultAt ?? -1];
  const [first] = events;
  if (!first || lead === undefined) return undefined;
  const actor =
    'unit' in first && first.is !== 'fire-check' && first.is !== 'striking'
      ? battle.units.find((unit) => unit.id === first.unit)
      : undefined;
  return {
    headline: lead,
    details: dice ? [...details, dice] : details,
    result,
    losses,
    dice,
    side: actor?.side ?? null,
  };
}
