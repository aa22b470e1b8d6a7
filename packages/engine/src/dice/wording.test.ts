import { expect, test } from "vitest";
import { dicePuzzle, diceView, remove } from "../../test/games.ts";
import { DICE_RULES } from "./rule-sets.ts";
import { describeDiceEnding, describeDiceGoal, describeTurn } from "./wording.ts";

test("a turn names its roll and its tiles", () => {
  expect(describeTurn({ roll: [4, 3], tiles: [3, 4] })).toBe("4 3 → removed 3 and 4");
});

test("the ending gives the reason and the score", () => {
  const puzzle = dicePuzzle("1 1,1 1");
  expect(describeDiceEnding(diceView(puzzle))).toBeNull();
  expect(describeDiceEnding(diceView(puzzle, remove(2)))).toBe("No move for 1 and 1. Score 76.");
  expect(describeDiceEnding(diceView(puzzle, { kind: "quit" }))).toBe("You quit. Score 78.");
});

test("the goal follows the rules", () => {
  expect(describeDiceGoal(DICE_RULES.elimination)).toContain("both values or their sum");
  expect(describeDiceGoal(DICE_RULES["shut-the-box"])).toContain("add up to the roll");
});
