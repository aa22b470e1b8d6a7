import { expect, test } from "vitest";
import { readingWords } from "../words/reading.ts";
import { ifGiven, parseName, parseWholeNumber, splitItems, tidy } from "./reading.ts";
import { ok } from "./result.ts";

test("tidy evens out case, width, dashes and spaces", () => {
  expect(tidy(" LEFT\u2013\uff14\u00a0 x\r\n")).toBe("left-4 x");
});

test("items are split on any mix of separators", () => {
  expect(splitItems(" a,b ;\tc,,\n")).toEqual(["a", "b", "c"]);
});

test.each(["-1", "101", "0", "2.5", "1e0", "0x2", "", "two"])("%j is not a number from 1 to 8", (text) => {
  expect(parseWholeNumber(readingWords.badPosts, text, { min: 1, max: 8 }).message).toBe(
    `The number of posts must be a whole number from 1 to 8, not "${text}".`,
  );
});

test("a number may have spaces and leading zeros", () => {
  expect(parseWholeNumber(readingWords.badPosts, " 08 ", { min: 1, max: 8 })).toEqual(ok(8));
});

test("a name ignores case and dashes, and a wrong one lists the right ones", () => {
  expect(parseName(readingWords.badRules, "Black Box", ["fireball", "black-box"])).toEqual(ok("black-box"));
  expect(parseName(readingWords.badRules, "x", ["a", "b"]).message).toBe(
    'The rules must be a or b, not "x".',
  );
});

test("an option that is left out is not parsed, but an empty one is", () => {
  expect(ifGiven(undefined, () => ok(1))).toEqual(ok(undefined));
  expect(ifGiven("", () => ok(1))).toEqual(ok(1));
});
