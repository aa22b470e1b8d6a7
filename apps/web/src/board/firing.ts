import type { Fired } from "@tinderbox/engine/play";

/** A ball fired a moment ago. Each has a new `count`, which restarts the animations. */
export interface Firing extends Fired {
  readonly count: number;
}

export const SECONDS_A_CELL = 0.075;
