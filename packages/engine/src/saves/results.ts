// A finished game's result in the form that a code can carry, and two of them side by side.

import { counted } from "../core/phrases.ts";
import type { GameDefinition, ResultLine, Summary } from "./definition.ts";
import { type FriendResult, tagOf } from "./friends.ts";
import type { GameResult } from "./record.ts";
import type { SavedGame } from "./saved-game.ts";
import { summaryOf } from "./saved-game.ts";
import type { Standing } from "./standing.ts";

const LONGEST_STORY = 48;

export function resultOf(summary: Summary, hints: number, standing: Standing): GameResult {
  const { isWin, figure, story } = summary;
  return { isWin, figure, hints, isCounted: standing === "counted", story: story.slice(0, LONGEST_STORY) };
}

export function resultLineOf(saved: SavedGame): ResultLine {
  return saved.definition.describeResult(resultOf(summaryOf(saved), saved.hints, saved.standing), saved.view);
}

/** Such as ", 2 hints". Nothing for a game that counts. */
export function describeHelp({ hints, isCounted }: GameResult): string {
  if (hints > 0) return `, ${counted(hints, "hint")}`;
  return isCounted ? "" : ", with help or as practice";
}

/** Below 0 if `a` is the better. A win beats a loss, then the lower figure wins, and then the less help. */
export function compareResults(
  definition: Pick<GameDefinition, "rankOf">,
  a: GameResult,
  b: GameResult,
): number {
  const rankOf = (result: GameResult): number => definition.rankOf?.(result) ?? result.figure ?? 0;
  return (
    Number(b.isWin) - Number(a.isWin) ||
    rankOf(a) - rankOf(b) ||
    Number(b.isCounted) - Number(a.isCounted) ||
    a.hints - b.hints
  );
}

/** A finished game's result as its code carries it. */
export function sharedResultOf(saved: SavedGame): FriendResult {
  const { record, hints, standing } = saved;
  return {
    ...resultOf(summaryOf(saved), hints, standing),
    tag: tagOf(record),
    seconds: record.seconds || null,
  };
}
