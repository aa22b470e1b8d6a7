import { expect, test } from "vitest";
import { shotsOf } from "../../../test/games.ts";
import { Grid } from "./grid.ts";
import { LastPost } from "./last-post.ts";
import { cellOfSpot } from "./lines.ts";
import { cluesOf } from "./search.ts";

/** Where the only post of a 5 × 5 board can be. */
function cellsFor(shots) {
  const grid = new Grid({ rules: "fireball", size: 5, postCount: 1 });
  const clues = cluesOf(5, shotsOf(shots));
  const [{ line, place, direction }] = clues;
  const lastPost = new LastPost(grid, clues);
  if (lastPost.narrow(0, line, place, direction) === 0) return [];
  return grid.spots(lastPost.cells).map(cellOfSpot);
}

test("a bounce needs the post in the lane, or beside its first cell", () => {
  expect(cellsFor("top-C=back")).toEqual(["B1", "C1", "D1", "C2", "C3", "C4", "C5"]);
});

test("a ball that goes straight rules out its three lanes", () => {
  expect(cellsFor("top-B=bottom-B left-2=right-2")).toEqual(["D4", "E4", "D5", "E5"]);
});

test("a turn names the cell", () => {
  expect(cellsFor("left-3=top-C")).toEqual(["D4"]);
});

test("no cell fits when one shot rules out the cell that another names", () => {
  expect(cellsFor("left-3=top-C left-5=right-5")).toEqual([]);
});
