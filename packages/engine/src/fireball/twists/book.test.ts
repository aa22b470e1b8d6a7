import { expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { hashOf } from "../../saves/hash.ts";
import { fly } from "../flight.ts";
import { riddleOfDay } from "../riddles/book.ts";
import { BOOK_DAYS, dayAtPlace } from "../riddles/book-entry.ts";
import { positionOfRiddle } from "../riddles/riddle.ts";
import { shapeOf } from "../riddles/turned.ts";
import { soleAnswerOf } from "./answer.ts";
import { nextTwistDayWith, twistOfDay } from "./book.ts";
import { ideasOf } from "./demands.ts";
import { twistNotation } from "./notation.ts";
import { twistsOf } from "./twists.ts";

const LENGTH = 106 * 7;
const lapOf = (lap) => range(0, LENGTH - 1).map((place) => dayAtPlace(lap * LENGTH + place));
const kindOf = (day) => twistsOf(positionOfRiddle(twistOfDay(day))).join();

// Players share these by their dates. If this fails, mend the code and not the test.
test("every daily twist is the same for good, in each of the eight laps", () => {
  const written = range(0, 7)
    .flatMap(lapOf)
    .map((day) => twistNotation.writePuzzle(twistOfDay(day)));
  expect(hashOf(written.join())).toBe("3mx7jrqod44w5");
});

test("each weekday has its kind, before the book and after it too", () => {
  const week = ["embers", "mirrors", "turns", "tangle", "mirrors,embers", "turns,embers", "mirrors,tangle"];
  const days = ["0000-01-01", "2026-12-31", ...lapOf(0), "2040-07-08", "9999-12-31"];
  expect(days.map(kindOf)).toEqual(days.map((day) => week.at(new Date(day).getUTCDay() - 1)));
});

test("no layout comes twice, even mirrored or turned, or is a daily riddle's", () => {
  const riddles = range(0, BOOK_DAYS - 1).map((place) => riddleOfDay(dayAtPlace(place)));
  expect(new Set([...lapOf(0).map(twistOfDay), ...riddles].map(shapeOf)).size).toBe(LENGTH + BOOK_DAYS);
});

test("every twist, in one lap or another, has one answer that ideas find", { timeout: 120_000 }, () => {
  const faulty = range(0, LENGTH - 1)
    .map((place) => dayAtPlace((place % 8) * LENGTH + place))
    .filter((day) => {
      const riddle = twistOfDay(day);
      return !soleAnswerOf(positionOfRiddle(riddle)).ok || ideasOf(riddle) === null;
    });
  expect(faulty).toEqual([]);
});

test("a mirror's slant turns with the board, so that a ball flies as far in every lap", () => {
  const lengthsOn = (day) => twistOfDay(day).given.map((cannon) => fly(twistOfDay(day), cannon).path.length);
  const laps = range(0, 7).map((lap) => lengthsOn(lapOf(lap)[0]));
  expect(laps).toEqual(laps.map(() => laps[0]));
});

test("a layout is found on its day, and not once that is past", () => {
  const search = (from) => nextTwistDayWith({ ...twistOfDay("2028-03-02"), from });
  expect(["2027-03-01", "2028-03-02", "2028-03-03"].map(search)).toEqual(["2028-03-02", "2028-03-02", null]);
});
