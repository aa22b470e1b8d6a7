import { expect, test } from "vitest";
import { Grid } from "./grid.ts";
import { ballAt, countIndex, outcomeOf } from "./lines.ts";
import { Meter } from "./meter.ts";
import { Tally } from "./tally.ts";

function tallied(rules, postCount, cannon, result) {
  const tally = new Tally(new Grid({ rules, size: 10, postCount }), [ballAt(10, cannon)]);
  tally.add(new Meter());
  return tally.counts[countIndex(outcomeOf(10, cannon), outcomeOf(10, result))];
}

test("with two posts, an edge lane is clear when both are among the other 80 cells", () => {
  expect(tallied("fireball", 2, "top-A", "bottom-A")).toBe((80 * 79) / 2);
});

test("one post gives a hit on the ten cells of the lane", () => {
  expect(tallied("black-box", 1, "left-4", "hit")).toBe(10);
});
