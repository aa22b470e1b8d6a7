// The solver's answers. Each adds up, over the grids that the search finds, exact counts of layouts.
import type { Shot, ShotResult } from "../flight.ts";
import { type Cannon, type Cell, cannonsOf, cellsOf } from "../geometry.ts";
import { knownShot } from "../shots.ts";
import { lowestIndex, withoutLowest } from "./bits.ts";
import { choose, type Dimensions, Grid } from "./grid.ts";
import { ballAt, countIndex, outcomeOf, SPOT_COUNT, spotAt, spotOf } from "./lines.ts";
import type { Meter } from "./meter.ts";
import { cluesOf, search } from "./search.ts";
import { type Symmetry, symmetriesOf } from "./symmetry.ts";
import { Tally } from "./tally.ts";

/** What a player knows. */
export interface Position extends Dimensions {
  readonly shots: readonly Shot[];
}

export interface Counts {
  readonly layouts: number;
  /** How many of those layouts have a post on each cell. */
  readonly cells: Readonly<Record<Cell, number>>;
}

/** What firing a cannon might show. */
export interface Forecast {
  readonly cannon: Cannon;
  /** The possible results, likeliest first. */
  readonly results: readonly { readonly result: ShotResult; readonly layouts: number }[];
  /** The entropy of the result. */
  readonly bits: number;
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
  for (const cell of cellsOf(size)) counts[cell] = bySpot[spotOf(cell)]!;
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

function forecastOf(cannon: Cannon, results: Forecast["results"], layouts: number): Forecast {
  const possible = results.filter((entry) => entry.layouts > 0).sort((a, b) => b.layouts - a.layouts);
  const bits = possible.reduce(
    (total, entry) => total + (entry.layouts / layouts) * Math.log2(layouts / entry.layouts),
    0,
  );
  return { cannon, results: possible, bits };
}

/** For each cannon, a symmetry that maps a cannon that is tallied onto it. */
function sourcesOf({ size, shots }: Position): Map<Cannon, { source: Cannon; map: Symmetry }> {
  const symmetries = symmetriesOf(size, shots);
  const sources = new Map<Cannon, { source: Cannon; map: Symmetry }>();
  for (const source of cannonsOf(size)) {
    if (knownShot(shots, source) !== null) continue;
    for (const map of symmetries) if (!sources.has(map(source))) sources.set(map(source), { source, map });
  }
  return sources;
}

/** The counts, and what every cannon might show. */
export function analyse(position: Position, meter: Meter): Analysis {
  const { size, shots } = position;
  const sources = sourcesOf(position);
  const tallied = [...sources].flatMap(([cannon, { source }]) =>
    cannon === source ? [ballAt(size, cannon)] : [],
  );
  const grid = new Grid(position);
  const tally = new Tally(grid, tallied);
  const { layouts, cells } = countOn(grid, position, meter, tally);
  const counts = tally.finish();

  const outcomes = (["hit", ...sources.keys()] as const).map((result) => ({
    result,
    code: outcomeOf(size, result),
  }));
  const forecasts = cannonsOf(size).map((cannon) => {
    const from = sources.get(cannon);
    if (from === undefined)
      return forecastOf(cannon, [{ result: knownShot(shots, cannon)!.result, layouts }], layouts);
    const entry = outcomeOf(size, from.source);
    // Bounces are not tallied: they are what the other results leave over.
    const back = { result: "back" as const, layouts };
    const results: Forecast["results"][number][] = [back];
    for (const { result, code } of outcomes) {
      const count = counts[countIndex(entry, code)]!;
      back.layouts -= count;
      if (count > 0) results.push({ result: from.map(result), layouts: count });
    }
    return forecastOf(cannon, results, layouts);
  });
  const best = forecasts.reduce<Forecast | null>(
    (lead, next) => (next.bits > (lead?.bits ?? 0) + TIE ? next : lead),
    null,
  );
  return { layouts, cells, forecasts, best };
}
