import { expect, test } from "vitest";
import { dicePuzzle, diceView } from "../../test/games.ts";
import { isRemovable, pickTile } from "./picking.ts";

const box = diceView(dicePuzzle("4 3", "shut-the-box"));

test("in Elimination a tile picks its whole move", () => {
  const view = diceView(dicePuzzle("4 3"));
  expect([pickTile(view, [], 4).value, pickTile(view, [], 7).value]).toEqual([[3, 4], [7]]);
  expect(pickTile(view, [], 6).reason).toBe("dead-end");
});

test("in Shut the Box tiles are picked and unpicked until they add up", () => {
  expect([pickTile(box, [4], 1).value, pickTile(box, [1, 4], 4).value]).toEqual([[1, 4], [1]]);
  expect([isRemovable(box, [1, 4]), isRemovable(box, [4, 2, 1])]).toEqual([false, true]);
});

test("a tile that leads to no move is refused", () => {
  expect(pickTile(box, [1], 3).message).toBe("No move for a roll of 7 uses 1 and 3.");
  expect(pickTile(box, [], 12).message).toBe("There is no tile 12.");
});
