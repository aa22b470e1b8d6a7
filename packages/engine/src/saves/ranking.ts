// Which of several games on one puzzle stands. Merging, a day's result, tallies and statistics all ask here.

import { groupBy } from "../core/collections.ts";
import { compareTimes, lineageOf } from "./record.ts";
import { winningTimeOf } from "./results.ts";
import { type SavedGame, summaryOf } from "./saved-game.ts";
import { kindOf, STANDING_NAMES } from "./standing.ts";

/** The moves that end a game before it is played out, as records spell them. */
const GIVING_UP = ["give-up", "quit"];

/** Two games are told apart by the first of these in which they differ, and the lower number wins. */
function sortKeyOf(saved: SavedGame): number[] {
  const { record, view, standing, hints } = saved;
  const summary = view.isOver ? summaryOf(saved) : null;
  return [
    // A match that was ended early has no result, so even practice says more.
    summary?.isEndedEarly ?? false,
    kindOf(record.standing) === "practice",
    !view.isOver,
    GIVING_UP.includes(record.log.at(-1) ?? ""),
    !summary?.isWin,
    standing !== "counted",
    summary?.figure ?? 0,
    STANDING_NAMES.indexOf(record.standing),
    view.isOver ? hints : -record.log.length,
    winningTimeOf(saved) ?? Number.MAX_SAFE_INTEGER,
  ].map(Number);
}

/** Below 0 if `a` stands before `b`. */
export function compareCopies(a: SavedGame, b: SavedGame): number {
  const other = sortKeyOf(b);
  const difference = sortKeyOf(a)
    .map((key, at) => key - (other[at] ?? 0))
    .find((each) => each !== 0);
  return difference ?? compareTimes(a.record, b.record);
}

/** The one that stands of each game's copies, or of the games that share another key. */
export function thoseThatStand(
  games: readonly SavedGame[],
  keyOf: (saved: SavedGame) => string = ({ record }) => lineageOf(record),
): SavedGame[] {
  return [...groupBy(games, keyOf).values()].map((copies) => copies.sort(compareCopies)[0]);
}

/** The finished games that set records: of those that count on one puzzle, the one that stands. */
export function thoseThatCount(finished: readonly SavedGame[]): SavedGame[] {
  const standing = new Set(thoseThatStand(finished));
  // A score that counted is never taken away by a copy that had help. A copy that was given up with no score is.
  const counted = finished.filter(
    (saved) => saved.standing === "counted" && (standing.has(saved) || summaryOf(saved).figure !== null),
  );
  return thoseThatStand(counted, ({ identity }) => identity);
}
