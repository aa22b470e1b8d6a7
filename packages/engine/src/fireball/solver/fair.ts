// A layout's twins fit every shot that it fits. So listing the fitting layouts and grouping them by
// their results finds every twin. The results are compared whole, not by a hash.

import { cannonsOf } from "../geometry.ts";
import { eachPostCount, isRange } from "../post-count.ts";
import { knownShot } from "../shots.ts";
import { byCell, type Counts, type Position } from "./count.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { ballAt, SPOT_COUNT } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";
import { joinCounts, withEachPostCount } from "./weights.ts";

/** Twins are left out only when at most this many layouts fit. */
export const MOST_LAYOUTS_TO_LIST = 100_000;

/** The counts over the fitting layouts that have no twin. */
export function countFairLayouts(position: Position, meter: Meter): Counts {
  const { size, shots } = position;
  const balls = cannonsOf(size)
    .filter((cannon) => knownShot(shots, cannon) === null)
    .map((cannon) => ballAt(size, cannon));
  const outcomes = balls.map(() => 0);
  /** By results: the spots of the one layout that gives them, or null once a second one does. */
  const groups = new Map<string, string | null>();

  for (const exact of withEachPostCount(position)) {
    search(new Grid(exact), cluesOf(size, shots), meter, (grid) =>
      eachLayout(grid, (spots) => {
        balls.forEach(({ line, place, direction }, index) => {
          outcomes[index] = grid.trace(line, place, direction);
        });
        // One byte a number, which keeps 100,000 of each within a few megabytes.
        const results = String.fromCharCode(...outcomes);
        groups.set(results, groups.has(results) ? null : String.fromCharCode(...spots));
        return false;
      }),
    );
  }

  const fair = [...groups.values()].filter((spots) => spots !== null);
  const counts = eachPostCount(position.postCount).map((postCount) => {
    const layouts = fair.filter((spots) => spots.length === postCount);
    const bySpot = new Float64Array(SPOT_COUNT);
    for (const spots of layouts) {
      for (let index = 0; index < spots.length; index++) bySpot[spots.charCodeAt(index)]!++;
    }
    return { layouts: layouts.length, cells: byCell(size, bySpot) };
  });
  return isRange(position.postCount) ? joinCounts(position, counts) : counts[0]!;
}
