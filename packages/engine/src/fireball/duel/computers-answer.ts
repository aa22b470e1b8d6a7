import type { Cell } from "../geometry.ts";
import { inReadingOrder } from "../geometry.ts";
import { rangeOf } from "../post-count.ts";
import type { Position } from "../solver/count.ts";
import { Grid } from "../solver/grid.ts";
import { eachLayout } from "../solver/layouts.ts";
import { cellOfSpot } from "../solver/lines.ts";
import type { Meter } from "../solver/meter.ts";
import { cluesOf, search } from "../solver/search.ts";
import { findTwin } from "../solver/twins.ts";
import { withEachPostCount } from "../solver/weights.ts";

/** With more fitting layouts than this, an answer is a long shot whichever is chosen. */
const MOST_TRIES = 50;

/** A layout that fits. One with a twin is never hidden, so it is a fair one if the first few hold any. */
export function likeliestLayout(position: Position, meter: Meter): Cell[] {
  const { rules, size, shots } = position;
  let posts: Cell[] = [];
  let tries = 0;
  withEachPostCount(position).some((exact) =>
    search(new Grid(exact), cluesOf(size, shots), meter, (grid) =>
      eachLayout(grid, (spots) => {
        posts = inReadingOrder(spots.map(cellOfSpot));
        return (
          ++tries === MOST_TRIES || findTwin({ rules, size, posts, ...rangeOf(position.postCount) }) === null
        );
      }),
    ),
  );
  return posts;
}
