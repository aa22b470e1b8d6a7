// Over a range, the solver makes one exact run for each number of posts. The dealer draws a number and
// then a layout, so the runs' layouts are not equally likely: each is weighed by its chance of being drawn.
import { sum } from "../../core/numbers.ts";
import { type Cell, cellsOf } from "../geometry.ts";
import { eachPostCount, type PostCount, weightOfCount } from "../post-count.ts";
import type { Counts } from "./count.ts";
import { choose, type Dimensions } from "./grid.ts";

/** The counts for one number of posts. */
export interface CountsPart extends Counts {
  readonly postCount: number;
  /** What each of its layouts weighs. */
  readonly layoutWeight: number;
}

/** The same board or position, once for each number of posts that it may have. */
export function withEachPostCount<Board extends { readonly postCount: PostCount }>(
  board: Board,
): (Board & { readonly postCount: number })[] {
  return eachPostCount(board.postCount).map((postCount) => ({ ...board, postCount }));
}

/** What one layout of `count` posts weighs: its number's weight, shared among the ways to place that many. */
export function layoutWeight({ size, postCount }: Dimensions, count: number): number {
  return typeof postCount === "number" ? 1 : weightOfCount(postCount, count) / choose(size ** 2, count);
}

function addUp(cells: readonly Cell[], parts: readonly CountsPart[], scale: (part: CountsPart) => number) {
  const total = (of: (part: CountsPart) => number): number =>
    sum(parts.map((part) => scale(part) * of(part)));
  return {
    layouts: total(({ layouts }) => layouts),
    cells: Object.fromEntries(cells.map((cell) => [cell, total((part) => part.cells[cell]!)])),
  };
}

/** Joins the counts for each number of posts, fewest first. */
export function joinCounts(board: Dimensions, counts: readonly Counts[]): Required<Counts> {
  const parts = eachPostCount(board.postCount).map((postCount, index) => {
    const { layouts, cells } = counts[index]!;
    return { postCount, layoutWeight: layoutWeight(board, postCount), layouts, cells };
  });
  return { ...addUp(cellsOf(board.size), parts, () => 1), parts };
}

/** The counts with each layout taken by its weight, so that `cells` out of `layouts` is a chance. */
export function weighed(counts: Counts): Counts {
  const { cells, parts } = counts;
  return parts === undefined
    ? counts
    : addUp(Object.keys(cells) as Cell[], parts, (part) => part.layoutWeight);
}
