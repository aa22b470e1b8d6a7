import { expect, test } from "vitest";
import { unwrap } from "../../core/result.ts";
import { fly } from "../flight.ts";
import { firstGuessChance } from "./first-guess.ts";
import { gradeOfMade, hasOneAnswer, isProvable } from "./grading.ts";
import { interestOf } from "./interest.ts";
import { riddleFromLayout } from "./made.ts";
import { riddleNotation } from "./notation.ts";
import { positionOfRiddle } from "./riddle.ts";

const read = (board) => unwrap(riddleNotation.readPuzzle(`fireball ${board}`));
const flightsOf = (riddle) => riddle.given.map((cannon) => fly(riddle, cannon));

const CORNERS = "5 easy D3 E4 bottom-C left-5";
const TRAP = "8 easy B1 B4 E5 D7 top-B right-2 right-4 bottom-C left-5";

test.each([
  [CORNERS, 1],
  ["5 easy C3 top-C", 1 / 7],
  [TRAP, 0],
])("the first guess solves %s with a chance of %d", (board, chance) => {
  const riddle = read(board);
  expect(firstGuessChance(positionOfRiddle(riddle), riddle.posts)).toBeCloseTo(chance);
});

test.each([
  ["meets no row", "5 easy C3 top-B", "easy"],
  ["traps the first guess, with no joint idea", TRAP, "medium"],
  ["has one joint idea", "8 easy C1 G1 A5 E5 top-B top-C right-4 right-6 bottom-B", "hard"],
  [
    "has two joint ideas",
    "10 easy C1 D5 G7 E8 J8 B10 top-D top-E right-2 right-6 bottom-H bottom-I left-4 left-6",
    "expert",
  ],
  ["ideas do not solve", "5 easy C3 top-C", "expert"],
])("a made riddle that %s is graded by the table", (_, board, grade) => {
  const riddle = read(board);
  expect(gradeOfMade(riddle, flightsOf(riddle))).toBe(grade);
});

test("a made layout becomes a riddle of the hardest grade found, whatever its board", () => {
  const riddle = unwrap(riddleFromLayout({ rules: "fireball", size: 8, posts: ["C1", "G1", "A5", "E5"] }));
  expect(riddle.grade).toBe("hard");
  expect(hasOneAnswer(riddle, flightsOf(riddle))).toBe(true);
  expect(isProvable(riddle, flightsOf(riddle))).toBe(true);
});

test("a made layout with a twin is told why it cannot be a riddle", () => {
  expect(riddleFromLayout({ rules: "fireball", size: 10, posts: ["A1", "B2", "A3", "F6"] })).toMatchObject({
    reason: "has-twin",
  });
});

test("a ball that goes a long way round is more interesting than a corner", () => {
  const posts = "10 easy J1 F2 B4 B7 F7 C8";
  expect(interestOf(read(`${posts} right-9`))).toBe(1);
  expect(interestOf(read(`${posts} right-5`))).toBe(13);
});
