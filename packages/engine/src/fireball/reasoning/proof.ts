import type { Cell } from "../geometry.ts";
import { NOTHING_SETTLED } from "../pictures/picture.ts";
import type { Position } from "../solver/count.ts";
import type { Deduction } from "./deduce.ts";
import { deductions } from "./deduce.ts";
import type { Settled } from "./knowledge.ts";
import { indexOfCell } from "./knowledge.ts";
import { pagesOfSteps, type StepPage } from "./pages.ts";
import { neededFor, stepOf } from "./steps.ts";

/** The deductions up to the last of `posts`. Null if they miss one, or if all are given. */
function deductionsTo(position: Position, posts: readonly Cell[], given: Settled): Deduction[] | null {
  const missing = new Set(posts.filter((post) => !given.posts.includes(post)).map(indexOfCell));
  if (missing.size === 0) return null;
  const all: Deduction[] = [];
  for (const deduction of deductions(position, 4, given)) {
    all.push(deduction);
    for (const { index, hasPost } of deduction.facts) if (hasPost) missing.delete(index);
    if (missing.size === 0) return all;
  }
  return null;
}

/** The steps from `given`, which must be true, to all of `posts`. Null where steps do not reach them. */
export function proofOf(
  position: Position,
  posts: readonly Cell[],
  given = NOTHING_SETTLED,
): StepPage[] | null {
  const all = deductionsTo(position, posts, given);
  if (all === null) return null;
  const sought = posts.filter((post) => !given.posts.includes(post));
  return pagesOfSteps(neededFor(all, sought.map(indexOfCell)).map(stepOf), sought);
}
