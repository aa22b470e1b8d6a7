import { parseName, parseWholeNumber } from "../../core/reading.ts";
import { andThen, mapResult, type Result } from "../../core/result.ts";
import { GRADE_NAMES, type Grade } from "../../fireball/riddles/grades.ts";
import { readingWords } from "../../words/reading.ts";

export const SHEET_OPTION_NAMES = ["grade", "count", "seed"] as const;

export const SHEET_COUNTS = { min: 1, max: 12 };

export const RIDDLES_PER_PAGE = 4;

/** An address's query, as typed. */
export type SheetOptions = { readonly [Name in (typeof SHEET_OPTION_NAMES)[number]]?: string };

export interface SheetRequest {
  readonly grade: Grade;
  readonly count: number;
  readonly seed: string | undefined;
}

export function parseSheetOptions(options: SheetOptions): Result<SheetRequest> {
  return andThen(parseName(readingWords.badGrade, options.grade ?? "medium", GRADE_NAMES), (grade) =>
    mapResult(
      parseWholeNumber(readingWords.badCount, options.count ?? `${RIDDLES_PER_PAGE}`, SHEET_COUNTS),
      (count) => ({
        grade,
        count,
        seed: options.seed,
      }),
    ),
  );
}
