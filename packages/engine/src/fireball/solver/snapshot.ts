// A copy of one grid, for the loops that run most often. V8 compiles a module's constant arrays into the
// code, but must find and check an object's arrays again on every turn of a loop. Whoever takes a snapshot
// is done with it before returning, so searches that run inside one another do not clash.
import { bitsBeyond, firstIndex, hasIndex } from "./bits.ts";
import { type Grid, MOST_LEGS } from "./grid.ts";
import { BACK, crossing, exitCode, LINE_COUNT, laneOf, sliceAt, turnDirection } from "./lines.ts";

/** So small an array gets a fixed address only from a buffer of its own. */
const lineMasks = (): Uint16Array =>
  new Uint16Array(new ArrayBuffer(LINE_COUNT * Uint16Array.BYTES_PER_ELEMENT));

export const posts: Uint16Array = lineMasks();
export const open: Uint16Array = lineMasks();

export function takeSnapshot(grid: Grid): void {
  posts.set(grid.posts);
  open.set(grid.open);
}

/**
 * `Grid.trace` on the snapshot, with one extra post that is not put on it.
 * The post is given as the ball sees it, by the bits of its lane and place, which trade roles at a turn.
 */
export const traceWith = (
  laneBit: number,
  placeBit: number,
  line: number,
  place: number,
  direction: number,
  gutter: number,
  headOn: number,
): number => {
  for (let legs = 0; legs < MOST_LEGS; legs++) {
    const lane = laneOf(line);
    const near = laneBit >> (lane - 1);
    const before = posts[line - 1]! | sliceAt(0, near, placeBit);
    const own = posts[line]! | sliceAt(1, near, placeBit);
    const after = posts[line + 1]! | sliceAt(2, near, placeBit);
    const inTheWay = (before | own | after) & bitsBeyond(place, direction);
    if (inTheWay === 0) return exitCode(line, direction);
    const stop = firstIndex(inTheWay, direction);
    if (hasIndex(own, stop)) return headOn;
    const corner = stop - direction;
    if (hasIndex(before & after, stop) || hasIndex(gutter, corner)) return BACK;
    direction = turnDirection(before, stop);
    place = lane;
    line = crossing(line, corner);
    const swapped = laneBit;
    laneBit = placeBit;
    placeBit = swapped;
  }
  // Only a ball set down inside the board can go round for ever. It has no exit.
  return BACK;
};
