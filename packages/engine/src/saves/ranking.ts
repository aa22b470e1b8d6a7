import { compareTimes } from "./record.ts";
import { type SavedGame, summaryOf } from "./saved-game.ts";
import { compareStandings, kindOf } from "./standing.ts";

/** The lower the better, and the earlier the weightier. */
function demeritsOf(saved: SavedGame): number[] {
  const { isWin, figure } = saved.view.isOver ? summaryOf(saved) : { isWin: false, figure: null };
  return [
    kindOf(saved.record.standing) === "practice",
    !isWin,
    !saved.view.isOver,
    // Only a game that counts has a medal.
    saved.standing !== "counted",
    figure ?? 0,
  ].map(Number);
}

/** Of several games on one puzzle, the best that is more than practice comes first. */
export function compareCopies(a: SavedGame, b: SavedGame): number {
  const [first, second] = [demeritsOf(a), demeritsOf(b)];
  return (
    first.map((demerit, at) => demerit - (second[at] ?? 0)).find((difference) => difference !== 0) ??
    (compareStandings(a.standing, b.standing) ||
      (a.view.isOver ? a.hints - b.hints : b.log.length - a.log.length) ||
      compareTimes(a.record, b.record))
  );
}
