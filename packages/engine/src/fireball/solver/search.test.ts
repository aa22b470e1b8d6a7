import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { shotsOf } from "../../../test/games.ts";
import { inReadingOrder } from "../geometry.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { cellOfSpot } from "./lines.ts";
import { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";

function found(position) {
  const layouts = [];
  search(new Grid(position), cluesOf(position.size, position.shots), new Meter(), (grid) =>
    eachLayout(grid, (spots) => {
      layouts.push(inReadingOrder(spots.map(cellOfSpot)).join());
      return false;
    }),
  );
  return layouts.sort();
}

test.each([
  [4, 8],
  [6, 3],
])("up to size %d with %d posts it finds each fitting layout exactly once", (size, posts) => {
  fc.assert(
    fc.property(positions(size, posts), (position) => {
      expect(found(position)).toEqual(fittingLayouts(position).map(String).sort());
    }),
    { numRuns: 60 },
  );
});

test("shots that contradict each other fit nothing", () => {
  const shots = shotsOf("top-A=bottom-A bottom-A=back");
  expect(found({ rules: "fireball", size: 6, postCount: 3, shots })).toEqual([]);
});
