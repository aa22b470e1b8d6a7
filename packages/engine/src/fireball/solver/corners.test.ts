import fc from "fast-check";
import { expect, test } from "vitest";
import { fields } from "../../../test/arbitraries.ts";
import { flyAll, isExit } from "../flight.ts";
import { cannonsOf, cellsOf } from "../geometry.ts";
import { CornerTally } from "./corners.ts";
import { Grid } from "./grid.ts";
import { ballAt, countIndex, lineOfSpot, OUTCOME_COUNT, outcomeOf, placeOfSpot, spotOf } from "./lines.ts";

function expectSameAsFlying({ size, posts }) {
  const grid = new Grid({ rules: "fireball", size, postCount: 1 });
  for (const spot of posts.map(spotOf)) {
    grid.close(lineOfSpot(spot), placeOfSpot(spot));
    grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
  }
  const balls = cannonsOf(size).map((cannon) => ballAt(size, cannon));
  const counts = new Float64Array(OUTCOME_COUNT ** 2);
  const tally = new CornerTally(grid, balls, counts);
  tally.add();
  tally.finish();

  const expected = new Float64Array(counts.length);
  for (const last of cellsOf(size).filter((cell) => !posts.includes(cell))) {
    for (const { cannon, result } of flyAll({ rules: "fireball", size, posts: [...posts, last] })) {
      if (isExit(result)) expected[countIndex(outcomeOf(size, cannon), outcomeOf(size, result))]++;
    }
  }
  expect(counts.join()).toBe(expected.join());
}

test("it counts each exit as often as putting the last post on every cell does", () => {
  fc.assert(fc.property(fields(12, 7), expectSameAsFlying), { numRuns: 60 });
});

test("a last post that closes a ring of four does not trap it", () => {
  expectSameAsFlying({ size: 8, posts: ["B2", "G2", "B7"] });
});
