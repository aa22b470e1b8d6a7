// Weeks, which begin on different days in different places.

import { formatDay } from "../../core/language.ts";
import { range } from "../../core/numbers.ts";
import { type DayResult, describeDay, resultOfDay } from "../../progress/day-marks.ts";
import { dayNumber, dayOfNumber } from "../../saves/days.ts";
import { homeWords } from "../../words/home.ts";
import type { Run } from "../run.ts";

/** Weekdays are numbered as `Intl` does, from 1 for Monday to 7 for Sunday. */
export const MONDAY = 1;

export interface WeekDay extends DayResult {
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

/** How a game's daily puzzles have gone this week. */
export function weekOf({ saves, today }: Run, game: string, firstWeekday: number): Week {
  const days = weekAround(today, firstWeekday).map((day) => ({
    ...resultOfDay(saves, game, day, today),
    day,
    initial: formatDay(day, { weekday: "narrow" }),
    isToday: day === today,
    isToCome: day > today,
  }));
  const played = days
    .filter(({ mark }) => mark !== "unplayed")
    .map((each) => homeWords.weekdayResult({ weekday: nameWeekday(each.day), result: describeDay(each) }));
  return {
    days,
    text: played.length === 0 ? homeWords.weekUnplayed() : `${homeWords.thisWeek()} ${played.join(" ")}`,
  };
}
