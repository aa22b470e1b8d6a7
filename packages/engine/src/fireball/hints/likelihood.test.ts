import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { fittingLayouts } from "../../../test/brute-force.ts";
import { cellsOf } from "../geometry.ts";
import { countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { countAgreeing, isLikely } from "./likelihood.ts";

test("the layouts that agree with a belief are counted exactly, and 70% of them make it likely", () => {
  fc.assert(
    fc.property(
      positions(5, 3, 4),
      fc.nat(3),
      fc.subarray([...cellsOf(4)], { maxLength: 4 }),
      (position, count, others) => {
        const posts = position.posts.slice(0, count);
        const belief = { posts, empties: others.filter((cell) => !posts.includes(cell)) };
        const layouts = fittingLayouts(position);
        const agreeing = layouts.filter(
          (layout) =>
            posts.every((cell) => layout.includes(cell)) &&
            !belief.empties.some((cell) => layout.includes(cell)),
        ).length;
        const meter = new Meter();
        expect(countAgreeing(position, belief, meter)).toBe(agreeing);
        expect(isLikely(position, countLayouts(position, meter), belief, meter)).toBe(
          agreeing >= 0.7 * layouts.length,
        );
      },
    ),
    { numRuns: 150 },
  );
});
