import { freshSeed } from './seed';
import { StaleWrite, type GameCard, type Shelf, type StoredSave } from './shelf';

export type Label = Pick<GameCard, 'title' | 'summary' | 'settings'>;

export type Kept =
  | { kind: 'stored' }
  | { kind: 'failed'; cause: string }
  /** Another tab had moved the game on. This tab's game is now stored beside it, under a new id. */
  | { kind: 'forked' };

export function causeOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return "the browser's storage failed";
  return thrown.name === 'QuotaExceededError'
    ? "the browser's storage is full"
    : `the browser's storage failed (${thrown.message})`;
}

/** Keeps one open game stored. Writes go in order, and one that follows a failure makes up for it. */
export class Keeper {
  private storedSteps: readonly unknown[] | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private writing = 0;
  private failed = false;
  private copies = 0;

  /** Without `stored`, the game is new. */
  constructor(
    private readonly shelf: Shelf,
    stored?: { card: GameCard; steps: readonly unknown[] },
  ) {
    this.id = stored?.card.id ?? freshSeed();
    this.revision = stored?.card.revision ?? 0;
    this.storedSteps = stored && [...stored.steps];
  }

  id: string;
  revision: number;

  /** Whether this tab holds anything that storage does not. */
  get isBehind(): boolean {
    return this.writing > 0 || this.failed;
  }

  keep(label: Label, save: StoredSave): Promise<Kept> {
    this.writing++;
    const kept = this.queue
      .then(() => this.write(label, save))
      .catch((thrown: unknown): Kept => ({ kind: 'failed', cause: causeOf(thrown) }))
      .then((outcome) => {
        this.writing--;
        this.failed = outcome.kind === 'failed';
        return outcome;
      });
    this.queue = kept;
    return kept;
  }

  titleOf(label: Label): string {
    return this.copies > 0 ? `${label.title} (other tab)` : label.title;
  }

  private async write(label: Label, save: StoredSave): Promise<Kept> {
    const { storedSteps } = this;
    const differs = storedSteps && save.steps.findIndex((step, place) => step !== storedSteps[place]);
    const card = {
      ...label,
      title: this.titleOf(label),
      id: this.id,
      updated: Date.now(),
      revision: this.revision + 1,
    };
    try {
      await this.shelf.write(card, save, differs === -1 ? save.steps.length : differs);
    } catch (thrown) {
      if (!(thrown instanceof StaleWrite)) throw thrown;
      this.id = freshSeed();
      this.revision = 0;
      this.storedSteps = undefined;
      this.copies++;
      await this.write(label, save);
      return { kind: 'forked' };
    }
    this.revision = card.revision;
    this.storedSteps = save.steps;
    return { kind: 'stored' };
  }
}
