import { expect, test } from "vitest";
import { fireballView, puzzleOf, shotsOf } from "../../../test/games.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { Meter } from "../solver/meter.ts";
import { findOdds } from "./odds.ts";

const oddsAfter = (shots, isFair) =>
  findOdds({ ...fireballView(puzzleOf(LAYOUTS.fourPosts, { isFair })), shots: shotsOf(shots) }, new Meter());
const TRAP = "top-E=back top-F=top-D bottom-H=right-10";

test("on a dealt puzzle, layouts with a twin have no chance: C9 is 0%, not 68%", () => {
  expect(oddsAfter(TRAP, true)).toMatchObject({
    kind: "chance",
    fitting: 203,
    layouts: 61,
    cells: { C9: 0 },
  });
  expect(oddsAfter(TRAP, false)).toMatchObject({ kind: "share", layouts: 203, cells: { C9: 138 } });
});

test("above 100,000 layouts it gives shares, and does not call them chances", () => {
  const { kind, text } = oddsAfter("", true);
  expect([kind, text.includes("chance")]).toEqual(["share", false]);
  expect(text).toContain("3,921,225");
});

test("in the tutorial, a post in plain sight is certain", () => {
  const odds = findOdds(fireballView(puzzleOf(["F4"], { kind: "tutorial" })), new Meter());
  expect(odds).toMatchObject({ layouts: 1, cells: { F4: 1, A1: 0 } });
});
