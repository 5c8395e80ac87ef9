import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { nextFirer, turnOf } from '@/harbor/sequence/turn';
import { aimAt } from '@/harbor/combat/targets';
import type { Unit } from '@/harbor/model/battle';
import type { Order, OrderTo } from '@/harbor/model/orders';
import { AT_THE_TABLE } from '@/harbor/umpire/firers';
import { shipClassesOf } from '@/harbor/umpire/line/add';
import { readLine } from '@/harbor/umpire/line/read';
import { facesIn, type ParseContext, type ParsedLine } from '@/harbor/umpire/line/reading';
import { withTracking } from '@/harbor/umpire/line/tracking';
import { cardKeys } from '@/harbor/umpire/line/words';
import { writeLine } from '@/harbor/umpire/line/write';
import { nextHoldQuestion, type HoldQuestion } from '@/harbor/words/hold-questions';
import { listed } from '@/kernel/words';
import { unitOf } from '@/harbor/model/units';
import { previewOf } from '@/harbor/umpire/preview';
import { enterAsUmpire, lastVolleyOf } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';
import { usePrompt } from '../game/usePrompt';
import { useSeat } from '../game/useSeat';
import { usePreferences } from '../../kit/preferences';
import { cannot, intentOr, readOr, waiting, type Intent } from './intent';
import { answering, questionOf } from './prompts';
import { SECRET_NOTE, useAmendment, type AmendIntent, type Amending } from './useAmendment';
import { useDeployment, type Deployment } from './useDeployment';
import { useEmptyLine } from './useEmptyLine';
import { useSecretFire, type SecretFiring } from './useSecretFire';

/** What the line shows. */
export interface Face {
  text: string;
  lit: Unit | undefined;
  /** What the line is asking for, if it is not waiting for a new entry. */
  question: string | undefined;
  intent: AmendIntent;
}

interface TypedVolley extends ParsedLine {
  order: OrderTo<'fire' | 'result'>;
}

export interface Line {
  text: Ref<string>;
  face: ComputedRef<Face>;
  /** The units that the fire phase waits for. */
  firers: ComputedRef<string[]>;
  /** How far the fire phase has come, if its targets are named in secret. */
  stage: SecretFiring['stage'];
  amending: Amending;
  deployment: Deployment;
  /** The volley or result that has been typed so far, if it names or implies its firer. */
  volley: ComputedRef<TypedVolley | undefined>;
  /** Rewrites that volley to fire these guns or, with none, all that can. */
  chooseGuns(numbers: number[]): void;
  /** Replaces the text as typing would. Some single keys act at once. */
  type(text: string): void;
  submit(): void;
  /** Carries out a whole line, leaving whatever is being typed alone. It returns whether the line was taken. */
  say(line: string): boolean;
  /** The same for an order, such as a player's claim. */
  give(order: Order): boolean;
  cancel(): void;
  passLight(by: 1 | -1): void;
}

/** Milliseconds for which an entered line stays up while it is stored, so that it clears in the same frame as its result. */
const LINGER = 60;

