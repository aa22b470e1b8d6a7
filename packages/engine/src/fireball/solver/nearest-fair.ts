// The fair layout that the fewest steps lead to. A step moves one post to an empty cell beside it.
// The search is breadth first, so whatever it finds, no fair layout is nearer.

import { add, type Cell, cellAt, INWARD, inReadingOrder, isOnBoard, pointOfCell } from "../geometry.ts";
import type { HiddenField } from "../post-count.ts";
import { findTwin } from "./twins.ts";

/** The most layouts to try, which bounds the wait. */
const MOST_TRIES = 2000;

function oneStepFrom(size: number, posts: readonly Cell[]): Cell[][] {
  return posts.flatMap((post, at) =>
    Object.values(INWARD)
      .map((step) => add(pointOfCell(post), step))
      .filter((point) => isOnBoard(size, point) && !posts.includes(cellAt(point)))
      .map((point) => inReadingOrder(posts.with(at, cellAt(point)))),
  );
}

/** Null if none is found within the bound. */
export function findNearestFair(field: HiddenField, mostTries = MOST_TRIES): readonly Cell[] | null {
  const start = inReadingOrder(field.posts);
  if (findTwin(field) === null) return start;
  // A map's loop reaches what is added meanwhile, so this is the queue too.
  const tried = new Map([[start.join(), start]]);
  for (const from of tried.values()) {
    for (const posts of oneStepFrom(field.size, from)) {
      if (tried.has(posts.join())) continue;
      if (tried.size >= mostTries) return null;
      if (findTwin({ ...field, posts }) === null) return posts;
      tried.set(posts.join(), posts);
    }
  }
  return null;
}
