// What the umpire's screens need of the journal. They get views, events and orders from it, and never a state.

import type { BattleEvent, EventThat } from '@/harbor/model/events';
import { fieldsAgainst } from '@/harbor/model/optional-minefields';
import type { Order } from '@/harbor/model/orders';
import { entriesThisPhase, eventsInForce, lastVolley } from '@/harbor/sequence/entries';
import { procedureAt } from '@/harbor/sequence/seats';
import { turnOf } from '@/harbor/sequence/turn';
import { isKnownTo, viewOf, type UnitView, type View, type Viewer } from '@/harbor/sequence/view';
import { hasSecretTargets, withAimsOf } from '@/harbor/table/acting';
import { awaitedUnits } from '@/harbor/table/gunfire';
import { correctingInPublic, enterInPublic } from '@/harbor/umpire/secrets';
import { placesSeen, type SeenEntry } from '@/harbor/words/log';
import { eventsSeenBy } from '@/kernel/game';
import type { Amendment, Correction } from '@/kernel/journal/correction';
import type { Unfinished } from '@/kernel/journal/entry';
import type { Pending } from '@/kernel/journal/journal';
import type { Task } from '@/kernel/task';
import type { OpenGame } from './open-game';

/** Gives the umpire's order in front of people who know only `view`. It returns the reason for a refusal. */
export function enterAsUmpire(game: OpenGame, pending: Pending<Order>, view: View): string | undefined {
  const outcome = game.act((journal) => enterInPublic(journal, pending, view));
  return outcome.kind === 'refused' ? outcome.reason : undefined;
}

/** How far a half-entered order would get. */
export function trialOf(
  game: OpenGame,
  pending: Pending<Order>,
): Unfinished<BattleEvent> | { kind: 'done'; events: BattleEvent[] } {
  const outcome = game.match.journal.preview(pending);
  return outcome.kind === 'done' ? { kind: 'done', events: outcome.entry.events } : outcome;
}

export function lastVolleyOf(game: OpenGame, firer: string, target?: string): EventThat<'volley'> | undefined {
  return lastVolley(game.latest.value.entries, firer, target);
}

/** How far a fire phase with secret targets has come, and the units that it waits for. */
export interface SecretFire {
  stage: 'naming' | 'rolling' | 'spent';
  units: string[];
}

/** Undefined outside a fire phase, and when targets are named aloud. */
export function secretFireAt(game: OpenGame, usePhones: boolean): SecretFire | undefined {
  const [{ state }, { coast }] = [game.latest.value, game.match.game];
  if (state.phase !== 'fire' || !(usePhones || hasSecretTargets(state))) return undefined;
  const { is } = turnOf(state, procedureAt(game.table, coast));
  if (is === 'aim') return { stage: 'naming', units: awaitedUnits(state, coast, game.table).map(({ id }) => id) };
  const aimed = is === 'volleys' ? state.units.filter(({ aims }) => aims.length > 0) : [];
  return { stage: is === 'volleys' ? 'rolling' : 'spent', units: aimed.map(({ id }) => id) };
}

export function viewWithAims(game: OpenGame, view: View, units: readonly string[]): View {
  return withAimsOf(view, game.latest.value.state, units);
}

/** What the public has seen happen since the present phase began. */
export function eventsThisPhase(game: OpenGame): BattleEvent[] {
  return eventsSeenBy(eventsInForce(entriesThisPhase(game.shown.value.entries)), null);
}

/** The public log with its struck entries, each with the place by which it can be corrected. */
export function correctableLog(game: OpenGame, moment: 'shown' | 'latest'): [place: number, entry: SeenEntry][] {
  const { entries, state } = game[moment].value;
  return placesSeen(entries, viewOf(state, 'public'));
}

/** The notes that are for one side alone, each with the place by which it can be corrected. */
export function secretNotes(game: OpenGame): [place: number, entry: SeenEntry][] {
  const { entries, state } = game.shown.value;
  return placesSeen(entries, viewOf(state, 'umpire')).filter(
    ([, { amended, events }]) => amended !== 'struck' && events[0]?.is === 'note' && events[0].audience,
  );
}

export function orderAt(game: OpenGame, place: number): Order | undefined {
  return game.latest.value.entries[place]?.order;
}

/** A correction that is ready has the game as it would then stand, and the corrected entry's public events. */
export type SeenCorrection =
  | Exclude<Correction<unknown, Order, BattleEvent>, { kind: 'ready' }>
  | { kind: 'ready'; view: View; events: BattleEvent[]; commit(): undefined };

export function* correctionOf(game: OpenGame, amendment: Amendment<Order>, viewer: Viewer): Task<SeenCorrection> {
  const correction = yield* correctingInPublic(game.match.journal, amendment);
  if (correction.kind !== 'ready') return correction;
  return {
    kind: 'ready',
    view: viewOf(correction.state, viewer),
    events: eventsSeenBy(correction.step.entries[0]?.events ?? [], null),
    commit: () => void game.act((journal) => journal.commit(correction.step)),
  };
}

/** The fields laid against a ship that the viewer knows of. Their numbers count the hidden ones too. */
export function knownFieldsAgainst(game: OpenGame, ship: UnitView, viewer: Viewer): { number: number; name: string }[] {
  const { state } = game.shown.value;
  return fieldsAgainst(state, ship).flatMap((number) => {
    const field = state.minefields?.[number - 1];
    return field && isKnownTo(field, viewer) ? { number, name: field.name } : [];
  });
}
