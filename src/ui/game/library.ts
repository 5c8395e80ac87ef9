import { defineStore } from 'pinia';
import { shallowReactive, shallowRef } from 'vue';
import { openMatch, saveMatch, type Match } from '@/harbor/sequence/save';
import { changesBetween, copyOf } from '@/kernel/journal/change';
import { readJson } from '@/kernel/reading/json';
import { announce } from '@/platform/channel';
import { bytesOf, download, fileNameFor } from '@/platform/files';
import { Keeper } from '@/platform/keeper';
import { Shelf, type GameCard } from '@/platform/shelf';
import { usePreferences } from '../shared/preferences';
import { backupFile, byteLimitFor, gameFile, gamesIn, type FiledGame } from './game-file';
import { OpenGame, STORED, summaryOf } from './open-game';
import { settingsOf, type Settings } from './settings';

function fileOfOpen(game: OpenGame): object {
  return gameFile(saveMatch(game.match), { title: game.title.value, settings: game.settings.value });
}

function downloadGame(title: string, file: object): void {
  download(fileNameFor(title, '.harbor.json'), JSON.stringify(file));
}

export function exportGame(game: OpenGame): void {
  downloadGame(game.title.value, fileOfOpen(game));
}

/** The games in this browser: those on the shelf, and those open in this tab. */
export const useLibrary = defineStore('library', () => {
  const shelf = new Shelf();
  const cards = shallowRef<GameCard[]>([]);
  const openGames = shallowReactive(new Set<OpenGame>());
  const preferences = usePreferences();

  async function refresh(): Promise<void> {
    cards.value = await shelf.list();
  }

  async function changed(id: string): Promise<void> {
    announce(STORED, id);
    await refresh();
  }

  /** A game that could not be stored stays open when the player leaves it, so that it is not lost. */
  function hold(game: OpenGame): OpenGame {
    for (const other of openGames) {
      if (other === game || other.isBehind) continue;
      other.close();
      openGames.delete(other);
    }
    openGames.add(game);
    return game;
  }

  async function start(match: Match, title: string, settings: Partial<Settings>): Promise<string> {
    const game = hold(new OpenGame(shelf, match, { title, settings }));
    // The browser may say no, which is why games can also be kept as files.
    void navigator.storage?.persist?.().catch(() => undefined);
    await game.store();
    return game.id.value;
  }

  async function read(id: string): Promise<NonNullable<Awaited<ReturnType<Shelf['read']>>>> {
    const stored = await shelf.read(id);
    if (!stored) throw new Error('This browser has no such game. If you have its file, import it.');
    return stored;
  }

  async function open(id: string): Promise<OpenGame> {
    const held = [...openGames].find((game) => game.id.value === id);
    if (held) return held.catchUp().then(() => hold(held));
    const { card, save } = await read(id);
    return hold(new OpenGame(shelf, openMatch(save), card, card));
  }

  const unstored = (): OpenGame[] => [...openGames].filter((game) => game.isBehind);

  /** From this tab if storage is behind it. Otherwise as stored and unchecked, so that even a damaged game can be taken away. */
  async function fileOf(id: string): Promise<object> {
    const ahead = unstored().find((game) => game.id.value === id);
    if (ahead) return fileOfOpen(ahead);
    const { card, save } = await read(id);
    return gameFile(save, card);
  }

  async function shelve({ match, title, settings }: FiledGame): Promise<void> {
    const kept = await new Keeper(shelf).keep(
      { title, settings, summary: summaryOf(match.journal.state) },
      saveMatch(match),
    );
    if (kept.kind === 'failed') throw new Error(`“${title}” could not be stored: ${kept.cause}.`);
  }

  async function isShelved({ match, title, settings }: FiledGame): Promise<boolean> {
    const file = copyOf(gameFile(saveMatch(match), { title, settings }));
    for (const card of cards.value.filter((one) => one.title === title && !one.deleted)) {
      if (changesBetween(copyOf(await fileOf(card.id)), file).length === 0) return true;
    }
    return false;
  }

  /** Adds a save's or a backup's games beside those already here. It never replaces one. */
  async function importFile(file: Blob): Promise<{ added: number; known: number; faults: string[] }> {
    const limit = await byteLimitFor(file);
    const { games, faults, preferences: chosen } = gamesIn(readJson(await bytesOf(file, limit), limit));
    let added = 0;
    try {
      for (const game of games.toReversed()) {
        if (await isShelved(game)) continue;
        await shelve(game);
        added++;
      }
    } finally {
      await refresh();
    }
    preferences.restore(chosen);
    return { added, known: games.length - added, faults };
  }

  async function backUp(): Promise<void> {
    await refresh();
    const ids = [
      ...cards.value.filter((card) => !card.deleted).map((card) => card.id),
      ...unstored().map((game) => game.id.value),
    ];
    const games = await Promise.all([...new Set(ids)].map(fileOf));
    download(
      `harbor-backup-${new Date().toISOString().slice(0, 10)}.json`,
      JSON.stringify(backupFile(games, preferences.stored)),
    );
  }

  async function copy(id: string): Promise<void> {
    const { card, save } = await read(id);
    await shelve({ match: openMatch(save), title: `${card.title} (copy)`, settings: settingsOf(card.settings) });
    await refresh();
  }

  return {
    cards,
    openGames,
    refresh,
    start,
    open,
    importFile,
    backUp,
    copy,
    exportStored: async ({ id, title }: GameCard) => downloadGame(title, await fileOf(id)),
    rename: (id: string, title: string) => shelf.relabel(id, { title }).then(() => changed(id)),
    discard: (id: string) => shelf.relabel(id, { deleted: Date.now() }).then(() => changed(id)),
    undelete: (id: string) => shelf.relabel(id, { deleted: undefined }).then(() => changed(id)),
    erase: (id: string) => shelf.erase(id).then(() => changed(id)),
  };
});
