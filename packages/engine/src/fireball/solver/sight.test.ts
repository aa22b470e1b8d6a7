import { expect, test } from "vitest";
import { cellsOf } from "../geometry.ts";
import { CellSet } from "./cell-set.ts";
import { Grid } from "./grid.ts";
import { ballAt, lineOfSpot, outcomeOf, placeOfSpot, spotOf } from "./lines.ts";
import { look } from "./sight.ts";

test("a ball looks at its own lane and both neighbours, as far as it flies", () => {
  const grid = new Grid({ rules: "fireball", size: 5, postCount: 1 });
  const post = spotOf("C4");
  grid.togglePost(lineOfSpot(post), placeOfSpot(post));
  // Every cell starts in the set, to show that what was there is overwritten.
  const looked = new CellSet().setRows(grid.open);
  const { line, place, direction } = ballAt(5, "left-3");
  expect(look(grid, line, place, direction, looked)).toBe(outcomeOf(5, "top-B"));
  const cells = cellsOf(5).filter((cell) => looked.has(lineOfSpot(spotOf(cell)), placeOfSpot(spotOf(cell))));
  expect(cells.join(" ")).toBe("A1 B1 C1 A2 B2 C2 A3 B3 C3 A4 B4 C4");
});
