// Trying every layout, with each flight kept, so that thousands of claims can be judged quickly.

import { fly } from "../../src/fireball/flight.ts";
import { cellsOf } from "../../src/fireball/geometry.ts";
import { eachPostCount } from "../../src/fireball/post-count.ts";
import { choices } from "../brute-force.ts";

const boards = new Map();

function layoutsWith(rules, size, count) {
  const key = `${rules} ${size} ${count}`;
  if (!boards.has(key))
    boards.set(
      key,
      [...choices(cellsOf(size), count)].map((posts) => ({ posts, results: {} })),
    );
  return boards.get(key);
}

/** The layouts that fit the position's shots, or the ones given. */
export function fitting({ rules, size, postCount, shots: all }, shots = all) {
  const fits = ({ posts, results }) =>
    shots.every(({ cannon, result }) => {
      results[cannon] ??= fly({ rules, size, posts }, cannon).result;
      return results[cannon] === result;
    });
  return eachPostCount(postCount).flatMap((count) =>
    layoutsWith(rules, size, count)
      .filter(fits)
      .map(({ posts }) => posts),
  );
}

export const holds = (layout, { posts = [], empties = [] }) =>
  posts.every((cell) => layout.includes(cell)) && !empties.some((cell) => layout.includes(cell));

export const areSame = (some, others) => `${some.toSorted()}` === `${others.toSorted()}`;
