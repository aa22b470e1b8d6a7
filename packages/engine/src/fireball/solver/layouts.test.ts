import { expect, test } from "vitest";
import { choose, Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";

const dimensions = { rules: "fireball", size: 4, postCount: 3 };

test("it visits each layout once, with its posts on the grid", () => {
  const grid = new Grid(dimensions);
  const seen = [];
  eachLayout(grid, (spots) => {
    expect(grid.spots(grid.posts)).toEqual(spots);
    seen.push(spots.join());
    return false;
  });
  expect(seen).toHaveLength(choose(16, 3));
  expect(new Set(seen).size).toBe(seen.length);
});

test("it stops when told to, and takes its posts off", () => {
  const grid = new Grid(dimensions);
  let visits = 0;
  expect(eachLayout(grid, () => ++visits === 3)).toBe(true);
  expect(visits).toBe(3);
  expect(grid.spots(grid.posts)).toEqual([]);
});
