// Weeks, which begin on different days in different places.

import { formatDay } from "../../core/language.ts";
import { range } from "../../core/numbers.ts";
import { type DayResult, describeDay, resultOfDay } from "../../progress/day-marks.ts";
import { dayNumber, dayOfNumber } from "../../saves/days.ts";
import { homeWords } from "../../words/home.ts";
import type { Run } from "../run.ts";

/** Weekdays are numbered as `Intl` does, from 1 for Monday to 7 for Sunday. */
export const MONDAY = 1;

export interface WeekDay {
  /** One for each game that has a daily. */
  readonly results: readonly (DayResult & { readonly game: string })[];
  readonly day: string;
  readonly initial: string;
  readonly isToday: boolean;
  readonly isToCome: boolean;
}

export interface Week {
  readonly days: readonly WeekDay[];
  /** The same in words. */
  readonly text: string;
}

export function firstWeekdayOf(language: string): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } } =
    new Intl.Locale(language);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? MONDAY;
}

/** Such as "Sunday 14 March". */
export function nameDay(day: string): string {
  return formatDay(day, { weekday: "long", day: "numeric", month: "long" });
}

export function nameWeekday(day: string): string {
  return formatDay(day, { weekday: "long" });
}

/** The seven dates of the week that `day` is in. */
export function weekAround(day: string, firstWeekday: number): string[] {
  const first = dayNumber(day) - ((new Date(day).getUTCDay() - firstWeekday + 7) % 7);
  return range(first, first + 6).map(dayOfNumber);
}

/** How the daily puzzles have gone this week. */
export function weekOf({ saves, today }: Run, firstWeekday: number): Week {
  const dates = weekAround(today, firstWeekday);
  const games = saves.definitions.flatMap(({ name, daily }) =>
    daily
      ? { daily, results: dates.map((day) => ({ game: name, day, ...resultOfDay(saves, name, day, today) })) }
      : [],
  );
  const sentences = games.flatMap(({ daily, results }) => {
    const played = results
      .filter(({ mark }) => mark !== "unplayed")
      .map((each) => homeWords.weekdayResult({ weekday: nameWeekday(each.day), result: describeDay(each) }));
    return played.length === 0 ? [] : [homeWords.weekOf({ daily: daily.name() }), ...played];
  });
  return {
    days: dates.map((day, at) => ({
      results: games.flatMap(({ results }) => results[at] ?? []),
      day,
      initial: formatDay(day, { weekday: "narrow" }),
      isToday: day === today,
      isToCome: day > today,
    })),
    text: sentences.length === 0 ? homeWords.weekUnplayed() : sentences.join(" "),
  };
}
