import { describe, expect, test } from "vitest";
import { range } from "../../core/numbers.ts";
import { unwrap } from "../../core/result.ts";
import { tierNeeded } from "../reasoning/deduce.ts";
import { countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { dealRiddle, orderOfDay, riddleFromLayout } from "./deal.ts";
import { GRADE_NAMES, GRADES } from "./grades.ts";
import { bouncesOf, positionOfRiddle, twistsOf } from "./riddle.ts";

const countOf = (position) => countLayouts(position, Meter.for(position)).layouts;

// The larger grades take about a second each to deal.
const SEEDS = { easy: range(1, 8), medium: range(1, 4), hard: [1, 2], expert: [1] };

describe.each(GRADE_NAMES)("a riddle of the %s grade", { timeout: 120_000 }, (grade) => {
  const { size, postCount, tier, twists, bounces } = GRADES[grade];
  let dealt = null;
  const riddles = () => {
    dealt ??= SEEDS[grade].map((seed) => unwrap(dealRiddle({ grade, seed: `${seed}` })));
    return dealt;
  };

  test("has its grade's board and posts, and enough shots that turn twice or come back", () => {
    for (const riddle of riddles()) {
      expect([riddle.size, riddle.posts.length]).toEqual([size, postCount]);
      expect(twistsOf(riddle)).toBeGreaterThanOrEqual(twists);
      expect(bouncesOf(riddle)).toBeGreaterThanOrEqual(bounces);
    }
  });

  test("has exactly one layout that fits", () => {
    for (const riddle of riddles()) expect(countOf(positionOfRiddle(riddle))).toBe(1);
  });

  test("is solved by its tier of steps, and by no easier one", () => {
    for (const riddle of riddles()) expect(tierNeeded(positionOfRiddle(riddle))).toBe(tier);
  });

  test("has no shot to spare", () => {
    for (const riddle of riddles()) {
      for (const cannon of riddle.given) {
        const given = riddle.given.filter((other) => other !== cannon);
        expect(tierNeeded(positionOfRiddle({ ...riddle, given }), tier)).toBeNull();
      }
    }
  });
});

test("a seed always deals the same riddle", () => {
  const deal = (seed) => dealRiddle({ grade: "easy", seed });
  expect(deal("ember")).toEqual(deal("ember"));
  expect(deal("ember")).not.toEqual(deal("ash"));
});

test("the daily riddle gets harder from Monday to Sunday", () => {
  const week = range(4, 10).map((day) => orderOfDay(`2027-01-${`${day}`.padStart(2, "0")}`).grade);
  expect(week).toEqual(["easy", "easy", "medium", "medium", "hard", "hard", "expert"]);
});

test("a made layout becomes a riddle, graded by its hardest step", () => {
  const riddle = unwrap(riddleFromLayout({ rules: "fireball", size: 5, posts: ["B2", "D4"] }));
  expect(countOf(positionOfRiddle(riddle))).toBe(1);
  expect(tierNeeded(positionOfRiddle(riddle))).toBe(GRADES[riddle.grade].tier);
});

test("a made layout with a twin is told why it cannot be a riddle", () => {
  expect(riddleFromLayout({ rules: "fireball", size: 10, posts: ["A1", "B2", "A3", "F6"] })).toMatchObject({
    reason: "has-twin",
  });
});
