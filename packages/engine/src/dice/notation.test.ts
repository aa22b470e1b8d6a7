import fnv1a from "@sindresorhus/fnv1a";
import { expect, test } from "vitest";
import { diceNotation } from "./notation.ts";
import { DICE_RULES_NAMES } from "./rule-sets.ts";

const { writePuzzle, readPuzzle, readMove, words } = diceNotation;
const TEXT = "shut-the-box 43 25 11 66 12 34 56 21 44";

test("a puzzle as words, and back", () => {
  expect(readPuzzle(TEXT).value.rolls[1]).toEqual([2, 5]);
  expect(writePuzzle(readPuzzle(TEXT).value)).toBe(TEXT);
});

test("a roll too few, a die of 7 and an unknown move are refused", () => {
  expect([TEXT.slice(0, -3), TEXT.replace("66", "67")].map((text) => readPuzzle(text).ok)).toEqual([
    false,
    false,
  ]);
  expect(
    ["throw 3", "remove 10", "values"].map((text) => readMove(text, { rules: "shut-the-box" }).ok),
  ).toEqual([false, false, false]);
});

test("the words of released codes have not moved", () => {
  expect(words).toEqual(expect.arrayContaining(DICE_RULES_NAMES));
  expect(fnv1a(words.slice(0, 52).join())).toBe(2255475917n);
});
