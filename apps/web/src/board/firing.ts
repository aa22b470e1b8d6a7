import type { Point, Shot } from "@tinderbox/engine/play";

/** A ball fired a moment ago. Each has a new `count`, which restarts the animations. */
export interface Firing {
  readonly shot: Shot;
  readonly count: number;
  /** Its way over the board, where the posts are showing. */
  readonly route: readonly Point[] | null;
}

export const SECONDS_A_CELL = 0.075;
