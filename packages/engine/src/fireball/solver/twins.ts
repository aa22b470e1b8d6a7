// A twin gives the same result as a layout for every cannon, so it is any other layout that fits
// all of that layout's shots.
import { type Field, flyAll, type Shot } from "../flight.ts";
import type { Cell } from "../geometry.ts";
import { Grid } from "./grid.ts";
import { eachLayout } from "./layouts.ts";
import { cellOfSpot, outcomeOf, spotOf } from "./lines.ts";
import { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";

/** Another layout that gives these shots the same results; null if they have one answer. */
export function findRival({ rules, size, posts }: Field, shots: readonly Shot[]): Cell[] | null {
  const own = new Set(posts.map(spotOf));
  let rival: Cell[] | null = null;
  search(new Grid({ rules, size, postCount: posts.length }), cluesOf(size, shots), new Meter(), (grid) =>
    eachLayout(grid, (spots) => {
      if (spots.every((spot) => own.has(spot))) return false;
      rival = spots.toSorted((a, b) => a - b).map(cellOfSpot);
      return true;
    }),
  );
  return rival;
}

/** Another layout that no shot tells from this one; null if the layout is fair. */
export function findTwin(field: Field): Cell[] | null {
  const { size } = field;
  // A path and its reverse say the same, so keep one of each.
  const shots = flyAll(field).filter(
    ({ cannon, result }) => outcomeOf(size, cannon) > outcomeOf(size, result),
  );
  return findRival(field, shots);
}
