// What a ball meets first after it turns off a line, for every place on every line at once. Most balls
// that the last post turns meet nothing, or a post straight ahead, and so need no tracing.
import type { Grid } from "./grid.ts";
import { columnLine, exitCode, LANE_COUNT, OUTCOME_COUNT } from "./lines.ts";

// A view is two masks of places in one number: those with a post in the way, and above them, those
// where the first post is straight ahead.

export const blockedIn = (view: number): number => view & ((1 << LANE_COUNT) - 1);

export const headOnIn = (view: number): number => view >> LANE_COUNT;

/** The view from one line further back, across a line with these posts. They hide what lies behind them. */
const across = (view: number, posts: number): number => {
  const near = posts | (posts << 1) | (posts >> 1);
  return (view & ~(near << LANE_COUNT)) | near | (posts << LANE_COUNT);
};

export class Outlook {
  private readonly grid: Grid;
  /** By the `exitCode` of a line and a direction away from it. A gutter's view is that of its cannons. */
  readonly views: Int32Array = new Int32Array(OUTCOME_COUNT);

  constructor(grid: Grid) {
    this.grid = grid;
  }

  /** Reads the posts that are on the grid now, working back from all four edges. */
  update(): void {
    const { views } = this;
    const { posts, size } = this.grid;
    let up = 0;
    let down = 0;
    let left = 0;
    let right = 0;
    for (let low = 1, high = size; low <= size; low++, high--) {
      up = across(up, posts[low]!);
      down = across(down, posts[high]!);
      left = across(left, posts[columnLine(low)]!);
      right = across(right, posts[columnLine(high)]!);
      views[exitCode(low + 1, -1)] = up;
      views[exitCode(high - 1, 1)] = down;
      views[exitCode(columnLine(low + 1), -1)] = left;
      views[exitCode(columnLine(high - 1), 1)] = right;
    }
  }
}
