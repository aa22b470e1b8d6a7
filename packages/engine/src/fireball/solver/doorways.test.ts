import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { cellsOf } from "../geometry.ts";
import { closeDoorways } from "./doorways.ts";
import { Grid } from "./grid.ts";
import { cellOfSpot } from "./lines.ts";
import { cluesOf } from "./search.ts";

function closedBy(shots) {
  const grid = new Grid({ rules: "fireball", size: 6, postCount: 3 });
  closeDoorways(grid, cluesOf(6, shotsOf(shots)));
  const open = grid.spots(grid.open).map(cellOfSpot);
  return cellsOf(6)
    .filter((cell) => !open.includes(cell))
    .join(" ");
}

test("a ball that came out closes four cells at each end", () => {
  expect(closedBy("top-C=right-5")).toBe("B1 C1 D1 C2 F4 E5 F5 F6");
});

test("doorways may overlap", () => {
  expect(closedBy("top-A=left-1 top-B=bottom-B")).toBe("A1 B1 C1 A2 B2 B5 A6 B6 C6");
});

test("a bounce closes nothing", () => {
  expect(closedBy("top-C=back")).toBe("");
});
