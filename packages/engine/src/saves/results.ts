// A finished game's result in the form that a code can carry, and two of them side by side.

import { resultsWords } from "../words/results.ts";
import type { GameDefinition, Rank, ResultLine, Summary } from "./definition.ts";
import { type FriendResult, tagOf } from "./friends.ts";
import type { GameResult } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";
import { summaryOf } from "./saved-game.ts";
import type { Standing } from "./standing.ts";

const LONGEST_STORY = 48;

export function resultOf(
  summary: Summary,
  hints: number,
  standing: Standing,
  seconds: number | null,
): GameResult {
  const { isWin, figure, figureToBeat, story } = summary;
  return {
    isWin,
    figure: figureToBeat ?? figure,
    hints,
    isCounted: standing === "counted",
    story: story.slice(0, LONGEST_STORY),
    seconds: seconds || null,
  };
}

export function resultLineOf(saved: SavedGame): ResultLine {
  return saved.definition.describeResult(savedResultOf(saved), saved.view);
}

function savedResultOf(saved: SavedGame): GameResult {
  return resultOf(summaryOf(saved), saved.hints, saved.standing, saved.record.seconds);
}

/** Such as "0:45", "12:05" or "1:02:05". */
export function describeTime(seconds: number): string {
  const twoDigits = (part: number): string => `${part}`.padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** The seconds that a win took. Null for any other game, and for one that was not timed. */
export function winningTimeOf(saved: SavedGame): number | null {
  return saved.definition.isTimed && summaryOf(saved).isWin ? saved.record.seconds || null : null;
}

/** A result's label with any help that the player had, such as "Solved in 9 shots, 2 hints". */
export function withHelp(result: string, { hints, isCounted }: GameResult): string {
  if (hints > 0) return resultsWords.withHints({ result, hints });
  return isCounted ? result : resultsWords.withHelp({ result });
}

/**
 * The one rule between two people. Below 0 if `a` is the better: solving comes first, then fewer hints,
 * then having had no other help, then the game's own figures. Two failures are a draw.
 */
export function compareResults(
  definition: Pick<GameDefinition, "rankOf" | "isTimed">,
  a: GameResult,
  b: GameResult,
): number {
  const rankOf =
    definition.rankOf ??
    (({ isWin, figure, seconds }: GameResult): Rank | null =>
      isWin ? { ending: 0, figures: [definition.isTimed ? seconds : figure] } : null);
  const [first, second] = [rankOf(a), rankOf(b)];
  if (first === null || second === null) return Number(first === null) - Number(second === null);
  const byFigures = first.figures.map((figure, at) =>
    figure === null ? 0 : figure - (second.figures[at] ?? figure),
  );
  return (
    first.ending - second.ending ||
    a.hints - b.hints ||
    Number(b.isCounted) - Number(a.isCounted) ||
    (byFigures.find(Boolean) ?? 0)
  );
}

/** A finished game's result as its code carries it. */
export function sharedResultOf(saved: SavedGame): FriendResult {
  return { ...savedResultOf(saved), tag: tagOf(saved.record) };
}
