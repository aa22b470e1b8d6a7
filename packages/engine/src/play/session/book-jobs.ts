// The jobs that read the books of dailies. They are quick, and need a worker only where the books have not been fetched.
import { ok } from "../../core/result.ts";
import { nextDayWith, riddleOfDay } from "../../fireball/riddles/book.ts";
import { nextTwistDayWith, twistOfDay } from "../../fireball/twists/book.ts";
import type { Work } from "./jobs.ts";

export type BookJobs = Pick<Work, "dailyRiddle" | "dailyRiddleWith" | "dailyTwist" | "dailyTwistWith">;

export const BOOK_JOBS: BookJobs = {
  dailyRiddle: (day) => ok(riddleOfDay(day)),
  dailyRiddleWith(search) {
    const day = nextDayWith(search);
    return ok(day === null ? null : { day, puzzle: riddleOfDay(day) });
  },
  dailyTwist: (day) => ok(twistOfDay(day)),
  dailyTwistWith(search) {
    const day = nextTwistDayWith(search);
    return ok(day === null ? null : { day, puzzle: twistOfDay(day) });
  },
};
