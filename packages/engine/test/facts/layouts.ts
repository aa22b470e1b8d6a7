// Trying every layout, with each flight kept, so that thousands of claims can be judged quickly.

import { fieldOf, fits, fly } from "../../src/fireball/flight.ts";
import { cellsOf } from "../../src/fireball/geometry.ts";
import { cellsBesideMirrors } from "../../src/fireball/mirrors.ts";
import { eachPostCount } from "../../src/fireball/post-count.ts";
import { choices } from "../brute-force.ts";

const boards = new Map();

/** The cells where a post can stand. */
export function openCells(board) {
  const barred = cellsBesideMirrors(board);
  return cellsOf(board.size).filter((cell) => !barred.includes(cell));
}

function layoutsWith(board, count) {
  const key = JSON.stringify([board.rules, board.size, board.mirrors, count]);
  if (!boards.has(key))
    boards.set(
      key,
      [...choices(openCells(board), count)].map((posts) => ({ posts, results: {} })),
    );
  return boards.get(key);
}

/** The layouts that fit the position's shots, or the ones given. */
export function fitting(position, shots = position.shots) {
  const endsRight = ({ posts, results }, { cannon, result, among }) => {
    results[cannon] ??= fly(fieldOf(position, posts), cannon).result;
    if (result !== "out") return results[cannon] === result;
    return among?.includes(results[cannon]) ?? results[cannon] !== "back";
  };
  const toldMore = shots.filter(({ ember, turns }) => ember !== undefined || turns !== undefined);
  return eachPostCount(position.postCount).flatMap((count) =>
    layoutsWith(position, count)
      .filter((layout) => shots.every((shot) => endsRight(layout, shot)))
      .map(({ posts }) => posts)
      .filter((posts) => toldMore.every((shot) => fits(fieldOf(position, posts), shot))),
  );
}

export const holds = (layout, { posts = [], empties = [] }) =>
  posts.every((cell) => layout.includes(cell)) && !empties.some((cell) => layout.includes(cell));

export const areSame = (some, others) => `${some.toSorted()}` === `${others.toSorted()}`;
