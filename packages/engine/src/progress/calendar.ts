// A month of daily puzzles, and how each went.

import { dayAfter, dayBefore } from "../saves/days.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import type { DayMark } from "./day-marks.ts";
import { DAY_MARK_WORDS, markOfDay } from "./day-marks.ts";

export interface CalendarDay {
  readonly day: string;
  readonly isToCome: boolean;
  /** One for each game that has a puzzle of the day. */
  readonly puzzles: readonly { readonly game: string; readonly name: string; readonly mark: DayMark }[];
}

export interface CalendarMonth {
  readonly title: string;
  /** How many days of its first week, which starts on Monday, belong to the month before. */
  readonly offset: number;
  readonly days: readonly CalendarDay[];
  /** The months on each side, as "YYYY-MM". `next` is null if it has not begun. */
  readonly previous: string;
  readonly next: string | null;
}

export const WEEKDAYS = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
] as const;

export const PAST_DAYS_EXPLAINED = "You can play any past day. Only today's puzzles add to a streak.";

export function describeDay({ puzzles }: CalendarDay): string {
  return puzzles.map(({ name, mark }) => `${name}: ${DAY_MARK_WORDS[mark]}.`).join(" ");
}

export function calendarOf(saves: SavedGames, month: string, today: string): CalendarMonth {
  const first = `${month}-01`;
  const days: CalendarDay[] = [];
  let day = first;
  for (; day.startsWith(month); day = dayAfter(day)) {
    const puzzles = saves.definitions.flatMap(({ name: game, daily }) =>
      daily ? { game, name: daily.name, mark: markOfDay(saves.findDaily(game, day)) } : [],
    );
    days.push({ day, isToCome: day > today, puzzles });
  }
  return {
    title: nameDate(first, { month: "long", year: "numeric" }),
    offset: (new Date(first).getUTCDay() + 6) % 7,
    days,
    previous: dayBefore(first).slice(0, 7),
    next: day > today ? null : day.slice(0, 7),
  };
}

/** Such as "Sunday 14 March". */
export function nameDate(
  day: string,
  parts: Intl.DateTimeFormatOptions = { weekday: "long", day: "numeric", month: "long" },
): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}
