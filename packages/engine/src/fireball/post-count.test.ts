import { expect, test } from "vitest";
import { fire, fireballView, mark, puzzleOf } from "../../test/games.ts";
import { range } from "../core/numbers.ts";
import { unwrap } from "../core/result.ts";
import { describeFireballEnding } from "../play/games/fireball/ending-words.ts";
import { dealer } from "./generate.ts";
import { LEVELS, levelOf } from "./levels.ts";
import { fireballNotation } from "./notation.ts";
import { parseFireballOptions } from "./options.ts";
import { parseProblems, solve } from "./positions.ts";
import { postsBetween } from "./post-count.ts";
import { findTwin } from "./solver/twins.ts";
import { checkAnswer } from "./view.ts";
import { describeMarks } from "./wording.ts";

const settingFor = (options) => unwrap(parseFireballOptions(options)).setting;
const answer = { kind: "answer" };
const TWO_TO_FOUR = { postRange: postsBetween(2, 4) };

test.each(["3-6", " 3 - 6 ", "3–6", "3..6", "3…6", "3 to 6", "3 TO 6"])(
  "%j is a range with equal weights",
  (posts) => {
    expect(settingFor({ posts }).postCount).toEqual({ min: 3, max: 6, weights: [1, 1, 1, 1] });
  },
);

test("4-4 is 4", () => {
  expect(settingFor({ posts: "4-4" }).postCount).toBe(4);
});

test("only the level has the level's weights", () => {
  expect(levelOf(settingFor({ level: "fog", posts: "3-6" }))).toBe("fog");
  expect(levelOf(settingFor({ posts: "3-6", shots: `${LEVELS.fog.shotLimit}` }))).toBeNull();
});

test.each([
  [{ posts: "6-3" }, 'A range of posts starts with the smaller number: 3-6, not "6-3".'],
  [{ posts: "0-3" }, 'from 1 to 8, not "0".'],
  [{ posts: "3-9" }, 'from 1 to 8, not "9".'],
  [{ posts: "3-" }, 'A range of posts is written like 3-6, not "3-".'],
  [{ posts: "3-4-5" }, "is written like 3-6"],
  [{ posts: "3-6", layout: "C3 F7" }, "The layout has 2 posts, not 3 to 6."],
  [{ level: "fog", layout: "C3" }, "The layout has 1 post, not 3 to 6."],
])("%j is refused", (options, message) => {
  expect(parseFireballOptions(options).message).toContain(message);
});

function dealt(options, count) {
  const deal = dealer(unwrap(parseFireballOptions(options)), "ember");
  return range(1, count).map(() => unwrap(deal()));
}

test("fog's weights make its numbers come out about equally often, each with no twin in the range", () => {
  const puzzles = dealt({ level: "fog" }, 400);
  for (const count of [3, 4, 5, 6])
    expect(puzzles.filter(({ posts }) => posts.length === count).length / 400).toBeCloseTo(0.25, 1);
  expect(puzzles.filter((puzzle) => findTwin(puzzle) !== null)).toEqual([]);
});

test("after an unfair layout the number is drawn again, so equal weights deal five posts seldom", () => {
  const fives = dealt({ posts: "3-6" }, 400).filter(({ posts }) => posts.length === 5);
  expect(fives.length / 400).toBeCloseTo(0.11, 1);
});

test.each([
  "fireball 10 30 fair fog C3 D6 I7",
  "fireball 8 unlimited tutorial fog C3 D6 H7",
  "black-box 10 unlimited fair fog C3 D6 I7",
  "fireball 10 unlimited range 3 6 C3 D6 I7",
])("%j is read and written back", (text) => {
  const puzzle = unwrap(fireballNotation.readPuzzle(text));
  expect(puzzle.postRange).toMatchObject({ min: 3, max: 6 });
  expect(fireballNotation.writePuzzle(puzzle)).toBe(text);
});

test("an answer has any number of posts in the range", () => {
  const cells = ["A1", "B2", "C3", "D4", "E5"];
  const checks = range(1, 5).map((count) =>
    checkAnswer(fireballView(puzzleOf(["C3", "F7", "H2"], TWO_TO_FOUR), mark(cells.slice(0, count)))),
  );
  expect(checks.map(({ ok }) => ok)).toEqual([false, true, true, true, false]);
  expect(checks[0].message).toBe("Mark 2 to 4 posts first; you have 1.");
});

test("the marks are counted against the range", () => {
  expect(describeMarks(fireballView(puzzleOf(["C3", "F7"], TWO_TO_FOUR), mark(["A1"])))).toBe(
    "1 post marked, of 2 to 4",
  );
});

test.each([
  ["H2 C3 F7", "Solved in 1 shot! There were 3 posts. Score 2."],
  ["C3 F7", "Not solved: you found 2 of 3. There were 3 posts, on H2, C3 and F7. Score 7."],
  [
    "H2 C3 F7 A9",
    "Not solved: you found 3 of 3, and marked 1 too many. There were 3 posts, on H2, C3 and F7. Score 7.",
  ],
])("in Black Box, the answer %s ends: %s", (cells, ending) => {
  const puzzle = puzzleOf(["H2", "C3", "F7"], { ...TWO_TO_FOUR, rules: "black-box" });
  expect(describeFireballEnding(fireballView(puzzle, fire("left-10"), mark(cells.split(" ")), answer))).toBe(
    ending,
  );
});

const problemOf = (line) => unwrap(parseProblems(JSON.stringify(line)))[0].problem;

test("a solution over a range has sums, each number's count, and weighted shares", () => {
  const solution = unwrap(solve(problemOf({ size: 4, posts: "1-2" })));
  expect(solution).toMatchObject({ layouts: 136, cells: { A1: 16 }, layoutsByPosts: { 1: 16, 2: 120 } });
  expect(solution.cellShares.A1).toBeCloseTo(1.5 / 16, 12);
});

test("a line may name a level, and one with its own posts keeps its meaning", () => {
  expect(problemOf({ level: "fog" }).postCount).toEqual(LEVELS.fog.postCount);
  expect(problemOf({ level: "easy", posts: 3 })).toMatchObject({ size: 10, postCount: 3 });
  expect(problemOf({ level: 7, posts: 3 })).toMatchObject({ size: 10, postCount: 3 });
});
