// How much of what fits the shots agrees with a belief about some cells. The counts are exact, and in fog weighted.

import { sum } from "../../core/numbers.ts";
import type { Settled } from "../reasoning/knowledge.ts";
import type { Counts, ExactPosition, Position } from "../solver/count.ts";
import { Grid } from "../solver/grid.ts";
import { lineOfSpot, placeOfSpot, spotOf } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf, search } from "../solver/search.ts";
import { layoutWeight, withEachPostCount } from "../solver/weights.ts";

/** The least share of the fitting layouts that is called likely. */
export const LIKELY = 0.7;

/** The weight of the layouts that fit and have all these posts and all these empty cells. Outside fog, their number. */
export function weighAgreeing(position: Position, belief: Settled, meter: Meter): number {
  return sum(
    withEachPostCount(position).map(
      (exact) => layoutWeight(position, exact.postCount) * countAgreeing(exact, belief, meter),
    ),
  );
}

function countAgreeing(position: ExactPosition, { posts, empties }: Settled, meter: Meter): number {
  if (posts.length > position.postCount) return 0;
  const grid = new Grid(position);
  for (const spot of [...posts, ...empties].map(spotOf)) grid.close(lineOfSpot(spot), placeOfSpot(spot));
  for (const spot of posts.map(spotOf)) grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
  grid.postsToPlace -= posts.length;
  let layouts = 0;
  search(grid, cluesOf(position.size, position.shots), meter, () => {
    layouts += grid.layouts;
    return false;
  });
  return layouts;
}

/** Whether all of `belief` is likely to hold together. The `weighed` counts of single cells mostly settle that. */
export function isLikely(position: Position, weights: Counts, belief: Settled, meter: Meter): boolean {
  const { layouts, cells } = weights;
  const against = [
    ...belief.posts.map((cell) => layouts - (cells[cell] ?? 0)),
    ...belief.empties.map((cell) => cells[cell] ?? 0),
  ];
  const isEnough = (agreeing: number): boolean => agreeing >= LIKELY * layouts;
  if (!isEnough(layouts - Math.max(0, ...against))) return false;
  return isEnough(layouts - sum(against)) || isEnough(weighAgreeing(position, belief, meter));
}