/** The umpire's one line. It reads the newest state, not the stored one, so that fast typing is never misread. */
export function useLine(game: OpenGame, peeking: Ref<boolean>): Line {
  const preferences = usePreferences();
  const [text, picked, refusal] = [ref(''), ref<string>(), ref<string>()];
  const secret = useSecretFire(game, useSeat(game, () => (peeking.value ? 'umpire' : 'onlooker'), 'latest').view);
  const { view } = secret;
  const turn = computed(() => secret.turn.value ?? turnOf(view.value, AT_THE_TABLE));
  const firers = computed(() => (turn.value.is === 'fire' ? turn.value.units.map(({ id }) => id) : []));
  const lit = computed(() => nextFirer(turn.value, picked.value));
  const classes = shipClassesOf(game.match.game.scenario);
  const deployment = useDeployment(game, view);
  const holdQuestion = computed(() => nextHoldQuestion(view.value));
  const context = computed<ParseContext>(() => ({
    battle: view.value,
    measure: preferences.measure,
    tracking: game.settings.value.tracking,
    lit: lit.value?.id,
    classes,
    lastRange: (firer, target) =>
      (aimAt(unitOf(view.value, firer), unitOf(view.value, target)) ?? lastVolleyOf(game, firer, target))?.range,
  }));
  const [prompt, amending] = [usePrompt(game), useAmendment(game, text, view, context)];
  watch([text, game.latest], () => (refusal.value = undefined), { flush: 'sync' });
  watch(view, ({ phase }) => phase !== 'fire' && (picked.value = undefined), { flush: 'sync' });

  function ordering(reading: ParsedLine): Intent {
    const { order, dice } = reading;
    const preview = previewOf(reading, view.value, game.match.game, preferences.measure);
    // The end of a bound stops to ask for its fire checks and striking, unless the app is rolling for everyone.
    const asks = order.do === 'next' && (!secret.stage.value || game.table.ownDice);
    const pending = { order, answers: dice, byHand: dice.length > 0 || asks };
    const run = (): string | undefined => enterAsUmpire(game, pending, view.value);
    return secret.intentOf(reading, preview) ?? (preview.fault ? preview : { ...preview, run });
  }
  const giving = (order: Order): Intent => ordering({ order, dice: [] });
  const whenEmpty = useEmptyLine(game, { turn, lit, deployment, secret, giving });

  function holding(line: string, { number, candidates }: HoldQuestion): Intent {
    if (line.trim() !== '') return ordering(readLine(`/holds ${number} ${line}`, context.value));
    const letters = listed(
      candidates.map(({ id }) => id),
      'or',
    );
    return waiting(
      `Type ${candidates.length > 1 ? 'any of ' : ''}${letters} if she is inside its outline, or - for nobody.`,
    );
  }

  function meaningOf(line: string): Intent {
    const { pending } = game.latest.value;
    if (prompt.value && pending) return answering(line, prompt.value, pending, game, view.value, preferences.measure);
    if (line.trim().startsWith('#')) {
      const number = Number(line.trim().slice(1));
      const run = (): string | undefined => (amending.open(number) ? undefined : `The log has no entry ${number}.`);
      return number > 0
        ? { text: `Correct entry ${number}`, fault: false, run }
        : cannot("Add the entry's number in the log.");
    }
    if (holdQuestion.value && !line.trim().startsWith('/')) return holding(line, holdQuestion.value);
    const aimed = /^\d[\d ]*$/.test(line) ? secret.aimedBy(lit.value) : undefined;
    if (aimed) return ordering({ order: aimed, dice: facesIn(line) });
    return line.trim() === '' ? whenEmpty() : ordering(readLine(line, context.value));
  }

  const meaning = computed<AmendIntent>(() => amending.intent.value ?? intentOr(() => meaningOf(text.value)));

  const lingering = shallowRef<Face>();
  const linger = useTimeoutFn(() => (lingering.value = undefined), LINGER, { immediate: false });
  watch(game.shown, () => (lingering.value = undefined), { flush: 'sync' });

  function submit(): void {
    const [{ run }, typed] = [meaning.value, text.value];
    if (!run) return;
    const before = face.value;
    text.value = '';
    const reason = run();
    if (game.isStoring.value) {
      lingering.value = before;
      linger.start();
    }
    if (reason === undefined) return;
    text.value = typed;
    refusal.value = reason;
  }

  function type(typed: string): void {
    const isFirstKey = text.value === '' && !prompt.value && amending.number.value === undefined;
    text.value = typed;
    const actsAtOnce =
      isFirstKey && (turn.value.is === 'move' ? cardKeys(view.value.rules).has(typed) : /^[-.]$/.test(typed));
    if (actsAtOnce || (meaning.value.dilemma && meaning.value.run)) submit();
  }

  function carryOut(read: () => Intent): boolean {
    const said = prompt.value ? cannot('Finish or cancel the entry in the line first.') : intentOr(read);
    refusal.value = said.run ? said.run() : said.text;
    return refusal.value === undefined;
  }

  const volley = computed((): TypedVolley | undefined => {
    if (prompt.value || amending.number.value !== undefined || text.value === '') return undefined;
    const { order, dice = [] } =
      readOr(
        () => readLine(text.value, context.value),
        () => undefined,
      ) ?? {};
    return order?.do === 'fire' || (order?.do === 'result' && order.unit) ? { order, dice } : undefined;
  });

  function chooseGuns(numbers: number[]): void {
    if (!volley.value) return;
    const { order, dice } = volley.value;
    const chosen = { ...order, guns: numbers.length > 0 ? numbers : undefined };
    text.value = writeLine(chosen, view.value.units, preferences.measure, dice) ?? text.value;
  }

  function cancel(): void {
    if (amending.number.value !== undefined) amending.close();
    else if (text.value !== '') text.value = '';
    else if (prompt.value) game.undo();
    refusal.value = undefined;
  }

  function passLight(by: 1 | -1): void {
    const ids = firers.value;
    picked.value = ids.at((ids.indexOf(lit.value?.id ?? '') + by) % ids.length);
  }

  const question = computed(() => {
    if (amending.number.value === SECRET_NOTE) return meaning.value.question ?? 'A secret note';
    if (amending.number.value !== undefined) return meaning.value.question ?? `Entry ${amending.number.value}`;
    const { pending } = game.latest.value;
    if (prompt.value && pending) return questionOf(prompt.value, pending.order, game, view.value);
    return holdQuestion.value && `Who holds “${holdQuestion.value.objective.name}”?`;
  });
  const face = computed<Face>(() => {
    if (lingering.value && text.value === '') return lingering.value;
    const intent = refusal.value === undefined ? meaning.value : { ...meaning.value, ...cannot(refusal.value) };
    return { text: text.value, lit: lit.value, question: question.value, intent };
  });
  const say = (line: string): boolean => carryOut(() => meaningOf(line));
  const give = (order: Order): boolean =>
    carryOut(() => giving(withTracking(order, view.value, context.value.tracking)));
  return {
    text,
    face,
    firers,
    stage: secret.stage,
    amending,
    deployment,
    volley,
    chooseGuns,
    type,
    submit,
    say,
    give,
    cancel,
    passLight,
  };
}
