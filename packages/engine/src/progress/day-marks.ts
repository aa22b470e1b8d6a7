import type { Medal } from "../core/medal.ts";
import type { Words } from "../core/words.ts";
import { resultLineOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { homeWords } from "../words/home.ts";
import { dayReached } from "./day-reached.ts";
import { attemptsAt, isInTime } from "./streak.ts";

export type DayMark = Medal | "solved" | "lost" | "begun" | "unplayed";

export interface DayResult {
  readonly mark: DayMark;
  /** Whether it was solved, but only in a game that was begun after its day. */
  readonly isLate: boolean;
}

const DAY_MARKS: Readonly<Record<DayMark, Words>> = {
  gold: homeWords.dayGold,
  silver: homeWords.daySilver,
  bronze: homeWords.dayBronze,
  solved: homeWords.daySolved,
  lost: homeWords.dayLost,
  begun: homeWords.dayBegun,
  unplayed: homeWords.dayUnplayed,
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
  if (saved === null || (day > today && day > dayReached([saved.record], today, saves.storage)))
    return { mark: "unplayed", isLate: false };
  const isSolvedInTime = (attempt: SavedGame): boolean => isSolved(attempt) && isInTime(attempt.record);
  return {
    mark: markOfDay(saved),
    isLate: isSolved(saved) && !isSolvedInTime(saved) && !attemptsAt(saves, game, day).some(isSolvedInTime),
  };
}

export function describeDay({ mark, isLate }: DayResult): string {
  const result = DAY_MARKS[mark]();
  return isLate ? homeWords.dayLate({ result }) : result;
}
