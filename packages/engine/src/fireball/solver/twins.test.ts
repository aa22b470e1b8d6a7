import { expect, test } from "vitest";
import { choices } from "../../../test/brute-force.ts";
import { range } from "../../core/numbers.ts";
import { Random } from "../../core/random.ts";
import { LAYOUTS } from "../../testing/index.ts";
import { contradicted, flyAll } from "../flight.ts";
import { cellsOf } from "../geometry.ts";
import { findTwin } from "./twins.ts";

test("a twin is another layout with the same 40 results", () => {
  const field = { rules: "fireball", size: 10, posts: LAYOUTS.withTwin };
  const twin = findTwin(field);
  expect(twin).not.toEqual(field.posts);
  expect(contradicted({ ...field, posts: twin }, flyAll(field))).toEqual([]);
});

test("a fair layout has no twin", () => {
  expect(findTwin({ rules: "fireball", size: 10, posts: LAYOUTS.fourPosts })).toBeNull();
});

test("2,104 of the 41,664 layouts of three posts on 8 × 8 have a twin", () => {
  const layouts = [...choices(cellsOf(8), 3)];
  const twinned = layouts.filter((posts) => findTwin({ rules: "fireball", size: 8, posts }) !== null);
  expect(layouts).toHaveLength(41_664);
  expect(twinned).toHaveLength(2104);
});

test("in Black Box on 6 × 6 with four posts, the twins form 764 groups", () => {
  const twinned = [...choices(cellsOf(6), 4)]
    .map((posts) => ({ rules: "black-box", size: 6, posts }))
    .filter(findTwin);
  const groups = new Set(
    twinned.map((field) =>
      flyAll(field)
        .map(({ result }) => result)
        .join(),
    ),
  );
  expect(twinned).toHaveLength(1636);
  expect(groups.size).toBe(764);
});

// Too many to try them all here, so a sample must come within three standard errors.
test.each([
  [4, 380_162 / 3_921_225],
  [5, 20_548_232 / 75_287_520],
])("on 10 × 10 with %d posts, a sample has the known share of twins", (count, share) => {
  const random = new Random("twins");
  const twinned = range(1, 2000).filter(() =>
    findTwin({ rules: "fireball", size: 10, posts: random.sample(cellsOf(10), count) }),
  );
  expect(Math.abs(twinned.length / 2000 - share)).toBeLessThan(3 * Math.sqrt((share * (1 - share)) / 2000));
});
