// Reading a book of dailies. Dates outside it go round it again, mirrored or turned another way each lap.
import type { Field } from "../flight.ts";
import { inReadingOrder } from "../geometry.ts";
import type { RiddlePuzzle } from "../state.ts";
import { dayAtPlace, placeOfDay } from "./book-entry.ts";
import { ORIENTATIONS, turnedPosts, turnedRiddle } from "./turned.ts";

export interface Book {
  /** Whole weeks, so that a riddle which comes round again keeps its weekday. */
  readonly weeks: readonly string[];
  /** The riddle at a place in the book, out of its week's line. */
  readonly read: (week: string, place: number) => RiddlePuzzle;
}

function lookUp({ weeks, read }: Book, place: number): [riddle: RiddlePuzzle, orientation: number] {
  const lap = Math.floor(place / (weeks.length * 7));
  const at = place - lap * weeks.length * 7;
  return [
    read(weeks[Math.floor(at / 7)] as string, at),
    ORIENTATIONS.at(lap % ORIENTATIONS.length) as number,
  ];
}

/** The date is written "YYYY-MM-DD". */
export function dailyIn(book: Book, day: string): RiddlePuzzle {
  return turnedRiddle(...lookUp(book, placeOfDay(day)));
}

export interface LayoutSearch extends Pick<Field, "size" | "posts"> {
  readonly from: string;
}

/** The first date, in one lap of the book, whose riddle has this layout. */
export function nextDayIn(book: Book, { size, posts, from }: LayoutSearch): string | null {
  const wanted = inReadingOrder(posts).join();
  const start = placeOfDay(from);
  for (let first = start; first < start + 7; first++) {
    // Every week has the same boards, so a weekday with another board needs no further look.
    const [board] = lookUp(book, first);
    if (board.size !== size || board.posts.length !== posts.length) continue;
    for (let place = first; place < start + book.weeks.length * 7; place += 7)
      if (turnedPosts(...lookUp(book, place)).join() === wanted) return dayAtPlace(place);
  }
  return null;
}
