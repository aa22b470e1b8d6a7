import { parseName } from "../../../core/reading.ts";
import type { Result } from "../../../core/result.ts";
import { mapResult, refuse } from "../../../core/result.ts";
import type { Grade } from "../../../fireball/riddles/grades.ts";
import { GRADE_NAMES } from "../../../fireball/riddles/grades.ts";
import { parseDayOrToday } from "../../../saves/days.ts";
import { boardRulesWords } from "../../../words/board-rules.ts";
import { readingWords } from "../../../words/reading.ts";

export const RIDDLE_OPTION_NAMES = ["grade", "twist", "seed", "date"] as const;

/** A command's options or an address's query, as typed. */
export type RiddleOptions = { readonly [Name in (typeof RIDDLE_OPTION_NAMES)[number]]?: string };

export type RiddleRequest =
  | { readonly kind: "daily"; readonly day: string }
  | { readonly kind: "graded"; readonly grade: Grade; readonly seed: string | undefined };

export function parseRiddleOptions(
  { grade, seed, date }: RiddleOptions,
  today: string,
): Result<RiddleRequest> {
  if (date === undefined)
    return mapResult(parseName(readingWords.badGrade, grade ?? "medium", GRADE_NAMES), (name) => ({
      kind: "graded",
      grade: name,
      seed,
    }));
  if (grade !== undefined || seed !== undefined)
    return refuse("conflict", boardRulesWords.dateChoosesRiddle());
  return mapResult(parseDayOrToday(date, today), (day) => ({ kind: "daily", day }));
}
