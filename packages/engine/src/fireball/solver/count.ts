// The solver's answers. Each adds up, over the grids that the search finds, exact counts of layouts.

import type { Board, Shot } from "../flight.ts";
import { type Cell, cellsOf } from "../geometry.ts";
import { isRange } from "../post-count.ts";
import { lowestIndex, withoutLowest } from "./bits.ts";
import { type Forecast, Forecaster, joinForecasts } from "./forecasts.ts";
import { choose, type Dimensions, type ExactDimensions, Grid } from "./grid.ts";
import { type Clue, SPOT_COUNT, spotAt } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";
import { Tally } from "./tally.ts";
import { type CountsPart, joinCounts, withEachPostCount } from "./weights.ts";

export type { Forecast };

/** What a player knows. */
export interface Position extends Dimensions, Board {
  readonly shots: readonly Shot[];
}

/** A position whose number of posts is known. */
export type ExactPosition = Position & ExactDimensions;

export interface Counts {
  readonly layouts: number;
  /** How many of those layouts have a post on each cell. */
  readonly cells: Readonly<Record<Cell, number>>;
  /** Over a range, `layouts` and `cells` are the plain sums of these. `weighed` turns them into chances. */
  readonly parts?: readonly CountsPart[];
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

function countOn(grid: Grid, clues: readonly Clue[], meter: Meter, tally: Tally | null): Counts {
  const { size } = grid;
  const bySpot = new Float64Array(SPOT_COUNT);
  let layouts = 0;
  search(grid, clues, meter, () => {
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
  const clues = cluesOf(position.size, position.shots);
  const counts = withEachPostCount(position).map((exact) => countOn(new Grid(exact), clues, meter, null));
  return isRange(position.postCount) ? joinCounts(position, counts) : counts[0]!;
}

function mostInformative(forecasts: readonly Forecast[]): Forecast | null {
  return forecasts.reduce<Forecast | null>(
    (lead, next) => (next.bits > (lead?.bits ?? 0) + TIE ? next : lead),
    null,
  );
}

function analyseExact(position: ExactPosition, meter: Meter): Analysis {
  const clues = cluesOf(position.size, position.shots);
  const forecaster = new Forecaster(position.size, clues);
  const grid = new Grid(position);
  const tally = new Tally(grid, forecaster.balls);
  const { layouts, cells } = countOn(grid, clues, meter, tally);
  const forecasts = forecaster.forecasts(tally.finish(), layouts);
  return { layouts, cells, forecasts, best: mostInformative(forecasts) };
}

/** The counts, and what every cannon might show. */
export function analyse(position: Position, meter: Meter): Analysis {
  const analyses = withEachPostCount(position).map((exact) => analyseExact(exact, meter));
  if (!isRange(position.postCount)) return analyses[0]!;
  const counts = joinCounts(position, analyses);
  const forecasts = joinForecasts(
    counts.parts.map(({ layoutWeight }, index) => ({ layoutWeight, forecasts: analyses[index]!.forecasts })),
  );
  return { ...counts, forecasts, best: mostInformative(forecasts) };
}
