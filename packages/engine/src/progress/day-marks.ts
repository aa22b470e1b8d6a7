import type { Medal } from "../core/medal.ts";
import { resultLineOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { dayReached } from "./day-reached.ts";
import { attemptsAt, isInTime } from "./streak.ts";

export type DayMark = Medal | "solved" | "lost" | "begun" | "unplayed";

export interface DayResult {
  readonly mark: DayMark;
  /** Whether it was solved, but only in a game that was begun after its day. */
  readonly isLate: boolean;
}

export const DAY_MARK_WORDS: Readonly<Record<DayMark, string>> = {
  gold: "gold medal",
  silver: "silver medal",
  bronze: "bronze medal",
  solved: "solved",
  lost: "not solved",
  begun: "begun",
  unplayed: "not played",
};

export function markOfDay(saved: SavedGame): DayMark {
  if (!saved.view.isOver) return "begun";
  return resultLineOf(saved).medal ?? (summaryOf(saved).isWin ? "solved" : "lost");
}

function isSolved(saved: SavedGame): boolean {
  return saved.view.isOver && summaryOf(saved).isWin;
}

/** A puzzle that was played early has its mark once its day has come. */
export function resultOfDay(saves: SavedGames, game: string, day: string, today: string): DayResult {
  const saved = saves.findDaily(game, day);
  if (saved === null || (day > today && day > dayReached([saved], today, saves.storage)))
    return { mark: "unplayed", isLate: false };
  const isSolvedInTime = (attempt: SavedGame): boolean => isSolved(attempt) && isInTime(attempt.record);
  return {
    mark: markOfDay(saved),
    isLate: isSolved(saved) && !isSolvedInTime(saved) && !attemptsAt(saves, game, day).some(isSolvedInTime),
  };
}

export function describeDay({ mark, isLate }: DayResult): string {
  return isLate ? `${DAY_MARK_WORDS[mark]}, late` : DAY_MARK_WORDS[mark];
}
