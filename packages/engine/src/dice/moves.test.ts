import { expect, test } from "vitest";
import { Board } from "./board.ts";
import { explainIllegal, legalRemovals, mayThrowOneDie } from "./moves.ts";
import { DICE_RULES } from "./rule-sets.ts";

const { elimination, "shut-the-box": box, "shut-the-box-12": box12 } = DICE_RULES;
const without = (...tiles) => Board.full(12).without(tiles);
const removals = (...args) => legalRemovals(...args).map((tiles) => tiles.join("+"));

test("a roll offers its values and its sum", () => {
  expect(removals(elimination, without(), [4, 3])).toEqual(["3+4", "7"]);
});

test("values needs both tiles, and sum needs its own", () => {
  expect(removals(elimination, without(3), [4, 3])).toEqual(["7"]);
  expect(removals(elimination, without(7), [4, 3])).toEqual(["3+4"]);
  expect(removals(elimination, without(4, 7), [4, 3])).toEqual([]);
});

test("doubles have only the sum", () => {
  expect(removals(elimination, without(), [3, 3])).toEqual(["6"]);
  expect(removals(elimination, without(6), [3, 3])).toEqual([]);
});

test("Shut the Box takes any standing tiles that add up", () => {
  expect(removals(box12, without(), [4, 3])).toEqual(["7", "1+6", "2+5", "3+4", "1+2+4"]);
  expect(removals(box12, without(1), [3, 3])).toEqual(["6", "2+4"]);
});

test("one die is allowed only in Shut the Box, once 7, 8 and 9 are down", () => {
  expect(mayThrowOneDie(box, Board.full(9).without([7, 8, 9]))).toBe(true);
  expect(mayThrowOneDie(box, Board.full(9).without([8, 9]))).toBe(false);
  expect(mayThrowOneDie(box12, without(7, 8, 9, 10, 11, 12))).toBe(false);
});

test.each([
  [[3, 3], [3, 3], "On doubles only the sum is allowed."],
  [[5, 2], [2, 5], "5 is already down."],
  [[4, 3], [1, 6], "Remove both values or their sum."],
  [[4, 3], [8], "That makes 8, and the roll is 7."],
  [[4, 3], [13], "There is no tile 13."],
])("on %j, removing %j is explained", (roll, tiles, message) => {
  expect(explainIllegal(elimination, without(5), roll, tiles).message).toBe(message);
});
