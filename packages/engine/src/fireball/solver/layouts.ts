// Spells out the layouts that a grid stands for: every way to fill its open cells with the posts to place.
import type { Grid } from "./grid.ts";
import { lineOfSpot, placeOfSpot } from "./lines.ts";

/**
 * Calls `visit` with each layout's spots, while its posts stand on the grid. The array is reused.
 * Returns true as soon as `visit` does.
 */
export function eachLayout(grid: Grid, visit: (spots: readonly number[]) => boolean): boolean {
  const spots = grid.spots(grid.posts);
  const open = grid.spots(grid.open);

  function fill(from: number, postsToPlace: number): boolean {
    if (postsToPlace === 0) return visit(spots);
    for (let index = from; index <= open.length - postsToPlace; index++) {
      const spot = open[index]!;
      spots.push(spot);
      grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
      const isEnded = fill(index + 1, postsToPlace - 1);
      grid.togglePost(lineOfSpot(spot), placeOfSpot(spot));
      spots.pop();
      if (isEnded) return true;
    }
    return false;
  }
  return fill(0, grid.postsToPlace);
}
