// Tallies every cannon's exits at once, for a grid with one post to place. Each path that comes out is
// found from its middle, once, and counted for both its ends:
// - either it is a path of the known posts alone, and the last post is on a cell it never looks at;
// - or it turns at a corner of the last post, and is the two half paths that leave that corner.
// It does not tell hits from bounces, so it serves only the rules in which they are one.

import {
  bitAt,
  bitCount,
  bitsBeyond,
  firstIndex,
  hasIndex,
  lowestIndex,
  widened,
  withoutLowest,
} from "./bits.ts";
import type { Grid } from "./grid.ts";
import {
  BACK,
  type Ball,
  columnLine,
  countIndex,
  crossing,
  entryCode,
  exitCode,
  LANE_COUNT,
  laneOf,
  lineOfExit,
  lineOfSpot,
  OUTCOME_COUNT,
  placeOfSpot,
  spotAt,
  turnDirection,
} from "./lines.ts";
import { blockedIn, headOnIn, updateViews, views } from "./outlook.ts";
import { open, posts, takeSnapshot, traceWith } from "./snapshot.ts";
import { countSides, fresh, lookAlong, noteLeg } from "./trail.ts";

// A set of a post's corners has four bits: above left, below left, above right, below right. These two
// take views, and give a view of the corners, so they work on both its masks at once.

const CORNER_SETS = 16;
const BOTH_MASKS = 1 | (1 << LANE_COUNT);

/** For a post in `column`, from the views out of the rows above and below it. */
const cornersInRows = (above: number, below: number, column: number): number =>
  ((above >> (column - 1)) & (0b101 * BOTH_MASKS)) | (((below >> (column - 1)) & (0b101 * BOTH_MASKS)) << 1);

/** For a post in `row`, from the views out of the columns to its left and right. */
const cornersInColumns = (left: number, right: number, row: number): number => {
  const above = ((left >> (row - 1)) & BOTH_MASKS) | (((right >> (row - 1)) & BOTH_MASKS) << 2);
  const below = ((left >> (row + 1)) & BOTH_MASKS) | (((right >> (row + 1)) & BOTH_MASKS) << 2);
  return above | (below << 1);
};

const downOf = (corner: number): number => 2 * (corner & 1) - 1;

const acrossOf = (corner: number): number => (corner & 2) - 1;

/** The lanes in which a ball from this gutter bounces at once: off a post straight ahead, or beside its first cell. */
const bouncingLanes = (gutter: number, direction: number): number =>
  headOnIn(views[exitCode(gutter, direction)]!) | widened(posts[gutter + direction]!);

/** The same for the rows and the columns, from the gutter at this place. */
const bouncingLines = (place: number, direction: number): number =>
  bouncingLanes(columnLine(place), direction) | (bouncingLanes(place, direction) << LANE_COUNT);

/** A mask of the lines whose cannon is to be tallied, at the end that fires in this direction. */
const linesFiring = (balls: readonly Ball[], direction: number): number =>
  balls.reduce((lines, ball) => (ball.direction === direction ? lines | bitAt(ball.line) : lines), 0);

export class CornerTally {
  private readonly grid: Grid;
  private readonly counts: Float64Array;
  /** Masks of lines: the cannons to tally at their low ends, and at their high ends. */
  private readonly lowCannons: number;
  private readonly highCannons: number;
  /** By spot and set of corners: how often a post there had just those with no other post in the way. */
  private readonly plainCorners: Float64Array;
  /** By exit, the `round` in which its path was last counted. */
  private readonly counted = new Float64Array(OUTCOME_COUNT);
  /** Goes up for each cell of the last post, which saves clearing `counted`. */
  private round = 0;

  constructor(grid: Grid, balls: readonly Ball[], counts: Float64Array) {
    this.grid = grid;
    this.counts = counts;
    this.plainCorners = new Float64Array(spotAt(grid.size + 1, 0) * CORNER_SETS);
    this.lowCannons = linesFiring(balls, 1);
    this.highCannons = linesFiring(balls, -1);
  }

  add(): void {
    const { size } = this.grid;
    takeSnapshot(this.grid);
    updateViews(size);
    this.addUntouchedPaths();
    for (let row = 1; row <= size; row++) if (open[row] !== 0) this.addCornersIn(row);
  }

  private addUntouchedPaths(): void {
    const last = this.grid.size + 1;
    let low = this.lowCannons & ~bouncingLines(0, 1);
    let high = this.highCannons & ~bouncingLines(last, -1);
    while (low !== 0) {
      const exit = this.addUntouched(lowestIndex(low), 0, 1);
      // The cannon at the path's other end is done too. `BACK` stands for line 0, which has none.
      low = withoutLowest(low) & ~((~exit & 1) << lineOfExit(exit));
      high &= ~((exit & 1) << lineOfExit(exit));
    }
    while (high !== 0) {
      const exit = this.addUntouched(lowestIndex(high), last, -1);
      high = withoutLowest(high) & ~((exit & 1) << lineOfExit(exit));
    }
  }

