// The solver's answers. Each adds up, over the grids that the search finds, exact counts of layouts.
import type { Shot } from "../flight.ts";
import { type Cell, cellsOf } from "../geometry.ts";
import { lowestIndex, withoutLowest } from "./bits.ts";
import { type Forecast, Forecaster } from "./forecasts.ts";
import { choose, type Dimensions, Grid } from "./grid.ts";
import { SPOT_COUNT, spotAt } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";
import { Tally } from "./tally.ts";

export type { Forecast };

/** What a player knows. */
export interface Position extends Dimensions {
  readonly shots: readonly Shot[];
}

export interface Counts {
  readonly layouts: number;
  /** How many of those layouts have a post on each cell. */
  readonly cells: Readonly<Record<Cell, number>>;
}

export interface Analysis extends Counts {
  readonly forecasts: readonly Forecast[];
  /** The most informative cannon, the first in board order on a tie; null if none tells anything. */
  readonly best: Forecast | null;
}

/** Equal entropies can differ by this much when their terms are added in another order. */
const TIE = 1e-12;

export function byCell(size: number, bySpot: Float64Array): Record<Cell, number> {
  const counts: Record<Cell, number> = {};
  const cells = cellsOf(size);
  for (let index = 0; index < cells.length; index++) {
    counts[cells[index]!] = bySpot[spotAt(Math.floor(index / size) + 1, (index % size) + 1)]!;
  }
  return counts;
}

function addToSpots(bySpot: Float64Array, size: number, masks: Uint16Array, layouts: number): void {
  for (let row = 1; row <= size; row++) {
    for (let bits = masks[row]!; bits !== 0; bits = withoutLowest(bits)) {
      bySpot[spotAt(row, lowestIndex(bits))]! += layouts;
    }
  }
}

function countOn(grid: Grid, { size, shots }: Position, meter: Meter, tally: Tally | null): Counts {
  const bySpot = new Float64Array(SPOT_COUNT);
  let layouts = 0;
  search(grid, cluesOf(size, shots), meter, () => {
    layouts += grid.layouts;
    addToSpots(bySpot, size, grid.posts, grid.layouts);
    addToSpots(bySpot, size, grid.open, choose(grid.openCount - 1, grid.postsToPlace - 1));
    tally?.add(meter);
    return false;
  });
  return { layouts, cells: byCell(size, bySpot) };
}

/** How many layouts fit, and where their posts are. Far cheaper than `analyse`. */
export function countLayouts(position: Position, meter: Meter): Counts {
  return countOn(new Grid(position), position, meter, null);
}

/** The counts, and what every cannon might show. */
export function analyse(position: Position, meter: Meter): Analysis {
  const forecaster = new Forecaster(position.size, position.shots);
  const grid = new Grid(position);
  const tally = new Tally(grid, forecaster.balls);
  const { layouts, cells } = countOn(grid, position, meter, tally);
  const forecasts = forecaster.forecasts(tally.finish(), layouts);
  const best = forecasts.reduce<Forecast | null>(
    (lead, next) => (next.bits > (lead?.bits ?? 0) + TIE ? next : lead),
    null,
  );
  return { layouts, cells, forecasts, best };
}
