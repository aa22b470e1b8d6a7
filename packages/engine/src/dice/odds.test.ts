import { expect, test } from "vitest";
import { Board } from "./board.ts";
import { DiceOdds } from "./odds.ts";

test.each([
  ["elimination", 12, 44.591901441, 737716831 / 2115832430592, 15],
  ["shut-the-box", 9, 11.009208593, 956177159 / 9795520512, 13],
  ["shut-the-box-12", 12, 35.081420653, 0.00362218, 8],
])("a full board of %s has its known figures", (rules, tiles, score, chance, digits) => {
  const { expectedScore, clearChance } = new DiceOdds(rules).beforeRoll(Board.full(tiles));
  expect(expectedScore).toBeCloseTo(score, 8);
  expect(clearChance).toBeCloseTo(chance, digits);
});

test("on an opening 3 4, sum leads to 44.57 and values to 50.09", () => {
  const moves = new DiceOdds("elimination").removals(Board.full(12), [3, 4]);
  expect(moves.map(({ tiles, expectedScore }) => `${tiles} ${expectedScore.toFixed(2)}`)).toEqual([
    "7 44.57",
    "3,4 50.09",
  ]);
});

test("a lone 1 can be cleared only with one die", () => {
  const board = Board.full(9).without([2, 3, 4, 5, 6, 7, 8, 9]);
  expect(new DiceOdds("shut-the-box").beforeRoll(board)).toEqual({
    expectedScore: 5 / 6,
    clearChance: 1 / 6,
  });
});
