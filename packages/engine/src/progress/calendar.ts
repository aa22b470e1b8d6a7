// A month of daily puzzles, and how each went.

import { dayAfter, dayBefore, monthOf } from "../saves/days.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import type { DayMark } from "./day-marks.ts";
import { markOfDay } from "./day-marks.ts";
import { dayReached } from "./day-reached.ts";

export interface MarkedDay {
  readonly day: string;
  readonly isToCome: boolean;
  /** One for each game that has a puzzle of the day. */
  readonly puzzles: readonly { readonly game: string; readonly name: string; readonly mark: DayMark }[];
}

export interface CalendarMonth {
  readonly days: readonly MarkedDay[];
  /** The months on each side, as "YYYY-MM". `next` is null if it has not begun. */
  readonly previous: string;
  readonly next: string | null;
}

/** A puzzle that was played early has its mark once its day has come. */
export function calendarOf(saves: SavedGames, month: string, today: string): CalendarMonth {
  const first = `${month}-01`;
  const days: MarkedDay[] = [];
  let day = first;
  for (; day.startsWith(month); day = dayAfter(day)) {
    const puzzles = saves.definitions.flatMap(({ name: game, daily }) => {
      if (daily === undefined) return [];
      const saved = saves.findDaily(game, day);
      const hasCome = saved !== null && (day <= today || day <= dayReached([saved], today, saves.storage));
      return { game, name: daily.name, mark: markOfDay(hasCome ? saved : null) };
    });
    days.push({ day, isToCome: day > today, puzzles });
  }
  return { days, previous: monthOf(dayBefore(first)), next: day > today ? null : monthOf(day) };
}
