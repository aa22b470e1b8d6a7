import fc from "fast-check";
import { expect, test } from "vitest";
import { EXACT_AND_FOG } from "../../../test/arbitraries.ts";
import { chanceThat, fittingLayouts } from "../../../test/brute-force.ts";
import { cellsOf } from "../geometry.ts";
import { countLayouts } from "../solver/count.ts";
import { Meter } from "../solver/meter.ts";
import { weighed } from "../solver/weights.ts";
import { isLikely, weighAgreeing } from "./likelihood.ts";

test.each(EXACT_AND_FOG)("a belief's chance is exact, and 70% makes it likely, $where", ({ positions }) => {
  fc.assert(
    fc.property(
      positions(5, 3, 4),
      fc.nat(3),
      fc.subarray([...cellsOf(4)], { maxLength: 4 }),
      (position, count, others) => {
        const posts = position.posts.slice(0, count);
        const belief = { posts, empties: others.filter((cell) => !posts.includes(cell)) };
        const layouts = fittingLayouts(position);
        const chance = chanceThat(
          position,
          layouts,
          (layout) =>
            posts.every((cell) => layout.includes(cell)) &&
            !belief.empties.some((cell) => layout.includes(cell)),
        );
        const meter = new Meter();
        const weights = weighed(countLayouts(position, meter));
        expect(weighAgreeing(position, belief, meter) / weights.layouts).toBeCloseTo(chance, 10);
        expect(isLikely(position, weights, belief, meter)).toBe(chance >= 0.7);
      },
    ),
    { numRuns: 150, seed: 1 },
  );
});
