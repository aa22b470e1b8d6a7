export const GRADES = {
  easy: { size: 7, postCount: 3 },
  medium: { size: 8, postCount: 4 },
  hard: { size: 10, postCount: 5 },
  expert: { size: 10, postCount: 6 },
} as const;

export type Grade = keyof typeof GRADES;

export const GRADE_NAMES = Object.keys(GRADES) as Grade[];

/** From Sunday, as `Date` counts. */
const WEEK: readonly Grade[] = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"];

/** The grade of the daily riddle on a date written "YYYY-MM-DD". */
export function gradeOfDay(day: string): Grade {
  return WEEK[new Date(day).getUTCDay()] ?? "easy";
}
