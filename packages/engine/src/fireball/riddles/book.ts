// The daily riddles. Dates outside the book go round it again, mirrored or turned another way each lap.
import type { Field } from "../flight.ts";
import { inReadingOrder } from "../geometry.ts";
import type { RiddlePuzzle } from "../state.ts";
import { BOOK_DAYS, dayAtPlace, placeOfDay, readBookEntry } from "./book-entry.ts";
import { BOOK_WEEKS } from "./book-weeks.ts";
import { GRADES, gradeOfDay } from "./grades.ts";
import { ORIENTATIONS, turnedPosts, turnedRiddle } from "./turned.ts";

function lookUp(place: number): { readonly riddle: RiddlePuzzle; readonly orientation: number } {
  const lap = Math.floor(place / BOOK_DAYS);
  const at = place - lap * BOOK_DAYS;
  const entry = BOOK_WEEKS[Math.floor(at / 7)]?.split(" ")[at % 7] as string;
  return {
    riddle: readBookEntry(entry, gradeOfDay(dayAtPlace(at))),
    orientation: ORIENTATIONS.at(lap % ORIENTATIONS.length) as number,
  };
}

/** The daily riddle of a date written "YYYY-MM-DD". */
export function riddleOfDay(day: string): RiddlePuzzle {
  const { riddle, orientation } = lookUp(placeOfDay(day));
  return turnedRiddle(riddle, orientation);
}

export interface LayoutSearch extends Pick<Field, "size" | "posts"> {
  readonly from: string;
}

/** The first date, in one lap of the book, whose riddle has this layout. */
export function nextDayWith({ size, posts, from }: LayoutSearch): string | null {
  const wanted = inReadingOrder(posts).join();
  const start = placeOfDay(from);
  for (let first = start; first < start + 7; first++) {
    // Every week has the same boards, so most weekdays need no look.
    const board = GRADES[gradeOfDay(dayAtPlace(first))];
    if (board.size !== size || board.postCount !== posts.length) continue;
    for (let place = first; place < start + BOOK_DAYS; place += 7) {
      const { riddle, orientation } = lookUp(place);
      if (turnedPosts(riddle, orientation).join() === wanted) return dayAtPlace(place);
    }
  }
  return null;
}
