import type { CalendarDay, CalendarMonth, DayMark } from "@tinderbox/engine/play";
import { describeDay, PAST_DAYS_EXPLAINED, range, WEEKDAYS } from "@tinderbox/engine/play";

const SIGNS: Readonly<Record<DayMark, string>> = {
  gold: "G",
  silver: "S",
  bronze: "B",
  solved: "+",
  lost: "x",
  begun: "~",
  unplayed: ".",
};

export const CALENDAR_KEY =
  "Each day has two marks: one for Fireball, and one for the riddle.\nG, S and B are medals, + is solved, x is not solved, and ~ is begun.";

export const DAY_WIDTH = 8;

export const WEEK_HEADING = WEEKDAYS.map((name) => name.slice(0, 3).padEnd(DAY_WIDTH))
  .join("")
  .trimEnd();

export function dayText({ day, puzzles, isToCome }: CalendarDay): string {
  return `${String(Number(day.slice(-2))).padStart(2)} ${isToCome ? "  " : puzzles.map(({ mark }) => SIGNS[mark]).join("")}`;
}

/** Rows of seven, with null for the days of other months. */
export function weeksOf({ offset, days }: CalendarMonth): (CalendarDay | null)[][] {
  const all = [...range(1, offset).map(() => null), ...days];
  return range(0, Math.ceil(all.length / 7) - 1).map((week) => all.slice(7 * week, 7 * week + 7));
}

/** The grid, and then each day that was played in words. */
export function calendarLines(month: CalendarMonth): string[] {
  const played = month.days.filter(({ puzzles }) => puzzles.some(({ mark }) => mark !== "unplayed"));
  return [
    month.title,
    WEEK_HEADING,
    ...weeksOf(month).map((week) =>
      week
        .map((day) => (day ? dayText(day) : "").padEnd(DAY_WIDTH))
        .join("")
        .trimEnd(),
    ),
    ...CALENDAR_KEY.split("\n"),
    ...played.map((day) => `${day.day}  ${describeDay(day)}`),
    PAST_DAYS_EXPLAINED,
  ];
}
