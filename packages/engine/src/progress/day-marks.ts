import type { Medal } from "../core/medal.ts";
import { resultLineOf } from "../saves/results.ts";
import type { SavedGame } from "../saves/saved-game.ts";
import { summaryOf } from "../saves/saved-game.ts";

export type DayMark = Medal | "solved" | "lost" | "begun" | "unplayed";

export const DAY_MARK_WORDS: Readonly<Record<DayMark, string>> = {
  gold: "gold medal",
  silver: "silver medal",
  bronze: "bronze medal",
  solved: "solved",
  lost: "not solved",
  begun: "begun",
  unplayed: "not played",
};

export function markOfDay(saved: SavedGame | null): DayMark {
  if (saved === null) return "unplayed";
  if (!saved.view.isOver) return "begun";
  return resultLineOf(saved).medal ?? (summaryOf(saved).isWin ? "solved" : "lost");
}
