import { expect, test } from "vitest";
import { parseRolls, parseTiles } from "./parse.ts";

test.each([
  "4 3,2 5",
  " 4  3 , 2 5, ",
  "4 3 2 5",
  "4,3,2,5",
  "4,3 2,5",
  "4,3;2,5",
  "4+3,2+5",
  "4-3;2-5",
  "4 3\r\n\r\n2 5\r\n",
])("%j is two rolls", (text) => {
  expect(parseRolls(text).value?.join(" ")).toBe("4,3 2,5");
});

test.each([
  ["7 1", 'A die must be a whole number from 1 to 6, not "7".'],
  ["-1 2", 'A die must be a whole number from 1 to 6, not "-1".'],
  ["4 3,2", 'A roll is two dice, as in "4 3,2 5", not "2".'],
  ["4 3 2,5", 'A roll is two dice, as in "4 3,2 5", not "4 3 2".'],
  ["4 3,2,5 1,6", 'A roll is two dice, as in "4 3,2 5", not "2".'],
  ["", 'A roll is two dice, as in "4 3,2 5", not "".'],
  ["1 1,".repeat(1001), "Give at most 1,000 rolls."],
])("bad rolls %# are refused", (text, message) => {
  expect(parseRolls(text).message).toBe(message);
});

test("tiles are sorted, and must be on the board and different", () => {
  expect(parseTiles("4, 1+2", 9).value).toEqual([1, 2, 4]);
  expect(parseTiles("10", 9).message).toBe('A tile must be a whole number from 1 to 9, not "10".');
  expect(parseTiles("2 2", 9).reason).toBe("repeated-tile");
});
