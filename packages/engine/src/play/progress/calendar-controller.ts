import { range } from "../../core/numbers.ts";
import { tidy } from "../../core/reading.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { Signal } from "../../core/signal.ts";
import { calendarOf, type MarkedDay } from "../../progress/calendar.ts";
import { DAY_MARK_WORDS, type DayMark } from "../../progress/day-marks.ts";
import { dayNumber, dayOfNumber, monthOf, parseDayOrToday, parseMonth } from "../../saves/days.ts";
import type { Run } from "../run.ts";
import { type DailyRequest, dailyRequest } from "./requests.ts";

export interface CalendarDay {
  /** As "YYYY-MM-DD". */
  readonly day: string;
  /** In its month, from 1. */
  readonly number: number;
  /** Such as "Sunday 14 March". */
  readonly name: string;
  /** How its puzzles went, in a sentence each. */
  readonly text: string;
  /** It cannot be chosen. */
  readonly isToCome: boolean;
  readonly isPlayed: boolean;
  readonly marks: readonly { readonly game: string; readonly mark: DayMark }[];
}

export interface CalendarScene {
  /** As "YYYY-MM", like the months on each side. `next` is null if it has not begun. */
  readonly month: string;
  readonly previous: string;
  readonly next: string | null;
  readonly title: string;
  readonly weekdays: readonly string[];
  /** How many days of its first week belong to the month before. */
  readonly offset: number;
  readonly days: readonly CalendarDay[];
  readonly chosen: CalendarDay;
  /** The chosen day's puzzles. */
  readonly puzzles: readonly {
    readonly label: string;
    readonly mark: DayMark;
    readonly request: DailyRequest;
  }[];
  readonly note: string;
}

export type CalendarAction =
  { readonly kind: "choose"; readonly day: string } | { readonly kind: "move"; readonly days: number };

const A_MONDAY = "2024-01-01";

function nameDate(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

function labelOf({ name, mark }: MarkedDay["puzzles"][number]): string {
  return `${name}: ${DAY_MARK_WORDS[mark]}`;
}

function dayOf({ day, isToCome, puzzles }: MarkedDay): CalendarDay {
  const isPlayed = puzzles.some(({ mark }) => mark !== "unplayed");
  const isBlank = isToCome && !isPlayed;
  return {
    day,
    number: new Date(day).getUTCDate(),
    name: nameDate(day, { weekday: "long", day: "numeric", month: "long" }),
    text: isBlank ? "This day has not come yet." : puzzles.map((puzzle) => `${labelOf(puzzle)}.`).join(" "),
    isToCome,
    isPlayed,
    marks: isBlank ? [] : puzzles.map(({ game, mark }) => ({ game, mark })),
  };
}

/** A day that is still to come gives way to today, so none is ever offered. */
function sceneOf({ saves, today }: Run, wanted: string): CalendarScene {
  const chosen = wanted > today ? today : wanted;
  const month = monthOf(chosen);
  const { days, previous, next } = calendarOf(saves, month, today);
  const marked = days.find(({ day }) => day === chosen) as MarkedDay;
  return {
    month,
    previous,
    next,
    title: nameDate(chosen, { month: "long", year: "numeric" }),
    weekdays: range(0, 6).map((at) => nameDate(dayOfNumber(dayNumber(A_MONDAY) + at), { weekday: "long" })),
    offset: (new Date(`${month}-01`).getUTCDay() + 6) % 7,
    days: days.map(dayOf),
    chosen: dayOf(marked),
    puzzles: marked.puzzles.map((puzzle) => ({
      label: labelOf(puzzle),
      mark: puzzle.mark,
      request: dailyRequest(puzzle.game, chosen),
    })),
    note: "You can play any past day, but a puzzle begun after its day adds to no streak.",
  };
}

function openingDayOf(month: string, today: string): string {
  return month === monthOf(today) ? today : `${month}-01`;
}

/** The month on show, and the day that is chosen in it. */
export class CalendarController extends Signal<CalendarScene> {
  readonly #run: Run;

  /** `day` is chosen only if it is in `month`. */
  constructor(run: Run, month: string = monthOf(run.today), day?: string) {
    super(sceneOf(run, day !== undefined && monthOf(day) === month ? day : openingDayOf(month, run.today)));
    this.#run = run;
  }

  dispatch(action: CalendarAction): void {
    const { chosen } = this.getSnapshot();
    const day = action.kind === "choose" ? action.day : dayOfNumber(dayNumber(chosen.day) + action.days);
    this.set(sceneOf(this.#run, day));
  }

  /** Goes to a typed date, day of the month on show, or month, and says which it was. */
  type(text: string): Result<"day" | "month"> {
    const { today } = this.#run;
    const isNumber = /^\d\d?$/.test(tidy(text));
    const day = parseDayOrToday(isNumber ? `${this.getSnapshot().month}-${tidy(text)}` : text, today);
    const month = parseMonth(text);
    const wanted = month.ok ? ok(openingDayOf(month.value, today)) : day;
    if (!wanted.ok) return wanted;
    if (wanted.value > today)
      return refuse("day-to-come", month.ok ? "That month has not come yet." : "That day has not come yet.");
    this.dispatch({ kind: "choose", day: wanted.value });
    return ok(month.ok ? "month" : "day");
  }
}
