// Past games in a line each.

import type { GameRecord } from "../saves/record.ts";
import { describeTime, resultLineOf, winningTimeOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { Standing } from "../saves/standing.ts";
import { kindOf } from "../saves/standing.ts";
import { resultsWords } from "../words/results.ts";
import { isInTime } from "./streak.ts";

export interface GameLine {
  readonly title: string;
  readonly outcome: string;
  readonly tags: readonly string[];
}

/** The words that set a game apart from one that counts towards everything. */
export function tagsOf(record: GameRecord, standing: Standing, isAssisted: boolean): string[] {
  const kind = kindOf(standing);
  const isLate = record.daily !== null && !isInTime(record) && kind !== "practice";
  return [
    ...(kind === "practice" ? [resultsWords.practiceTag()] : []),
    ...(kind === "assisted" || isAssisted ? [resultsWords.assistedTag()] : []),
    ...(isLate ? [resultsWords.lateTag()] : []),
  ];
}

export function describeGame(saved: SavedGame): GameLine {
  const { record, definition, standing, isAssisted } = saved;
  const { title, outcome } = summaryOf(saved);
  const medal = saved.view.isOver ? resultLineOf(saved).medal : null;
  const seconds = winningTimeOf(saved);
  const timed = seconds === null ? outcome : resultsWords.solvedInTime({ time: describeTime(seconds) });
  return {
    title: (record.daily && definition.daily?.title({ day: record.daily })) ?? title,
    outcome: medal === null ? timed : resultsWords.withMedal({ result: timed, medal }),
    tags: tagsOf(record, standing, isAssisted),
  };
}
