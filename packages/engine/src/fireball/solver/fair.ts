// A layout's twins fit every shot that it fits. So listing the fitting layouts and grouping them by
// their results finds every twin. The results are compared whole, not by a hash.
import { cannonsOf } from "../geometry.ts";
import { knownShot } from "../shots.ts";
import { byCell, type Counts, type Position } from "./count.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { ballAt, SPOT_COUNT } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";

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

  search(new Grid(position), cluesOf(size, shots), meter, (grid) =>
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

  const bySpot = new Float64Array(SPOT_COUNT);
  let layouts = 0;
  for (const spots of groups.values()) {
    if (spots === null) continue;
    layouts++;
    for (let index = 0; index < spots.length; index++) bySpot[spots.charCodeAt(index)]!++;
  }
  return { layouts, cells: byCell(size, bySpot) };
}
