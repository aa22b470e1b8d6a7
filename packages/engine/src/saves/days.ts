// Calendar dates as "YYYY-MM-DD". Counting is done in UTC, where every day is equally long.

import { quote } from "../core/phrases.ts";
import { tidy } from "../core/reading.ts";
import { ok, type Result, refuse } from "../core/result.ts";
import { readingWords } from "../words/reading.ts";

const DAY_MILLISECONDS = 86_400_000;

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** The date on the player's own calendar. */
export function localDay(moment: Date): string {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function dayAfter(day: string): string {
  return dayAt(Date.parse(day) + DAY_MILLISECONDS);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MILLISECONDS);
}

/** As "YYYY-MM". */
export function monthOf(day: string): string {
  return day.slice(0, 7);
}

const FIRST_DAY = Date.parse("0000-01-01");

/** Days since the calendar's first, for where a date has to be small. */
export function dayNumber(day: string): number {
  return (Date.parse(day) - FIRST_DAY) / DAY_MILLISECONDS;
}

export function dayOfNumber(number: number): string {
  return dayAt(FIRST_DAY + number * DAY_MILLISECONDS);
}

export function parseDayOrToday(text: string, today: string): Result<string> {
  return tidy(text) === "today" ? ok(today) : parseDay(text);
}

/** The year must come first: 01/02/2027 is two different days in two countries. */
export function parseDay(text: string): Result<string> {
  const [, ...parts] = /^(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)$/.exec(tidy(text)) ?? [];
  const day = parts.map((part) => part.padStart(2, "0")).join("-");
  const time = Date.parse(day);
  return !Number.isNaN(time) && dayAt(time) === day
    ? ok(day)
    : refuse("bad-date", () => readingWords.badDate({ typed: quote(text) }));
}

export function parseMonth(text: string): Result<string> {
  const day = parseDay(`${text.trim()}-01`);
  return day.ok
    ? ok(monthOf(day.value))
    : refuse("bad-date", () => readingWords.badMonth({ typed: quote(text) }));
}
