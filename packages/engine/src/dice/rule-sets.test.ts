import { expect, test } from "vitest";
import { Board } from "./board.ts";
import { DICE_RULES } from "./rule-sets.ts";

test("each rule set's full board has its starting score", () => {
  const scores = Object.entries(DICE_RULES).map(([name, { tileCount }]) => [
    name,
    Board.full(tileCount).score,
  ]);
  expect(Object.fromEntries(scores)).toEqual({
    elimination: 78,
    "shut-the-box": 45,
    "shut-the-box-10": 55,
    "shut-the-box-12": 78,
  });
});
