import { expect, test } from "vitest";
import { positionOfRiddle } from "../riddles/riddle.ts";
import { twistNotation } from "./notation.ts";
import { twistsOf } from "./twists.ts";

const read = (text) => twistNotation.readPuzzle(text);
const shown = (text) => positionOfRiddle(read(text).value);

test("a twist is written as it was read", () => {
  const text = "6 E5 slash B2 backslash E2 left-4 D3 counted top-A tangled left-5";
  expect(twistNotation.writePuzzle(read(text).value)).toBe(text);
});

test("a counted ball tells its turns at posts, and not its exit", () => {
  expect(shown("6 E5 backslash B2 top-B counted left-4 counted").shots).toEqual([
    { cannon: "top-B", result: "out", turns: 0 },
    { cannon: "left-4", result: "out", turns: 1 },
  ]);
});

test("a tangle's ends come in the board's order, whichever belong together", () => {
  const position = shown("4 D4 left-3 tangled top-A tangled");
  expect(position.shots.map(({ cannon }) => cannon)).toEqual(["top-A", "top-C", "bottom-A", "left-3"]);
  expect(position.shots[0].among).toEqual(["top-C", "bottom-A", "left-3"]);
  expect(twistsOf(position)).toEqual(["tangle"]);
});

test.each([
  ["a post beside a mirror", "6 C3 slash B2 top-A"],
  ["a mirror off the board", "6 C3 slash H8 top-A"],
  ["a cannon off the board", "6 C3 top-H"],
  ["an ember that its ball never passed", "6 C3 top-A F6"],
  ["an ember on a mirror", "6 E5 slash B2 top-B B2"],
  ["a count for a ball that came back", "6 C3 top-C counted"],
  ["one ball from both its ends", "6 C3 top-A bottom-A"],
  ["an unknown word", "6 C3 top-A frozen"],
  ["no ball", "6 C3"],
])("%s is refused", (_, text) => {
  expect(read(text).ok).toBe(false);
});
