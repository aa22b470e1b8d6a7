import { parseName, parseWholeNumber } from "../../core/reading.ts";
import { andThen, mapResult, type Result, refuse } from "../../core/result.ts";
import { GRADE_NAMES, type Grade } from "../../fireball/riddles/grades.ts";
import type { Twist } from "../../fireball/twists/twists.ts";
import { readingWords } from "../../words/reading.ts";
import { twistsWords } from "../../words/twists.ts";
import { parseTwists } from "../games/twist/options.ts";

export const SHEET_OPTION_NAMES = ["grade", "twist", "count", "seed"] as const;

export const SHEET_COUNTS = { min: 1, max: 12 };

export const RIDDLES_PER_PAGE = 4;

/** An address's query, as typed. */
export type SheetOptions = { readonly [Name in (typeof SHEET_OPTION_NAMES)[number]]?: string };

export type SheetKind = { readonly grade: Grade } | { readonly twists: readonly Twist[] };

export interface SheetRequest {
  readonly kind: SheetKind;
  readonly count: number;
  readonly seed: string | undefined;
}

function parseKind({ grade, twist }: SheetOptions): Result<SheetKind> {
  if (twist === undefined)
    return mapResult(parseName(readingWords.badGrade, grade ?? "medium", GRADE_NAMES), (grade) => ({
      grade,
    }));
  return grade === undefined
    ? mapResult(parseTwists(twist), (twists) => ({ twists }))
    : refuse("conflict", twistsWords.hasNoGrade());
}

export function parseSheetOptions(options: SheetOptions): Result<SheetRequest> {
  return andThen(parseKind(options), (kind) =>
    mapResult(
      parseWholeNumber(readingWords.badCount, options.count ?? `${RIDDLES_PER_PAGE}`, SHEET_COUNTS),
      (count) => ({ kind, count, seed: options.seed }),
    ),
  );
}
