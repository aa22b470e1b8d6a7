// The daily twists. A week is seven of them in their notation, with "_" for each space and commas between them.
import { unwrap } from "../../core/result.ts";
import { type Book, dailyIn, type LayoutSearch, nextDayIn } from "../riddles/laps.ts";
import type { RiddlePuzzle } from "../state.ts";
import { BOOK_WEEKS } from "./book-weeks.ts";
import { twistNotation } from "./notation.ts";

const BOOK: Book = {
  weeks: BOOK_WEEKS,
  read: (week, place) =>
    unwrap(twistNotation.readPuzzle(week.replaceAll("_", " ").split(",")[place % 7] as string)),
};

export const twistOfDay = (day: string): RiddlePuzzle => dailyIn(BOOK, day);

export const nextTwistDayWith = (search: LayoutSearch): string | null => nextDayIn(BOOK, search);
