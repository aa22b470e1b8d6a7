// A set of cells, two rows to a number. The six numbers are fields and not an array, so that sets are
// combined with no loop and no bounds checks.
import { hasIndex } from "./bits.ts";
import { LANE_COUNT } from "./lines.ts";

/** Pair 0 is rows 1 and 2, and so on to the last row of the largest board. */
export const PAIR_COUNT = 6;

/** The spot of the cell at this index of a pair. */
export const spotInPair = (pair: number, index: number): number => (2 * pair + 1) * LANE_COUNT + index;

const pairAt = (rows: Uint16Array, row: number): number => rows[row]! | (rows[row + 1]! << LANE_COUNT);

export class CellSet {
  /** The pairs of rows, from the top. Outside this class, only `look` touches them. */
  a = 0;
  b = 0;
  c = 0;
  d = 0;
  e = 0;
  f = 0;

  /** Becomes the cells in a mask for each row, such as `Grid.open`. */
  setRows(rows: Uint16Array): this {
    this.a = pairAt(rows, 1);
    this.b = pairAt(rows, 3);
    this.c = pairAt(rows, 5);
    this.d = pairAt(rows, 7);
    this.e = pairAt(rows, 9);
    this.f = pairAt(rows, 11);
    return this;
  }

  /** Drops the cells that are not in `other`. False if none is left. */
  keep(other: CellSet): boolean {
    this.a &= other.a;
    this.b &= other.b;
    this.c &= other.c;
    this.d &= other.d;
    this.e &= other.e;
    this.f &= other.f;
    return (this.a | this.b | this.c | this.d | this.e | this.f) !== 0;
  }

  pair(index: number): number {
    if (index < 3) return index === 0 ? this.a : index === 1 ? this.b : this.c;
    return index === 3 ? this.d : index === 4 ? this.e : this.f;
  }

  has(row: number, column: number): boolean {
    const index = ((row - 1) & 1) * LANE_COUNT + column;
    return hasIndex(this.pair((row - 1) >> 1), index);
  }
}
