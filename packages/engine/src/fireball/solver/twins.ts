// A twin gives the same result as a layout for every cannon, so it is any other layout that fits
// all of that layout's shots. In fog it may have any number of posts in the range.

import { flyAll, type Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { eachPostCount, type HiddenField, postCountOf } from "../post-count.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { cellOfSpot, outcomeOf, spotOf } from "./lines.ts";
import { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";

/** Another layout that gives these shots the same results; null if they have one answer. */
export function findRival(field: HiddenField, shots: readonly Shot[]): Cell[] | null {
  const { rules, size, posts } = field;
  const clues = cluesOf(size, shots);
  const own = new Set(posts.map(spotOf));
  let rival: Cell[] | null = null;
  eachPostCount(postCountOf(field)).some((postCount) =>
    search(new Grid({ rules, size, postCount }), clues, new Meter(), (grid) =>
      eachLayout(grid, (spots) => {
        if (spots.length === own.size && spots.every((spot) => own.has(spot))) return false;
        rival = spots.toSorted((a, b) => a - b).map(cellOfSpot);
        return true;
      }),
    ),
  );
  return rival;
}

/** Another layout that no shot tells from this one; null if the layout is fair. */
export function findTwin(field: HiddenField): Cell[] | null {
  const { size } = field;
  // A path and its reverse say the same, so keep one of each.
  const shots = flyAll(field).filter(
    ({ cannon, result }) => outcomeOf(size, cannon) > outcomeOf(size, result),
  );
  return findRival(field, shots);
}
