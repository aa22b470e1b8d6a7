import { describe, expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { unwrap } from "../../core/result.ts";
import { fly, turnsOf } from "../flight.ts";
import { solveByIdeas } from "../ideas/find.ts";
import { tierNeeded } from "../reasoning/deduce.ts";
import { countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { dealRiddle } from "./deal.ts";
import { firstGuessChance } from "./first-guess.ts";
import { GRADE_NAMES, gradeOfDay } from "./grades.ts";
import { positionOfRiddle } from "./riddle.ts";

// These expert seeds need few tries, which keeps the test quick.
const SEEDS = { easy: range(1, 20), medium: range(1, 20), hard: range(1, 8), expert: [4, 12, 15] };
const BOARDS = { easy: [7, 3], medium: [8, 4], hard: [10, 5], expert: [10, 6] };

const ideasOf = (riddle) => solveByIdeas(positionOfRiddle(riddle), riddle.posts);
const jointIdeasOf = (riddle) => ideasOf(riddle)?.filter(({ shots }) => shots.length > 1).length;
const chanceOf = (riddle) => firstGuessChance(positionOfRiddle(riddle), riddle.posts);

// The rules are spelt out again here, apart from the dealer's own table.
const TAKES = {
  easy: (riddle) =>
    jointIdeasOf(riddle) === 0 &&
    riddle.given.some((cannon) => turnsOf(riddle.size, fly(riddle, cannon)) >= 2),
  medium: (riddle) => chanceOf(riddle) <= 0.5 && jointIdeasOf(riddle) <= 1,
  hard: (riddle) => chanceOf(riddle) === 0 && jointIdeasOf(riddle) >= 1,
  expert: (riddle) => chanceOf(riddle) === 0 && jointIdeasOf(riddle) >= 2,
};

const RULES = {
  "takes what its grade demands": (riddle) => TAKES[riddle.grade](riddle),
  "is solved by at most 12 ideas": (riddle) => ideasOf(riddle)?.length <= 12,
  "has no idea that adds over two posts": (riddle) => ideasOf(riddle).every(({ posts }) => posts.length <= 2),
  "has exactly one answer": (riddle) => countLayouts(positionOfRiddle(riddle), new Meter()).layouts === 1,
  "can be proved by steps": (riddle) => tierNeeded(positionOfRiddle(riddle)) !== null,
};

describe.each(GRADE_NAMES)("a riddle of the %s grade", { timeout: 120_000 }, (grade) => {
  let dealt = null;
  const riddles = () => {
    dealt ??= SEEDS[grade].map((seed) => unwrap(dealRiddle({ grade, seed: `${seed}` })));
    return dealt;
  };

  test("has its grade's board and posts", () => {
    for (const riddle of riddles()) expect([riddle.size, riddle.posts.length]).toEqual(BOARDS[grade]);
  });

  test.each(Object.entries(RULES))("%s", (_, holds) => {
    expect(riddles().filter((riddle) => !holds(riddle))).toEqual([]);
  });

  test("has no shot to spare", () => {
    const withOneFewer = riddles().flatMap((riddle) =>
      riddle.given.map((_, at) => ({ ...riddle, given: riddle.given.toSpliced(at, 1) })),
    );
    expect(withOneFewer.filter((riddle) => Object.values(RULES).every((holds) => holds(riddle)))).toEqual([]);
  });

  test("meets its grade with its shots in the opposite order", () => {
    const reversed = riddles().map((riddle) => ({ ...riddle, given: riddle.given.toReversed() }));
    expect(reversed.filter((riddle) => !TAKES[grade](riddle))).toEqual([]);
  });
});

test("the first guess solves an easy riddle", () => {
  for (const seed of SEEDS.easy)
    expect(chanceOf(unwrap(dealRiddle({ grade: "easy", seed: `${seed}` })))).toBe(1);
});

test("a medium riddle has a joint idea", () => {
  for (const seed of SEEDS.medium)
    expect(jointIdeasOf(unwrap(dealRiddle({ grade: "medium", seed: `${seed}` })))).toBe(1);
});

test("a seed always deals the same riddle", () => {
  const deal = (seed) => dealRiddle({ grade: "easy", seed });
  expect(deal("ember")).toEqual(deal("ember"));
  expect(deal("ember")).not.toEqual(deal("ash"));
});

test("the daily riddle gets harder from Monday to Sunday", () => {
  const week = range(4, 10).map((day) => gradeOfDay(`2027-01-${`${day}`.padStart(2, "0")}`));
  expect(week).toEqual(["easy", "easy", "medium", "medium", "hard", "hard", "expert"]);
});
