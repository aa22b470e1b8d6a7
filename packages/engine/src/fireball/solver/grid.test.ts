import fc from "fast-check";
import { expect, test } from "vitest";
import { fields } from "../../../test/arbitraries.ts";
import { flyAll } from "../flight.ts";
import { choose, Grid } from "./grid.ts";
import { clueOf, columnLine, lineOfSpot, placeOfSpot, spotOf } from "./lines.ts";

test("binomials are exact up to the largest board", () => {
  expect(choose(100, 5)).toBe(75_287_520);
  expect(choose(144, 8)).toBe(3_762_079_360_182);
});

test("a grid with fewer open cells than posts to place stands for no layout", () => {
  const grid = new Grid({ rules: "fireball", size: 4, postCount: 5 });
  for (const spot of grid.spots(grid.open).slice(4)) grid.close(lineOfSpot(spot), placeOfSpot(spot));
  expect(grid.layouts).toBe(0);
});

test("closing cells and reopening them restores the grid", () => {
  const grid = new Grid({ rules: "fireball", size: 4, postCount: 2 });
  const open = grid.open.slice();
  grid.close(1, 2);
  grid.close(columnLine(3), 4);
  expect(grid.layouts).toBe(choose(14, 2));
  grid.reopen(0);
  expect(grid.open).toEqual(open);
  expect(grid.layouts).toBe(choose(16, 2));
});

test("tracing by jumps agrees with the rules of flight", () => {
  fc.assert(
    fc.property(fields(), (field) => {
      const grid = new Grid({ ...field, postCount: 0 });
      for (const spot of field.posts.map(spotOf)) grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
      const clues = flyAll(field).map((flight) => clueOf(field.size, flight));
      expect(clues.map((clue) => grid.trace(clue.line, clue.place, clue.direction))).toEqual(
        clues.map((clue) => clue.outcome),
      );
    }),
    { numRuns: 500 },
  );
});
