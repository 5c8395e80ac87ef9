import { computed, inject, ref, shallowRef, type InjectionKey, type ShallowRef } from 'vue';
import type { Battle } from '@/harbor/battle';
import type { Order } from '@/harbor/orders';
import { openMatch, saveMatch, type HarborEntry, type HarborJournal, type Match } from '@/harbor/sequence/save';
import { clockText, phaseText, scoreText } from '@/harbor/words/standing';
import type { Pending } from '@/kernel/journal/journal';
import { Channel } from '@/platform/channel';
import { Keeper, type Label } from '@/platform/keeper';
import type { GameCard, Shelf } from '@/platform/shelf';
import { settingsOf, type Settings } from './settings';

/** The game at one moment. It never changes. */
export interface Snapshot {
  state: Battle;
  entries: readonly HarborEntry[];
  pending: Pending<Order> | null;
  canUndo: boolean;
  canRedo: boolean;
}

/** The channel on which a tab gives the id of a game that it has just stored. */
export const STORED = 'stored';

function snapshotOf(journal: HarborJournal): Snapshot {
  const { state, canUndo, canRedo } = journal;
  return { state, entries: [...journal.entries], pending: journal.history.pending, canUndo, canRedo };
}

export function summaryOf(state: Battle): string {
  return `${state.phase === 'over' ? phaseText(state) : clockText(state)} · ${scoreText(state)}`;
}

/** A game open in this tab: every change is stored before it is shown, and changes from other tabs are followed. */
export class OpenGame {
  /** The game with every entry made, and the game as far as it has been stored. Screens draw `shown`. */
  readonly latest: ShallowRef<Snapshot>;
  readonly shown: ShallowRef<Snapshot>;
  readonly settings: ShallowRef<Settings>;
  readonly id = ref('');
  readonly title = ref('');
  /** Why the last write failed, until one succeeds. */
  readonly trouble = ref<string | null>(null);
  readonly notice = ref<string | null>(null);
  /** Whether another tab made the last change. The computer's captains then leave the game to that tab. */
  readonly following = ref(false);
  readonly isStoring = computed(() => this.latest.value !== this.shown.value);
  /** Whether no write is under way, of an entry or a setting. */
  readonly isStored = computed(() => this.writes.value === 0);
  private readonly writes = ref(0);
  private keeper: Keeper;
  private readonly channel = new Channel<string>(STORED, (id) => void (id === this.id.value && this.catchUp()));

  /** Without `card`, the game is new, and is not stored until `store` is called. */
  constructor(
    private readonly shelf: Shelf,
    public match: Match,
    label: Pick<Label, 'title' | 'settings'>,
    card?: GameCard,
  ) {
    this.keeper = new Keeper(shelf, card && { card, steps: match.journal.history.steps });
    this.id.value = this.keeper.id;
    this.title.value = label.title;
    this.settings = shallowRef(settingsOf(label.settings));
    this.latest = shallowRef(snapshotOf(match.journal));
    this.shown = shallowRef(this.latest.value);
  }

  get isBehind(): boolean {
    return this.keeper.isBehind;
  }

  /** Changes the game through its journal. However many entries `work` makes, they are stored and shown together. */
  act<T>(work: (journal: HarborJournal) => T): T {
    const { journal } = this.match;
    const result = work(journal);
    if (journal.state !== this.latest.value.state || journal.history.pending !== this.latest.value.pending) {
      this.latest.value = snapshotOf(journal);
      void this.store();
    }
    return result;
  }

  arrange(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    void this.store();
  }

  async store(): Promise<void> {
    const snapshot = this.latest.value;
    this.following.value = false;
    const label = { title: this.title.value, summary: summaryOf(snapshot.state), settings: this.settings.value };
    this.writes.value++;
    const kept = await this.keeper.keep(label, saveMatch(this.match));
    this.writes.value--;
    this.trouble.value = kept.kind === 'failed' ? kept.cause : null;
    if (this.keeper.id !== this.id.value) {
      this.id.value = this.keeper.id;
      this.notice.value = `Another tab changed this game at the same time. So that neither is lost, this tab goes on with a copy, “${this.keeper.titleOf(label)}”.`;
    }
    if (kept.kind !== 'failed') this.channel.send(this.keeper.id);
    this.shown.value = snapshot;
  }

  /** Takes up whatever another tab has stored, unless this one has changes of its own still to store. */
  async catchUp(): Promise<void> {
    const stored = await this.shelf.read(this.id.value).catch(() => undefined);
    if (
      !stored ||
      this.keeper.isBehind ||
      stored.card.id !== this.keeper.id ||
      stored.card.revision <= this.keeper.card.revision
    )
      return;
    this.match = openMatch(stored.save);
    // Renaming a game in the list is not playing it.
    this.following.value ||= stored.card.updated !== this.keeper.card.updated;
    this.keeper = new Keeper(this.shelf, { card: stored.card, steps: this.match.journal.history.steps });
    this.title.value = stored.card.title;
    this.settings.value = settingsOf(stored.card.settings);
    this.shown.value = this.latest.value = snapshotOf(this.match.journal);
  }

  close(): void {
    this.channel.close();
  }
}

export const OPEN_GAME: InjectionKey<OpenGame> = Symbol('open game');

export function useOpenGame(): OpenGame {
  const game = inject(OPEN_GAME);
  if (!game) throw new Error('This screen needs an open game.');
  return game;
}
