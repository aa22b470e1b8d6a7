import { expect, test } from "vitest";
import { dicePuzzle, diceView, remove } from "../../test/games.ts";
import { isPickingTiles, offersOf } from "./offers.ts";

const offered = (...game) => offersOf(diceView(...game)).map(({ label, isLegal }) => `${label}: ${isLegal}`);

test("Elimination offers values and sum, and says which is legal", () => {
  expect(offered(dicePuzzle("3 3"))).toEqual(["Values 3 and 3: false", "Sum 6: true"]);
  expect(offered(dicePuzzle("3 3"), { kind: "quit" })).toEqual([]);
});

test("Shut the Box has tiles picked, and offers only the dice", () => {
  const puzzle = dicePuzzle("4 5,4 4,3 4,2 6", "shut-the-box");
  expect([offered(puzzle), isPickingTiles(diceView(puzzle))]).toEqual([[], true]);
  expect(offered(puzzle, remove(9), remove(8), remove(7))).toEqual(["One die: true", "Two dice: true"]);
});
