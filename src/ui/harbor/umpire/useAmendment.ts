import { computed, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue';
import { refuseIf } from '@/harbor/model/context';
import type { Order } from '@/harbor/model/orders';
import type { View } from '@/harbor/sequence/view';
import { consequencesOf } from '@/harbor/umpire/consequences';
import { readLine } from '@/harbor/umpire/line/read';
import { facesFor, type ParseContext } from '@/harbor/umpire/line/reading';
import { writeLine } from '@/harbor/umpire/line/write';
import { diceText, diceTextFor } from '@/harbor/umpire/dice-words';
import { previewOf } from '@/harbor/umpire/preview';
import { blindRulingFault, fortAtStake } from '@/harbor/umpire/secrets';
import { lineOf, lineText, sentences } from '@/harbor/words/log';
import { tell } from '@/harbor/words/tell';
import { Refusal } from '@/kernel/game';
import type { Amendment } from '@/kernel/journal/correction';
import { finished } from '@/kernel/task';
import { capitalised, counted } from '@/kernel/words';
import { correctableLog, correctionOf, orderAt, type SeenCorrection } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';
import { viewBefore } from '../game/useSeat';
import { useTask } from '../../kit/useTask';
import { cannot, intentOr, waiting, type Intent } from './intent';

export const STRIKE = '-';
/** Stands for the number of a secret note, which is not in the log. */
export const SECRET_NOTE = -1;

/** Later entries times units: about as much as can be run again between two keystrokes. */
const MOST_WHILE_TYPING = 10_000;

export interface AmendIntent extends Intent {
  question?: string;
  consequences?: string[];
  /** The share of the later entries that have been run again so far. */
  progress?: number;
  /** A later entry has become impossible, and must be kept or struck. */
  dilemma?: { canKeep: boolean };
}

export interface Amending {
  /** The number in the log of the entry being corrected. */
  number: ShallowRef<number | undefined>;
  isSettling: ComputedRef<boolean>;
  intent: ComputedRef<AmendIntent | undefined>;
  open(number: number): boolean;
  /** By its place in the journal. */
  openSecretNote(place: number): void;
  close(): void;
}

/** Correcting an earlier entry through the line: first its new wording, then whatever that leaves to settle. */
export function useAmendment(
  game: OpenGame,
  text: Ref<string>,
  view: ComputedRef<View>,
  context: ComputedRef<ParseContext>,
): Amending {
  const number = shallowRef<number>();
  /** Set once the new wording has been entered and something is still to settle. */
  const settling = shallowRef<Amendment<Order>>();
  const log = computed(() => correctableLog(game, 'latest'));
  const secretPlace = shallowRef(-1);
  const placeOf = (logNumber: number | undefined): number =>
    logNumber === SECRET_NOTE ? secretPlace.value : (log.value[(logNumber ?? 0) - 1]?.[0] ?? -1);

  const before = computed(() => viewBefore(game, 'onlooker', placeOf(number.value)));
  const isFarBack = computed(
    () => (log.value.length - (number.value ?? 0)) * view.value.units.length > MOST_WHILE_TYPING,
  );
  const settled = useTask(() => settling.value && correctionOf(game, settling.value, view.value.viewer));

  function close(): void {
    if (number.value !== undefined) text.value = '';
    number.value = settling.value = undefined;
  }

  function open(logNumber: number): boolean {
    const order = orderAt(game, placeOf(logNumber));
    if (!order) return false;
    [number.value, settling.value] = [logNumber, undefined];
    text.value = writeLine(order, view.value.units, context.value.measure) ?? '';
    return true;
  }

  function openSecretNote(place: number): void {
    secretPlace.value = place;
    open(SECRET_NOTE);
  }

  // Orders from phones only lengthen the log, so the entry being corrected is still the same one.
  watch(
    game.latest,
    (now, { entries }) => (entries.length > 0 && now.entries[entries.length - 1] === entries.at(-1)) || close(),
    { flush: 'sync' },
  );

  function worded(at: number): Amendment<Order> | undefined {
    const old = orderAt(game, at);
    const isStruck = log.value[(number.value ?? 0) - 1]?.[1].amended === 'struck';
    const blank = { at, typed: [], answers: [], verdicts: {} };
    if (!old || text.value.trim() === '') return old && isStruck ? { ...blank, order: old } : undefined;
    if (text.value.trim() === STRIKE) return { ...blank, order: null };
    const { order, dice } = readLine(text.value, {
      ...context.value,
      battle: before.value,
      lit: 'unit' in old ? old.unit : undefined,
    });
    const fort = fortAtStake(order, view.value);
    if (fort) throw new Refusal(`${fort.name} is hidden. Hold Peek to make this correction, or reveal it first.`);
    refuseIf(blindRulingFault(order, view.value));
    return { ...blank, order, typed: dice };
  }

  function settle(amendment: Amendment<Order>): undefined {
    [settling.value, text.value] = [amendment, ''];
  }

  function named(place: number): string {
    const seen = log.value.find(([at]) => at === place)?.[1];
    return seen
      ? `entry ${seen.number} (${lineOf(seen, view.value, context.value.measure).headline})`
      : 'a secret entry';
  }

  function intentFor(amendment: Amendment<Order>, correction: SeenCorrection): AmendIntent {
    if (correction.kind === 'refused') return cannot(correction.reason);
    if (correction.kind === 'ready') {
      const consequences = consequencesOf(view.value, correction.view);
      const { events, commit: run } = correction;
      const verb = amendment.order === null ? 'Strike it out' : 'Make the correction';
      const told =
        amendment.order &&
        !events.some(({ is }) => is === 'revealed') &&
        tell(events, view.value, context.value.measure);
      return {
        text: sentences([`${verb}${told ? `: ${lineText(told)}` : ''}`, 'Later entries keep their dice.']),
        fault: false,
        consequences,
        run,
      };
    }
    if (!settling.value) {
      const next = correction.kind === 'dice' ? 'needs dice that it never rolled' : 'becomes impossible';
      return {
        text: `Then ${named(correction.at)} ${next}. Enter to settle that.`,
        fault: false,
        run: () => settle(amendment),
      };
    }
    if (correction.kind === 'dice') {
      const { count } = correction.wanted;
      const faces = facesFor(text.value, correction.wanted);
      const own = correction.at === amendment.at && amendment.order;
      const question = capitalised(
        own
          ? diceTextFor(own, correction.wanted, before.value, game.match.game.coast)
          : diceText(correction.wanted, view.value),
      );
      if (faces.length > count) return { ...cannot(`Only ${counted(count, 'die is', 'dice are')} missing.`), question };
      const answers = [...amendment.answers, ...(faces.length > 0 ? faces : Array<null>(count).fill(null))];
      const words = `Missing from ${named(correction.at)}. Type the dice, or Enter has the app roll.`;
      return { text: words, fault: false, question, run: () => settle({ ...amendment, answers }) };
    }
    const { at, reason, canKeep } = correction;
    const key = text.value.trim().toLowerCase();
    const verdict = key === 's' ? 'strike' : key === 'k' && canKeep ? 'keep' : undefined;
    return {
      text: lineText({ headline: `Now ${named(at)} is impossible`, details: [`At that point: ${reason}`] }),
      fault: true,
      question: canKeep
        ? 'K keeps that entry, and S strikes it'
        : 'S strikes that entry too, and Esc leaves all as it is',
      dilemma: { canKeep },
      run: verdict && (() => settle({ ...amendment, verdicts: { ...amendment.verdicts, [at]: verdict } })),
    };
  }

  /** Tries the new wording alone. The entries after it wait for Enter. */
  function glanceAt(amendment: Amendment<Order>): AmendIntent {
    const { order, typed: dice } = amendment;
    const own = order ? previewOf({ order, dice }, before.value, game.match.game, context.value.measure) : undefined;
    if (own?.fault) return own;
    const text = `${own?.text ?? 'Strike it out'}. Enter works out what follows from that.`;
    return { text, fault: false, run: () => settle(amendment) };
  }

  const intent = computed(() =>
    number.value === undefined
      ? undefined
      : intentOr(() => {
          const amendment = settling.value ?? worded(placeOf(number.value));
          if (!amendment) return waiting(`Type what it should have been, or ${STRIKE} to strike it out.`);
          // What a roll for mines would do is not shown while it is only being typed.
          if (!settled.value && (isFarBack.value || amendment.order?.do === 'mine')) return glanceAt(amendment);
          if (settled.value?.isDone === false)
            return { ...waiting('Working out what follows. Esc leaves all as it is.'), progress: settled.value.share };
          return intentFor(
            amendment,
            settled.value?.result ?? finished(correctionOf(game, amendment, view.value.viewer)),
          );
        }),
  );

  return { number, isSettling: computed(() => settling.value !== undefined), intent, open, openSecretNote, close };
}
