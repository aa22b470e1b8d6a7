// Tallies every cannon's exits at once, for a grid with one post to place. Each path that comes out is
// found from its middle, once, and counted for both its ends:
// - either it is a path of the known posts alone, and the last post is on a cell it never looks at;
// - or it turns at a corner of the last post, and is the two half paths that leave that corner.
// It does not tell hits from bounces, so it serves only the rules in which they are one.

import { bitCount, bitsBeyond, hasIndex, lowestIndex, nextBit, widened, withoutLowest } from "./bits.ts";
import type { Grid } from "./grid.ts";
import {
  BACK,
  type Ball,
  columnLine,
  countIndex,
  entryCode,
  exitCode,
  LANE_COUNT,
  OUTCOME_COUNT,
  oppositeExit,
} from "./lines.ts";
import { look, WORDS } from "./sight.ts";

export class CornerTally {
  private readonly grid: Grid;
  private readonly balls: readonly Ball[];
  private readonly counts: Float64Array;
  /** The cells that one ball looks at, as words and as the same memory by row. */
  private readonly lookedWords = new Int32Array(WORDS);
  private readonly looked = new Uint16Array(this.lookedWords.buffer);
  /** By row, the cells with no known post on or around them. A ball that gets out turns nowhere else. */
  private readonly clear = new Uint16Array(LANE_COUNT);
  /** By exit, the `round` in which its path was last counted. */
  private readonly counted = new Float64Array(OUTCOME_COUNT);
  /** Goes up for each new set of paths, which saves clearing `counted`. */
  private round = 0;

  constructor(grid: Grid, balls: readonly Ball[], counts: Float64Array) {
    this.grid = grid;
    this.balls = balls;
    this.counts = counts;
  }

  add(): void {
    const { grid, clear } = this;
    const { size, posts, open } = grid;
    this.addUntouchedPaths();
    for (let row = 1; row <= size; row++) {
      const near = posts[row - 1]! | posts[row]! | posts[row + 1]!;
      clear[row] = ~(widened(near) | grid.gutter);
    }
    for (let row = 1; row <= size; row++) {
      for (let bits = open[row]!; bits !== 0; bits = withoutLowest(bits)) {
        this.addCornersOf(row, lowestIndex(bits));
      }
    }
  }

  private addUntouchedPaths(): void {
    const { grid, balls, looked, counted } = this;
    const { size, posts, open, openCount } = grid;
    const round = ++this.round;
    for (let index = 0; index < balls.length; index++) {
      const ball = balls[index]!;
      const { line, place, direction } = ball;
      const entry = entryCode(line, direction);
      if (counted[entry] === round) continue;
      const inTheWay = posts[line - 1]! | posts[line]! | posts[line + 1]!;
      if (inTheWay === 0) {
        const seen = bitCount(open[line - 1]!) + bitCount(open[line]!) + bitCount(open[line + 1]!);
        this.addPath(entry, oppositeExit(entry), openCount - seen);
        continue;
      }
      if (posts[line]! & nextBit(inTheWay, place, direction)) continue;
      const exit = grid.trace(line, place, direction);
      if (exit === BACK) continue;
      look(grid, ball, this.lookedWords, 0);
      let untouched = openCount;
      for (let row = 1; row <= size; row++) untouched -= bitCount(open[row]! & looked[row]!);
      this.addPath(entry, exit, untouched);
    }
  }

  private addCornersOf(row: number, column: number): void {
    const round = ++this.round;
    for (let down = -1; down <= 1; down += 2) {
      const clear = this.clear[row + down]!;
      for (let across = -1; across <= 1; across += 2) {
        if (!hasIndex(clear, column + across)) continue;
        const one = this.leave(row, column, row + down, column + across, across);
        // A path that turns at two corners of the post is met twice.
        if (one === BACK || this.counted[one] === round) continue;
        const other = this.leave(row, column, columnLine(column + across), row + down, down);
        if (other !== BACK) this.addPath(one, other, 1);
      }
    }
  }

  private addPath(one: number, other: number, layouts: number): void {
    this.counts[countIndex(one, other)]! += layouts;
    this.counts[countIndex(other, one)]! += layouts;
    this.counted[one] = this.round;
    this.counted[other] = this.round;
  }

  /** The outcome of a ball that flies away from the last post. Most need no tracing. */
  private leave(postRow: number, postColumn: number, line: number, place: number, direction: number): number {
    const { posts } = this.grid;
    const own = posts[line]!;
    const inTheWay = (posts[line - 1]! | own | posts[line + 1]!) & bitsBeyond(place, direction);
    if (inTheWay === 0) return exitCode(line, direction);
    if (own & nextBit(inTheWay, place, direction)) return BACK;
    return this.grid.traceWith(postRow, postColumn, line, place, direction);
  }
}
