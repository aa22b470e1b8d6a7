// A half-decided board. Each cell is a post, empty, or open, and `postsToPlace` more posts go on the open
// cells in any way at all. So a grid stands for exactly choose(openCount, postsToPlace) layouts.
import type { Setting } from "../levels.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import { BACK, COLUMNS, crossing, exitCode, HIT, LINE_COUNT, laneOf, nextBit, placeOf } from "./lines.ts";

export type Dimensions = Pick<Setting, "rules" | "size" | "postCount">;

const MOST_CELLS = 144;
/** More than a path has: it turns at most once at each corner of each post. */
export const MOST_LEGS = 40;
/** A lane that no ball can see. */
const NOWHERE = 15;

/** Pascal's triangle, 16 numbers a row. The largest needed, choose(144, 8), is exact in a double. */
const BINOMIALS = new Float64Array((MOST_CELLS + 1) * 16);
for (let n = 0; n <= MOST_CELLS; n++) {
  BINOMIALS[n * 16] = 1;
  for (let k = 1; k <= Math.min(n, 8); k++) {
    BINOMIALS[n * 16 + k] = BINOMIALS[(n - 1) * 16 + k - 1]! + BINOMIALS[(n - 1) * 16 + k]!;
  }
}

export const choose = (n: number, k: number): number => BINOMIALS[n * 16 + k]!;

export class Grid {
  readonly size: number;
  readonly headOn: number;
  /** The bits of a line that are gutter. */
  readonly gutter: number;
  /** Both are kept by row and by column, so a ball reads the three lines it sees in three loads. */
  readonly posts: Uint16Array = new Uint16Array(LINE_COUNT);
  open: Uint16Array = new Uint16Array(LINE_COUNT);
  openCount: number;
  postsToPlace: number;
  /** The cells closed so far, as line * 16 + place, so that `reopen` can undo them. */
  private readonly closed = new Int32Array(MOST_CELLS);
  closedCount = 0;

  constructor({ rules, size, postCount }: Dimensions) {
    this.size = size;
    this.headOn = FIREBALL_RULES[rules].headOn === "hit" ? HIT : BACK;
    this.gutter = 1 | (2 << size);
    this.open.fill((2 << size) - 2, 1, size + 1);
    this.open.copyWithin(COLUMNS, 0, COLUMNS);
    this.openCount = size * size;
    this.postsToPlace = postCount;
  }

  get layouts(): number {
    return choose(this.openCount, this.postsToPlace);
  }

  /** Puts a post on a cell, or takes it off. */
  togglePost(line: number, place: number): void {
    this.posts[line]! ^= 1 << place;
    this.posts[crossing(line, place)]! ^= 1 << laneOf(line);
  }

  /** Decides an open cell: it is empty unless a post is put on it. */
  close(line: number, place: number): void {
    this.toggleOpen(line, place);
    this.openCount--;
    this.closed[this.closedCount++] = line * COLUMNS + place;
  }

  /** Opens every cell that was closed since `closedCount` had this value. */
  reopen(closedCount: number): void {
    for (let index = closedCount; index < this.closedCount; index++) {
      const spot = this.closed[index]!;
      this.toggleOpen(spot >> 4, laneOf(spot));
    }
    this.openCount += this.closedCount - closedCount;
    this.closedCount = closedCount;
  }

  private toggleOpen(line: number, place: number): void {
    this.open[line]! ^= 1 << place;
    this.open[crossing(line, place)]! ^= 1 << laneOf(line);
  }

  /** What becomes of a ball if every open cell is empty. */
  trace(line: number, place: number, direction: number): number {
    return this.traceWith(NOWHERE, NOWHERE, line, place, direction);
  }

  /** The same with one more post, which is never written down. The ball jumps from post to post. */
  traceWith(postLine: number, postPlace: number, line: number, place: number, direction: number): number {
    const posts = this.posts;
    const isParallel = ((postLine ^ line) & COLUMNS) === 0;
    let postLane = isParallel ? laneOf(postLine) : postPlace;
    if (!isParallel) postPlace = laneOf(postLine);
    for (let legs = 0; legs < MOST_LEGS; legs++) {
      const lane = laneOf(line);
      // Bits 0, 1 and 2 say whether the post is before, on or after the ball's line.
      const where = (2 << postLane) >> lane;
      const before = posts[line - 1]! | ((where & 1) << postPlace);
      const own = posts[line]! | (((where >> 1) & 1) << postPlace);
      const after = posts[line + 1]! | (((where >> 2) & 1) << postPlace);
      const stop = nextBit(before | own | after, place, direction);
      if (stop === 0) return exitCode(line, direction);
      if (own & stop) return this.headOn;
      const corner = placeOf(stop) - direction;
      if ((before & after & stop) | (this.gutter & (1 << corner))) return BACK;
      direction = before & stop ? 1 : -1;
      place = lane;
      line = crossing(line, corner);
      const swapped = postLane;
      postLane = postPlace;
      postPlace = swapped;
    }
    // Only a ball set down inside the board can go round for ever. It has no exit.
    return BACK;
  }

  /** The spots of the cells that are set in `masks`, which is `posts` or `open`. */
  spots(masks: Uint16Array): number[] {
    const spots: number[] = [];
    for (let row = 1; row <= this.size; row++) {
      for (let bits = masks[row]!; bits !== 0; bits &= bits - 1) {
        spots.push(row * COLUMNS + placeOf(bits & -bits));
      }
    }
    return spots;
  }
}
