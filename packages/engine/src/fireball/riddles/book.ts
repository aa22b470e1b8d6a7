// The daily riddles.
import type { RiddlePuzzle } from "../state.ts";
import { dayAtPlace, readBookEntry } from "./book-entry.ts";
import { BOOK_WEEKS } from "./book-weeks.ts";
import { gradeOfDay } from "./grades.ts";
import { type Book, dailyIn, type LayoutSearch, nextDayIn } from "./laps.ts";

const BOOK: Book = {
  weeks: BOOK_WEEKS,
  read: (week, place) => readBookEntry(week.split(" ")[place % 7] as string, gradeOfDay(dayAtPlace(place))),
};

export const riddleOfDay = (day: string): RiddlePuzzle => dailyIn(BOOK, day);

export const nextDayWith = (search: LayoutSearch): string | null => nextDayIn(BOOK, search);
