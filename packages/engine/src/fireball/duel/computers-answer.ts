// When a computer answers, and with what.
import { type Cell, inReadingOrder } from "../geometry.ts";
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

/** Some of the layouts that fit. Those with fewer posts come first: in fog, each of them is the likelier. */
export function fittingLayouts(position: Position, most: number, meter: Meter): Cell[][] {
  const clues = cluesOf(position.size, position.shots);
  const layouts: Cell[][] = [];
  withEachPostCount(position).some((exact) =>
    search(new Grid(exact), clues, meter, (grid) =>
      eachLayout(grid, (spots) => layouts.push(inReadingOrder(spots.map(cellOfSpot))) === most),
    ),
  );
  return layouts;
}

/** A layout with a twin is never hidden, so this is a fair one, if the first few that fit hold any. */
export function likeliestLayout(position: Position, meter: Meter): Cell[] {
  const { rules, size, postCount } = position;
  const layouts = fittingLayouts(position, MOST_TRIES, meter);
  const fair = layouts.find((posts) => findTwin({ rules, size, posts, ...rangeOf(postCount) }) === null);
  return fair ?? layouts[0] ?? [];
}
