/** `twists` is the least number of shots that turn twice or more, and `bounces` of those that come back. Both stop a guess from working. */
export const GRADES = {
  easy: { size: 6, postCount: 3, tier: 1, twists: 0, bounces: 0 },
  medium: { size: 8, postCount: 4, tier: 2, twists: 1, bounces: 0 },
  hard: { size: 10, postCount: 5, tier: 3, twists: 2, bounces: 0 },
  expert: { size: 10, postCount: 6, tier: 4, twists: 3, bounces: 2 },
} as const;

export type Grade = keyof typeof GRADES;

export const GRADE_NAMES = Object.keys(GRADES) as Grade[];

/** From Sunday, as `Date` counts. */
const WEEK: readonly Grade[] = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"];

/** The grade of the daily riddle on a date written "YYYY-MM-DD". */
export function gradeOfDay(day: string): Grade {
  return WEEK[new Date(day).getUTCDay()] ?? "easy";
}

export function describeGrade(grade: Grade): string {
  const { size, postCount } = GRADES[grade];
  return `${size} × ${size}, ${postCount} posts`;
}
