// Which games can be gone on with, and in what order. Home, the forms, the history and resuming all ask here.

import { compareText } from "../core/phrases.ts";
import { GLANCE_SECONDS } from "../saves/exposure.ts";
import type { GameEntry } from "../saves/game-entry.ts";
import type { UnfinishedEntry } from "../saves/game-index.ts";
import { repliesWith } from "../saves/replies.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import type { SavedGames, StoredGame } from "../saves/saved-games.ts";
import { canAddToStreak } from "./streak.ts";

/** False for a game that was only dealt. A friend's puzzle counts from the moment that it is opened. */
export function isBegun(saves: SavedGames, { record }: SavedGame): boolean {
  return (
    record.log.length > 0 ||
    (record.seconds ?? 0) > GLANCE_SECONDS ||
    repliesWith(saves.friends, record) !== null
  );
}

/** The same for many games. Only those whose puzzle has a friend's note are read. */
export function thoseBegun(saves: SavedGames, games: readonly GameEntry[]): GameEntry[] {
  const notes = new Set(saves.friends.hashes());
  return games.filter(({ id, sentNote, seconds }) => {
    if (sentNote === null || (seconds ?? 0) > GLANCE_SECONDS) return true;
    const saved = notes.has(sentNote) ? saves.load(id) : null;
    return saved?.ok && isBegun(saves, saved.value);
  });
}

/** Today's dailies, then any daily that can still add to a streak, then the rest from the latest. Games are read as they are taken. */
export function* gamesToGoOnWith(
  saves: SavedGames,
  today: string,
  isWanted: (entry: UnfinishedEntry) => boolean = () => true,
): Generator<StoredGame> {
  function isOpen(saved: SavedGame): boolean {
    const { id, game, daily } = saved.record;
    return isBegun(saves, saved) && (daily === null || saves.findDaily(game, daily)?.record.id === id);
  }
  const dailies = [...saves.unfinished((entry) => entry.isDaily && isWanted(entry))]
    .filter(isOpen)
    .sort((a, b) => compareText(a.record.daily ?? "", b.record.daily ?? ""));
  const first = [
    ...dailies.filter(({ record }) => record.daily === today),
    ...dailies.filter((saved) => saved.record.daily !== today && canAddToStreak(saves, saved, today)),
  ];
  yield* first;
  const isNew = (entry: UnfinishedEntry): boolean => !first.some(({ record }) => record.id === entry.id);
  for (const saved of saves.unfinished((entry) => isWanted(entry) && isNew(entry)))
    if (isOpen(saved)) yield saved;
}
