import { expect, test } from "vitest";
import { choices } from "../../test/brute-force.ts";
import { range } from "../core/numbers.ts";
import { TOO_CROWDED } from "../testing/index.ts";
import { flyAll } from "./flight.ts";
import { dealer } from "./generate.ts";
import { cellsOf } from "./geometry.ts";
import { parseFireballOptions } from "./options.ts";

const dealerFor = (options) => dealer(parseFireballOptions(options).value, options.seed ?? "");

test.each([
  ["easy", "F7 D8 H8"],
  ["classic", "C3 D6 I7 I10"],
  ["hard", "J1 A2 H2 E4 C9"],
  ["expert", "G2 E3 D5 J5 D6 H9"],
  ["fog", "B2 H3 J3 C7 I9 C10"],
])("a seed deals the same %s puzzle in every version", (level, posts) => {
  expect(dealerFor({ level, seed: "ember" })().value.posts.join(" ")).toBe(posts);
});

test("it deals every fair layout and no other", () => {
  const byResults = new Map();
  for (const posts of choices(cellsOf(4), 3)) {
    const results = flyAll({ rules: "fireball", size: 4, posts })
      .map(({ result }) => result)
      .join();
    byResults.set(results, [...(byResults.get(results) ?? []), posts.join()]);
  }
  const fair = [...byResults.values()].filter((group) => group.length === 1).flat();
  const deal = dealerFor({ size: "4", posts: "3" });
  expect(new Set(range(1, 2000).map(() => deal().value.posts.join()))).toEqual(new Set(fair));
});

test("a typed layout is dealt once, with no promise, and fair ones follow", () => {
  const deal = dealerFor({ layout: "C3 F7" });
  expect(deal().value).toMatchObject({ posts: ["C3", "F7"], isFair: false });
  expect(deal().value).toMatchObject({ posts: { length: 2 }, isFair: true });
});

test("a setting with too few fair layouts is refused", () => {
  expect(dealerFor(TOO_CROWDED)().message).toBe(
    "Found no fair layout of 8 posts on 6 × 6 in 5,000 tries. Use fewer posts or a larger board.",
  );
});
