// What a ball meets first after it turns off a line, for every place on every line at once. Most balls
// that the last post turns meet nothing, or a post straight ahead, and so need no tracing.
import { columnLine, exitCode, LANE_COUNT, OUTCOME_COUNT } from "./lines.ts";
import { posts } from "./snapshot.ts";

// A view is two masks of places in one number: those with a post in the way, and above them, those
// where the first post is straight ahead.

export const blockedIn = (view: number): number => view & ((1 << LANE_COUNT) - 1);

export const headOnIn = (view: number): number => view >> LANE_COUNT;

/** By the `exitCode` of a line and a direction away from it. A gutter's view is that of its cannons. */
export const views: Int32Array = new Int32Array(OUTCOME_COUNT);

/** Works back from the gutter at `line`, a line at a time. The posts of each hide what lies behind them. */
function sweepFrom(line: number, direction: number, size: number): void {
  let view = 0;
  views[exitCode(line, direction)] = view;
  for (let step = 0; step <= size; step++) {
    const own = posts[line]!;
    const near = own | (own << 1) | (own >> 1);
    view = (view & ~(near << LANE_COUNT)) | near | (own << LANE_COUNT);
    line -= direction;
    views[exitCode(line, direction)] = view;
  }
}

/** Reads the snapshot's posts. */
export function updateViews(size: number): void {
  sweepFrom(0, -1, size);
  sweepFrom(size + 1, 1, size);
  sweepFrom(columnLine(0), -1, size);
  sweepFrom(columnLine(size + 1), 1, size);
}
