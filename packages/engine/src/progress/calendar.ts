// A month of daily puzzles, and how each went.

import { dayAfter, dayBefore, monthOf } from "../saves/days.ts";
import type { SavedGames } from "../saves/saved-games.ts";
import { type DayResult, resultOfDay } from "./day-marks.ts";

export interface MarkedDay {
  readonly day: string;
  readonly isToCome: boolean;
  /** One for each game that has a puzzle of the day. */
  readonly puzzles: readonly (DayResult & { readonly game: string; readonly name: string })[];
}

export interface CalendarMonth {
  readonly days: readonly MarkedDay[];
  /** The months on each side, as "YYYY-MM". `next` is null if it has not begun. */
  readonly previous: string;
  readonly next: string | null;
}

export function calendarOf(saves: SavedGames, month: string, today: string): CalendarMonth {
  const first = `${month}-01`;
  const days: MarkedDay[] = [];
  let day = first;
  for (; day.startsWith(month); day = dayAfter(day)) {
    const puzzles = saves.definitions.flatMap(({ name: game, daily }) =>
      daily === undefined ? [] : { game, name: daily.name(), ...resultOfDay(saves, game, day, today) },
    );
    days.push({ day, isToCome: day > today, puzzles });
  }
  return { days, previous: monthOf(dayBefore(first)), next: day > today ? null : monthOf(day) };
}
