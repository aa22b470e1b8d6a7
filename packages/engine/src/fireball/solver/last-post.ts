// With one post left to place, all its cells are tried at once. A post that a ball never looks at
// cannot change its flight. So where a clue fails without the post, the post must be on a cell that
// the ball looks at; and a cell needs tracing only against the clues that look at it.

import { bitAt, lowestIndex, withoutLowest } from "./bits.ts";
import type { Grid } from "./grid.ts";
import { type Clue, columnLine, LANE_COUNT, LINE_COUNT } from "./lines.ts";
import { look, WORDS, wordsFor } from "./sight.ts";

export class LastPost {
  /** After `narrow`, the cells that fit every clue, laid out like `Grid.open`. */
  readonly cells: Uint16Array = new Uint16Array(LINE_COUNT);
  /** Each `…Words` array is the memory of its namesake, read two rows at a time. */
  private readonly cellWords = new Int32Array(this.cells.buffer);
  private readonly grid: Grid;
  private readonly openWords: Int32Array;
  private readonly wordCount: number;
  private readonly clues: Clue[];
  /** Stands in for the clue whose ball is in mid-flight. It is reused, to spare the garbage collector. */
  private readonly inFlight = { line: 0, place: 0, direction: 0, outcome: 0 };
  /** For each clue, the set of cells that its ball looks at. */
  private readonly looked: Uint16Array;
  private readonly lookedWords: Int32Array;

  constructor(grid: Grid, clues: readonly Clue[]) {
    this.grid = grid;
    this.openWords = new Int32Array(grid.open.buffer);
    this.wordCount = wordsFor(grid.size);
    this.clues = [...clues];
    this.looked = new Uint16Array(clues.length * LANE_COUNT);
    this.lookedWords = new Int32Array(this.looked.buffer);
  }

  /**
   * Finds the open cells that fit the clues from `first` on, and returns how many there are. The
   * first clue's ball may be in mid-flight, since every cell that it has looked at is decided.
   */
  narrow(first: number, line: number, place: number, direction: number): number {
    const { clues, inFlight } = this;
    const clue = clues[first]!;
    inFlight.line = line;
    inFlight.place = place;
    inFlight.direction = direction;
    inFlight.outcome = clue.outcome;
    clues[first] = inFlight;
    const count = this.keepLookedAt(first) ? this.keepFitting(first) : 0;
    clues[first] = clue;
    return count;
  }

  /** Keeps the cells that every failing clue looks at. False if there are none. */
  private keepLookedAt(first: number): boolean {
    const { clues, cellWords, lookedWords, wordCount } = this;
    let candidates = this.openWords;
    for (let index = first; index < clues.length; index++) {
      const clue = clues[index]!;
      if (look(this.grid, clue, lookedWords, index * WORDS) === clue.outcome) continue;
      let any = 0;
      for (let word = 0; word < wordCount; word++) {
        const kept = candidates[word]! & lookedWords[index * WORDS + word]!;
        cellWords[word] = kept;
        any |= kept;
      }
      if (any === 0) return false;
      candidates = cellWords;
    }
    for (let word = 0; word < wordCount; word++) {
      cellWords[word] = candidates[word]!;
      // The columns follow the rows, and `keepFitting` fills them in.
      cellWords[WORDS + word] = 0;
    }
    return true;
  }

  /** Keeps the cells that fit every clue that looks at them, and returns how many there are. */
  private keepFitting(first: number): number {
    const { grid, clues, cells, looked } = this;
    let count = 0;
    for (let row = 1; row <= grid.size; row++) {
      let kept = cells[row]!;
      for (let index = first; index < clues.length && kept !== 0; index++) {
        const { line, place, direction, outcome } = clues[index]!;
        const suspects = kept & looked[index * LANE_COUNT + row]!;
        for (let bits = suspects; bits !== 0; bits = withoutLowest(bits)) {
          const column = lowestIndex(bits);
          if (grid.traceWith(row, column, line, place, direction) !== outcome) kept &= ~bitAt(column);
        }
      }
      cells[row] = kept;
      for (; kept !== 0; kept = withoutLowest(kept)) {
        cells[columnLine(lowestIndex(kept))]! |= bitAt(row);
        count++;
      }
    }
    return count;
  }
}
