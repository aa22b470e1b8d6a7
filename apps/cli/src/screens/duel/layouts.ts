import { BoardLayout } from "../fireball/layout.ts";
import { SmallLayout } from "./small-board.ts";

export type WatchedLayout = BoardLayout | SmallLayout;

/** A heading above a board, and three lines below. */
const ROWS_AROUND = 4;

/** What a small board and its lines need. */
const LEAST_SIDE_WIDTH = 31;

/** The largest drawing of a watched board that fits, with its lines. */
export function watchedLayout(size: number, width: number, height: number): WatchedLayout {
  const full = BoardLayout.fitting(size, width, height - ROWS_AROUND);
  return full.width <= width && full.height + ROWS_AROUND <= height ? full : SmallLayout.fitting(size, width);
}

/** The player's own board is never the smaller. */
export function raceLayouts(
  size: number,
  width: number,
  height: number,
): { own: BoardLayout; other: WatchedLayout; otherWidth: number } {
  const own = BoardLayout.fitting(size, width - LEAST_SIDE_WIDTH - 1, height - 3);
  const room = Math.min(width - own.width - 1, own.width);
  const other = watchedLayout(size, room, height - 1);
  return { own, other, otherWidth: Math.max(other.width, LEAST_SIDE_WIDTH) };
}
