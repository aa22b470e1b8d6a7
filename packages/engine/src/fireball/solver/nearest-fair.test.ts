import { expect, test } from "vitest";
import { choices } from "../../../test/brute-force.ts";
import { Random } from "../../core/random.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { cellsOf, pointOfCell } from "../geometry.ts";
import { findNearestFair } from "./nearest-fair.ts";
import { findTwin } from "./twins.ts";

/** The fewest steps, over every way to pair the posts. */
function stepsBetween([first, ...rest], others) {
  if (first === undefined) return 0;
  const from = pointOfCell(first);
  return Math.min(
    ...others.map((other, at) => {
      const to = pointOfCell(other);
      const steps = Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
      return steps + stepsBetween(rest, others.toSpliced(at, 1));
    }),
  );
}

test("of all the layouts on a crowded board, no fair one is nearer than the one found", () => {
  const fieldOf = (posts) => ({ rules: "fireball", size: 5, posts });
  const layouts = [...choices(cellsOf(5), 3)];
  const fair = layouts.filter((posts) => findTwin(fieldOf(posts)) === null);
  const distances = new Random("nearest").sample(layouts, 60).map((posts) => {
    const found = findNearestFair(fieldOf(posts));
    expect(fair).toContainEqual(found);
    const fewest = Math.min(...fair.map((other) => stepsBetween(posts, other)));
    expect(stepsBetween(posts, found)).toBe(fewest);
    return fewest;
  });
  expect(Math.max(...distances)).toBeGreaterThan(1);
});

test("it offers nothing once its tries are spent", () => {
  expect(findNearestFair({ rules: "fireball", size: 10, posts: LAYOUTS.withTwin }, 1)).toBeNull();
});
