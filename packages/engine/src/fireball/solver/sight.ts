// Which cells a ball looks at. Only a post on one of those can change its flight.
import { bitsAround, bitsBelow, bitsBeyond, firstIndex, hasIndex } from "./bits.ts";
import { CellSet } from "./cell-set.ts";
import type { Grid } from "./grid.ts";
import {
  BACK,
  crossing,
  endOf,
  exitCode,
  isRow,
  LANE_COUNT,
  LINE_COUNT,
  laneOf,
  lineOfSpot,
  placeOfSpot,
  spotAt,
  turnDirection,
} from "./lines.ts";

const LAST_LANE = 12;
const NO_CELLS = new CellSet();
/** Scratch space for `cellsBelow`. */
const rows = new Uint16Array(LANE_COUNT);

/** The cells on and beside a spot's line that are at lower places. */
function cellsBelow(spot: number): CellSet {
  const line = lineOfSpot(spot);
  const place = placeOfSpot(spot);
  const lane = laneOf(line);
  if (lane === 0 || lane > LAST_LANE || place > LAST_LANE + 1) return NO_CELLS;
  rows.fill(0);
  if (isRow(line)) rows.fill(bitsBelow(place), lane - 1, lane + 2);
  else rows.fill(bitsAround(lane), 0, place);
  return new CellSet().setRows(rows);
}

/** By spot. Two of these differ by just the cells that one leg looks at. */
const CELLS_BELOW = Array.from({ length: LINE_COUNT * LANE_COUNT }, (_, spot) => cellsBelow(spot));

const NO_BITS = 0;
const ALL_BITS = -1;

/** `Grid.trace`, which also sets `looked` to the cells that the ball looks at. */
export const look = (grid: Grid, line: number, place: number, direction: number, looked: CellSet): number => {
  const { posts, size } = grid;
  // The first leg overwrites what `looked` held, and later legs add to it.
  for (let kept = NO_BITS; ; kept = ALL_BITS) {
    const before = posts[line - 1]!;
    const own = posts[line]!;
    const after = posts[line + 1]!;
    const inTheWay = (before | own | after) & bitsBeyond(place, direction);
    const end = endOf(direction);
    const stop = inTheWay === 0 ? end * size : firstIndex(inTheWay, direction);
    // A ball looks at its last place but not its first, so going up, both bounds are one higher.
    const from = CELLS_BELOW[spotAt(line, place + end)]!;
    const to = CELLS_BELOW[spotAt(line, stop + end)]!;
    looked.a = (looked.a & kept) | (from.a ^ to.a);
    looked.b = (looked.b & kept) | (from.b ^ to.b);
    looked.c = (looked.c & kept) | (from.c ^ to.c);
    looked.d = (looked.d & kept) | (from.d ^ to.d);
    looked.e = (looked.e & kept) | (from.e ^ to.e);
    looked.f = (looked.f & kept) | (from.f ^ to.f);
    if (inTheWay === 0) return exitCode(line, direction);
    if (hasIndex(own, stop)) return grid.headOn;
    const corner = stop - direction;
    if (hasIndex(before & after, stop) || hasIndex(grid.gutter, corner)) return BACK;
    direction = turnDirection(before, stop);
    place = laneOf(line);
    line = crossing(line, corner);
  }
};
