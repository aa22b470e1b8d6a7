// Finding one layout that fits.

import { type Dimensions, Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { type Clue, lineOfSpot, placeOfSpot } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { search } from "./search.ts";
import { withEachPostCount } from "./weights.ts";

export interface Assumption {
  readonly spot: number;
  readonly hasPost: boolean;
}

function assume(grid: Grid, { spot, hasPost }: Assumption): void {
  grid.close(lineOfSpot(spot), placeOfSpot(spot));
  if (!hasPost) return;
  grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
  grid.postsToPlace--;
}

/**
 * The spots of some layout that fits the clues, the assumption and the empty spots, with as few posts as
 * a range allows. Null proves that there is none.
 */
export function findLayout(
  dimensions: Dimensions,
  clues: readonly Clue[],
  meter: Meter,
  assumed?: Assumption,
  emptySpots: readonly number[] = [],
): number[] | null {
  let layout: number[] | null = null;
  for (const exact of withEachPostCount(dimensions)) {
    const grid = new Grid(exact);
    if (assumed !== undefined) assume(grid, assumed);
    for (const spot of emptySpots) assume(grid, { spot, hasPost: false });
    search(grid, clues, meter, () =>
      eachLayout(grid, (spots) => {
        layout = spots.toSorted((a, b) => a - b);
        return true;
      }),
    );
    if (layout !== null) break;
  }
  return layout;
}
