import fc from "fast-check";
import { expect, test } from "vitest";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import {
  BACK,
  ballAt,
  countIndex,
  entryCode,
  lineOfSpot,
  OUTCOME_COUNT,
  outcomeOf,
  placeOfSpot,
  spotOf,
} from "./lines.ts";
import { Meter } from "./meter.ts";
import { Tally } from "./tally.ts";
import { findTwin } from "./twins.ts";

function tallied(rules, postCount, cannon, result) {
  const tally = new Tally(new Grid({ rules, size: 10, postCount }), [ballAt(10, cannon)]);
  tally.add(new Meter());
  return tally.finish()[countIndex(outcomeOf(10, cannon), outcomeOf(10, result))];
}

test("with two posts, an edge lane is clear when both are among the other 80 cells", () => {
  expect(tallied("fireball", 2, "top-A", "bottom-A")).toBe((80 * 79) / 2);
});

test("one post gives a hit on the ten cells of the lane", () => {
  expect(tallied("black-box", 1, "left-4", "hit")).toBe(10);
});

test("on the largest board, it counts each result as often as trying every layout does", () => {
  const cellsToUse = fc.shuffledSubarray([...cellsOf(12)], { minLength: 19, maxLength: 19 });
  const rulesToUse = fc.constantFrom("fireball", "black-box");
  fc.assert(
    fc.property(rulesToUse, cellsToUse, fc.integer({ min: 1, max: 3 }), (rules, cells, postCount) => {
      const grid = new Grid({ rules, size: 12, postCount });
      for (const cell of cellsOf(12)) {
        const spot = spotOf(cell);
        // The first five are posts, and the rest stay open.
        const index = cells.indexOf(cell);
        if (index < 5) grid.close(lineOfSpot(spot), placeOfSpot(spot));
        if (index >= 0 && index < 5) grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
      }
      const balls = cannonsOf(12).map((cannon) => ballAt(12, cannon));
      const tally = new Tally(grid, balls);
      tally.add(new Meter());

      const expected = new Float64Array(OUTCOME_COUNT ** 2);
      eachLayout(grid, () => {
        for (const { line, place, direction } of balls)
          expected[countIndex(entryCode(line, direction), grid.trace(line, place, direction))]++;
        return false;
      });
      const isNoBounce = (_, index) => index % OUTCOME_COUNT !== BACK;
      expect(tally.finish().filter(isNoBounce).join()).toBe(expected.filter(isNoBounce).join());
    }),
  );
});

test("a listener that uses the solver while it hears of progress changes no count", () => {
  const countsWith = (onProgress) => {
    const balls = ["top-E", "left-3", "top-B"].map((cannon) => ballAt(10, cannon));
    const tally = new Tally(new Grid({ rules: "fireball", size: 10, postCount: 6 }), balls);
    const meter = new Meter(undefined, onProgress);
    meter.nodes = 500_000;
    tally.add(meter);
    return tally.finish().join();
  };
  const field = { rules: "fireball", size: 8, posts: ["C3", "F6", "B7"] };
  expect(countsWith(() => findTwin(field))).toBe(countsWith(undefined));
});
