// A riddle in the book is two digits for each post and then for each shot: their places among the board's
// cells and cannons. Its day gives its grade, and the grade its board.
import type { Cannon, Cell } from "../geometry.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import type { RiddlePuzzle } from "../state.ts";
import { GRADES, type Grade } from "./grades.ts";
import { riddleOf } from "./riddle.ts";

const DAY_MILLISECONDS = 86_400_000;
const FIRST_DAY = Date.parse("2027-01-01");

/** Whole weeks, so that a riddle which comes round again keeps its weekday. */
export const BOOK_DAYS = 209 * 7;

/** Counts from the book's first day, and so is negative before it. */
export function placeOfDay(day: string): number {
  return (Date.parse(day) - FIRST_DAY) / DAY_MILLISECONDS;
}

export function dayAtPlace(place: number): string {
  return new Date(FIRST_DAY + place * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function writeBookEntry({ size, posts, given }: RiddlePuzzle): string {
  const places = [
    ...posts.map((post) => cellsOf(size).indexOf(post)),
    ...given.map((cannon) => cannonsOf(size).indexOf(cannon)),
  ];
  return places.map((place) => `${place}`.padStart(2, "0")).join("");
}

export function readBookEntry(entry: string, grade: Grade): RiddlePuzzle {
  const { size, postCount } = GRADES[grade];
  const places = (entry.match(/../g) ?? []).map(Number);
  const posts = places.slice(0, postCount).map((place) => cellsOf(size)[place] as Cell);
  const given = places.slice(postCount).map((place) => cannonsOf(size)[place] as Cannon);
  return riddleOf({ rules: "fireball", size, posts }, given, grade);
}
