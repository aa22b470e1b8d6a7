import { expect, test } from "vitest";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { fire, fireballView, mark, puzzleOf } from "../../../test/games.ts";
import { fly } from "../flight.ts";
import { chooseShot } from "../hints/choose-shot.ts";
import { settingOf } from "../levels.ts";
import { analyse } from "../solver/count.ts";
import { chanceOf } from "../solver/forecasts.ts";
import { Meter } from "../solver/meter.ts";
import { reviewShot } from "./review.ts";

function judge(posts, before, cannon) {
  const puzzle = puzzleOf(posts, { size: 6 });
  return reviewShot({ ...fireballView(puzzle, ...before), shot: fly(puzzle, cannon) }, new Meter());
}

test("the coach's own choice is strong, and its figures agree with trying every layout", () => {
  const position = { rules: "fireball", size: 6, postCount: 2, shots: [] };
  const { cannon } = chooseShot(position, new Meter());
  const shots = [fly(puzzleOf(["B2", "E4"], { size: 6 }), cannon)];
  expect(judge(["B2", "E4"], [], cannon)).toMatchObject({
    verdict: "strong",
    layoutsBefore: 630,
    layoutsAfter: fittingLayouts({ ...position, shots }).length,
  });
});

test("a shot down a lane that is known to be clear is weak", () => {
  expect(judge(["E5", "C6"], [fire("left-1"), fire("left-3")], "left-2").verdict).toBe("weak");
});

test("the same shot is a test if it checks a whole theory", () => {
  const before = [fire("left-1"), fire("left-3"), mark(["E5", "C6"], "maybe")];
  expect(judge(["E5", "C6"], before, "left-2")).toMatchObject({
    verdict: "test",
    markedPath: { result: "right-2" },
  });
});

test("a shot after the answer was certain is spare", () => {
  expect(judge(["D2"], [fire("left-1")], "top-A")).toMatchObject({ verdict: "spare", certain: ["D2"] });
});

test("in fog, a shot from the opening book is judged by weighted chances too", () => {
  const position = { ...settingOf("fog"), shots: [] };
  const { best } = analyse(position, new Meter());
  const shot = { cannon: best.cannon, result: "back" };
  const { chance } = reviewShot(
    { ...position, marks: { post: [], maybe: [], empty: [] }, shot },
    new Meter(),
  );
  expect(chance).toBeCloseTo(chanceOf(best, "back"), 10);
});
