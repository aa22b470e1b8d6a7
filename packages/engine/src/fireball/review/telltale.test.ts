import { expect, test } from "vitest";
import { fire, fireballView, mark, puzzleOf } from "../../../test/games.ts";
import { describeTelltale, findTelltale } from "./telltale.ts";

const after = (cannons, answer) =>
  findTelltale(fireballView(puzzleOf(["F4"]), ...cannons.map(fire), mark([answer]), { kind: "answer" }));

test("a loss is blamed on a fired shot only if there was one", () => {
  expect(describeTelltale(after(["top-F", "left-3"], "F5"))).toBe(
    "left-3 had already ruled your answer out. The ball came out at top-E. With your posts it would come out at right-3.",
  );
  expect(describeTelltale(after(["top-F"], "F5"))).toContain("would have shown the difference");
  expect(after([], "F4")).toBeNull();
});

function lossInFog(answer) {
  const puzzle = puzzleOf(["F4", "B9"], { postRange: { min: 1, max: 3, weights: [1, 1, 1] } });
  return describeTelltale(
    findTelltale(fireballView(puzzle, fire("left-3"), mark(answer), { kind: "answer" })),
  );
}

test("a loss in fog says if a post was missed, or one too many was marked", () => {
  expect(lossInFog(["F4"])).toMatch(/^Your posts were right, but one more hid on B9\. \S+ would have shown/);
  expect(lossInFog(["F4", "B9", "I8"])).toMatch(/^Nothing stood on I8\. \S+ would have shown/);
  expect(lossInFog(["F4", "I8"])).toMatch(/^\S+ would have shown/);
});
