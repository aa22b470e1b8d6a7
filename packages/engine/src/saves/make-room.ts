// Moves older games from the store to the archive. A game leaves the store only once it is safe there.

import { finish, type Steps, stepsOver, waitingFor } from "../core/steps.ts";
import { savesWords } from "../words/saves.ts";
import type { PackedGame } from "./archive.ts";
import { entryOf } from "./game-entry.ts";
import { ARCHIVED, GAMES, gameKey, type StoredGame } from "./game-records.ts";
import { idFromContent } from "./merge.ts";
import { compareTimes } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";
import type { SavedGames } from "./saved-games.ts";

/** The latest games stay, where every window sees them at once, and so does a release that knows no archive. */
export const GAMES_THAT_STAY = 50;

/** Each move adds a pack, so it waits for a packful. */
export const FEWEST_TO_MOVE = 50;

export function packed(saved: SavedGame): PackedGame {
  return { entry: entryOf(saved), text: JSON.stringify(saved.record) };
}

export function noteArchived({ archive, storage }: SavedGames): void {
  if (archive?.size && storage.read(ARCHIVED) === null) storage.write(ARCHIVED, "true");
}

function renamed(saved: SavedGame): SavedGame {
  const { record } = saved;
  return { ...saved, record: { ...record, id: idFromContent(saved), origin: record.origin ?? record.id } };
}

function isUnchanged({ storage }: SavedGames, { record: { id }, text, expected }: StoredGame): boolean {
  return storage.read(gameKey(id)) === text && storage.readStored(gameKey(id)) === expected;
}

function* choosing(saves: SavedGames, archived: ReadonlyMap<string, string>): Steps<StoredGame[]> {
  const { storage, index } = saves;
  const ids = storage.list(GAMES) ?? [];
  const live = new Set(index.unfinished().map(({ id }) => id));
  const isShort = storage.unsavedCount > 0;
  const isCrowded = ids.length - live.size >= GAMES_THAT_STAY + FEWEST_TO_MOVE;
  const { games } = yield* saves.readingThose(
    isShort || isCrowded ? ids : ids.filter((id) => archived.has(id)),
  );
  const older = new Set(
    games
      .filter(({ record, view }) => view.isOver || !live.has(record.id))
      .sort((a, b) => compareTimes(b.record, a.record))
      .slice(isCrowded && !isShort ? GAMES_THAT_STAY : 0),
  );
  return games.filter((game) => older.has(game) || saves.clashesWithArchive(game.record));
}

/** True if it moved any. */
export function* makingRoom(saves: SavedGames): Steps<boolean> {
  const { storage, archive, index } = saves;
  if (archive === undefined) return false;
  // Another window may have made room already.
  if (storage.unsavedCount > 0) storage.retry();
  yield* waitingFor(savesWords.reading(), archive.refresh());
  if (archive.isBlocked) return false;
  noteArchived(saves);

  const chosen = new Map<StoredGame, PackedGame>();
  for (const [game, step] of stepsOver(savesWords.sorting(), yield* choosing(saves, archive.texts))) {
    yield step;
    chosen.set(game, packed(game));
  }
  if (chosen.size + index.archived.remade().length === 0) return false;

  let moved: StoredGame[] = [];
  function choose(): PackedGame[] {
    // Meanwhile a game may have been played on, or moved by another window.
    moved = [...chosen.keys()].filter((game) => isUnchanged(saves, game));
    const games = moved.flatMap((game) => {
      const { id } = game.record;
      if (archive?.texts.get(id) === chosen.get(game)?.text) return [];
      return saves.clashesWithArchive(game.record) ? packed(renamed(game)) : (chosen.get(game) ?? []);
    });
    return [...index.archived.remade().map((entry) => ({ entry, text: null })), ...games];
  }
  if (!(yield* waitingFor(savesWords.sorting(), archive.add(choose))) || moved.length === 0) return false;

  for (const game of moved) if (isUnchanged(saves, game)) storage.remove(gameKey(game.record.id));
  // The archive now finds these games, and their lists took nearly as much room as they did.
  finish(index.rebuilding());
  storage.retry();
  noteArchived(saves);
  return true;
}
