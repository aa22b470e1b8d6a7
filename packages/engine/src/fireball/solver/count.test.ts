import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { countByCell, fittingLayouts } from "../../../test/brute-force.ts";
import { shotsOf } from "../../../test/games.ts";
import { fly } from "../flight.ts";
import { analyse, countLayouts } from "./count.ts";
import { Meter } from "./meter.ts";

test.each([
  [4, 6],
  [5, 4],
  [7, 2],
])("up to size %d with %d posts, under both rules, it agrees with trying every layout", (size, posts) => {
  fc.assert(
    fc.property(positions(size, posts, 5), (position) => {
      const layouts = fittingLayouts(position);
      const { forecasts, ...counts } = analyse(position, new Meter());
      expect(countLayouts(position, new Meter())).toEqual({
        layouts: layouts.length,
        cells: countByCell(position.size, layouts),
      });
      expect(counts).toMatchObject(countLayouts(position, new Meter()));
      for (const { cannon, results } of forecasts) {
        const expected = {};
        for (const layout of layouts) {
          const { result } = fly({ ...position, posts: layout }, cannon);
          expected[result] = (expected[result] ?? 0) + 1;
        }
        expect(Object.fromEntries(results.map((entry) => [entry.result, entry.layouts]))).toEqual(expected);
      }
    }),
    { numRuns: 40 },
  );
});

test("entropy is in bits, and the first cannon wins a tie", () => {
  const { best, forecasts } = analyse(
    { rules: "fireball", size: 4, postCount: 1, shots: shotsOf("top-A=bottom-A left-1=right-1") },
    new Meter(),
  );
  // The post is on C3, D3, C4 or D4, and top-B tells C3 from C4 from the other two.
  expect(forecasts.find(({ cannon }) => cannon === "top-B").bits).toBe(1.5);
  expect(best.cannon).toBe("top-B");
});

test("with nothing left to learn, or nothing that fits, there is no best cannon", () => {
  const dimensions = { rules: "fireball", size: 10, postCount: 1 };
  expect(analyse({ ...dimensions, shots: shotsOf("left-3=top-E") }, new Meter())).toMatchObject({
    layouts: 1,
    best: null,
  });
  expect(analyse({ ...dimensions, shots: shotsOf("left-3=top-E top-E=back") }, new Meter())).toMatchObject({
    layouts: 0,
    best: null,
  });
});
