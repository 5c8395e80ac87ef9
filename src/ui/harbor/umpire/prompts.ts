import type { Measure } from '@/harbor/model/measure';
import { COLUMN_NAMES, shortName } from '@/harbor/model/names';
import type { Order } from '@/harbor/model/orders';
import { unitOf } from '@/harbor/model/units';
import { withBoxes } from '@/harbor/sequence/entries';
import type { View } from '@/harbor/sequence/view';
import { columnsIn, facesFor } from '@/harbor/umpire/line/reading';
import { diceTextFor } from '@/harbor/umpire/dice-words';
import { lineText, sentences } from '@/harbor/words/log';
import { tell } from '@/harbor/words/tell';
import type { Pending } from '@/kernel/journal/journal';
import { capitalised, counted } from '@/kernel/words';
import { enterAsUmpire, trialOf } from '../game/umpiring';
import type { OpenGame } from '../game/open-game';
import type { Prompt } from '../game/usePrompt';
import { cannot, waiting, type Intent } from './intent';

export function questionOf(prompt: Prompt, order: Order, game: OpenGame, view: View): string {
  if (prompt.kind === 'dice') return capitalised(diceTextFor(order, prompt.wanted, view, game.match.game.coast));
  return `${counted(prompt.choice.count, 'column number')} for ${shortName(unitOf(view, prompt.choice.about))}`;
}

/** What the line means while a half-entered order waits for dice or boxes. */
export function answering(
  text: string,
  prompt: Prompt,
  pending: Pending<Order>,
  game: OpenGame,
  view: View,
  measure: Measure,
): Intent {
  const story = (events: Prompt['events']): string => {
    const told = tell(events, view, measure);
    return told ? sentences([lineText(told), '']) : '';
  };
  const typed = text.trim() !== '';
  if (prompt.kind === 'dice' && !typed) {
    const run = (): string | undefined => enterAsUmpire(game, { ...pending, byHand: false }, view);
    return { text: `${story(prompt.events)}Type the dice, or Enter has the app roll.`, fault: false, run };
  }
  if (!typed) return waiting(`${story(prompt.events)}Her owner picks the boxes.`);

  const boxes = prompt.kind === 'choice' ? columnsIn(text, unitOf(view, prompt.choice.about)) : [];
  if (prompt.kind === 'choice' && boxes.length > prompt.choice.count)
    return cannot(`She takes only ${counted(prompt.choice.count, 'more hit')}.`);
  const answered =
    prompt.kind === 'dice'
      ? { ...pending, answers: [...pending.answers, ...facesFor(text, prompt.wanted)] }
      : withBoxes(pending, boxes);
  const outcome = trialOf(game, answered);
  if (outcome.kind === 'refused') return cannot(outcome.reason);
  const { events } = outcome;
  // Until Enter, nothing may show that would unmask a fort.
  const unmasks =
    events.some((event) => event.is === 'revealed') && !prompt.events.some((event) => event.is === 'revealed');
  const words =
    boxes.length > 0
      ? `Marks ${boxes.map((box) => COLUMN_NAMES[box]).join(', ')}`
      : unmasks
        ? 'Enter these dice'
        : story(events);
  return { text: words, fault: false, run: () => enterAsUmpire(game, answered, view) };
}
