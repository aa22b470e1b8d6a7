import fnv1a from "@sindresorhus/fnv1a";
import { expect, test } from "vitest";
import { puzzleOf } from "../../test/games.ts";
import { fireballNotation } from "./notation.ts";
import { FIREBALL_RULES_NAMES } from "./rule-sets.ts";

const { writePuzzle, readPuzzle, readMove, identify, words } = fireballNotation;

test("a puzzle as words, and back", () => {
  const puzzle = puzzleOf(["C3", "F7"], { shotLimit: 18, isFair: true });
  expect(writePuzzle(puzzle)).toBe("fireball 10 18 fair C3 F7");
  expect(readPuzzle("FIREBALL  10 18 Fair c3 f7").value).toEqual(puzzle);
  expect(identify({ ...puzzle, shotLimit: null, kind: "tutorial" })).toBe(identify(puzzle));
});

test("words that break the rules are refused", () => {
  for (const text of ["fireball 13 18 C3", "fireball 10 18 C3 C3", "fireball 10 18", "chess 8 1 A1"])
    expect(readPuzzle(text).ok).toBe(false);
  for (const text of ["top-K", "post K1", "answer A1", ""])
    expect(readMove(text, { size: 10 }).ok).toBe(false);
});

test("the words of released codes have not moved, and all fit a byte", () => {
  expect(fnv1a(words.slice(0, 232).join())).toBe(3089248933n);
  expect(words).toEqual(expect.arrayContaining(FIREBALL_RULES_NAMES));
  expect(words.length).toBeLessThan(255);
});
