// The jobs that read the book of daily riddles. They are quick, and need a worker only where the book has not been fetched.
import { ok } from "../../core/result.ts";
import { nextDayWith, riddleOfDay } from "../../fireball/riddles/book.ts";
import type { Work } from "./jobs.ts";

export type BookJobs = Pick<Work, "dailyRiddle" | "dailyRiddleWith">;

export const BOOK_JOBS: BookJobs = {
  dailyRiddle: (day) => ok(riddleOfDay(day)),
  dailyRiddleWith(search) {
    const day = nextDayWith(search);
    return ok(day === null ? null : { day, puzzle: riddleOfDay(day) });
  },
};
