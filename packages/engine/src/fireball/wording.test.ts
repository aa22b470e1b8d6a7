import { expect, onTestFinished, test } from "vitest";
import { fire, fireballView, mark, puzzleOf } from "../../test/games.ts";
import { setLanguage } from "../core/words.ts";
import { describeFireballEnding } from "../play/games/fireball/ending-words.ts";
import { LAYOUTS } from "../testing/index.ts";
import {
  describeContradiction,
  describeMarks,
  describeSetting,
  describeShot,
  describeShotsLeft,
} from "./wording.ts";

test("the setting does not promise one answer, as several may explain the shots so far", () => {
  const classic = puzzleOf(LAYOUTS.fourPosts, { shotLimit: 18, isFair: true });
  expect(describeSetting(fireballView(classic))).toEqual(["Classic", "10 × 10"]);
  expect(describeSetting(fireballView(puzzleOf(["F4"])))).toEqual(["Custom", "10 × 10"]);
});

test("the status counts shots left, shots fired or points", () => {
  const after = (more) => describeShotsLeft(fireballView(puzzleOf(["F4"], more), fire("left-3")));
  expect([after({ shotLimit: 2 }), after({}), after({ rules: "black-box" })]).toEqual([
    "1 shot left",
    "1 shot fired",
    "Score 2",
  ]);
});

test("marks and contradictions", () => {
  const view = fireballView(puzzleOf(["F4"]), fire("left-3"), mark(["F5"]));
  expect(describeMarks(view)).toBe("1 of 1 post marked");
  expect(describeContradiction(view, view.shots[0])).toBe("left-3 → top-E, but your posts give right-3");
  expect(describeFireballEnding(view)).toBeNull();
});

test("a shot names its cannons and its result as the language does", async () => {
  onTestFinished(() => setLanguage("en"));
  await setLanguage("en-XA");
  for (const result of ["top-E", "back", "hit"])
    expect(describeShot({ cannon: "left-3", result })).toMatch(/^[^a-z]+-3 → [^a-z]+$/);
});
