import type { CalendarDay, CalendarScene, DayMark } from "@tinderbox/engine/play";
import { padEnd } from "./width.ts";
import { terminalPagesWords } from "./words/terminal-pages.ts";

const SIGNS: Readonly<Record<DayMark, string>> = {
  gold: "G",
  silver: "S",
  bronze: "B",
  solved: "+",
  lost: "x",
  begun: "~",
  unplayed: ".",
};

export function calendarKey(): string[] {
  return [terminalPagesWords.calendarMarks(), terminalPagesWords.calendarSigns(SIGNS)];
}

export const DAY_WIDTH = 10;

export function weekHeading({ shortWeekdays }: CalendarScene): string {
  return shortWeekdays
    .map((name) => padEnd(name, DAY_WIDTH))
    .join("")
    .trimEnd();
}

export function dayText({ number, marks }: CalendarDay): string {
  return `${String(number).padStart(2)} ${marks
    .map(({ mark, isLate }) => SIGNS[mark] + (isLate ? "*" : ""))
    .join("")
    .padEnd(3)}`;
}

/** Rows of seven, with null for the days of other months. */
export function weeksOf({ offset, days }: CalendarScene): (CalendarDay | null)[][] {
  const all = [...Array.from({ length: offset }, () => null), ...days];
  return Array.from({ length: Math.ceil(all.length / 7) }, (_, week) => all.slice(7 * week, 7 * week + 7));
}

/** The grid, and then each day that was played in words. */
export function calendarLines(scene: CalendarScene): string[] {
  return [
    scene.title,
    weekHeading(scene),
    ...weeksOf(scene).map((week) =>
      week
        .map((day) => (day ? dayText(day) : "").padEnd(DAY_WIDTH))
        .join("")
        .trimEnd(),
    ),
    ...calendarKey(),
    ...scene.days.filter(({ isPlayed }) => isPlayed).map(({ day, text }) => `${day}  ${text}`),
    scene.note,
  ];
}