  /** If the ball gets out, counts its path once for each open cell that it does not look at. Returns the outcome. */
  private addUntouched(line: number, place: number, direction: number): number {
    const { gutter } = this.grid;
    const entry = entryCode(line, direction);
    let unseen = this.grid.openCount;
    for (let leg = 0; ; leg++) {
      const before = posts[line - 1]!;
      const own = posts[line]!;
      const after = posts[line + 1]!;
      const beyond = bitsBeyond(place, direction);
      const stop = firstIndex((before | own | after | gutter) & beyond, direction);
      if (hasIndex(own | (before & after), stop)) return BACK;
      const seen = beyond & ~bitsBeyond(stop, direction);
      lookAlong(leg, line, seen, place + direction);
      unseen -= bitCount(fresh.ahead) + countSides(fresh.sides);
      if (hasIndex(gutter, stop)) break;
      noteLeg(leg, line, seen);
      place = laneOf(line);
      line = crossing(line, stop - direction);
      direction = turnDirection(before, stop);
    }
    this.addPath(entry, exitCode(line, direction), unseen);
    return exitCode(line, direction);
  }

  /** The view out of `row`, with the places where no path can turn marked as head-on too. */
  private viewFrom(row: number, down: number): number {
    const { gutter } = this.grid;
    if (hasIndex(gutter, row)) return -1;
    // A ball that gets out never turns on or next to a known post.
    const crowded = widened(posts[row - 1]! | posts[row]! | posts[row + 1]!) | gutter;
    return views[exitCode(row, down)]! | (crowded << LANE_COUNT);
  }

  private addCornersIn(row: number): void {
    const { counted, plainCorners } = this;
    const { gutter } = this.grid;
    const above = this.viewFrom(row - 1, -1);
    const below = this.viewFrom(row + 1, 1);
    for (let cells = open[row]!; cells !== 0; cells = withoutLowest(cells)) {
      const column = lowestIndex(cells);
      const left = views[exitCode(columnLine(column - 1), -1)]!;
      const right = views[exitCode(columnLine(column + 1), 1)]!;
      const upOrDown = cornersInRows(above, below, column);
      const sideways = cornersInColumns(left, right, row);
      const usable = (CORNER_SETS - 1) & ~headOnIn(upOrDown | sideways);
      const blocked = blockedIn(upOrDown | sideways);
      // With nothing in its way, a path depends on its corner alone, so `finish` can work it out.
      plainCorners[spotAt(row, column) * CORNER_SETS + (usable & ~blocked)]!++;
      // A path that turns at two corners of the post is met twice.
      const round = ++this.round;
      for (let corners = usable & blocked; corners !== 0; corners = withoutLowest(corners)) {
        const corner = lowestIndex(corners);
        const down = downOf(corner);
        const across = acrossOf(corner);
        const cornerLine = columnLine(column + across);
        const one = hasIndex(sideways, corner)
          ? traceWith(bitAt(row), bitAt(column), row + down, column + across, across, gutter, BACK)
          : exitCode(row + down, across);
        if (one === BACK || counted[one] === round) continue;
        const other = hasIndex(upOrDown, corner)
          ? traceWith(bitAt(column), bitAt(row), cornerLine, row + down, down, gutter, BACK)
          : exitCode(cornerLine, down);
        if (other === BACK) continue;
        this.addPath(one, other, 1);
        counted[one] = round;
        counted[other] = round;
      }
    }
  }

  /** Completes the counts. To be called once, after the last grid. */
  finish(): void {
    const { plainCorners } = this;
    for (let index = 0; index < plainCorners.length; index++) {
      const layouts = plainCorners[index]!;
      if (layouts === 0) continue;
      const spot = Math.floor(index / CORNER_SETS);
      for (let corners = index % CORNER_SETS; corners !== 0; corners = withoutLowest(corners)) {
        const down = downOf(lowestIndex(corners));
        const across = acrossOf(lowestIndex(corners));
        const one = exitCode(lineOfSpot(spot) + down, across);
        this.addPath(one, exitCode(columnLine(placeOfSpot(spot) + across), down), layouts);
      }
    }
  }

  private addPath(one: number, other: number, layouts: number): void {
    this.counts[countIndex(one, other)]! += layouts;
    this.counts[countIndex(other, one)]! += layouts;
  }
}
