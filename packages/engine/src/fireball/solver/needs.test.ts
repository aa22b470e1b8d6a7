import fc from "fast-check";
import { expect, test } from "vitest";
import { positions } from "../../../test/arbitraries.ts";
import { shotsOf } from "../../../test/games.ts";
import { linesInNeed, postsNeeded } from "./needs.ts";
import { cluesOf } from "./search.ts";

const needed = (size, shots) => postsNeeded(linesInNeed(cluesOf(size, shots)));

test.each([
  ["a straight ball needs no post", "left-5=right-5", 0],
  ["one post can serve three neighbouring lanes", "top-A=back top-C=back", 1],
  ["lanes further apart need a post each", "top-A=back top-D=back", 2],
  ["the lane that a ball leaves by needs a post too", "top-A=back left-2=bottom-J", 2],
])("%s", (_, shots, posts) => {
  expect(needed(10, shotsOf(shots))).toBe(posts);
});

test("the bound is never above the truth", () => {
  fc.assert(
    fc.property(positions(12, 8, 16), ({ size, shots, postCount }) => needed(size, shots) <= postCount),
    { numRuns: 500 },
  );
});
