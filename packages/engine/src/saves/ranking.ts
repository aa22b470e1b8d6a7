// Which of several games on one puzzle stands. Merging, a day's result, tallies and statistics all ask here.

import { compareEntries, entryOf, type GameEntry } from "./game-entry.ts";
import { compareTimes } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";
import { kindOf, STANDING_NAMES } from "./standing.ts";

/** Two games are told apart by the first of these in which they differ, and the lower number wins. */
const MERITS: readonly ((entry: GameEntry) => number | boolean)[] = [
  // A match that was ended early has no result, so even practice says more.
  ({ isEndedEarly }) => isEndedEarly,
  ({ recordedStanding }) => kindOf(recordedStanding) === "practice",
  ({ isOver }) => !isOver,
  ({ isGivenUp }) => isGivenUp,
  ({ isWin }) => !isWin,
  ({ standing }) => standing !== "counted",
  ({ figure }) => figure ?? 0,
  ({ recordedStanding }) => STANDING_NAMES.indexOf(recordedStanding),
  ({ isOver, hints, logLength }) => (isOver ? hints : -logLength),
  ({ winningTime }) => winningTime ?? Number.MAX_SAFE_INTEGER,
];

function compareMerits(a: GameEntry, b: GameEntry): number {
  for (const merit of MERITS) {
    const difference = Number(merit(a)) - Number(merit(b));
    if (difference !== 0) return difference;
  }
  return 0;
}

/** Below 0 if `a` stands before `b`. */
export function compareCopies(a: SavedGame, b: SavedGame): number {
  return compareMerits(entryOf(a), entryOf(b)) || compareTimes(a.record, b.record);
}

/** The one that stands of each game's copies, or of the games that share another key. */
export function thoseThatStand(
  games: readonly GameEntry[],
  keyOf: (entry: GameEntry) => string = ({ lineage }) => lineage,
): GameEntry[] {
  const best = new Map<string, GameEntry>();
  for (const entry of games) {
    const key = keyOf(entry);
    const other = best.get(key);
    if (other === undefined || (compareMerits(entry, other) || compareEntries(entry, other)) < 0)
      best.set(key, entry);
  }
  return [...best.values()];
}

/** The finished games that set records: of those that count on one puzzle, the one that stands. */
export function thoseThatCount(
  finished: readonly GameEntry[],
  standing: readonly GameEntry[] = thoseThatStand(finished),
): GameEntry[] {
  const stands = new Set(standing);
  // A score that counted is never taken away by a copy that had help. A copy that was given up with no score is.
  const counted = finished.filter(
    (entry) => entry.standing === "counted" && (entry.figure !== null || stands.has(entry)),
  );
  return thoseThatStand(counted, ({ puzzle }) => puzzle);
}
