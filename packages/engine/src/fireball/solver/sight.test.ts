import { expect, test } from "vitest";
import { Grid } from "./grid.ts";
import { ballAt, cellOfSpot, lineOfSpot, outcomeOf, placeOfSpot, spotOf } from "./lines.ts";
import { look, WORDS } from "./sight.ts";

test("a ball looks at its own lane and both neighbours, as far as it flies", () => {
  const grid = new Grid({ rules: "fireball", size: 5, postCount: 1 });
  const post = spotOf("C4");
  grid.togglePost(lineOfSpot(post), placeOfSpot(post));
  // Every bit starts set, to show that what was there is overwritten.
  const words = new Int32Array(WORDS).fill(-1);
  expect(look(grid, ballAt(5, "left-3"), words, 0)).toBe(outcomeOf(5, "top-B"));
  expect(grid.spots(new Uint16Array(words.buffer)).map(cellOfSpot).join(" ")).toBe(
    "A1 B1 C1 A2 B2 C2 A3 B3 C3 A4 B4 C4",
  );
});
