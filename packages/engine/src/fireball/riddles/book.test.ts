import { expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { hashOf } from "../../saves/hash.ts";
import { fly } from "../flight.ts";
import { nextDayWith, riddleOfDay } from "./book.ts";
import { BOOK_DAYS, dayAtPlace, placeOfDay } from "./book-entry.ts";
import { gradeOfDay } from "./grades.ts";
import { hasOneAnswer, playsAs } from "./grading.ts";
import { riddleNotation } from "./notation.ts";
import { shapeOf } from "./turned.ts";

const lapOf = (lap) => range(0, BOOK_DAYS - 1).map((place) => dayAtPlace(lap * BOOK_DAYS + place));
const written = (day) => riddleNotation.writePuzzle(riddleOfDay(day));
const flightsOf = (riddle) => riddle.given.map((cannon) => fly(riddle, cannon));
const DAYS = lapOf(0);

// Players share these by their dates. If one of the next two tests fails, mend the code and not the test.
test.each([
  ["2026-12-31", "fireball 8 medium B4 A5 E5 E8 right-6 right-4 left-5 left-3 bottom-B"],
  [
    "2027-01-01",
    "fireball 10 hard J1 J3 C5 J6 F7 top-D top-G top-I bottom-D bottom-E bottom-H left-2 left-4",
  ],
  [
    "2027-01-03",
    "fireball 10 expert C1 A2 F5 I5 F8 J10 top-G right-3 right-6 bottom-D bottom-H left-5 left-6 left-10",
  ],
  ["2027-01-04", "fireball 7 easy D2 C4 F6 right-1 right-3 bottom-B"],
  ["2031-01-02", "fireball 8 medium A4 D4 E7 D8 top-C top-E bottom-D bottom-F left-7"],
  [
    "2031-01-03",
    "fireball 10 hard A1 A3 H5 A6 E7 top-G top-D top-B bottom-G bottom-F bottom-C right-2 right-4",
  ],
])("the riddle of %s is the same for good", (day, riddle) => {
  expect(written(day)).toBe(riddle);
});

test("so is every other, in each of the eight laps", () => {
  expect(hashOf(range(0, 7).flatMap(lapOf).map(written).join())).toBe("ocfkyodu2x8j");
});

test("the book lasts four years from 2027, and no layout comes twice, even mirrored or turned", () => {
  expect([DAYS[0], DAYS.at(-1)]).toEqual(["2027-01-01", "2031-01-02"]);
  expect(new Set(DAYS.map(riddleOfDay).map(shapeOf)).size).toBe(DAYS.length);
});

test.each([
  ["has one answer", (riddle) => hasOneAnswer(riddle, flightsOf(riddle))],
  ["takes the ideas that its grade demands", (riddle) => playsAs(riddle.grade, riddle, flightsOf(riddle))],
])("every riddle in the book %s", { timeout: 120_000 }, (_, holds) => {
  expect(DAYS.filter((day) => !holds(riddleOfDay(day)))).toEqual([]);
});

test.each(["0000-01-01", "2026-12-31", "2031-01-03", "2040-07-08", "9999-12-31"])(
  "%s has a riddle of the book, turned, and its weekday's grade",
  (day) => {
    const [riddle, original] = [day, DAYS.at(placeOfDay(day) % BOOK_DAYS)].map(riddleOfDay);
    expect([riddle.grade, shapeOf(riddle)]).toEqual([gradeOfDay(day), shapeOf(original)]);
    expect(riddle.posts).not.toEqual(original.posts);
    expect(hasOneAnswer(riddle, flightsOf(riddle))).toBe(true);
  },
);

test("a layout is found on its day, from any day in the lap before, and not once it is past", () => {
  const search = (from) => nextDayWith({ ...riddleOfDay("2031-03-02"), from });
  expect(["2027-03-01", "2031-03-02", "2031-03-03"].map(search)).toEqual(["2031-03-02", "2031-03-02", null]);
});
