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

/** The same, but the player is told only a range, with uneven weights. `mostPosts` bounds the range too. */
export function foggyPositions(largestSize, mostPosts, mostShots = 8) {
  const ends = fc.integer({ min: 1, max: mostPosts });
  const weights = fc.array(fc.integer({ min: 1, max: 10 }), { minLength: mostPosts, maxLength: mostPosts });
  return fc
    .tuple(positions(largestSize, mostPosts, mostShots), ends, ends, weights)
    .map(([position, one, other, all]) => {
      const counts = [one, other, position.postCount];
      const [min, max] = [Math.min(...counts), Math.max(...counts)];
      return { ...position, postCount: { min, max, weights: all.slice(min - 1, max) } };
    })
    .filter(({ postCount }) => postCount.min < postCount.max);
}

/** For `test.each`, where a property holds with and without fog. */
export const EXACT_AND_FOG = [
  { where: "with a known number of posts", positions, isFog: false },
  { where: "in fog", positions: foggyPositions, isFog: true },
];
