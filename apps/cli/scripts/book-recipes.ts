// What goes into each book of dailies.

import { range } from "../../../packages/engine/src/core/numbers.ts";
import { Random } from "../../../packages/engine/src/core/random.ts";
import { unwrap } from "../../../packages/engine/src/core/result.ts";
import { type Field, fly, turnsOf } from "../../../packages/engine/src/fireball/flight.ts";
import { cannonsOf, cellsOf, inReadingOrder } from "../../../packages/engine/src/fireball/geometry.ts";
import {
  BOOK_DAYS,
  readBookEntry,
  writeBookEntry,
} from "../../../packages/engine/src/fireball/riddles/book-entry.ts";
import { shotsForGrade } from "../../../packages/engine/src/fireball/riddles/choose-shots.ts";
import { GRADES, type Grade, gradeOfDay } from "../../../packages/engine/src/fireball/riddles/grades.ts";
import { isJoint } from "../../../packages/engine/src/fireball/riddles/grading.ts";
import { interestOf } from "../../../packages/engine/src/fireball/riddles/interest.ts";
import { riddleOf } from "../../../packages/engine/src/fireball/riddles/riddle.ts";
import { ORIENTATIONS, turnedRiddle } from "../../../packages/engine/src/fireball/riddles/turned.ts";
import type { RiddlePuzzle } from "../../../packages/engine/src/fireball/state.ts";
import { dealTwist } from "../../../packages/engine/src/fireball/twists/deal.ts";
import { ideasOf } from "../../../packages/engine/src/fireball/twists/demands.ts";
import { twistNotation } from "../../../packages/engine/src/fireball/twists/notation.ts";
import { TWIST_KINDS } from "../../../packages/engine/src/fireball/twists/twists.ts";

export interface Recipe {
  readonly days: number;
  /** Each kind, and how many of it to choose among. */
  readonly candidates: Readonly<Record<string, number>>;
  kindOfDay(day: string): string;
  /** Gives an entry of the book. */
  deal(kind: string, seed: string): string;
  read(entry: string, kind: string): RiddlePuzzle;
  interestOf(riddle: RiddlePuzzle): number;
  writeWeek(entries: string[]): string;
  /** The file that says how an entry is written. */
  readonly format: string;
}

/** Each try takes the most winding of this many layouts, which costs far less than dealing them all. */
const LAYOUTS_A_TRY = 4;

/** How many cannons' balls turn twice or more. */
function windingOf(field: Field): number {
  return cannonsOf(field.size).filter((cannon) => turnsOf(field.size, fly(field, cannon)) >= 2).length;
}

function dealWinding(grade: Grade, seed: string): RiddlePuzzle {
  const { size, postCount } = GRADES[grade];
  const random = new Random(seed);
  for (;;) {
    const field = range(1, LAYOUTS_A_TRY)
      .map(
        (): Field => ({
          rules: "fireball",
          size,
          posts: inReadingOrder(random.sample(cellsOf(size), postCount)),
        }),
      )
      .reduce((best, next) => (windingOf(next) > windingOf(best) ? next : best));
    const given = shotsForGrade(field, grade, random);
    if (given !== null) return riddleOf(field, given, grade);
  }
}

const riddles: Recipe = {
  days: BOOK_DAYS,
  candidates: { easy: 1600, medium: 1000, hard: 560, expert: 220 },
  kindOfDay: gradeOfDay,
  deal: (grade: Grade, seed) => writeBookEntry(dealWinding(grade, seed)),
  read: readBookEntry,
  interestOf,
  writeWeek: (entries) => entries.join(" "),
  format: "book-entry.ts",
};

const TWIST_WEEKS = 106;

const twists: Recipe = {
  days: TWIST_WEEKS * 7,
  candidates: Object.fromEntries(TWIST_KINDS.map((kind) => [kind, 4 * TWIST_WEEKS])),
  // `Date` counts from Sunday.
  kindOfDay: (day) => `${TWIST_KINDS.at(new Date(day).getUTCDay() - 1)}`,
  deal: (kind, seed) =>
    twistNotation.writePuzzle(
      unwrap(dealTwist({ twists: TWIST_KINDS.find((each) => `${each}` === kind), seed })),
    ),
  read: (entry) => unwrap(twistNotation.readPuzzle(entry)),
  /** A riddle's interest, and half a point for each of up to two ideas that join two balls. None if a lap would spoil it. */
  interestOf(riddle) {
    const laps = ORIENTATIONS.map((orientation) => ideasOf(turnedRiddle(riddle, orientation)));
    if (!laps.every((ideas) => ideas?.some(isJoint))) return 0;
    return interestOf(riddle) + Math.min(2, laps[0].filter(({ balls }) => balls.length === 2).length) / 2;
  },
  writeWeek: (entries) => entries.join().replaceAll(" ", "_"),
  format: "book.ts",
};

export const RECIPES: Readonly<Record<string, Recipe>> = { riddles, twists };
