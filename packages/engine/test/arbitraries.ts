import fc from "fast-check";
import { fly } from "../src/fireball/flight.ts";
import { cannonsOf, cellsOf } from "../src/fireball/geometry.ts";
import { FIREBALL_RULES_NAMES } from "../src/fireball/rule-sets.ts";

export function fields(largestSize = 12, mostPosts = 8) {
  return fc.integer({ min: 4, max: largestSize }).chain((size) =>
    fc.record({
      size: fc.constant(size),
      rules: fc.constantFrom(...FIREBALL_RULES_NAMES),
      posts: fc.subarray([...cellsOf(size)], { minLength: 1, maxLength: mostPosts }),
    }),
  );
}

/** A field and some true shots on it. */
export function positions(largestSize, mostPosts, mostShots = 8) {
  return fields(largestSize, mostPosts).chain((field) =>
    fc.shuffledSubarray([...cannonsOf(field.size)], { maxLength: mostShots }).map((cannons) => ({
      ...field,
      postCount: field.posts.length,
      shots: cannons.map((cannon) => ({ cannon, result: fly(field, cannon).result })),
    })),
  );
}
