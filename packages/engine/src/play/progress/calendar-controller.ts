import { formatDay } from "../../core/language.ts";
import { tidy } from "../../core/reading.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { Signal } from "../../core/signal.ts";
import { calendarOf, type MarkedDay } from "../../progress/calendar.ts";
import { type DayResult, describeDay } from "../../progress/day-marks.ts";
import { currentStreaksOf } from "../../progress/streak.ts";
import { dayNumber, dayOfNumber, monthOf, parseDayOrToday, parseMonth } from "../../saves/days.ts";
import { calendarWords } from "../../words/calendar.ts";
import { punctuationWords } from "../../words/punctuation.ts";
import type { GameRequest } from "../open.ts";
import type { Run } from "../run.ts";
import { MONDAY, nameDay, weekAround } from "./week.ts";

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
  readonly isToday: boolean;
  readonly isPlayed: boolean;
  readonly marks: readonly (DayResult & { readonly game: string })[];
}

type DailyRequest = GameRequest & { readonly date: string };

export interface CalendarScene {
  /** As "YYYY-MM", like the months on each side. `next` is null if it has not begun. */
  readonly month: string;
  readonly previous: string;
  readonly next: string | null;
  readonly title: string;
  readonly shortWeekdays: readonly string[];
  /** How many days of its first week belong to the month before. */
  readonly offset: number;
  readonly days: readonly CalendarDay[];
  readonly chosen: CalendarDay;
  /** The chosen day's puzzles. */
  readonly puzzles: readonly (DayResult & { readonly label: string; readonly request: DailyRequest })[];
  /** The streak that is running in each game, whichever month is on show. */
  readonly streaks: readonly {
    readonly game: string;
    readonly name: string;
    readonly current: number;
    readonly text: string;
  }[];
  readonly note: string;
}

export type CalendarAction =
  { readonly kind: "choose"; readonly day: string } | { readonly kind: "move"; readonly days: number };

export interface CalendarOptions {
  readonly month?: string;
  /** It is chosen only if it is in `month`. */
  readonly day?: string;
  readonly firstWeekday?: number;
}

/** What stays the same from month to month. */
interface Setting extends Pick<CalendarScene, "streaks"> {
  readonly run: Run;
  readonly firstWeekday: number;
}

function streaksOf({ saves, today }: Run): CalendarScene["streaks"] {
  const streakOf = currentStreaksOf(saves, today);
  return saves.definitions.flatMap(({ name: game, daily }) => {
    if (daily === undefined) return [];
    const current = streakOf(game);
    const name = daily.name();
    return { game, name, current, text: calendarWords.streak({ name, days: current }) };
  });
}

function labelOf(puzzle: MarkedDay["puzzles"][number]): string {
  return calendarWords.puzzleResult({ name: puzzle.name, result: describeDay(puzzle) });
}

function dayOf({ day, isToCome, puzzles }: MarkedDay, today: string): CalendarDay {
  const isPlayed = puzzles.some(({ mark }) => mark !== "unplayed");
  const isBlank = isToCome && !isPlayed;
  return {
    day,
    number: new Date(day).getUTCDate(),
    name: nameDay(day),
    text: isBlank
      ? calendarWords.dayToCome()
      : puzzles.map((puzzle) => punctuationWords.sentence({ text: labelOf(puzzle) })).join(" "),
    isToCome,
    isToday: day === today,
    isPlayed,
    marks: isBlank ? [] : puzzles.map(({ game, mark, isLate }) => ({ game, mark, isLate })),
  };
}

/** A day that is still to come gives way to today, so none is ever offered. */
function sceneOf({ run: { saves, today }, firstWeekday, streaks }: Setting, wanted: string): CalendarScene {
  const chosen = wanted > today ? today : wanted;
  const month = monthOf(chosen);
  const { days, previous, next } = calendarOf(saves, month, today);
  const marked = days.find(({ day }) => day === chosen) as MarkedDay;
  const firstWeek = weekAround(`${month}-01`, firstWeekday);
  return {
    month,
    previous,
    next,
    title: formatDay(chosen, { month: "long", year: "numeric" }),
    shortWeekdays: firstWeek.map((day) => formatDay(day, { weekday: "short" })),
    offset: firstWeek.indexOf(`${month}-01`),
    days: days.map((day) => dayOf(day, today)),
    chosen: dayOf(marked, today),
    streaks,
    puzzles: marked.puzzles.map((puzzle) => ({
      label: labelOf(puzzle),
      mark: puzzle.mark,
      isLate: puzzle.isLate,
      request: { game: puzzle.game, date: chosen } as DailyRequest,
    })),
    note: calendarWords.pastDays(),
  };
}

function openingDayOf(month: string, today: string): string {
  return month === monthOf(today) ? today : `${month}-01`;
}

/** The month on show, and the day that is chosen in it. */
export class CalendarController extends Signal<CalendarScene> {
  readonly #setting: Setting;

  constructor(run: Run, { month = monthOf(run.today), day, firstWeekday = MONDAY }: CalendarOptions = {}) {
    const setting = { run, firstWeekday, streaks: streaksOf(run) };
    super(
      sceneOf(setting, day !== undefined && monthOf(day) === month ? day : openingDayOf(month, run.today)),
    );
    this.#setting = setting;
  }

  dispatch(action: CalendarAction): void {
    const { chosen } = this.getSnapshot();
    const day = action.kind === "choose" ? action.day : dayOfNumber(dayNumber(chosen.day) + action.days);
    this.set(sceneOf(this.#setting, day));
  }

  /** Goes to a typed date, day of the month on show, or month, and says which it was. */
  type(text: string): Result<"day" | "month"> {
    const { today } = this.#setting.run;
    const isNumber = /^\d\d?$/.test(tidy(text));
    const day = parseDayOrToday(isNumber ? `${this.getSnapshot().month}-${tidy(text)}` : text, today);
    const month = parseMonth(text);
    const wanted = month.ok ? ok(openingDayOf(month.value, today)) : day;
    if (!wanted.ok) return wanted;
    if (wanted.value > today)
      return refuse(
        "day-to-come",
        month.ok ? calendarWords.typedMonthToCome() : calendarWords.typedDayToCome(),
      );
    this.dispatch({ kind: "choose", day: wanted.value });
    return ok(month.ok ? "month" : "day");
  }
}
