// A half-decided board. Each cell is a post, empty, or open, and the posts still to place go on the
// open cells in any way at all. So a grid stands for exactly choose(openCount, postsToPlace) layouts.
// Lines, places and the solver's other coordinates are drawn in lines.ts.
import type { Setting } from "../levels.ts";
import { FIREBALL_RULES } from "../rule-sets.ts";
import { bitAt, bitsBelow, bitsBeyond, firstIndex, hasIndex, lowestIndex, withoutLowest } from "./bits.ts";
import {
  BACK,
  columnLine,
  crossing,
  exitCode,
  HIT,
  LINE_COUNT,
  laneOf,
  lineOfSpot,
  placeOfSpot,
  spotAt,
  toggleCell,
  turnDirection,
} from "./lines.ts";

export type Dimensions = Pick<Setting, "rules" | "size" | "postCount">;

export type ExactDimensions = Dimensions & { readonly postCount: number };

const MOST_CELLS = 144;
const MOST_POSTS = 8;
/** More straight legs than a path has: it turns at most once at each corner of each post. */
export const MOST_LEGS = 40;

const TRIANGLE_WIDTH = 16;

function pascalsTriangle(): Float64Array {
  const triangle = new Float64Array((MOST_CELLS + 1) * TRIANGLE_WIDTH);
  for (let n = 0; n <= MOST_CELLS; n++) {
    triangle[n * TRIANGLE_WIDTH] = 1;
    for (let k = 1; k <= Math.min(n, MOST_POSTS); k++) {
      const above = (n - 1) * TRIANGLE_WIDTH + k;
      triangle[above + TRIANGLE_WIDTH] = triangle[above - 1]! + triangle[above]!;
    }
  }
  return triangle;
}

/** The largest needed, choose(144, 8), is exact in a double. */
const BINOMIALS = pascalsTriangle();

export const choose = (n: number, k: number): number => BINOMIALS[n * TRIANGLE_WIDTH + k]!;

export class Grid {
  readonly size: number;
  /** The outcome of flying straight at a post. */
  readonly headOn: number;
  /** The bits of a line that are gutter. */
  readonly gutter: number;
  /** `posts` and `open` hold a mask for every row and every column, so a ball reads either alike. */
  readonly posts: Uint16Array = new Uint16Array(LINE_COUNT);
  open: Uint16Array = new Uint16Array(LINE_COUNT);
  openCount: number;
  postsToPlace: number;
  /** The spots closed so far, so that `reopen` can undo them. */
  private readonly closed = new Int32Array(MOST_CELLS);
  closedCount = 0;

  constructor({ rules, size, postCount }: ExactDimensions) {
    this.size = size;
    this.headOn = FIREBALL_RULES[rules].headOn === "hit" ? HIT : BACK;
    this.gutter = bitAt(0) | bitAt(size + 1);
    const wholeLine = bitsBelow(size + 1) & ~this.gutter;
    this.open.fill(wholeLine, 1, size + 1);
    this.open.fill(wholeLine, columnLine(1), columnLine(size + 1));
    this.openCount = size * size;
    this.postsToPlace = postCount;
  }

  get layouts(): number {
    return choose(this.openCount, this.postsToPlace);
  }

  /** Puts a post on a cell, or takes it off. */
  togglePost(line: number, place: number): void {
    toggleCell(this.posts, line, place);
  }

  /** Decides an open cell: it is empty unless a post is put on it. */
  close(line: number, place: number): void {
    toggleCell(this.open, line, place);
    this.openCount--;
    this.closed[this.closedCount++] = spotAt(line, place);
  }

  /** Opens every cell that was closed since `closedCount` had this value. */
  reopen(closedCount: number): void {
    for (let index = closedCount; index < this.closedCount; index++) {
      const spot = this.closed[index]!;
      toggleCell(this.open, lineOfSpot(spot), placeOfSpot(spot));
    }
    this.openCount += this.closedCount - closedCount;
    this.closedCount = closedCount;
  }

  /** What becomes of a ball from a cannon if every open cell is empty. It jumps from post to post. */
  trace(line: number, place: number, direction: number): number {
    const { posts } = this;
    for (;;) {
      const before = posts[line - 1]!;
      const after = posts[line + 1]!;
      const inTheWay = (before | posts[line]! | after) & bitsBeyond(place, direction);
      if (inTheWay === 0) return exitCode(line, direction);
      const stop = firstIndex(inTheWay, direction);
      if (hasIndex(posts[line]!, stop)) return this.headOn;
      const corner = stop - direction;
      if (hasIndex(before & after, stop) || hasIndex(this.gutter, corner)) return BACK;
      direction = turnDirection(before, stop);
      place = laneOf(line);
      line = crossing(line, corner);
    }
  }

  /** The spots of the cells that are set in `masks`, which is `posts` or `open`. */
  spots(masks: Uint16Array): number[] {
    const spots: number[] = [];
    for (let row = 1; row <= this.size; row++) {
      for (let bits = masks[row]!; bits !== 0; bits = withoutLowest(bits)) {
        spots.push(spotAt(row, lowestIndex(bits)));
      }
    }
    return spots;
  }
}
