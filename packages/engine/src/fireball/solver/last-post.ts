// With one post left to place, all its cells are tried at once. A post that a ball never looks at
// cannot change its flight. So where a clue fails without the post, the post must be on a cell that
// the ball looks at; and a cell needs tracing only against the clues that look at it.
// Sibling grids differ only in their newest post, so a flight that does not look at it serves them all.

import { bitAt, lowestIndex, withoutLowest } from "./bits.ts";
import { CellSet, PAIR_COUNT, spotInPair } from "./cell-set.ts";
import type { Grid } from "./grid.ts";
import {
  type Clue,
  isExitCode,
  isRow,
  LINE_COUNT,
  laneOf,
  lineOfSpot,
  placeOfSpot,
  reversed,
  toggleCell,
} from "./lines.ts";
import { look } from "./sight.ts";
import { takeSnapshot, traceWith } from "./snapshot.ts";

/** A clue, and what its ball last did without the last post. */
interface Flight {
  line: number;
  place: number;
  direction: number;
  outcome: number;
  readonly looked: CellSet;
  fits: boolean;
  /** The family of grids in which the ball flies the same way, unless it looks at their newest post. */
  family: number;
}

const NO_FAMILY = -1;

function flightOf({ line, place, direction, outcome }: Clue): Flight {
  return { line, place, direction, outcome, looked: new CellSet(), fits: false, family: NO_FAMILY };
}

export class LastPost {
  /** After `narrow` has found any, the cells that fit every clue, laid out like `Grid.open`. */
  readonly cells: Uint16Array = new Uint16Array(LINE_COUNT);
  private readonly grid: Grid;
  private readonly candidates = new CellSet();
  private readonly flights: Flight[] = [];
  /** Each clue from the other end of its path. */
  private readonly returns: Flight[] = [];
  /** Stands in for the clue whose ball is in mid-flight. */
  private readonly inFlight: Flight;
  private family = 0;
  private newestRow = 1;
  private newestColumn = 0;

  constructor(grid: Grid, clues: readonly Clue[]) {
    this.grid = grid;
    for (const clue of clues) {
      this.flights.push(flightOf(clue));
      this.returns.push(flightOf(reversed(grid.size, clue)));
    }
    this.inFlight = flightOf(clues[0]!);
  }

  /** Starts a family of grids: those with the posts that stand now, and one more. */
  startFamily(): void {
    this.family++;
  }

  /** Names the post in which this grid differs from the rest of its family. */
  noteNewest(line: number, place: number): void {
    this.newestRow = isRow(line) ? line : place;
    this.newestColumn = isRow(line) ? place : laneOf(line);
  }

  /**
   * Finds the open cells that fit the clues from `first` on, and returns how many there are. The
   * first clue's ball may be in mid-flight, since every cell that it has looked at is decided.
   */
  narrow(first: number, line: number, place: number, direction: number): number {
    const { flights, inFlight } = this;
    const flight = flights[first]!;
    inFlight.line = line;
    inFlight.place = place;
    inFlight.direction = direction;
    inFlight.outcome = flight.outcome;
    inFlight.family = NO_FAMILY;
    flights[first] = inFlight;
    const count = this.keepLookedAt(first) ? this.keepFitting(first) : 0;
    flights[first] = flight;
    return count;
  }

  /** Keeps the cells that every failing clue looks at. False if there are none. */
  private keepLookedAt(first: number): boolean {
    const { grid, flights, candidates, family, newestRow, newestColumn } = this;
    candidates.setRows(grid.open);
    // An exit that fails does so from both ends, and few cells are in sight of both.
    const end = flights.length + (isExitCode(flights[first]!.outcome) ? 1 : 0);
    for (let index = first; index < end; index++) {
      const flight = index < flights.length ? flights[index]! : this.returns[first]!;
      const { looked } = flight;
      if (flight.family !== family || looked.has(newestRow, newestColumn)) {
        flight.fits = look(grid, flight.line, flight.place, flight.direction, looked) === flight.outcome;
        flight.family = looked.has(newestRow, newestColumn) ? NO_FAMILY : family;
      }
      if (!flight.fits && !candidates.keep(looked)) return false;
    }
    return true;
  }

  /** Keeps the cells that fit every clue that looks at them, and returns how many there are. */
  private keepFitting(first: number): number {
    const { flights, cells } = this;
    takeSnapshot(this.grid);
    let count = 0;
    for (let pair = 0; pair < PAIR_COUNT; pair++) {
      let kept = this.candidates.pair(pair);
      for (let index = first; index < flights.length && kept !== 0; index++) {
        const flight = flights[index]!;
        const suspects = kept & flight.looked.pair(pair);
        if (suspects !== 0) kept ^= this.misfits(flight, pair, suspects);
      }
      for (; kept !== 0; kept = withoutLowest(kept)) {
        if (count++ === 0) cells.fill(0);
        const spot = spotInPair(pair, lowestIndex(kept));
        toggleCell(cells, lineOfSpot(spot), placeOfSpot(spot));
      }
    }
    return count;
  }

  /** Those of the `suspects`, in a pair of rows, where the last post makes the flight end otherwise. */
  private misfits({ line, place, direction, outcome }: Flight, pair: number, suspects: number): number {
    const { gutter, headOn } = this.grid;
    const isAlongRow = isRow(line);
    let misfits = 0;
    for (let bits = suspects; bits !== 0; bits = withoutLowest(bits)) {
      const index = lowestIndex(bits);
      const spot = spotInPair(pair, index);
      const rowBit = bitAt(lineOfSpot(spot));
      const columnBit = bitAt(placeOfSpot(spot));
      const laneBit = isAlongRow ? rowBit : columnBit;
      const placeBit = isAlongRow ? columnBit : rowBit;
      if (traceWith(laneBit, placeBit, line, place, direction, gutter, headOn) !== outcome)
        misfits |= bitAt(index);
    }
    return misfits;
  }
}
