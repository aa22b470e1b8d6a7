// In fog, posts that explain every shot need not be the whole answer.

import { contradicted } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { cellsOf } from "../geometry.ts";
import { allowsPosts } from "../post-count.ts";
import type { Position } from "../solver/count.ts";

/** Whether `posts` are one of the layouts that fit. */
export function couldBeAnswer({ rules, size, postCount, shots }: Position, posts: readonly Cell[]): boolean {
  return allowsPosts(postCount, posts.length) && contradicted({ rules, size, posts }, shots).length === 0;
}

/** If `posts` could be the answer: the cells where one more could stand, and no shot would have shown it. */
export function hidingPlaces(position: Position, posts: readonly Cell[]): Cell[] {
  if (!couldBeAnswer(position, posts)) return [];
  return cellsOf(position.size).filter(
    (cell) => !posts.includes(cell) && couldBeAnswer(position, [...posts, cell]),
  );
}
